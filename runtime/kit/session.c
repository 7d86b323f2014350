/* A session with every source of schemas switched on. */
#include "decode/session.h"
#include "etw/kit.h"
#include "etw/live.h"
#include "etw_all.h"
#include "load/load.h"

etw_session *etw_kit_session_new(void)
{
    etw_session *session = etw_session_new();
    if (!session)
        return NULL;
    etw_session_set_manifest_reader(session, etw_load_manifest);
    if (etw_register_all(session) == ETW_OK && etw_session_use_tdh(session) != ETW_NO_MEMORY)
        return session;
    etw_session_free(session);
    return NULL;
}

etw_status etw_kit_add_schema(etw_session *session, const char *path)
{
    etw_reporter *reporter = etw_session_reporter(session);
    etw_catalog catalog = {0};
    etw_status loaded = etw_load_path(&catalog, path, reporter);
    etw_status settled = etw_catalog_settle(&catalog, reporter);
    etw_status added = etw_session_add_catalog(session, &catalog);
    if (added != ETW_OK)
        return added;
    return loaded != ETW_OK ? loaded : settled;
}
