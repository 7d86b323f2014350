/* A file for each provider. Their names come from traces, so none is trusted as a path. */
#include "base/file.h"
#include "base/text.h"
#include "load/export.h"
#include "load/loader.h"

enum { MAX_STEM = 100 };

/* Windows takes these for devices, whatever follows a dot. */
static bool is_device(const char *stem)
{
    static const char *const plain[] = {"con", "prn", "aux", "nul"};
    size_t size = strcspn(stem, ".");
    for (size_t i = 0; size == 3 && i < ETW_COUNT_OF(plain); i++)
        if (etw_starts_with_word(stem, plain[i]))
            return true;
    return size == 4 && stem[3] >= '0' && stem[3] <= '9' &&
           (etw_starts_with_word(stem, "com") || etw_starts_with_word(stem, "lpt"));
}

static void make_stem(const char *name, char stem[MAX_STEM + 1])
{
    size_t size = 0;
    if (is_device(name))
        stem[size++] = '_';
    for (; *name && size < MAX_STEM; name++) {
        char lower = etw_lower(*name);
        bool is_safe = (lower >= 'a' && lower <= 'z') || (lower >= '0' && lower <= '9') ||
                       (size && (lower == '-' || (lower == '.' && name[1] != '.')));
        stem[size++] = is_safe ? *name : '_';
    }
    stem[size] = 0;
}

/* A name that is taken gets the GUID, and then a number. Returns NULL when out of memory. */
static const char *choose_name(etw_arena *arena, etw_dict *taken,
                               const etw_model_provider *provider)
{
    char guid[ETW_GUID_TEXT_SIZE], stem[MAX_STEM + 1];
    etw_guid_format(&provider->guid, guid);
    make_stem(provider->name && *provider->name ? provider->name : guid, stem);
    const char *name = etw_arena_printf(arena, "%s.man", stem);
    if (name && etw_words_get(taken, name))
        name = etw_arena_printf(arena, "%s+%s.man", stem, guid);
    if (name && etw_words_get(taken, name))
        name = etw_arena_printf(arena, "%s+%s+%u.man", stem, guid, (unsigned)taken->count);
    return name && etw_words_set(taken, name, provider) ? name : NULL;
}

/* A provider's real manifest is likely to have the very name that its export gets. */
static etw_status check_replaceable(const char *path, etw_reporter *reporter)
{
    if (etw_path_type_of(path) != ETW_PATH_FILE)
        return ETW_OK;
    etw_source *source;
    etw_status status = etw_source_open(path, reporter, &source);
    if (status != ETW_OK)
        return status;
    char start[sizeof ETW_EXPORT_OPENING] = "";
    source->read_at(source, 0, start, sizeof start - 1);
    source->close(source);
    if (strcmp(start, ETW_EXPORT_OPENING) == 0)
        return ETW_OK;
    return etw_fail(reporter, ETW_EXISTS, etw_in_file(path),
                    "this is not an earlier export, so it is not replaced; move it away");
}

etw_status etw_export_catalog(const etw_catalog *catalog, const char *folder,
                              etw_reporter *reporter)
{
    etw_arena arena = {0};
    etw_dict taken = {0};
    etw_buffer xml = {0};
    etw_status status = etw_make_folders(folder, reporter);
    for (const etw_model_provider *provider = catalog->providers; provider && status == ETW_OK;
         provider = provider->next) {
        const char *name = choose_name(&arena, &taken, provider);
        const char *path = name ? etw_arena_printf(&arena, "%s/%s", folder, name) : NULL;
        xml.size = 0;
        status = path && etw_export_provider(provider, &xml)
                     ? check_replaceable(path, reporter)
                     : etw_no_memory(reporter, etw_in_file(folder));
        if (status == ETW_OK)
            status = etw_write_file(path, xml.bytes, xml.size, reporter);
    }
    etw_buffer_free(&xml);
    etw_dict_free(&taken);
    etw_arena_free(&arena);
    return status;
}
