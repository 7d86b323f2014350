/* Writing files so that no half-written one replaces a good one. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/system.h"

enum { MOST_ATTEMPTS = 100, SUFFIX_ROOM = 48 };

/* The temporary name does not grow out of the real one, which may be as long as names can be. */
static FILE *create_beside(etw_new_file *file)
{
    size_t folder = strlen(file->path);
    while (folder && file->path[folder - 1] != '/' && file->path[folder - 1] != '\\')
        folder--;
    file->temporary = malloc(folder + SUFFIX_ROOM);
    if (!file->temporary) {
        errno = ENOMEM;
        return NULL;
    }
    memcpy(file->temporary, file->path, folder);
    FILE *stream = NULL;
    for (unsigned attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
        snprintf(file->temporary + folder, SUFFIX_ROOM, ".etw-%lu-%u.tmp", etw_system_process_id(),
                 attempt);
        stream = etw_system_create(file->temporary, file->path);
        if (stream || errno != EEXIST)
            break;
    }
    return stream;
}

/* Writing through a link keeps the link. */
static char *final_path(const char *path)
{
    char *target = etw_system_is_link(path) ? etw_system_follow_link(path) : NULL;
    if (target)
        return target;
    size_t size = strlen(path) + 1;
    target = malloc(size);
    return target ? memcpy(target, path, size) : NULL;
}

static void forget(etw_new_file *file)
{
    free(file->path);
    free(file->temporary);
    *file = (etw_new_file){0};
}

etw_status etw_new_file_open(etw_new_file *file, const char *path, etw_reporter *reporter)
{
    etw_path_type type = etw_path_type_of(path);
    *file = (etw_new_file){.path = final_path(path)};
    if (!file->path)
        return etw_no_memory(reporter, etw_in_file(path));
    bool is_replaceable = type == ETW_PATH_MISSING || type == ETW_PATH_FILE;
    file->stream = is_replaceable ? create_beside(file) : etw_fopen(path, "wb");
    if (file->stream)
        return ETW_OK;
    etw_status status = etw_fail_errno(reporter, path, "write");
    forget(file);
    return status;
}

void etw_new_file_discard(etw_new_file *file)
{
    if (file->stream)
        fclose(file->stream);
    if (file->temporary)
        etw_system_remove(file->temporary);
    forget(file);
}

etw_status etw_new_file_commit(etw_new_file *file, etw_reporter *reporter)
{
    bool ok = !ferror(file->stream);
    ok &= fclose(file->stream) == 0;
    file->stream = NULL;
    if (ok && (!file->temporary || etw_system_rename(file->temporary, file->path))) {
        forget(file);
        return ETW_OK;
    }
    etw_status status = etw_fail_errno(reporter, file->path, "write");
    etw_new_file_discard(file);
    return status;
}

etw_status etw_write_file(const char *path, const void *bytes, size_t size, etw_reporter *reporter)
{
    etw_new_file file;
    etw_status status = etw_new_file_open(&file, path, reporter);
    if (status != ETW_OK)
        return status;
    if (size)
        fwrite(bytes, 1, size, file.stream);
    return etw_new_file_commit(&file, reporter);
}

etw_status etw_remove_file(const char *path, etw_reporter *reporter)
{
    return etw_system_remove(path) ? ETW_OK : etw_fail_errno(reporter, path, "remove");
}
