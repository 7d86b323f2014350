/* Querying, updating, flushing and stopping loggers. Nothing on the way to a stop allocates. */
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "windows/logger.h"

enum { STOP_ATTEMPTS = 3, STOP_PAUSE_MS = 200, USUAL_LOGGERS = 64, MOST_LOGGERS = 1024 };

static uint32_t control(const etw_win32 *win, const etw_logger_part *part, uint32_t code,
                        etw_logger_block *block)
{
    if (etw_logger_part_is_kernel_logger(part))
        block->properties.guid = etw_win_kernel_guid;
    uint32_t error = win->control_trace(0, part->wide_name, &block->properties, code);
    return error == ETW_WIN_MORE_DATA ? 0 : error; /* the work is done; only a name was cut */
}

uint32_t etw_logger_part_query(const etw_win32 *win, etw_logger_part *part)
{
    etw_logger_block block;
    etw_logger_block_init(&block);
    uint32_t error = control(win, part, ETW_WIN_QUERY, &block);
    if (error)
        return error;
    if (part->is_identified && !etw_guid_equal(&part->known.guid, &block.properties.guid))
        return ETW_WIN_NO_SUCH_LOGGER;
    etw_logger_part_remember(part, &block);
    part->is_identified = true;
    return 0;
}

static etw_status fail(etw_logger *logger, const etw_logger_part *part, uint32_t error,
                       const char *verb)
{
    const char *cause =
        error == ETW_WIN_NO_SUCH_LOGGER && part->is_identified ? "it has ended" : NULL;
    return etw_win_fail(logger->win, &logger->reporter, error, cause, "%s the logger '%s'", verb,
                        part->name);
}

/* The NT Kernel Logger belongs with a logger only if it writes the file that we would give it. */
static void find_kernel_part(etw_logger *logger)
{
    etw_logger_part *kernel = &logger->kernel;
    size_t length = strlen(logger->main.file);
    kernel->is_identified = false;
    kernel->is_connected = length && logger->win->version() < ETW_WINDOWS_8 &&
                           !etw_logger_part_query(logger->win, kernel) &&
                           etw_starts_with_word(kernel->file, logger->main.file) &&
                           etw_same_word(kernel->file + length, ETW_KERNEL_FILE_SUFFIX);
    if (!kernel->is_connected)
        kernel->known = (etw_win_properties){0};
}

etw_status etw_logger_attach(etw_logger *logger)
{
    if (!logger->win)
        return etw_win_unsupported(&logger->reporter);
    if (logger->is_owned)
        return etw_logger_query(logger);
    logger->main.is_identified = false;
    uint32_t error = etw_logger_part_query(logger->win, &logger->main);
    logger->main.is_connected = !error;
    if (error)
        return fail(logger, &logger->main, error, "find");
    find_kernel_part(logger);
    return ETW_OK;
}

typedef etw_status part_fn(etw_logger *logger, etw_logger_part *part);

static etw_status for_each_part(etw_logger *logger, part_fn *act)
{
    etw_status status = etw_logger_require_connection(logger);
    if (status == ETW_OK)
        status = act(logger, &logger->main);
    if (status == ETW_OK && logger->kernel.is_connected)
        status = act(logger, &logger->kernel);
    return status;
}

static etw_status query_part(etw_logger *logger, etw_logger_part *part)
{
    uint32_t error = etw_logger_part_query(logger->win, part);
    return error ? fail(logger, part, error, "query") : ETW_OK;
}

etw_status etw_logger_query(etw_logger *logger)
{
    return for_each_part(logger, query_part);
}

static etw_status flush_part(etw_logger *logger, etw_logger_part *part)
{
    etw_logger_block block;
    etw_logger_block_init(&block);
    uint32_t error = etw_logger_part_query(logger->win, part);
    if (!error)
        error = control(logger->win, part, ETW_WIN_FLUSH, &block);
    return error ? fail(logger, part, error, "flush") : query_part(logger, part);
}

etw_status etw_logger_flush(etw_logger *logger)
{
    return for_each_part(logger, flush_part);
}

static uint32_t kernel_flags_after_update(etw_logger *logger)
{
    const etw_logger_wishes *wanted = &logger->wanted;
    return wanted->added_kernel_flags | (wanted->is_set[ETW_LOGGER_KERNEL_FLAGS]
                                             ? wanted->values[ETW_LOGGER_KERNEL_FLAGS]
                                             : etw_logger_kernel_part(logger)->known.kernel_flags);
}

/* In an update, 0 keeps the buffers and the timer, but turns real time and kernel flags off. */
static etw_status update_part(etw_logger *logger, etw_logger_part *part)
{
    const etw_logger_wishes *wanted = &logger->wanted;
    etw_logger_block block;
    etw_status status = etw_logger_block_with_file(logger, part, &block);
    if (status != ETW_OK)
        return status;
    block.properties.max_buffers = wanted->values[ETW_LOGGER_MAX_BUFFERS];
    block.properties.flush_seconds = wanted->values[ETW_LOGGER_FLUSH_SECONDS];
    if (wanted->is_set[ETW_LOGGER_REAL_TIME] ? wanted->values[ETW_LOGGER_REAL_TIME]
                                             : part->known.mode & ETW_WIN_MODE_REAL_TIME)
        block.properties.mode = ETW_WIN_MODE_REAL_TIME;
    if (part == etw_logger_kernel_part(logger))
        block.properties.kernel_flags = kernel_flags_after_update(logger);
    uint32_t error = control(logger->win, part, ETW_WIN_UPDATE, &block);
    return error ? fail(logger, part, error, "update") : query_part(logger, part);
}

static const char *update_fault(etw_logger *logger)
{
    for (int setting = ETW_LOGGER_CIRCULAR; setting < ETW_LOGGER_SETTINGS; setting++)
        if (logger->wanted.is_set[setting])
            return "the clock, the file's mode and size, the buffer size and the fewest buffers "
                   "are fixed at the start";
    const etw_logger_part *part = etw_logger_kernel_part(logger);
    if (kernel_flags_after_update(logger) != part->known.kernel_flags &&
        !(part->known.mode & ETW_WIN_MODE_SYSTEM_LOGGER) && !etw_logger_part_is_kernel_logger(part))
        return "it was started without kernel events, and cannot get them later";
    return NULL;
}

etw_status etw_logger_update(etw_logger *logger)
{
    etw_status status = etw_logger_query(logger);
    if (status != ETW_OK)
        return status;
    const char *fault = update_fault(logger);
    uint32_t new_flags =
        kernel_flags_after_update(logger) & ~etw_logger_kernel_part(logger)->known.kernel_flags;
    status = fault ? etw_fail(&logger->reporter, ETW_INVALID, etw_in_file(NULL),
                              "cannot update the logger '%s': %s", logger->main.name, fault)
                   : etw_logger_prepare_sampling(logger, new_flags);
    if (status == ETW_OK)
        status = for_each_part(logger, update_part);
    if (status == ETW_OK)
        status = etw_logger_apply_kernel_stacks(logger);
    logger->wanted = (etw_logger_wishes){.kernel_stacks = logger->wanted.kernel_stacks};
    return status;
}

/* Only the news that the logger is gone keeps us from trying: any other failure of the query must
 * not leave it running. */
static uint32_t try_to_stop(const etw_win32 *win, etw_logger_part *part)
{
    if (etw_logger_part_query(win, part) == ETW_WIN_NO_SUCH_LOGGER)
        return ETW_WIN_NO_SUCH_LOGGER;
    etw_logger_block block;
    etw_logger_block_init(&block);
    uint32_t error = control(win, part, ETW_WIN_STOP, &block);
    if (!error)
        etw_logger_part_remember(part, &block);
    return error == ETW_WIN_ACTIVE_CONNECTIONS ? 0 : error; /* it is stopping already */
}

static etw_status stop_part(etw_logger *logger, etw_logger_part *part)
{
    uint32_t error = try_to_stop(logger->win, part);
    for (int i = 1; i < STOP_ATTEMPTS && error && error != ETW_WIN_NO_SUCH_LOGGER; i++) {
        logger->win->sleep(STOP_PAUSE_MS);
        error = try_to_stop(logger->win, part);
    }
    if (error == ETW_WIN_NO_SUCH_LOGGER && logger->is_being_freed)
        return ETW_NOT_FOUND;
    return error ? fail(logger, part, error, "stop") : ETW_OK;
}

/* The kernel's part goes last, so that its closing rundown covers all that the other logged. */
etw_status etw_logger_stop(etw_logger *logger)
{
    etw_status status = etw_logger_require_connection(logger);
    if (status != ETW_OK)
        return status;
    status = stop_part(logger, &logger->main);
    if (logger->kernel.is_connected) {
        etw_status kernel_status = stop_part(logger, &logger->kernel);
        if (status == ETW_OK || (status == ETW_NOT_FOUND && kernel_status != ETW_OK))
            status = kernel_status;
    }
    etw_logger_restore_sampling(logger);
    logger->main.is_connected = logger->kernel.is_connected = logger->is_owned = false;
    return status;
}

typedef struct {
    etw_logger *view;
    etw_logger_fn *visit;
    void *context;
} lister;

/* On ETW_WIN_MORE_DATA, `*room` becomes what is needed. */
static uint32_t list_with_room(const lister *list, uint32_t *room)
{
    etw_logger_block *blocks = calloc(*room, sizeof *blocks);
    etw_win_properties **pointers = calloc(*room, sizeof *pointers);
    uint32_t count = 0, error = ETW_WIN_NOT_ENOUGH_MEMORY;
    if (blocks && pointers) {
        for (uint32_t i = 0; i < *room; i++) {
            etw_logger_block_init(&blocks[i]);
            blocks[i].properties.flags = 0;
            pointers[i] = &blocks[i].properties;
        }
        error = list->view->win->query_all_traces(pointers, *room, &count);
    }
    for (uint32_t i = 0; !error && i < count && i < *room; i++) {
        etw_logger_part *part = &list->view->main;
        etw_logger_part_remember(part, &blocks[i]);
        etw_utf16_to_utf8(etw_wide_text(blocks[i].name, ETW_WIN_MAX_NAME), part->name,
                          sizeof part->name);
        list->visit(list->view, list->context);
    }
    free(blocks);
    free(pointers);
    *room = count > *room ? count : *room + 1;
    return error;
}

/* Before Windows 10, version 1709, room for more than 64 loggers is an error. */
etw_status etw_logger_list(etw_logger_fn *visit, etw_message_fn *on_message, void *context)
{
    lister list = {.visit = visit, .context = context};
    etw_status status = etw_logger_new("all", on_message, context, &list.view);
    if (status != ETW_OK)
        return status;
    etw_logger *view = list.view;
    uint32_t error = ETW_WIN_MORE_DATA, room = USUAL_LOGGERS;
    while (view->win && error == ETW_WIN_MORE_DATA && room <= MOST_LOGGERS)
        error = list_with_room(&list, &room);
    if (!view->win)
        status = etw_win_unsupported(&view->reporter);
    else if (error == ETW_WIN_NOT_ENOUGH_MEMORY)
        status = etw_no_memory(&view->reporter, etw_in_file(NULL));
    else if (error)
        status = etw_win_fail(view->win, &view->reporter, error, NULL, "list the loggers");
    etw_logger_free(view);
    return status;
}
