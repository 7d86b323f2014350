/* Files, folders and worker threads. */
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/pool.h"
#include "tests/support/test.h"

static char folder[] = "/tmp/etw é XXXXXX";

static void enter_new_folder(void)
{
    strcpy(folder, "/tmp/etw é XXXXXX");
    ck_assert(mkdtemp(folder) && chdir(folder) == 0);
}

static etw_status note_and_remove(const char *path, void *paths)
{
    etw_buffer_printf(paths, "%s;", path);
    return etw_remove_file(path, &(etw_reporter){0});
}

/* Also removes them, and the folder if it is then empty. */
static void expect_files(const char *expected)
{
    etw_buffer paths = {0};
    ck_assert_int_eq(etw_walk_folder(".", true, &(etw_reporter){0}, note_and_remove, &paths),
                     ETW_OK);
    ck_assert_str_eq(etw_buffer_string(&paths), expected);
    etw_buffer_free(&paths);
    rmdir(folder);
}

static void expect_content(const char *path, const char *expected)
{
    etw_buffer content = {0};
    ck_assert_int_eq(etw_read_file(path, 100, &(etw_reporter){0}, &content), ETW_OK);
    ck_assert_str_eq(etw_buffer_string(&content), expected);
    etw_buffer_free(&content);
}

TEST(an_unfinished_file_never_replaces_a_good_one)
{
    enter_new_folder();
    etw_reporter quiet = {0};
    etw_new_file file;
    ck_assert_int_eq(etw_write_file("out", "good", 4, &quiet), ETW_OK);
    ck_assert_int_eq(etw_new_file_open(&file, "out", &quiet), ETW_OK);
    fputs("half", file.stream);
    fflush(file.stream);
    expect_content("out", "good");
    etw_new_file_discard(&file);
    expect_content("out", "good");
    expect_files("./out;");
}
END_TEST

TEST(replacing_a_file_keeps_its_links_and_permissions)
{
    enter_new_folder();
    etw_reporter quiet = {0};
    etw_write_file("real", "old", 3, &quiet);
    ck_assert(chmod("real", 0600) == 0 && symlink("real", "link") == 0);
    ck_assert_int_eq(etw_write_file("link", "new", 3, &quiet), ETW_OK);
    expect_content("real", "new");
    struct stat status;
    ck_assert(stat("real", &status) == 0 && (status.st_mode & 0777) == 0600);
    expect_files("./link;./real;");
}
END_TEST

TEST(failures_name_the_file_and_the_cause)
{
    test_messages messages;
    etw_reporter *reporter = test_messages_init(&messages);
    etw_source *source;
    etw_buffer content = {0};
    ck_assert_int_eq(etw_write_file("/dev/full", "x", 1, reporter), ETW_IO);
    ck_assert_int_eq(etw_source_open("/no/such.etl", reporter, &source), ETW_NOT_FOUND);
    ck_assert_int_eq(etw_read_file("/dev/zero", 10, reporter, &content), ETW_LIMIT);
    ck_assert_str_eq(messages.text,
                     "/dev/full: error: cannot write: No space left on device\n"
                     "/no/such.etl: error: cannot open: No such file or directory\n"
                     "/dev/zero: error: the file is larger than the limit of 10 bytes\n");
    etw_buffer_free(&content);
}
END_TEST

typedef struct {
    etw_job job;
    uint64_t value;
} random_job;

static void run_random_job(etw_job *job)
{
    random_job *self = (random_job *)job;
    self->value = test_random(&self->value);
}

TEST_EACH(every_job_runs_exactly_once, 4)
{
    etw_pool *pool = etw_pool_new((unsigned)_i + 1);
    random_job jobs[500];
    for (uint64_t i = 0; i < ETW_COUNT_OF(jobs); i++) {
        jobs[i] = (random_job){{.run = run_random_job}, i};
        etw_pool_submit(pool, &jobs[i].job);
    }
    for (uint64_t i = 0; i < ETW_COUNT_OF(jobs); i++) {
        etw_pool_wait(pool, &jobs[i].job);
        ck_assert(etw_pool_is_done(pool, &jobs[i].job));
        ck_assert_uint_eq(jobs[i].value, test_random(&(uint64_t){i}));
    }
    etw_pool_free(pool);
}
END_TEST
