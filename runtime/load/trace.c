/* The schemas that a trace carries, as a catalog. */
#include "decode/session.h"
#include "etw/kit.h"
#include "load/load.h"

/* The schemas of a damaged trace are still whole, so damage is reported but is no failure. */
etw_status etw_load_trace(etw_catalog *catalog, const char *path, etw_reporter *reporter)
{
    etw_session *session = etw_session_new();
    if (!session)
        return etw_no_memory(reporter, etw_in_file(path));
    etw_reporter *own = etw_session_reporter(session);
    *own = *reporter;
    etw_session_set_manifest_reader(session, etw_load_manifest);
    etw_session_set_look_ahead(session, false);
    etw_status status = etw_kit_add_trace(session, path);
    reporter->errors = own->errors;
    own->errors_are_warnings = true;
    if (status == ETW_OK || status == ETW_DAMAGED)
        status = etw_session_run(session);
    etw_model_provider **added =
        catalog->last_provider ? &catalog->last_provider->next : &catalog->providers;
    if (status == ETW_OK || status == ETW_DAMAGED)
        status = etw_session_hand_over_schemas(session, catalog);
    for (etw_model_provider *provider = *added; provider; provider = provider->next)
        provider->is_from_trace = true;
    etw_session_free(session);
    return status;
}
