#include "gen/folder.h"

#include <inttypes.h>

#include "base/text.h"
#include "gen/hash.h"
#include "gen/memory.h"

#define MARK "/* %s: written by etwgen"
#define RECORD_HEADING "etwgen outputs 1\n"

enum { MAX_FILE = 1 << 30, HASH_DIGITS = 16 };

typedef struct {
    const etwgen_folder *folder;
    const etwgen_outputs *outputs;
    etw_arena arena;
    etw_buffer content; /* of the file read last */
    etw_dict earlier;   /* the names that earlier runs may have written, with recorded hashes */
    bool *differs;      /* for each output */
    etw_dict stale;
} update;

static const char *path_of(update *job, const char *name)
{
    return etwgen_need(etw_arena_printf(&job->arena, "%s/%s", job->folder->path, name));
}

static const char *record_path(update *job)
{
    return path_of(job,
                   etwgen_need(etw_arena_printf(&job->arena, ".etwgen-%s", job->folder->record)));
}

static bool read_content(update *job, const char *path)
{
    job->content.size = 0;
    return etw_read_file(path, MAX_FILE, cli_reporter(), &job->content) == ETW_OK;
}

static bool content_is(const update *job, const etw_buffer *text)
{
    return job->content.size == text->size &&
           (text->size == 0 || memcmp(job->content.bytes, text->bytes, text->size) == 0);
}

static const char *hash_of(update *job, const etw_buffer *text)
{
    uint64_t hash = etwgen_hash(text->bytes, text->size);
    return etwgen_need(etw_arena_printf(&job->arena, "%016" PRIx64, hash));
}

/* Whether etwgen wrote the file that was read last. */
static bool is_ours(update *job, const char *name)
{
    if (job->folder->record) {
        const char *hash = etw_dict_get(&job->earlier, name, strlen(name));
        return hash && strcmp(hash, hash_of(job, &job->content)) == 0;
    }
    const char *mark = etwgen_need(etw_arena_printf(&job->arena, MARK, name));
    return job->content.size >= strlen(mark) && memcmp(job->content.bytes, mark, strlen(mark)) == 0;
}

static etw_status note_c_file(const char *path, void *context)
{
    update *job = context;
    const char *name = etwgen_base_name(path);
    if (etw_ends_with_word(name, ".c") || etw_ends_with_word(name, ".h"))
        etwgen_need(etw_dict_add(&job->earlier, name, strlen(name)));
    return ETW_OK;
}

/* After its heading, a record has lines of a hash, a space and a name. */
static bool read_record(update *job)
{
    const char *path = record_path(job);
    if (etw_path_type_of(path) == ETW_PATH_MISSING)
        return true;
    if (!read_content(job, path))
        return false;
    char *text = etwgen_need(etw_arena_copy(&job->arena, job->content.bytes, job->content.size));
    size_t heading = strlen(RECORD_HEADING) - 1;
    if (strcspn(text, "\r\n") != heading || strncmp(text, RECORD_HEADING, heading) != 0) {
        etw_report(cli_reporter(), ETW_ERROR, etw_in_file(path),
                   "this is not a list of outputs that this etwgen can read");
        return false;
    }
    for (char *line = strtok(text + heading, "\r\n"); line; line = strtok(NULL, "\r\n")) {
        if (strlen(line) <= HASH_DIGITS || etwgen_output_name_fault(line + HASH_DIGITS + 1))
            continue;
        const char *name = line + HASH_DIGITS + 1;
        line[HASH_DIGITS] = '\0';
        etwgen_must(etw_dict_set(&job->earlier, name, strlen(name), line));
    }
    return true;
}

static bool find_earlier(update *job)
{
    if (etw_path_type_of(job->folder->path) != ETW_PATH_FOLDER)
        return true;
    if (job->folder->record)
        return read_record(job);
    return etw_walk_folder(job->folder->path, false, cli_reporter(), note_c_file, job) == ETW_OK;
}

static bool compare_output(update *job, const etwgen_output *output, bool *differs)
{
    const char *path = path_of(job, output->name);
    etw_path_type type = etw_path_type_of(path);
    if (type == ETW_PATH_FILE && !read_content(job, path))
        return false;
    *differs = type != ETW_PATH_FILE || !content_is(job, &output->text);
    if (!*differs || type == ETW_PATH_MISSING ||
        (type == ETW_PATH_FILE && is_ours(job, output->name)))
        return true;
    etw_report(
        cli_reporter(), ETW_ERROR, etw_in_file(path),
        "etwgen did not write this, or it was edited since; move it away to have it written");
    return false;
}

static bool compare_outputs(update *job)
{
    bool ok = true;
    size_t count = job->outputs->files.count;
    job->differs = etwgen_need(ETW_NEW_ARRAY(&job->arena, bool, count + 1));
    for (size_t i = 0; i < count; i++)
        ok = compare_output(job, etwgen_output_at(job->outputs, i), &job->differs[i]) && ok;
    return ok;
}

static bool is_output(const update *job, const char *name)
{
    const etwgen_output *output = etwgen_outputs_find(job->outputs, name);
    return output && strcmp(output->name, name) == 0;
}

static bool find_stale(update *job)
{
    for (size_t i = 0; i < job->earlier.count; i++) {
        const char *name = job->earlier.entries[i].key, *path = path_of(job, name);
        if (is_output(job, name) || etw_path_type_of(path) != ETW_PATH_FILE)
            continue;
        if (!read_content(job, path))
            return false;
        if (is_ours(job, name))
            etwgen_need(etw_dict_add(&job->stale, path, strlen(path)));
    }
    return true;
}

static bool report_changes(update *job)
{
    size_t count = job->stale.count;
    for (size_t i = 0; i < job->outputs->files.count; i++) {
        const char *path = path_of(job, etwgen_output_at(job->outputs, i)->name);
        if (job->differs[i])
            etw_report(cli_reporter(), ETW_ERROR, etw_in_file(path), "%s",
                       etw_path_type_of(path) == ETW_PATH_MISSING ? "missing" : "out of date");
        count += job->differs[i];
    }
    for (size_t i = 0; i < job->stale.count; i++)
        etw_report(cli_reporter(), ETW_ERROR, etw_in_file(job->stale.entries[i].key),
                   "no longer generated");
    if (count)
        cli_say("%zu stale file%s; run it again without --check", count, count == 1 ? "" : "s");
    return count == 0;
}

static bool write_output(update *job, const etwgen_output *output)
{
    const char *path = path_of(job, output->name);
    if (strchr(output->name, '/')) {
        size_t size = (size_t)(strrchr(path, '/') - path);
        const char *parent = etwgen_need(etw_arena_copy(&job->arena, path, size));
        if (etw_make_folders(parent, cli_reporter()) != ETW_OK)
            return false;
    }
    return etw_write_file(path, output->text.size ? output->text.bytes : "", output->text.size,
                          cli_reporter()) == ETW_OK;
}

static bool write_record(update *job)
{
    etw_buffer text = {0};
    etw_buffer_add_string(&text, RECORD_HEADING);
    for (size_t i = 0; i < job->outputs->files.count; i++) {
        const etwgen_output *output = etwgen_output_at(job->outputs, i);
        etw_buffer_printf(&text, "%s %s\n", hash_of(job, &output->text), output->name);
    }
    etwgen_must(!text.failed);
    const char *path = record_path(job);
    bool ok = (etw_path_type_of(path) == ETW_PATH_FILE && read_content(job, path) &&
               content_is(job, &text)) ||
              etw_write_file(path, text.bytes, text.size, cli_reporter()) == ETW_OK;
    etw_buffer_free(&text);
    return ok;
}

/* Where letter case does not count, a stale name may be a new output's: so those go first. */
static bool apply_changes(update *job)
{
    if (etw_make_folders(job->folder->path, cli_reporter()) != ETW_OK)
        return false;
    for (size_t i = 0; i < job->stale.count; i++)
        if (etw_remove_file(job->stale.entries[i].key, cli_reporter()) != ETW_OK)
            return false;
    for (size_t i = 0; i < job->outputs->files.count; i++)
        if (job->differs[i] && !write_output(job, etwgen_output_at(job->outputs, i)))
            return false;
    return !job->folder->record || write_record(job);
}

bool etwgen_folder_update(const etwgen_folder *folder, const etwgen_outputs *outputs)
{
    update job = {.folder = folder, .outputs = outputs};
    bool ok = find_earlier(&job) && compare_outputs(&job) && find_stale(&job);
    if (!ok && !folder->check)
        cli_say("nothing written");
    ok = ok && (folder->check ? report_changes(&job) : apply_changes(&job));
    etw_dict_free(&job.earlier);
    etw_dict_free(&job.stale);
    etw_buffer_free(&job.content);
    etw_arena_free(&job.arena);
    return ok;
}
