/* The files that are built into etwgen: templates, runtime headers and bundled schemas. */
#ifndef ETWGEN_EMBEDDED_H
#define ETWGEN_EMBEDDED_H

#include <string.h>

typedef struct {
    const char *path; /* in the source tree */
    const unsigned char *bytes;
    size_t size;
} etwgen_embedded;

/* It ends with a NULL path. */
extern const etwgen_embedded etwgen_embedded_files[];

static inline const etwgen_embedded *etwgen_embedded_find(const char *path)
{
    for (const etwgen_embedded *file = etwgen_embedded_files; file->path; file++)
        if (strcmp(file->path, path) == 0)
            return file;
    return NULL;
}

#endif
