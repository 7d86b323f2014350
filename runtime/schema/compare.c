#include "schema/compare.h"

#include "schema/types.h"

static bool same_extent(etw_extent a, etw_extent b)
{
    return a.rule == b.rule && a.value == b.value;
}

/* A pointer differs from both a 32-bit and a 64-bit integer, since its size is the record's. */
static bool same_wire_type(unsigned a, unsigned b)
{
    if (etw_wire_is_integer(a) && etw_wire_is_integer(b))
        return etw_wire_size(a, 0) == etw_wire_size(b, 0);
    return a == b;
}

bool etw_same_wire_field(const etw_field *a, const etw_field *b)
{
    return same_wire_type(a->wire, b->wire) && same_extent(a->count, b->count) &&
           same_extent(a->length, b->length) &&
           (a->wire != ETW_WIRE_STRUCT || etw_same_wire_layout(a->members, b->members));
}

static uint32_t count_same_fields(const etw_layout *a, const etw_layout *b)
{
    uint32_t same = 0;
    while (same < a->field_count && same < b->field_count &&
           etw_same_wire_field(&a->fields[same], &b->fields[same]))
        same++;
    return same;
}

bool etw_same_wire_layout(const etw_layout *a, const etw_layout *b)
{
    return a->field_count == b->field_count && count_same_fields(a, b) == a->field_count;
}

bool etw_layout_can_read(const etw_layout *reader, const etw_layout *actual)
{
    uint32_t same = count_same_fields(reader, actual);
    return same == reader->field_count ||
           (same == actual->field_count && reader->fields[same].optional);
}
