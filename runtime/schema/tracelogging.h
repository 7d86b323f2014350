/* Reads the metadata that TraceLogging events carry. It is untrusted. */
#ifndef ETW_SCHEMA_TRACELOGGING_H
#define ETW_SCHEMA_TRACELOGGING_H

#include "schema/model.h"

/* The provider's name in its traits (extended item 12); false if they have none. */
bool etw_traits_name(etw_blob traits, etw_text *name);

/* Adds the event that `metadata` (extended item 11) describes to the provider, as its
 * `last_event`. The catalog keeps its own copy of the metadata. */
etw_status etw_read_tracelogging(etw_catalog *catalog, etw_model_provider *provider,
                                 etw_blob metadata, etw_place place, etw_reporter *reporter);

#endif
