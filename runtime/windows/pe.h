/* What an executable's headers say about it and its PDBs. The file is untrusted. */
#ifndef ETW_WINDOWS_PE_H
#define ETW_WINDOWS_PE_H

#include "base/file.h"

enum { ETW_PE_MAX_PDB_RECORD = 1024 };

typedef struct {
    uint32_t time_stamp, checksum, size;
    /* A precompiled .NET image names two PDBs: its own, then that of its IL. */
    unsigned pdb_count;
    struct {
        uint16_t size;
        uint8_t bytes[ETW_PE_MAX_PDB_RECORD]; /* GUID, age and terminated path, as in the file */
    } pdbs[2];
} etw_pe_identity;

/* False if the file is not an executable. */
bool etw_pe_identify(etw_source *file, etw_pe_identity *identity);

#endif
