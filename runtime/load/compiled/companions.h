/* Finds the files that hold a compiled manifest's messages. Names may have any letter case, as on
 * a Windows disk, so each folder is listed, and only once. */
#ifndef ETW_LOAD_COMPILED_COMPANIONS_H
#define ETW_LOAD_COMPILED_COMPANIONS_H

#include "base/dict.h"

/* A zeroed one is empty. */
typedef struct {
    struct etw_companion_folder *listed;
    etw_dict folders; /* by path */
    etw_arena arena;
    bool failed; /* out of memory */
} etw_companions;

/* The path of LANGUAGE/NAME.mui beside an image, in English if possible, or NULL. */
const char *etw_companion_mui(etw_companions *companions, const char *path);

/* The paths of bare tables that may belong to a bare resource, the likeliest first: the message
 * compiler writes NAMETEMP.BIN with MSG00001.bin, or NAME_MSG00001.bin. Returns their number. */
size_t etw_companion_tables(etw_companions *companions, const char *path, const char **tables,
                            size_t room);

void etw_companions_free(etw_companions *companions);

#endif
