#include "gen/registered.h"

#include <string.h>

#include "base/text.h"
#include "base/wildcard.h"
#include "windows/registered.h"

/* --provider is applied again later; here it spares asking TDH about a thousand others. */
static bool is_wanted(const etw_guid *guid, const char *name, void *context)
{
    const etwgen_strings *patterns = context;
    for (size_t i = 0; i < patterns->count; i++) {
        etw_guid wanted;
        if (etw_guid_parse(patterns->items[i], &wanted)
                ? etw_guid_equal(&wanted, guid)
                : etw_wildcard_matches(patterns->items[i], name, strlen(name)))
            return true;
    }
    return patterns->count == 0;
}

etw_status etwgen_load_registered(etw_catalog *catalog, const etwgen_inputs *inputs,
                                  etw_reporter *reporter)
{
    etwgen_strings patterns = inputs->providers;
    return etw_load_registered(catalog, is_wanted, &patterns, reporter);
}
