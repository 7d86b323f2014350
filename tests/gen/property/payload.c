/* Random payloads for a layout, written with no help from the code under test. */
#include <string.h>

#include "schema/types.h"
#include "tests/gen/property/property.h"
#include "tests/gen/property/random.h"

enum { MAX_SIBLINGS = 16, MAX_COUNT = 3 };

typedef struct {
    uint64_t *seed;
    unsigned pointer_size;
    etw_buffer *out;
    etw_buffer absent_sids; /* their offsets */
    bool is_closed;         /* by a field that takes the rest */
    bool is_regular;
} maker;

static void add_number(maker *m, uint64_t value, size_t size, bool is_big_endian)
{
    for (size_t i = 0; i < size; i++)
        etw_buffer_add(m->out,
                       &(uint8_t){(uint8_t)(value >> 8 * (is_big_endian ? size - 1 - i : i))}, 1);
}

static void add_noise(maker *m, size_t size)
{
    while (size--)
        add_number(m, random_bits(m->seed), 1, false);
}

/* Half of the wide characters have a zero byte, which must not end their text. */
static void add_characters(maker *m, size_t count, size_t unit)
{
    while (count--) {
        uint64_t character = 1 + random_below(m->seed, 255);
        add_number(m, unit == 2 && one_in(m->seed, 2) ? character << 8 : character, unit, false);
    }
}

static void add_sized(maker *m, const etw_field *field, uint64_t length)
{
    size_t unit = field->wire == ETW_WIRE_UTF16 ? 2 : 1;
    size_t units = random_below(m->seed, one_in(m->seed, 8) ? 40 : 4);
    uint32_t rule = field->length.rule;
    if (rule == ETW_RULE_NONE) {
        add_characters(m, units, unit);
        add_number(m, 0, unit, false);
    } else if (rule < ETW_RULE_REST && field->wire == ETW_WIRE_BINARY) {
        add_noise(m, (size_t)length);
    } else if (rule < ETW_RULE_REST) {
        units %= (size_t)length + 1;
        add_characters(m, units, unit);
        for (; units < length; units++)
            add_number(m, 0, unit, false);
    } else {
        size_t prefix = rule == ETW_RULE_REST ? 0 : rule == ETW_RULE_PREFIX32_BYTES ? 4 : 2;
        add_number(m, rule == ETW_RULE_PREFIX16 ? units : units * unit, prefix,
                   rule == ETW_RULE_PREFIX16_BE);
        add_noise(m, units * unit);
        m->is_closed |= rule == ETW_RULE_REST;
    }
}

static void add_sid(maker *m, bool is_wbem)
{
    if (is_wbem && one_in(m->seed, 3)) {
        etw_buffer_add(&m->absent_sids, &m->out->size, sizeof m->out->size);
        add_number(m, 0, 4, false);
        return;
    }
    if (is_wbem) {
        add_number(m, 1, m->pointer_size, false);
        add_number(m, 0, m->pointer_size, false);
    }
    unsigned parts = random_below(m->seed, 4);
    add_number(m, 1 | parts << 8, 2, false);
    add_noise(m, 6 + 4 * parts);
}

static void add_fields(maker *m, const etw_layout *layout, uint64_t outer);

static void add_value(maker *m, const etw_field *field, uint64_t length)
{
    m->is_regular &= !m->is_closed;
    if (etw_wire_is_scalar(field->wire))
        add_noise(m, etw_wire_size(field->wire, m->pointer_size));
    else if (etw_wire_has_length(field->wire))
        add_sized(m, field, length);
    else if (field->members)
        add_fields(m, field->members, length);
    else
        add_sid(m, field->wire == ETW_WIRE_WBEM_SID);
}

static bool is_source(const etw_layout *layout, uint32_t index)
{
    etw_extent from_it = {ETW_RULE_FIELD, index};
    for (uint32_t i = index + 1; i < layout->field_count; i++)
        if (memcmp(&layout->fields[i].count, &from_it, sizeof from_it) == 0 ||
            memcmp(&layout->fields[i].length, &from_it, sizeof from_it) == 0)
            return true;
    return false;
}

static uint64_t value_of(maker *m, etw_extent extent, const uint64_t *siblings, uint64_t outer)
{
    switch (extent.rule) {
    case ETW_RULE_FIXED:
        return extent.value;
    case ETW_RULE_FIELD:
        return siblings[extent.value];
    case ETW_RULE_OUTER:
        return outer;
    default:
        return random_below(m->seed, MAX_COUNT + 1);
    }
}

static void add_fields(maker *m, const etw_layout *layout, uint64_t outer)
{
    uint64_t values[MAX_SIBLINGS] = {0};
    for (uint32_t i = 0; i < layout->field_count; i++) {
        const etw_field *field = &layout->fields[i];
        if (field->optional && one_in(m->seed, 4))
            return;
        m->is_regular &= !m->is_closed;
        if (is_source(layout, i)) {
            values[i] = random_below(m->seed, MAX_COUNT + 1);
            add_number(m, values[i], etw_wire_size(field->wire, m->pointer_size),
                       field->wire == ETW_WIRE_U16BE || field->wire == ETW_WIRE_U32BE);
            continue;
        }
        uint64_t length = value_of(m, field->length, values, outer);
        uint64_t count = field->count.rule ? value_of(m, field->count, values, outer) : 1;
        if (field->count.rule == ETW_RULE_PREFIX16)
            add_number(m, count, 2, false);
        while (count--)
            add_value(m, field, length);
        m->is_closed |= field->count.rule == ETW_RULE_REST;
    }
}

/* What follows an absent SID may by chance look like a SID. */
static bool has_doubtful_sid(const maker *m)
{
    for (size_t at = 0; at < m->absent_sids.size; at += sizeof(size_t)) {
        size_t start;
        memcpy(&start, m->absent_sids.bytes + at, sizeof start);
        size_t revision = start + 2 * m->pointer_size;
        if (revision < m->out->size && m->out->bytes[revision] == 1)
            return true;
    }
    return false;
}

bool property_payload(uint64_t *seed, const etw_layout *layout, unsigned pointer_size,
                      etw_buffer *payload)
{
    maker m = {.pointer_size = pointer_size, .out = payload, .is_regular = true};
    m.seed = seed;
    payload->size = 0;
    add_fields(&m, layout, 0);
    bool is_regular = m.is_regular && !has_doubtful_sid(&m);
    etw_buffer_free(&m.absent_sids);
    return is_regular;
}
