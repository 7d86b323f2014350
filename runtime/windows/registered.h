/* The providers that are registered on this machine. */
#ifndef ETW_WINDOWS_REGISTERED_H
#define ETW_WINDOWS_REGISTERED_H

#include "schema/model.h"

/* Adds the schemas of those that have a manifest and that `wanted`, which may be NULL, accepts.
 * One that TDH cannot describe costs a warning. It needs Windows 8.1. */
typedef bool etw_wanted_provider_fn(const etw_guid *guid, const char *name, void *context);
etw_status etw_load_registered(etw_catalog *catalog, etw_wanted_provider_fn *wanted, void *context,
                               etw_reporter *reporter);

/* The mask of a provider's keyword, by its name in any letter case. ETW_NOT_FOUND is not reported.
 */
etw_status etw_registered_keyword(const etw_guid *provider, const char *name, uint64_t *mask,
                                  etw_reporter *reporter);

#endif
