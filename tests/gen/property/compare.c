/* Compares what etwgen wrote with what the lowering made at run time. */
#include <string.h>

#include "schema/types.h"
#include "tests/gen/property/property.h"

static bool same_map(const etw_map *a, const etw_map *b)
{
    if (!a || !b)
        return a == b;
    bool same = strcmp(a->name, b->name) == 0 && a->count == b->count && a->is_bits == b->is_bits;
    for (uint32_t i = 0; same && i < a->count; i++)
        same = a->entries[i].value == b->entries[i].value &&
               strcmp(a->entries[i].label, b->entries[i].label) == 0;
    return same;
}

static bool same_field(const etw_field *a, const etw_field *b)
{
    return strcmp(a->name, b->name) == 0 && a->wire == b->wire && a->format == b->format &&
           a->optional == b->optional && same_map(a->map, b->map) &&
           memcmp(&a->length, &b->length, sizeof a->length) == 0 &&
           memcmp(&a->count, &b->count, sizeof a->count) == 0 &&
           (!a->members || property_same_layout(a->members, b->members));
}

static bool same_op(const etw_op *a, const etw_op *b)
{
    return a->code == b->code && a->span == b->span && a->field == b->field &&
           a->bytes[0] == b->bytes[0] && a->bytes[1] == b->bytes[1];
}

bool property_same_layout(const etw_layout *a, const etw_layout *b)
{
    bool same =
        a->field_count == b->field_count && a->op_count == b->op_count && a->weight == b->weight;
    for (uint32_t i = 0; same && i < a->field_count; i++)
        same = same_field(&a->fields[i], &b->fields[i]);
    for (uint32_t i = 0; same && i < a->op_count; i++)
        same = same_op(&a->ops[i], &b->ops[i]);
    return same;
}

static bool same_array(const etw_array *a, const etw_array *b)
{
    return a->bytes == b->bytes && a->size == b->size && a->count == b->count &&
           a->length == b->length && a->pointer_size == b->pointer_size;
}

static bool same_member(const etw_field *a, const void *a_member, const etw_field *b,
                        const void *b_member)
{
    if (a->count.rule != ETW_RULE_NONE)
        return same_array(a_member, b_member);
    if (a->members)
        return property_same_values(a->members, a_member, b->members, b_member);
    return memcmp(a_member, b_member, etw_element_size(a)) == 0;
}

bool property_same_values(const etw_layout *a, const void *a_fields, const etw_layout *b,
                          const void *b_fields)
{
    const uint8_t *left = a_fields, *right = b_fields;
    for (uint32_t i = 0; i < a->field_count; i++) {
        const etw_field *x = &a->fields[i], *y = &b->fields[i];
        if (x->optional && left[x->present] != right[y->present])
            return false;
        if (!same_member(x, left + x->member, y, right + y->member))
            return false;
    }
    return true;
}
