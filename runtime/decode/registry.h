/* Descriptors by key: those that the user gave, or the generated ones. A zeroed registry is empty.
 */
#ifndef ETW_DECODE_REGISTRY_H
#define ETW_DECODE_REGISTRY_H

#include "base/buffer.h"
#include "base/dict.h"
#include "decode/key.h"

typedef struct {
    etw_dict events;    /* etw_schema_key, then any metadata */
    etw_dict providers; /* GUID to name */
    etw_dict waiting;   /* GUID to the latest run of its events that is not yet in `events` */
    etw_arena runs;
    etw_buffer key; /* room for the longest key */
    uint8_t top_version;
} etw_registry;

/* Each replaces what it had for the key, and returns false when out of memory. */
bool etw_registry_add(etw_registry *registry, const etw_descriptor *event);
bool etw_registry_add_provider(etw_registry *registry, const etw_guid *guid, const char *name);

/* Adds many, at little cost for those whose GUID never occurs. The array outlives the registry. */
bool etw_registry_add_all(etw_registry *registry, const etw_descriptor *const *events,
                          size_t count);

/* Call it before looking for the events of a GUID. Returns false when out of memory. */
bool etw_registry_prepare(etw_registry *registry, const etw_guid *guid);

/* Also finds an older version that is declared to serve newer ones. */
const etw_descriptor *etw_registry_find(const etw_registry *registry, etw_schema_key key);
const etw_descriptor *etw_registry_find_any_version(const etw_registry *registry,
                                                    etw_schema_key key);
const etw_descriptor *etw_registry_find_metadata(etw_registry *registry, const etw_guid *guid,
                                                 etw_blob metadata);
const char *etw_registry_provider(const etw_registry *registry, const etw_guid *guid);
bool etw_registry_provider_guid(const etw_registry *registry, const char *name, etw_guid *guid);

void etw_registry_free(etw_registry *registry);

#endif
