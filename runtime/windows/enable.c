/* Enabling providers, with their filters. */
#include <string.h>

#include "base/buffer.h"
#include "base/text.h"
#include "windows/logger.h"

enum { CALLBACK_TIMEOUT_MS = 10000 };

/* The parameters of EnableTraceEx2, and all that they point to. */
typedef struct {
    etw_win_enable parameters;
    etw_win_filter filters[4];
    etw_wchar executables[ETW_WIN_MAX_FILTER_SIZE / sizeof(etw_wchar)];
    etw_win_id_filter events, stack_events;
} enablement;

static void add_filter(enablement *enable, uint32_t type, const void *data, size_t size)
{
    enable->parameters.filters = enable->filters;
    enable->filters[enable->parameters.filter_count++] =
        (etw_win_filter){(uintptr_t)data, (uint32_t)size, type};
}

static void add_id_filter(enablement *enable, uint32_t type, etw_win_id_filter *filter,
                          const uint16_t *ids, size_t count)
{
    if (!count)
        return;
    filter->count = (uint16_t)count;
    memcpy(filter->ids, ids, count * sizeof *ids);
    add_filter(enable, type, filter, offsetof(etw_win_id_filter, ids) + count * sizeof *ids);
}

/* Returns what is wrong with the options, or NULL. */
static const char *describe_options(const etw_enable_options *options, enablement *enable)
{
    if (options->pid_count > ETW_WIN_MAX_PIDS)
        return "Windows filters by at most 8 process ids";
    if (options->event_id_count > ETW_WIN_MAX_EVENT_IDS ||
        options->stack_event_id_count > ETW_WIN_MAX_EVENT_IDS)
        return "Windows filters by at most 64 event ids";
    enable->parameters.version = ETW_WIN_ENABLE_VERSION;
    if (options->stacks || options->stack_event_id_count)
        enable->parameters.properties = ETW_WIN_ENABLE_STACKS;
    if (options->pid_count)
        add_filter(enable, ETW_WIN_FILTER_PID, options->pids,
                   options->pid_count * sizeof *options->pids);
    if (options->executables && *options->executables) {
        size_t units =
            etw_widen(options->executables, enable->executables, ETW_COUNT_OF(enable->executables));
        if (units == SIZE_MAX)
            return "the names of the programs must be at most 511 characters of Unicode";
        add_filter(enable, ETW_WIN_FILTER_EXECUTABLE, enable->executables,
                   (units + 1) * sizeof(etw_wchar));
    }
    enable->events.keep = !options->skip_event_ids;
    add_id_filter(enable, ETW_WIN_FILTER_EVENT_ID, &enable->events, options->event_ids,
                  options->event_id_count);
    enable->stack_events.keep = true;
    add_id_filter(enable, ETW_WIN_FILTER_STACK, &enable->stack_events, options->stack_event_ids,
                  options->stacks ? 0 : options->stack_event_id_count);
    return NULL;
}

/* A caller that is newer than the library may pass more members, as long as it leaves them zero. */
const char *etw_copy_enable_options(const etw_enable_options *given, etw_enable_options *copy)
{
    *copy = (etw_enable_options){.size = sizeof *copy};
    if (!given)
        return NULL;
    if (given->size < sizeof *copy)
        return "the size of the options is not set";
    for (size_t i = sizeof *copy; i < given->size; i++)
        if (((const uint8_t *)given)[i])
            return "the options are for a newer version of libetw";
    *copy = *given;
    return NULL;
}

static const char *enable_cause(const etw_logger *logger, uint32_t error)
{
    if (error == ETW_WIN_NO_SYSTEM_RESOURCES)
        return "too many loggers have enabled it; Windows allows 8";
    if (error == ETW_WIN_ACCESS_DENIED)
        return "access denied; run as administrator. A few providers admit only SYSTEM or "
               "protected processes";
    if (etw_logger_part_is_kernel_logger(&logger->main))
        return "the " ETW_WIN_KERNEL_LOGGER " takes kernel events only";
    return error == ETW_WIN_NO_SUCH_LOGGER ? "the logger has ended" : NULL;
}

/* Handles are reused, so that of a logger that has ended could reach somebody else's. */
static etw_status send(etw_logger *logger, const etw_guid *provider, uint32_t code,
                       const etw_enable_options *options, etw_win_enable *parameters)
{
    static const char *const verbs[] = {"disable", "enable", "capture the state of"};
    char text[ETW_GUID_TEXT_SIZE];
    etw_guid_format(provider, text);
    uint32_t error = etw_logger_part_query(logger->win, &logger->main);
    if (error != ETW_WIN_NO_SUCH_LOGGER)
        error = logger->win->enable_trace(
            logger->main.known.handle, provider, code, options->level ? options->level : UINT8_MAX,
            options->any_keywords ? options->any_keywords : UINT64_MAX, options->all_keywords,
            CALLBACK_TIMEOUT_MS, parameters);
    /* After a timeout the change holds; some process is just slow to take note of it. */
    if (!error || error == ETW_WIN_TIMEOUT)
        return ETW_OK;
    return etw_win_fail(logger->win, &logger->reporter, error, enable_cause(logger, error),
                        "%s the provider %s", verbs[code], text);
}

etw_status etw_logger_enable(etw_logger *logger, const etw_guid *provider,
                             const etw_enable_options *given)
{
    etw_status status = etw_logger_require_connection(logger);
    if (status != ETW_OK)
        return status;
    etw_enable_options options;
    enablement enable = {0};
    const char *fault = etw_copy_enable_options(given, &options);
    if (!fault)
        fault = describe_options(&options, &enable);
    if (etw_guid_equal(provider, &etw_win_kernel_guid))
        fault = "the kernel's events are chosen by flag";
    status = ETW_INVALID;
    if (!fault && logger->win->version() < ETW_WINDOWS_8_1) {
        enable.parameters.version = 1;
        if (enable.parameters.filter_count)
            fault = "filters by process or event need Windows 8.1";
        status = ETW_UNSUPPORTED;
    }
    char text[ETW_GUID_TEXT_SIZE];
    if (fault)
        return etw_fail(&logger->reporter, status, etw_in_file(NULL),
                        "cannot enable the provider %s: %s", etw_guid_format(provider, text),
                        fault);
    status = send(logger, provider, ETW_WIN_ENABLE, &options, &enable.parameters);
    if (status == ETW_OK && options.capture_state)
        status = send(logger, provider, ETW_WIN_CAPTURE_STATE, &options, &enable.parameters);
    return status;
}

etw_status etw_logger_disable(etw_logger *logger, const etw_guid *provider)
{
    const etw_enable_options none = {0};
    etw_status status = etw_logger_require_connection(logger);
    return status == ETW_OK ? send(logger, provider, ETW_WIN_DISABLE, &none, NULL) : status;
}
