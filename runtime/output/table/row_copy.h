/* A row with all that it points to, in one block, so that it can outlive its batch. */
#ifndef ETW_OUTPUT_TABLE_ROW_COPY_H
#define ETW_OUTPUT_TABLE_ROW_COPY_H

#include "output/writer.h"

/* Of the record's extended items it has only those that writers show. Its bytes may be moved, and
 * read back within the same session. */
typedef struct {
    etw_record record;
    const etw_kind *kind;
    const void *plan;
    size_t notes_size;
    size_t size; /* of the whole block: a multiple of 8 */
} etw_row_copy;

size_t etw_row_copy_size(const etw_row *row);
void etw_row_copy_fill(etw_row_copy *copy, const etw_row *row);

/* The row is valid while the copy stays where it is. */
etw_row etw_row_copy_open(etw_row_copy *copy);

#endif
