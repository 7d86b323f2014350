/* The files of one run. They gather in memory, and reach their folder only if all went well. */
#ifndef ETWGEN_OUTPUTS_H
#define ETWGEN_OUTPUTS_H

#include "base/buffer.h"
#include "base/dict.h"

typedef struct {
    char *name; /* inside the output folder */
    etw_buffer text;
} etwgen_output;

/* Zeroed, it is empty. */
typedef struct {
    etw_dict files; /* from the name in lower case to an etwgen_output */
} etwgen_outputs;

static inline etwgen_output *etwgen_output_at(const etwgen_outputs *outputs, size_t index)
{
    return outputs->files.entries[index].value;
}

/* What follows the last separator of a path. */
const char *etwgen_base_name(const char *path);

/* Why no output may have that name, or NULL if one may. */
const char *etwgen_output_name_fault(const char *name);

/* Returns NULL if the name is there already, in any letter case. */
etwgen_output *etwgen_outputs_add(etwgen_outputs *outputs, const char *name);
const etwgen_output *etwgen_outputs_find(const etwgen_outputs *outputs, const char *name);

/* Moves all files from `from`, which must have no name in common with `outputs`. */
void etwgen_outputs_take(etwgen_outputs *outputs, etwgen_outputs *from);
void etwgen_outputs_free(etwgen_outputs *outputs);

#endif
