#include "windows/registered.h"

#include "base/text.h"
#include "decode/session.h"
#include "windows/logger.h"
#include "windows/tdh.h"

/* TRACE_PROVIDER_INFO, PROVIDER_FIELD_INFO and EVENT_DESCRIPTOR. */
enum { PROVIDER_SOURCE = 16, PROVIDER_NAME = 20, PROVIDER_SIZE = 24, SOURCE_MANIFEST = 0 };
enum { FIELD_VALUE = 8, FIELD_SIZE = 16 };
enum { DESCRIPTOR_SIZE = 16 };

static etw_status no_memory(etw_reporter *reporter)
{
    return etw_no_memory(reporter, etw_in_file(NULL));
}

/* The text that the u32 at `offset` points to, or "". */
static void name_in(etw_blob list, const uint8_t *offset, char name[ETW_WIN_MAX_NAME_UTF8])
{
    etw_utf16 text = {list.bytes, 0};
    etw_wide_text_at(list, etw_load_u32(offset), &text);
    etw_utf16_to_utf8(text, name, ETW_WIN_MAX_NAME_UTF8);
}

static const uint8_t *find_row(etw_blob list, size_t row_size, size_t name_at, const char *wanted)
{
    const uint8_t *row;
    for (size_t i = 0; (row = etw_tdh_row(list, i, row_size)) != NULL; i++) {
        char name[ETW_WIN_MAX_NAME_UTF8];
        name_in(list, row + name_at, name);
        if (etw_same_word(name, wanted))
            break;
    }
    return row;
}

etw_status etw_registered_keyword(const etw_guid *provider, const char *name, uint64_t *mask,
                                  etw_reporter *reporter)
{
    etw_tdh tdh = {.win = etw_win32_system()};
    etw_blob list;
    uint32_t error = tdh.win ? etw_tdh_keywords(&tdh, provider, &list) : ETW_WIN_NOT_FOUND;
    const uint8_t *row = error ? NULL : find_row(list, FIELD_SIZE, 0, name);
    if (row)
        *mask = etw_load_u64(row + FIELD_VALUE);
    etw_tdh_free(&tdh);
    return row ? ETW_OK : error == ETW_TDH_NO_MEMORY ? no_memory(reporter) : ETW_NOT_FOUND;
}

static etw_status list_providers(etw_tdh *tdh, etw_reporter *reporter, etw_blob *list)
{
    uint32_t error = etw_tdh_providers(tdh, list);
    if (error == ETW_TDH_NO_MEMORY)
        return no_memory(reporter);
    return error ? etw_win_fail(tdh->win, reporter, error, NULL, "list the registered providers")
                 : ETW_OK;
}

/* A failure of TDH is not "not found": the hash of a registered name would enable nothing. */
static etw_status find_registered(const char *name, etw_reporter *reporter, etw_guid *guid)
{
    etw_tdh tdh = {.win = etw_win32_system()};
    etw_blob list = {NULL, 0};
    etw_status status = tdh.win ? list_providers(&tdh, reporter, &list) : ETW_OK;
    const uint8_t *row = status ? NULL : find_row(list, PROVIDER_SIZE, PROVIDER_NAME, name);
    if (row)
        *guid = etw_load_guid(row);
    etw_tdh_free(&tdh);
    return status != ETW_OK || row ? status : ETW_NOT_FOUND;
}

etw_status etw_session_find_provider(etw_session *session, const char *name, etw_guid *guid)
{
    etw_reporter *reporter = etw_session_reporter(session);
    if (etw_guid_parse(name, guid) || etw_session_known_provider(session, name, guid))
        return ETW_OK;
    bool wants_hash = *name == '*';
    etw_status status =
        wants_hash || !*name ? ETW_NOT_FOUND : find_registered(name, reporter, guid);
    if (status != ETW_NOT_FOUND)
        return status;
    if (!name[wants_hash] || *name == '{' || !etw_hash_provider_name(name + wants_hash, guid))
        return etw_fail(reporter, ETW_INVALID, etw_in_file(NULL),
                        "'%.200s' is neither a GUID nor the name of a provider", name);
    char text[ETW_GUID_TEXT_SIZE];
    if (!wants_hash)
        etw_report(reporter, ETW_NOTE, etw_in_file(NULL),
                   "no provider '%s' is registered, so it is taken for an EventSource or "
                   "TraceLogging name: %s",
                   name, etw_guid_format(guid, text));
    return ETW_OK;
}

typedef struct {
    etw_tdh tdh;
    etw_catalog *catalog;
    etw_reporter lenient; /* one faulty provider must not cost the export of a thousand */
} loader;

static etw_status add_keywords(loader *load, etw_model_provider *provider)
{
    enum { FIRST_RESERVED_BIT = 48 };
    etw_blob list;
    uint32_t error = etw_tdh_keywords(&load->tdh, &provider->guid, &list);
    const uint8_t *row;
    for (size_t i = 0; !error && (row = etw_tdh_row(list, i, FIELD_SIZE)) != NULL; i++) {
        char name[ETW_WIN_MAX_NAME_UTF8];
        name_in(list, row, name);
        uint64_t mask = etw_load_u64(row + FIELD_VALUE);
        if (!*name || !mask || mask >> FIRST_RESERVED_BIT)
            continue;
        const char *copy = etw_arena_string(&load->catalog->arena, name);
        if (!copy || !etw_model_add_keyword(load->catalog, provider, copy, mask))
            return ETW_NO_MEMORY;
    }
    return error == ETW_TDH_NO_MEMORY ? ETW_NO_MEMORY : ETW_OK;
}

static etw_status add_event(loader *load, etw_model_provider *provider, const uint8_t *row)
{
    etw_win_descriptor event = {
        etw_load_u16(row),    row[2], row[3], row[4], row[5], etw_load_u16(row + 6),
        etw_load_u64(row + 8)};
    etw_blob info;
    uint32_t error = etw_tdh_manifest_event(&load->tdh, &provider->guid, &event, &info);
    if (error == ETW_TDH_NO_MEMORY)
        return ETW_NO_MEMORY;
    if (error) {
        load->catalog->skipped_events++;
        return etw_win_fail(load->tdh.win, &load->lenient, error, NULL,
                            "get event %u version %u of %s", event.id, event.version,
                            provider->name);
    }
    /* TDH finds maps only through a record. */
    etw_record record = {.guid = provider->guid, .id = event.id, .version = event.version};
    record.pointer_size = sizeof(void *);
    etw_tdh_reading reading = {&record, provider->place, &load->lenient, NULL, NULL};
    return etw_tdh_read(&load->tdh, load->catalog, &provider, info, &reading);
}

static etw_status add_provider(loader *load, const etw_guid *guid, const char *name)
{
    etw_blob events;
    uint32_t error = etw_tdh_events(&load->tdh, guid, &events);
    if (error == ETW_WIN_EMPTY)
        return ETW_OK;
    if (error == ETW_TDH_NO_MEMORY)
        return ETW_NO_MEMORY;
    if (error)
        return etw_win_fail(load->tdh.win, &load->lenient, error, NULL, "list the events of %s",
                            name);
    const char *copy = etw_arena_string(&load->catalog->arena, name);
    etw_model_provider *provider =
        copy ? etw_model_add_provider(load->catalog, guid, copy, etw_in_file(copy)) : NULL;
    etw_status status = provider ? add_keywords(load, provider) : ETW_NO_MEMORY;
    const uint8_t *row;
    for (size_t i = 0;
         status != ETW_NO_MEMORY && (row = etw_tdh_row(events, i, DESCRIPTOR_SIZE)) != NULL; i++)
        status = add_event(load, provider, row);
    return status;
}

etw_status etw_load_registered(etw_catalog *catalog, etw_wanted_provider_fn *wanted, void *context,
                               etw_reporter *reporter)
{
    loader load = {{.win = etw_win32_system()}, catalog, *reporter};
    load.lenient.errors_are_warnings = true;
    if (!load.tdh.win)
        return etw_win_unsupported(reporter);
    if (load.tdh.win->version() < ETW_WINDOWS_8_1)
        return etw_fail(reporter, ETW_UNSUPPORTED, etw_in_file(NULL),
                        "listing a provider's events needs Windows 8.1; give its DLL instead");
    etw_blob list;
    etw_status status = list_providers(&load.tdh, reporter, &list);
    const uint8_t *row;
    for (size_t i = 0; !status && (row = etw_tdh_row(list, i, PROVIDER_SIZE)) != NULL; i++) {
        char name[ETW_WIN_MAX_NAME_UTF8];
        etw_guid guid = etw_load_guid(row);
        name_in(list, row + PROVIDER_NAME, name);
        if (!*name)
            etw_guid_format(&guid, name);
        if (etw_load_u32(row + PROVIDER_SOURCE) == SOURCE_MANIFEST &&
            (!wanted || wanted(&guid, name, context)) &&
            add_provider(&load, &guid, name) == ETW_NO_MEMORY)
            status = no_memory(reporter);
    }
    etw_tdh_free(&load.tdh);
    return status;
}
