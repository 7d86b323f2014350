/* Reading files. */
#include "base/file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/system.h"

etw_status etw_fail_errno(etw_reporter *reporter, const char *path, const char *action)
{
    int reason = errno ? errno : EIO;
    etw_status status = reason == ENOENT   ? ETW_NOT_FOUND
                        : reason == EACCES ? ETW_DENIED
                        : reason == ENOMEM ? ETW_NO_MEMORY
                                           : ETW_IO;
    return etw_fail(reporter, status, etw_in_file(path), "cannot %s: %s", action, strerror(reason));
}

typedef struct {
    etw_source source;
    etw_handle handle;    /* of a file */
    const uint8_t *bytes; /* in memory */
    char name[];
} plain_source;

static plain_source *new_source(const char *name)
{
    size_t name_size = strlen(name) + 1;
    plain_source *plain = calloc(1, sizeof *plain + name_size);
    if (plain)
        plain->source.name = memcpy(plain->name, name, name_size);
    return plain;
}

static size_t read_file_at(etw_source *source, uint64_t offset, void *bytes, size_t size)
{
    etw_handle handle = ((plain_source *)source)->handle;
    size_t total = 0;
    for (size_t got = 1; got && total < size; total += got)
        got = etw_system_read_at(handle, offset + total, (char *)bytes + total, size - total);
    return total;
}

static void close_file(etw_source *source)
{
    etw_system_close(((plain_source *)source)->handle);
    free(source);
}

etw_status etw_source_open(const char *path, etw_reporter *reporter, etw_source **source)
{
    *source = NULL;
    plain_source *plain = new_source(path);
    if (!plain)
        return etw_no_memory(reporter, etw_in_file(path));
    if (!etw_system_open(path, &plain->handle, &plain->source.size)) {
        etw_status status = etw_fail_errno(reporter, path, "open");
        free(plain);
        return status;
    }
    plain->source.read_at = read_file_at;
    plain->source.close = close_file;
    *source = &plain->source;
    return ETW_OK;
}

static size_t read_memory_at(etw_source *source, uint64_t offset, void *bytes, size_t size)
{
    if (offset >= source->size || !size)
        return 0;
    if (size > source->size - offset)
        size = (size_t)(source->size - offset);
    memcpy(bytes, ((plain_source *)source)->bytes + offset, size);
    return size;
}

static void close_memory(etw_source *source)
{
    free(source);
}

etw_source *etw_source_from_memory(const char *name, const void *bytes, size_t size)
{
    plain_source *plain = new_source(name);
    if (!plain)
        return NULL;
    plain->bytes = bytes;
    plain->source.size = size;
    plain->source.read_at = read_memory_at;
    plain->source.close = close_memory;
    return &plain->source;
}

static etw_status read_stream(FILE *stream, const char *path, size_t limit, etw_reporter *reporter,
                              etw_buffer *content)
{
    enum { STEP = 64 * 1024 };
    for (size_t total = 0; !feof(stream);) {
        char *end = etw_buffer_reserve(content, STEP);
        if (!end)
            return etw_no_memory(reporter, etw_in_file(path));
        size_t got = fread(end, 1, STEP, stream);
        if (ferror(stream))
            return etw_fail_errno(reporter, path, "read");
        content->size += got;
        total += got;
        if (total > limit)
            return etw_fail(reporter, ETW_LIMIT, etw_in_file(path),
                            "the file is larger than the limit of %llu bytes",
                            (unsigned long long)limit);
    }
    return ETW_OK;
}

etw_status etw_read_file(const char *path, size_t limit, etw_reporter *reporter,
                         etw_buffer *content)
{
    FILE *stream = etw_fopen(path, "rb");
    if (!stream)
        return etw_fail_errno(reporter, path, "open");
    etw_status status = read_stream(stream, path, limit, reporter, content);
    fclose(stream);
    return status;
}
