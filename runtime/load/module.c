/* Loads the decoders that `etwgen module` compiled. */
#include "load/module.h"

#include <stdlib.h>
#include <string.h>

#include "base/system.h"
#include "decode/session.h"
#include "etw/kit.h"

#ifdef _WIN32
#include <windows.h>

/* Only a full path keeps Windows from searching other folders for the name. */
static void *open_library(const char *path, etw_buffer *text)
{
    wchar_t *wide = etw_system_widen(path), *full = wide ? _wfullpath(NULL, wide, 0) : NULL;
    HMODULE library = full ? LoadLibraryW(full) : NULL;
    if (!library)
        etw_buffer_printf(text, "Windows error %lu", GetLastError());
    free(full);
    free(wide);
    return library;
}

static const void *find_symbol(void *library, const char *name)
{
    return (const void *)(uintptr_t)GetProcAddress(library, name);
}

static void close_library(void *library)
{
    FreeLibrary(library);
}
#else
#include <dlfcn.h>

/* A name with no slash would be looked for among the system's libraries. */
static void *open_library(const char *path, etw_buffer *text)
{
    etw_buffer_printf(text, "%s%s", strchr(path, '/') ? "" : "./", path);
    if (!etw_buffer_string(text))
        return NULL;
    void *library = dlopen(text->bytes, RTLD_NOW | RTLD_LOCAL);
    const char *reason = library ? NULL : dlerror();
    if (reason && strncmp(reason, text->bytes, text->size) == 0 && reason[text->size] == ':')
        reason += text->size + 2;
    text->size = 0;
    etw_buffer_add_string(text, reason ? reason : "");
    return library;
}

static const void *find_symbol(void *library, const char *name)
{
    return dlsym(library, name);
}

static void close_library(void *library)
{
    dlclose(library);
}
#endif

static etw_status open_module(const char *path, etw_reporter *reporter, void **library)
{
    etw_source *source;
    etw_status status = etw_source_open(path, reporter, &source);
    if (status != ETW_OK)
        return status;
    source->close(source);

    etw_buffer reason = {0};
    *library = open_library(path, &reason);
    if (!*library && !etw_buffer_string(&reason))
        status = etw_no_memory(reporter, etw_in_file(path));
    else if (!*library)
        status = etw_fail(reporter, ETW_INVALID, etw_in_file(path),
                          "cannot load this as a module: %s", reason.bytes);
    etw_buffer_free(&reason);
    return status;
}

static etw_status check_module(void *library, const char *path, etw_reporter *reporter)
{
    const uint32_t *abi = find_symbol(library, ETW_MODULE_ABI);
    if (abi && *abi != ETW_ABI)
        return etw_fail(reporter, ETW_INVALID, etw_in_file(path),
                        "this module was built for runtime ABI %u, and this is ABI %d; run "
                        "`etwgen module` again",
                        (unsigned)*abi, ETW_ABI);
    if (!abi || !find_symbol(library, ETW_MODULE_PROVIDERS))
        return etw_fail(reporter, ETW_INVALID, etw_in_file(path),
                        "this library is not a module that `etwgen module` made");
    return ETW_OK;
}

etw_status etw_kit_add_module(etw_session *session, const char *path)
{
    etw_reporter *reporter = etw_session_reporter(session);
    void *library = NULL;
    etw_status status = open_module(path, reporter, &library);
    if (status != ETW_OK)
        return status;
    status = check_module(library, path, reporter);
    if (status != ETW_OK) {
        close_library(library);
        return status;
    }
    status = etw_session_keep(session, NULL, library, close_library);
    if (status != ETW_OK)
        return status;
    const etw_provider *const *provider = find_symbol(library, ETW_MODULE_PROVIDERS);
    for (; *provider && status == ETW_OK; provider++)
        status = etw_session_register(session, *provider);
    return status;
}
