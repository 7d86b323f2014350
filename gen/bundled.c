#include "gen/bundled.h"

#include "base/dict.h"
#include "base/text.h"
#include "gen/embedded.h"
#include "gen/memory.h"
#include "load/load.h"

etw_status etwgen_load_bundled(etw_catalog *catalog, etw_reporter *reporter)
{
    etw_status status = ETW_OK;
    for (const etwgen_embedded *file = etwgen_embedded_files; file->path && status == ETW_OK;
         file++)
        if (etw_starts_with_word(file->path, "schemas/"))
            status = (etw_ends_with_word(file->path, ".mof") ? etw_load_mof : etw_load_manifest)(
                catalog, file->path, (etw_blob){file->bytes, file->size}, reporter);
    return status;
}

typedef struct {
    etw_guid guid;
    uint16_t id;
    uint8_t version, key;
} event_key;

static event_key key_of(const etw_model_event *event)
{
    const etw_descriptor *descriptor = &event->descriptor;
    return (event_key){descriptor->guid, descriptor->id, descriptor->version, descriptor->key};
}

/* The corrections live in the catalog's arena, though their providers stay off its list. */
static etw_status find_corrections(etw_catalog *catalog, etw_reporter *reporter, etw_dict *found)
{
    etw_catalog bundled = {.arena = catalog->arena};
    etw_status status = etwgen_load_bundled(&bundled, reporter);
    catalog->arena = bundled.arena;
    for (etw_model_provider *provider = bundled.providers; provider; provider = provider->next)
        for (const etw_model_event *event = provider->events; event; event = event->next) {
            event_key key = key_of(event);
            if (event->descriptor.flags & ETW_EVENT_CORRECTION)
                etwgen_must(etw_dict_set(found, &key, sizeof key, event));
        }
    return status;
}

static void correct(etw_model_provider *provider, const etw_dict *corrections)
{
    for (etw_model_event *event = provider->events; event; event = event->next) {
        event_key key = key_of(event);
        const etw_model_event *correction = etw_dict_get(corrections, &key, sizeof key);
        if (!correction)
            continue;
        etw_model_event *next = event->next;
        *event = *correction;
        event->next = next;
    }
}

etw_status etwgen_apply_corrections(etw_catalog *catalog, etw_reporter *reporter)
{
    etw_model_provider *provider = catalog->providers;
    while (provider && !provider->is_from_trace)
        provider = provider->next;
    if (!provider)
        return ETW_OK;
    etw_dict corrections = {0};
    etw_status status = find_corrections(catalog, reporter, &corrections);
    for (; provider; provider = provider->next)
        if (provider->is_from_trace)
            correct(provider, &corrections);
    etw_dict_free(&corrections);
    return status;
}
