#include "tests/symbols/fixture.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/system.h"
#include "tests/support/pdb_writer.h"

static const etw_guid GUID = {0x0123ABCD, 0x45, 0x67, {8, 9, 0, 0, 0, 0, 0, 10}};

void fixture_start(fixture *f)
{
    *f = (fixture){.folder = "/tmp/etw-symbols-XXXXXX"};
    ck_assert(mkdtemp(f->folder) && chdir(f->folder) == 0);
    setenv("XDG_CACHE_HOME", "default", 1);
    setenv("no_proxy", "*", 1);
    f->identity = (etw_module_identity){"\\Device\\HarddiskVolume1\\App.dll", "D:\\out\\App.pdb",
                                        GUID, AGE, PDB_IMAGE_SIZE};
    fixture_restart(f);
}

void fixture_restart(fixture *f)
{
    etw_symbols_free(f->symbols);
    f->symbols = etw_symbols_new(test_messages_init(&f->messages));
}

static bool remove_entry(const char *name, void *folder)
{
    char path[1024];
    snprintf(path, sizeof path, "%s/%s", (const char *)folder, name);
    etw_system_list(path, remove_entry, path);
    return remove(path) == 0;
}

void fixture_end(fixture *f)
{
    etw_symbols_free(f->symbols);
    etw_system_list(f->folder, remove_entry, f->folder);
    ck_assert(chdir("/") == 0 && rmdir(f->folder) == 0);
}

etw_buffer fixture_pdb(const char *function, uint32_t age)
{
    const pdb_function functions[] = {{0x1000, 0x10, .procedure = function}, {0}};
    return pdb_write(&(pdb_options){.guid = GUID, .age = age, .functions = functions});
}

void fixture_save(const char *path, const char *function, uint32_t age)
{
    char folder[1024];
    snprintf(folder, sizeof folder, "./%s", path);
    *strrchr(folder, '/') = '\0';
    etw_reporter silent = {0};
    etw_buffer pdb = fixture_pdb(function, age);
    ck_assert_int_eq(etw_make_folders(folder, &silent), ETW_OK);
    ck_assert_int_eq(etw_write_file(path, pdb.bytes, pdb.size, &silent), ETW_OK);
    etw_buffer_free(&pdb);
}

const char *fixture_look_up(fixture *f)
{
    etw_symbol_module *module = etw_symbols_module(f->symbols, &f->identity);
    etw_symbol symbol;
    etw_status status = etw_symbols_find(module, 0x1004, false, &symbol);
    ck_assert(status == ETW_OK || status == ETW_NOT_FOUND);
    return status == ETW_OK ? symbol.function : etw_symbols_why_unnamed(module);
}

enum { LIST_SIZE = 4096 };

static etw_status list_file(const char *path, void *list)
{
    size_t used = strlen(list);
    snprintf((char *)list + used, LIST_SIZE - used, "%s\n", path);
    return ETW_OK;
}

const char *fixture_files(const char *folder)
{
    static char list[LIST_SIZE];
    list[0] = '\0';
    etw_walk_folder(folder, true, &(etw_reporter){0}, list_file, list);
    return list;
}
