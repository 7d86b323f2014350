/* A logger's handle, and its settings. */
#include "windows/logger.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"

static bool name_part(etw_logger_part *part, const char *name)
{
    if (!*name || etw_widen(name, part->wide_name, ETW_WIN_MAX_NAME) == SIZE_MAX)
        return false;
    memcpy(part->name, name, strlen(name) + 1);
    return true;
}

etw_status etw_logger_new(const char *name, etw_message_fn *on_message, void *context,
                          etw_logger **logger)
{
    etw_reporter reporter = {.callback = on_message, .context = context};
    etw_logger *made = calloc(1, sizeof *made);
    *logger = NULL;
    if (!made)
        return etw_no_memory(&reporter, etw_in_file(NULL));
    if (!name_part(&made->main, name)) {
        free(made);
        return etw_fail(&reporter, ETW_INVALID, etw_in_file(NULL),
                        "a logger's name must be 1 to %d characters of Unicode",
                        ETW_WIN_MAX_NAME - 1);
    }
    name_part(&made->kernel, ETW_WIN_KERNEL_LOGGER);
    made->win = etw_win32_system();
    made->reporter = reporter;
    *logger = made;
    return ETW_OK;
}

void etw_logger_free(etw_logger *logger)
{
    if (logger && logger->is_owned) {
        logger->is_being_freed = true;
        etw_logger_stop(logger);
    }
    free(logger);
}

void etw_logger_detach(etw_logger *logger)
{
    logger->is_owned = false;
}

etw_status etw_logger_set(etw_logger *logger, etw_logger_property property, uint64_t value)
{
    static const struct {
        const char *name;
        uint32_t least, most;
    } rules[ETW_LOGGER_SETTINGS] = {
        [ETW_LOGGER_REAL_TIME] = {"real time", 0, 1},
        [ETW_LOGGER_MAX_BUFFERS] = {"the most buffers", 2, UINT32_MAX},
        [ETW_LOGGER_FLUSH_SECONDS] = {"the seconds between flushes", 0, UINT32_MAX},
        [ETW_LOGGER_KERNEL_FLAGS] = {"the kernel flags", 0, UINT32_MAX},
        [ETW_LOGGER_SAMPLE_INTERVAL] = {"the sampling interval, in 100 ns,", 1221, 10000000},
        [ETW_LOGGER_CIRCULAR] = {"circular", 0, 1},
        [ETW_LOGGER_MAX_FILE_MB] = {"the file's size in MB", 0, UINT32_MAX},
        [ETW_LOGGER_BUFFER_KB] = {"a buffer's size in KB", 4, 16384},
        [ETW_LOGGER_MIN_BUFFERS] = {"the fewest buffers", 2, UINT32_MAX},
        [ETW_LOGGER_CLOCK] = {"the clock", ETW_CLOCK_COUNTER, ETW_CLOCK_CYCLES},
    };
    if ((unsigned)property >= ETW_LOGGER_SETTINGS)
        return etw_fail(&logger->reporter, ETW_INVALID, etw_in_file(NULL),
                        "property %u of a logger cannot be set", (unsigned)property);
    if (value < rules[property].least || value > rules[property].most)
        return etw_fail(&logger->reporter, ETW_INVALID, etw_in_file(NULL),
                        "%s must be from %lu to %lu", rules[property].name,
                        (unsigned long)rules[property].least, (unsigned long)rules[property].most);
    logger->wanted.values[property] = (uint32_t)value;
    logger->wanted.is_set[property] = true;
    return ETW_OK;
}

etw_status etw_logger_set_file(etw_logger *logger, const char *path)
{
    etw_wchar wide[ETW_WIN_MAX_NAME];
    if (!*path || etw_widen(path, wide, ETW_WIN_MAX_NAME) == SIZE_MAX)
        return etw_fail(&logger->reporter, ETW_INVALID, etw_in_file(NULL),
                        "the path of a logger's file must be 1 to %d characters of Unicode",
                        ETW_WIN_MAX_NAME - 1);
    memcpy(logger->wanted.file, path, strlen(path) + 1);
    return ETW_OK;
}

static uint32_t property_of(const etw_win_properties *known, etw_logger_property property)
{
    const uint32_t values[] = {
        [ETW_LOGGER_REAL_TIME] = (known->mode & ETW_WIN_MODE_REAL_TIME) != 0,
        [ETW_LOGGER_MAX_BUFFERS] = known->max_buffers,
        [ETW_LOGGER_FLUSH_SECONDS] = known->flush_seconds,
        [ETW_LOGGER_KERNEL_FLAGS] = known->kernel_flags,
        [ETW_LOGGER_CIRCULAR] = (known->mode & ETW_WIN_MODE_CIRCULAR) != 0,
        [ETW_LOGGER_MAX_FILE_MB] = known->max_file_mb,
        [ETW_LOGGER_BUFFER_KB] = known->buffer_kb,
        [ETW_LOGGER_MIN_BUFFERS] = known->min_buffers,
        [ETW_LOGGER_CLOCK] = known->clock,
        [ETW_LOGGER_BUFFERS] = known->buffers,
        [ETW_LOGGER_FREE_BUFFERS] = known->free_buffers,
        [ETW_LOGGER_BUFFERS_WRITTEN] = known->buffers_written,
        [ETW_LOGGER_EVENTS_LOST] = known->events_lost,
        [ETW_LOGGER_FILE_BUFFERS_LOST] = known->file_buffers_lost,
        [ETW_LOGGER_REAL_TIME_BUFFERS_LOST] = known->real_time_buffers_lost,
    };
    return (size_t)property < sizeof values / sizeof *values ? values[property] : 0;
}

static uint32_t sample_interval(const etw_win32 *win)
{
    etw_win_interval timer = {0};
    return win && !win->query_information(0, ETW_WIN_INFO_INTERVAL, &timer, sizeof timer)
               ? timer.interval
               : 0;
}

uint64_t etw_logger_get(const etw_logger *logger, etw_logger_property property)
{
    if (property == ETW_LOGGER_SAMPLE_INTERVAL)
        return sample_interval(logger->win);
    uint64_t value = property_of(&logger->main.known, property);
    if (property == ETW_LOGGER_KERNEL_FLAGS || property >= ETW_LOGGER_BUFFERS)
        value += property_of(&logger->kernel.known, property);
    return value;
}

const char *etw_logger_name(const etw_logger *logger)
{
    return logger->main.name;
}

const char *etw_logger_file(const etw_logger *logger)
{
    return logger->main.file;
}

void etw_logger_block_init(etw_logger_block *block)
{
    memset(block, 0, sizeof *block);
    block->properties.size = sizeof *block;
    block->properties.flags = ETW_WIN_TRACED_GUID;
    block->properties.name_offset = offsetof(etw_logger_block, name);
    block->properties.file_offset = offsetof(etw_logger_block, file);
}

void etw_logger_part_remember(etw_logger_part *part, const etw_logger_block *block)
{
    part->known = block->properties;
    etw_utf16_to_utf8(etw_wide_text(block->file, ETW_WIN_MAX_NAME), part->file, sizeof part->file);
}

etw_status etw_logger_require_connection(etw_logger *logger)
{
    if (!logger->win)
        return etw_win_unsupported(&logger->reporter);
    if (logger->main.is_connected)
        return ETW_OK;
    return etw_fail(&logger->reporter, ETW_INVALID, etw_in_file(NULL),
                    "the logger '%s' has not been started or attached to", logger->main.name);
}

etw_logger_part *etw_logger_kernel_part(etw_logger *logger)
{
    return logger->kernel.is_connected ? &logger->kernel : &logger->main;
}

bool etw_logger_part_is_kernel_logger(const etw_logger_part *part)
{
    return etw_same_word(part->name, ETW_WIN_KERNEL_LOGGER);
}
