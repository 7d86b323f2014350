/* Brings an output folder up to date, touching only what etwgen wrote there.
 *
 * A generated C file names itself in its first line, so a copy of it is nobody's output. Files of
 * other formats are listed, with their hashes, in a record beside them. */
#ifndef ETWGEN_FOLDER_H
#define ETWGEN_FOLDER_H

#include "gen/outputs.h"

typedef struct {
    const char *path;
    const char *record; /* the record is .etwgen-RECORD; NULL for generated C */
    bool check;         /* change nothing, and fail if something would change */
} etwgen_folder;

/* Reports each failure. Nothing is written if a file of somebody else's is in the way. */
bool etwgen_folder_update(const etwgen_folder *folder, const etwgen_outputs *outputs);

#endif
