/* Asks TDH for schemas. tdh.dll is loaded at the first question. */
#ifndef ETW_WINDOWS_TDH_H
#define ETW_WINDOWS_TDH_H

#include "base/buffer.h"
#include "base/dict.h"
#include "schema/model.h"
#include "windows/wide.h"

/* Zero it, and set `win`. */
typedef struct {
    const etw_win32 *win;
    etw_win_tdh functions;
    bool has_tried_to_load;
    uint32_t load_error;
    etw_buffer answers[4]; /* one for each kind of question */
    etw_dict warned;       /* providers */
} etw_tdh;

void etw_tdh_free(etw_tdh *tdh);

/* Each returns a Win32 error, or ETW_TDH_NO_MEMORY for a failed allocation of our own. An answer
 * is untrusted, and is valid until the next question of the same kind. */
#define ETW_TDH_NO_MEMORY UINT32_MAX

/* A TRACE_EVENT_INFO, whose key is the record's. */
uint32_t etw_tdh_event_info(etw_tdh *tdh, const etw_record *record, etw_blob *info);
uint32_t etw_tdh_map_info(etw_tdh *tdh, const etw_record *record, etw_utf16 name, etw_blob *map);

/* PROVIDER_ENUMERATION_INFO; a provider's PROVIDER_FIELD_INFOARRAY of keywords, its
 * PROVIDER_EVENT_INFO, and the TRACE_EVENT_INFO of one of its events. */
uint32_t etw_tdh_providers(etw_tdh *tdh, etw_blob *list);
uint32_t etw_tdh_keywords(etw_tdh *tdh, const etw_guid *provider, etw_blob *list);
uint32_t etw_tdh_events(etw_tdh *tdh, const etw_guid *provider, etw_blob *list);
uint32_t etw_tdh_manifest_event(etw_tdh *tdh, const etw_guid *provider,
                                const etw_win_descriptor *event, etw_blob *info);

/* Those three lists have a count, and from offset 8 rows of a fixed size. Gives NULL at the end. */
const uint8_t *etw_tdh_row(etw_blob list, size_t index, size_t row_size);

/* Reads a TRACE_EVENT_INFO of the record's kind, with its maps, as etw_read_event_info does. Each
 * map is also shown to `see_map`, which may be NULL. */
typedef void etw_see_map_fn(etw_blob map, void *context);
typedef struct {
    const etw_record *record;
    etw_place place;
    etw_reporter *reporter;
    etw_see_map_fn *see_map;
    void *context;
} etw_tdh_reading;

etw_status etw_tdh_read(etw_tdh *tdh, etw_catalog *catalog, etw_model_provider **provider,
                        etw_blob info, const etw_tdh_reading *reading);

#endif
