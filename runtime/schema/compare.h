/* Whether two layouts read the same bytes in the same way. Names, signs and formats do not count.
 */
#ifndef ETW_SCHEMA_COMPARE_H
#define ETW_SCHEMA_COMPARE_H

#include "etw/descriptor.h"

bool etw_same_wire_field(const etw_field *a, const etw_field *b);
bool etw_same_wire_layout(const etw_layout *a, const etw_layout *b);

/* Whether `reader` rightly decodes payloads laid out as `actual`, perhaps leaving bytes over. */
bool etw_layout_can_read(const etw_layout *reader, const etw_layout *actual);

/* Whether it also reads all that `actual` describes, and so keeps its place against it. */
static inline bool etw_layout_covers(const etw_layout *reader, const etw_layout *actual)
{
    return reader->field_count >= actual->field_count && etw_layout_can_read(reader, actual);
}

#endif
