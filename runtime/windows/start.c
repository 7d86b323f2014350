/* Starting a logger. */
#include <stdio.h>
#include <string.h>

#include "base/system.h"
#include "windows/logger.h"

/* Windows' own defaults hold well under a megabyte, and lose events in any busy trace. */
enum { DEFAULT_BUFFER_KB = 64, DEFAULT_MIN_BUFFERS = 256, DEFAULT_MAX_BUFFERS = 2048 };

static uint32_t wish_or(const etw_logger_wishes *wanted, etw_logger_property property,
                        uint32_t otherwise)
{
    return wanted->is_set[property] ? wanted->values[property] : otherwise;
}

static const char *contradiction(const etw_logger_wishes *wanted)
{
    const uint32_t *values = wanted->values;
    if (!*wanted->file && !values[ETW_LOGGER_REAL_TIME])
        return "it needs a file, or real time";
    if (!*wanted->file && (values[ETW_LOGGER_CIRCULAR] || values[ETW_LOGGER_MAX_FILE_MB]))
        return "only a file can be circular or have a maximum size";
    if (values[ETW_LOGGER_CIRCULAR] && !values[ETW_LOGGER_MAX_FILE_MB])
        return "a circular file needs a maximum size";
    if (values[ETW_LOGGER_MIN_BUFFERS] > wish_or(wanted, ETW_LOGGER_MAX_BUFFERS, UINT32_MAX))
        return "the fewest buffers are more than the most";
    return NULL;
}

static void describe_wishes(const etw_logger_wishes *wanted, etw_win_properties *properties)
{
    const uint32_t *values = wanted->values;
    uint32_t most = wish_or(wanted, ETW_LOGGER_MAX_BUFFERS, DEFAULT_MAX_BUFFERS);
    uint32_t fewest = wish_or(wanted, ETW_LOGGER_MIN_BUFFERS,
                              most < DEFAULT_MIN_BUFFERS ? most : DEFAULT_MIN_BUFFERS);
    properties->min_buffers = fewest;
    properties->max_buffers = most > fewest ? most : fewest;
    properties->buffer_kb = wish_or(wanted, ETW_LOGGER_BUFFER_KB, DEFAULT_BUFFER_KB);
    properties->clock = wish_or(wanted, ETW_LOGGER_CLOCK, ETW_CLOCK_COUNTER);
    properties->max_file_mb = values[ETW_LOGGER_MAX_FILE_MB];
    properties->flush_seconds = values[ETW_LOGGER_FLUSH_SECONDS];
    if (*wanted->file)
        properties->mode =
            values[ETW_LOGGER_CIRCULAR] ? ETW_WIN_MODE_CIRCULAR : ETW_WIN_MODE_SEQUENTIAL;
    if (values[ETW_LOGGER_REAL_TIME])
        properties->mode |= ETW_WIN_MODE_REAL_TIME;
}

etw_status etw_logger_block_with_file(etw_logger *logger, const etw_logger_part *part,
                                      etw_logger_block *block)
{
    etw_logger_block_init(block);
    if (!*logger->wanted.file) {
        block->properties.file_offset = 0;
        return ETW_OK;
    }
    char path[ETW_WIN_MAX_NAME_UTF8 + sizeof ETW_KERNEL_FILE_SUFFIX];
    etw_wchar wide[ETW_WIN_MAX_NAME + sizeof ETW_KERNEL_FILE_SUFFIX];
    snprintf(path, sizeof path, "%s%s", logger->wanted.file,
             part == &logger->kernel ? ETW_KERNEL_FILE_SUFFIX : "");
    etw_widen(path, wide, ETW_COUNT_OF(wide));
    uint32_t error = logger->win->full_path(wide, block->file, ETW_WIN_MAX_NAME);
    if (!error)
        return ETW_OK;
    return etw_win_fail(logger->win, &logger->reporter, error,
                        error == ETW_WIN_INSUFFICIENT_BUFFER ? "its full path is too long" : NULL,
                        "log to %s", path);
}

/* A system logger must bring a GUID of its own. A new one each time also tells this logger from a
 * later one of the same name. */
static etw_guid fresh_guid(const etw_logger *logger)
{
    etw_win_clocks now;
    char seed[128];
    etw_guid guid;
    logger->win->read_clocks(&now);
    snprintf(seed, sizeof seed, "%lld %lld %llu %lu %p", (long long)now.utc, (long long)now.counter,
             (unsigned long long)logger->win->milliseconds(), etw_system_process_id(),
             (const void *)logger);
    etw_hash_provider_name(seed, &guid);
    return guid;
}

static const char *start_cause(uint32_t error, bool has_kernel_events)
{
    switch (error) {
    case ETW_WIN_ALREADY_EXISTS:
        return "a logger of that name is running";
    case ETW_WIN_ACCESS_DENIED:
        return has_kernel_events
                   ? "access denied; kernel events need an elevated prompt (Run as administrator)"
                   : "access denied; run as administrator, or as a member of Performance Log Users "
                     "who may write the file";
    case ETW_WIN_BAD_PATHNAME:
    case ETW_WIN_SHARING_VIOLATION:
        return "the file is in use, perhaps by another logger, or its path is not valid";
    case ETW_WIN_PATH_NOT_FOUND:
        return "the file's folder does not exist";
    case ETW_WIN_DISK_FULL:
        return "the drive needs room for the file's maximum size, and 200 MB more";
    case ETW_WIN_NO_SYSTEM_RESOURCES:
        return "too many loggers are running (Windows allows 8 with kernel events and usually 64 "
               "in all), or there is no memory for the buffers";
    default:
        return NULL;
    }
}

static etw_status start_part(etw_logger *logger, etw_logger_part *part, uint32_t kernel_flags)
{
    etw_logger_block block;
    etw_status status = etw_logger_block_with_file(logger, part, &block);
    if (status != ETW_OK)
        return status;
    describe_wishes(&logger->wanted, &block.properties);
    bool is_kernel_logger = etw_logger_part_is_kernel_logger(part);
    block.properties.guid = is_kernel_logger ? etw_win_kernel_guid : fresh_guid(logger);
    block.properties.kernel_flags = kernel_flags;
    if (kernel_flags && !is_kernel_logger)
        block.properties.mode |= ETW_WIN_MODE_SYSTEM_LOGGER;

    uint64_t handle = 0;
    uint32_t error = logger->win->start_trace(&handle, part->wide_name, &block.properties);
    if (error)
        return etw_win_fail(logger->win, &logger->reporter, error,
                            start_cause(error, kernel_flags != 0), "start the logger '%s'",
                            part->name);
    etw_logger_part_remember(part, &block);
    part->known.handle = handle;
    part->is_connected = logger->is_owned = true;
    part->is_identified = false;
    etw_logger_part_query(logger->win, part);
    return ETW_OK;
}

static etw_status start_parts(etw_logger *logger, uint32_t kernel_flags)
{
    if (!kernel_flags || logger->win->version() >= ETW_WINDOWS_8 ||
        etw_logger_part_is_kernel_logger(&logger->main))
        return start_part(logger, &logger->main, kernel_flags);
    if (logger->wanted.values[ETW_LOGGER_REAL_TIME])
        return etw_fail(&logger->reporter, ETW_UNSUPPORTED, etw_in_file(NULL),
                        "before Windows 8, a real-time logger with kernel events must be named "
                        "'" ETW_WIN_KERNEL_LOGGER "', and can have no other providers");
    etw_status status = start_part(logger, &logger->main, 0);
    if (status != ETW_OK)
        return status;
    status = start_part(logger, &logger->kernel, kernel_flags);
    /* The caller would answer ETW_EXISTS by replacing the logger of its own name. */
    return status == ETW_EXISTS ? ETW_LIMIT : status;
}

etw_status etw_logger_start(etw_logger *logger)
{
    if (!logger->win)
        return etw_win_unsupported(&logger->reporter);
    const etw_logger_wishes *wanted = &logger->wanted;
    const char *fault = logger->is_owned ? "this handle has started it" : contradiction(wanted);
    if (fault)
        return etw_fail(&logger->reporter, ETW_INVALID, etw_in_file(NULL),
                        "cannot start the logger '%s': %s", logger->main.name, fault);
    logger->main.is_connected = logger->kernel.is_connected = false;
    logger->kernel.known = (etw_win_properties){0};

    uint32_t kernel_flags = wanted->values[ETW_LOGGER_KERNEL_FLAGS] | wanted->added_kernel_flags;
    etw_status status = etw_logger_prepare_sampling(logger, kernel_flags);
    if (status == ETW_OK)
        status = start_parts(logger, kernel_flags);
    if (status == ETW_OK)
        status = etw_logger_apply_kernel_stacks(logger);
    if (status == ETW_OK) {
        logger->wanted = (etw_logger_wishes){.kernel_stacks = wanted->kernel_stacks};
        return ETW_OK;
    }
    if (logger->is_owned)
        etw_logger_stop(logger);
    etw_logger_restore_sampling(logger);
    return status;
}
