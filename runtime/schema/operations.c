/* Turns a layout's fields into operations. Neighbours of fixed size share one run, and so one
 * bounds check. */
#include "schema/lower.h"
#include "schema/types.h"

#define VARIES UINT64_MAX

static bool is_one_run(const etw_layout *layout)
{
    return layout->op_count && layout->ops[0].code == ETW_OP_RUN &&
           layout->ops[0].span + 1u == layout->op_count;
}

/* `wide` is 1 with 8-byte pointers, else 0. */
static uint64_t element_bytes(const etw_field *field, unsigned wide)
{
    if (etw_wire_is_scalar(field->wire))
        return etw_wire_size(field->wire, wide ? 8 : 4);
    if (field->wire == ETW_WIRE_STRUCT)
        return is_one_run(field->members) ? field->members->ops[0].bytes[wide] : VARIES;
    if (!etw_wire_has_length(field->wire) || field->length.rule != ETW_RULE_FIXED)
        return VARIES;
    return (uint64_t)field->length.value * (field->wire == ETW_WIRE_UTF16 ? 2 : 1);
}

static uint64_t run_bytes(const etw_field *field, unsigned wide)
{
    if (field->wire == ETW_WIRE_STRUCT)
        return VARIES;
    if (field->count.rule == ETW_RULE_NONE)
        return element_bytes(field, wide);
    bool is_fixed = field->count.rule == ETW_RULE_FIXED && etw_wire_is_scalar(field->wire);
    return is_fixed ? field->count.value * element_bytes(field, wide) : VARIES;
}

/* A field that no payload can hold stays outside, so that the sums of a run cannot overflow. */
static bool fits_a_run(const etw_field *field)
{
    return run_bytes(field, 1) <= ETW_MAX_PAYLOAD;
}

static etw_op add_to_run(etw_op *run, const etw_field *field)
{
    bool is_scalar = etw_wire_is_scalar(field->wire) && field->count.rule == ETW_RULE_NONE;
    etw_op op = {.code = is_scalar ? ETW_OP_LOAD : ETW_OP_VIEW};
    for (unsigned wide = 0; wide < 2; wide++) {
        op.bytes[wide] = run->bytes[wide];
        run->bytes[wide] += (uint32_t)run_bytes(field, wide);
    }
    run->span++;
    return op;
}

static etw_op array_operation(const etw_field *field)
{
    uint64_t narrow = element_bytes(field, 0), wide = element_bytes(field, 1);
    if (narrow == 0 || wide > ETW_MAX_PAYLOAD)
        return (etw_op){.code = ETW_OP_WALK};
    return (etw_op){.code = ETW_OP_ARRAY, .bytes = {(uint32_t)narrow, (uint32_t)wide}};
}

static etw_op varying_operation(const etw_field *field, bool is_last)
{
    if (field->count.rule != ETW_RULE_NONE)
        return array_operation(field);
    switch (field->wire) {
    case ETW_WIRE_SID:
        return (etw_op){.code = ETW_OP_SID};
    case ETW_WIRE_WBEM_SID:
        return (etw_op){.code = ETW_OP_WBEM_SID};
    case ETW_WIRE_STRUCT:
        return (etw_op){.code = ETW_OP_STRUCT};
    default:
        if (field->length.rule != ETW_RULE_NONE)
            return (etw_op){.code = ETW_OP_SIZED};
        return (etw_op){.code = is_last ? ETW_OP_LAST_TEXT : ETW_OP_TERMINATED};
    }
}

bool etw_plan_operations(etw_arena *arena, etw_layout *layout, bool is_top_level)
{
    uint16_t count = (uint16_t)layout->field_count;
    bool has_optional = count && layout->fields[count - 1].optional;
    /* A field may need a RUN and an OPTIONAL besides its own operation. */
    etw_op *ops = ETW_NEW_ARRAY(arena, etw_op, (size_t)count * (has_optional ? 3u : 2u));
    if (!ops)
        return false;
    etw_op *next = ops, *run = NULL;
    for (uint16_t index = 0; index < count; index++) {
        const etw_field *field = &layout->fields[index];
        if (field->optional)
            *next++ = (etw_op){.code = ETW_OP_OPTIONAL, .field = index};
        if (!fits_a_run(field)) {
            run = NULL;
        } else if (!run || field->optional) {
            run = next++;
            *run = (etw_op){.code = ETW_OP_RUN, .field = index};
        }
        bool is_last = is_top_level && (index + 1u == count || field[1].optional);
        *next = run ? add_to_run(run, field) : varying_operation(field, is_last);
        next++->field = index;
    }
    layout->ops = ops;
    layout->op_count = (uint32_t)(next - ops);
    return true;
}
