#include "tests/windows/fixture.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/file.h"

test_messages said;
static char folder[1024];

static etw_status remove_one(const char *path, void *context)
{
    return etw_remove_file(path, context);
}

static void remove_folder(void)
{
    etw_reporter silent = {0};
    etw_walk_folder(folder, false, &silent, remove_one, &silent);
    rmdir(folder);
}

double_setup *fresh_machine(void)
{
    if (!*folder) {
        snprintf(folder, sizeof folder, "%s/etw-windows-XXXXXX",
                 getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp");
        ck_assert(mkdtemp(folder) && chdir(folder) == 0);
        atexit(remove_folder);
        sample_save_trace("sample.etl");
        sample_save_images();
    }
    test_messages_init(&said);
    double_setup *setup = double_reset();
    setup->events = "sample.etl";
    return setup;
}

etw_logger *new_logger(const char *name, const char *file)
{
    etw_logger *logger;
    ck_assert_ok(etw_logger_new(name, test_collect_message, &said, &logger));
    ck_assert_ok(file ? etw_logger_set_file(logger, file)
                      : etw_logger_set(logger, ETW_LOGGER_REAL_TIME, 1));
    return logger;
}

etw_logger *started_logger(const char *name, const char *file)
{
    etw_logger *logger = new_logger(name, file);
    ck_assert_ok(etw_logger_start(logger));
    return logger;
}

etw_session *new_session(void)
{
    etw_session *session = etw_session_new();
    ck_assert(session);
    etw_session_on_message(session, test_collect_message, &said);
    return session;
}
