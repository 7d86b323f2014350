/* Fills a symbol store. A file gets its name there only when it is whole and is the right PDB. */
#include <stdlib.h>
#include <time.h>

#include "base/text.h"
#include "stacks/symbols/finder.h"
#include "stacks/symbols/http.h"

enum { PROGRESS_SECONDS = 2, COPY_SIZE = 32 * 1024, HTTP_NOT_FOUND = 404, HTTP_GONE = 410 };

#define LARGEST_DOWNLOAD ((uint64_t)16 << 30)

typedef struct {
    etw_pdb_search *search;
    etw_reporter warner;
    const char *cache;
    const char *origin; /* for messages */
    etw_new_file file;  /* opened at the first bytes, so that a miss leaves nothing behind */
    uint64_t size;
    time_t last_progress;
    const char *fault; /* why the bytes were not taken */
} arrival;

static void tell_unfinished(const arrival *a, const char *path)
{
    if (a->search->symbols->on_unfinished)
        a->search->symbols->on_unfinished(path);
}

static void discard(arrival *a)
{
    tell_unfinished(a, NULL);
    etw_new_file_discard(&a->file);
}

static bool open_temporary(arrival *a)
{
    const char *path = etw_arena_printf(&a->search->symbols->arena, "%s/.arriving", a->cache);
    if (!path || etw_make_folders(a->cache, &a->warner) != ETW_OK ||
        etw_new_file_open(&a->file, path, &a->warner) != ETW_OK)
        return false;
    tell_unfinished(a, a->file.temporary);
    return a->file.temporary != NULL;
}

static bool write_bytes(arrival *a, const void *bytes, size_t size)
{
    a->size += size;
    if (a->size > LARGEST_DOWNLOAD)
        a->fault = "it is larger than 16 GiB";
    else if ((!a->file.stream && !open_temporary(a)) ||
             fwrite(bytes, 1, size, a->file.stream) < size)
        a->fault = "the cache cannot be written";
    return !a->fault;
}

/* Gives the file its place in the store, if it matches. */
static etw_status keep(arrival *a, const char **cached)
{
    etw_pdb_search *search = a->search;
    etw_arena *arena = &search->symbols->arena;
    etw_source *source;
    etw_pdb *pdb;
    if (fflush(a->file.stream) != 0)
        return etw_fail_errno(&a->warner, a->cache, "write in the cache");
    etw_status status = etw_source_open(a->file.temporary, &a->warner, &source);
    if (status == ETW_OK)
        status = etw_pdb_search_check(search, source, a->origin, &pdb);
    if (status != ETW_OK)
        return status;
    etw_pdb_free(pdb);
    const char *folder = etw_arena_printf(arena, "%s/%s/%s", a->cache, search->name, search->key);
    *cached = folder ? etw_arena_printf(arena, "%s/%s", folder, search->name) : NULL;
    char *path = *cached ? realloc(a->file.path, strlen(*cached) + 1) : NULL;
    if (!path)
        return ETW_NO_MEMORY;
    a->file.path = memcpy(path, *cached, strlen(*cached) + 1);
    status = etw_make_folders(folder, &a->warner);
    tell_unfinished(a, NULL);
    return status == ETW_OK ? etw_new_file_commit(&a->file, &a->warner) : status;
}

void etw_cache_copy(etw_pdb_search *search, const etw_symbol_place *folder)
{
    arrival a = {search, etw_symbols_warner(search->symbols), .cache = folder->cache,
                 .origin = search->path};
    etw_source *source;
    if (etw_source_open(search->path, &a.warner, &source) != ETW_OK)
        return;
    char chunk[COPY_SIZE];
    size_t size;
    while ((size = source->read_at(source, a.size, chunk, sizeof chunk)) &&
           write_bytes(&a, chunk, size))
        continue;
    const char *cached;
    if (a.file.stream && !a.fault && a.size == source->size)
        keep(&a, &cached);
    source->close(source);
    discard(&a);
}

static void report_progress(arrival *a, uint64_t total)
{
    const double megabyte = 1e6;
    time_t now = time(NULL);
    if (a->size && difftime(now, a->last_progress) < PROGRESS_SECONDS)
        return;
    a->last_progress = now;
    char of[40] = "";
    if (total)
        snprintf(of, sizeof of, " of %.1f", (double)total / megabyte);
    etw_report(&a->warner, ETW_NOTE, etw_in_file(NULL), "downloading %s: %.1f%s MB", a->origin,
               (double)a->size / megabyte, of);
}

static bool receive(void *context, const void *bytes, size_t size, uint64_t total)
{
    report_progress(context, total);
    return write_bytes(context, bytes, size);
}

static void add_escaped(etw_buffer *url, const char *part, bool in_lower_case)
{
    etw_buffer_add_string(url, "/");
    for (; *part; part++) {
        char lower = etw_lower(*part);
        if ((lower >= 'a' && lower <= 'z') || strchr("0123456789-._", lower))
            etw_buffer_add(url, in_lower_case ? &lower : part, 1);
        else
            etw_buffer_printf(url, "%%%02X", (uint8_t)*part);
    }
}

/* The URL without its user name and password. */
static const char *public_url(etw_arena *arena, const char *url)
{
    const char *host = strstr(url, "://") + 3, *shown = host;
    for (const char *p = host; *p && *p != '/'; p++)
        shown = *p == '@' ? p + 1 : shown;
    return etw_arena_printf(arena, "%.*s%s", (int)(host - url), url, shown);
}

static etw_status fail_download(arrival *a, const char *cause)
{
    etw_pdb_search *search = a->search;
    search->why =
        etw_arena_printf(&search->symbols->arena, "cannot download %s: %s", a->origin, cause);
    if (search->why)
        etw_report(&a->warner, ETW_WARNING, etw_in_file(NULL), "%s", search->why);
    return search->why ? ETW_IO : ETW_NO_MEMORY;
}

static etw_status fetch(arrival *a, etw_symbol_place *server, const char *url, const char **cached)
{
    etw_symbols *symbols = a->search->symbols;
    etw_http_request request = {url, symbols->timeout, receive, .context = a};
    if (!etw_http_get(&request)) {
        /* Waiting for a server that is away once for each module would take very long. */
        if (!request.code)
            server->failure = etw_arena_string(&symbols->arena, request.cause);
        return fail_download(a, a->fault ? a->fault : request.cause);
    }
    if (request.code == HTTP_NOT_FOUND || request.code == HTTP_GONE)
        return ETW_NOT_FOUND;
    if (request.code != ETW_HTTP_OK) {
        snprintf(request.cause, sizeof request.cause, "HTTP status %u", request.code);
        return fail_download(a, request.cause);
    }
    if (!a->size)
        return fail_download(a, "it is empty");
    etw_status status = keep(a, cached);
    if (status == ETW_OK || status == ETW_NO_MEMORY)
        return status;
    return status == ETW_NOT_FOUND ? ETW_INVALID : fail_download(a, "the cache cannot be written");
}

/* ETW_NOT_FOUND means just that the server has no such file. */
static etw_status download(etw_pdb_search *search, etw_symbol_place *server, bool in_lower_case,
                           const char **cached)
{
    arrival a = {search, etw_symbols_warner(search->symbols), .cache = server->cache};
    etw_buffer url = {0};
    etw_buffer_add_string(&url, server->path);
    add_escaped(&url, search->name, in_lower_case);
    add_escaped(&url, search->key, in_lower_case);
    add_escaped(&url, search->name, in_lower_case);
    a.origin = etw_buffer_string(&url) ? public_url(&search->symbols->arena, url.bytes) : NULL;
    etw_status status = a.origin ? fetch(&a, server, url.bytes, cached) : ETW_NO_MEMORY;
    discard(&a);
    etw_buffer_free(&url);
    return status;
}

etw_status etw_cache_download(etw_pdb_search *search, etw_symbol_place *server, const char **cached)
{
    if (server->failure) {
        search->why = etw_arena_printf(&search->symbols->arena, "cannot download %s: %s",
                                       search->name, server->failure);
        return search->why ? ETW_NOT_FOUND : ETW_NO_MEMORY;
    }
    /* symstore writes the key in capitals, and .NET's tools the whole path in small letters. */
    etw_status status = download(search, server, false, cached);
    if (status == ETW_NOT_FOUND)
        status = download(search, server, true, cached);
    return status == ETW_OK || status == ETW_NO_MEMORY ? status : ETW_NOT_FOUND;
}
