#include "decode/steps.h"

#include <string.h>

#include "base/hints.h"
#include "schema/types.h"

/* Reads 8 bytes, keeps those of its fields, and writes 8 bytes. The zeros that it writes past them
 * widen a 4-byte pointer, or fall on padding, or on members that are written later. */
typedef struct {
    uint64_t mask;
    int32_t from; /* counted from the step's start; it may lie before */
    uint32_t to;
    uint32_t shift;
} move;

typedef enum {
    TAKE_NOTHING,
    TAKE_UTF16Z,
    TAKE_TEXTZ,
    TAKE_LAST_UTF16Z,
    TAKE_LAST_TEXTZ,
    TAKE_WBEM_SID,
    TAKE_REST_ARRAY,
    TAKE_BY_TABLE
} action;

/* A run of moves, which may be empty, and then one action. */
typedef struct {
    const move *moves, *moves_end;
    uint32_t needed; /* bytes that the moves read */
    uint32_t size;   /* bytes that the run takes */
    uint32_t member;
    uint8_t action;
    uint8_t element_shift;
    bool is_last;
    const etw_op *op;
} step;

struct etw_steps {
    const step *first[2]; /* with 4-byte and with 8-byte pointers */
    const etw_layout *layout;
};

static bool is_little_endian(void)
{
    return *(const uint8_t *)&(uint16_t){1};
}

static bool can_move(const etw_layout *layout, const etw_op *run)
{
    if (run->code != ETW_OP_RUN || !is_little_endian())
        return false;
    for (const etw_op *op = run + 1; op <= run + run->span; op++) {
        unsigned wire = layout->fields[op->field].wire;
        if (op->code != ETW_OP_LOAD || wire == ETW_WIRE_U16BE || wire == ETW_WIRE_U32BE)
            return false;
    }
    return true;
}

typedef struct {
    const etw_layout *layout;
    unsigned wide;
    move *next_move;
    uint32_t passed; /* bytes that every payload has before the current step, up to 8 */
} builder;

static void add_move(builder *self, step *into, uint32_t from, uint32_t to, uint32_t size)
{
    int32_t start = (int32_t)(from + 8 <= into->needed ? from : into->needed) -
                    (from + 8 <= into->needed ? 0 : 8);
    *self->next_move++ = (move){.mask = UINT64_MAX >> (64 - 8 * size),
                                .from = start,
                                .to = to,
                                .shift = 8 * (uint32_t)((int32_t)from - start)};
}

static void add_run(builder *self, const etw_op *run, step *into)
{
    into->size = run->bytes[self->wide];
    into->needed = into->size + self->passed < 8 ? 8 - self->passed : into->size;
    self->passed = into->size + self->passed < 8 ? into->size + self->passed : 8;
    uint32_t from = 0, to = self->layout->fields[run->field].member, size = 0;
    for (const etw_op *op = run + 1; op <= run + run->span; op++) {
        const etw_field *field = &self->layout->fields[op->field];
        if (size && (field->member != to + size || size + etw_wire_size(field->wire, 8) > 8)) {
            add_move(self, into, from, to, size);
            from += size, to = field->member, size = 0;
        }
        for (size += etw_wire_size(field->wire, self->wide ? 8 : 4); size > 8; size -= 8) {
            add_move(self, into, from, to, 8);
            from += 8, to += 8;
        }
    }
    add_move(self, into, from, to, size);
}

static action choose_action(const etw_field *field, const etw_op *op, unsigned wide)
{
    bool is_utf16 = field->wire == ETW_WIRE_UTF16;
    switch (op->code) {
    case ETW_OP_TERMINATED:
        return is_utf16 ? TAKE_UTF16Z : TAKE_TEXTZ;
    case ETW_OP_LAST_TEXT:
        return is_utf16 ? TAKE_LAST_UTF16Z : TAKE_LAST_TEXTZ;
    case ETW_OP_WBEM_SID:
        return TAKE_WBEM_SID;
    case ETW_OP_ARRAY:
        return field->count.rule == ETW_RULE_REST && !field->members &&
                       (op->bytes[wide] == 4 || op->bytes[wide] == 8)
                   ? TAKE_REST_ARRAY
                   : TAKE_BY_TABLE;
    default:
        return TAKE_BY_TABLE;
    }
}

/* Returns how many operations it has used, from `op` on. */
static size_t build_step(builder *self, const etw_op *op, size_t left, step *into)
{
    size_t used = 0;
    into->moves = self->next_move;
    if (left && can_move(self->layout, op)) {
        add_run(self, op, into);
        used = 1u + op->span;
    }
    into->moves_end = self->next_move;
    if (used < left) {
        const etw_field *field = &self->layout->fields[op[used].field];
        into->op = &op[used];
        into->member = field->member;
        into->action = (uint8_t)choose_action(field, into->op, self->wide);
        into->element_shift = into->op->bytes[self->wide] == 8 ? 3 : 2;
        used += 1u + (into->op->code == ETW_OP_RUN ? into->op->span : 0u);
    }
    into->is_last = used == left;
    return used;
}

static const step *build_steps(etw_arena *arena, const etw_layout *layout, unsigned wide)
{
    size_t step_count = 1, move_count = 0;
    for (uint32_t i = 0; i < layout->op_count; i++)
        if (layout->ops[i].code == ETW_OP_LOAD)
            move_count += etw_wire_size(layout->fields[layout->ops[i].field].wire, 8) > 8 ? 2 : 1;
        else
            step_count++;
    step *steps = ETW_NEW_ARRAY(arena, step, step_count);
    builder self = {layout, wide, ETW_NEW_ARRAY(arena, move, move_count), 0};
    if (!steps || !self.next_move)
        return NULL;
    size_t at = 0;
    step *next = steps;
    do
        at += build_step(&self, layout->op_count ? &layout->ops[at] : NULL, layout->op_count - at,
                         next);
    while (!next++->is_last);
    return steps;
}

const etw_steps *etw_steps_new(etw_arena *arena, const etw_layout *layout)
{
    etw_steps *steps = ETW_NEW(arena, etw_steps);
    if (steps)
        *steps =
            (etw_steps){{build_steps(arena, layout, 0), build_steps(arena, layout, 1)}, layout};
    return steps && steps->first[0] && steps->first[1] ? steps : NULL;
}

static inline bool take_run(const step *now, const uint8_t *p, size_t len, size_t *at, uint8_t *out)
{
    if (now->needed > len - *at)
        return false;
    const uint8_t *start = p + *at;
    for (const move *next = now->moves, *end = now->moves_end; next < end; next++) {
        uint64_t value = etw_load_u64(start + next->from) >> next->shift & next->mask;
        memcpy(out + next->to, &value, sizeof value);
    }
    *at += now->size;
    return true;
}

static inline void take_rest_array(const step *now, const uint8_t *p, size_t len, size_t *at,
                                   unsigned pointer_size, etw_array *out)
{
    size_t count = (len - *at) >> now->element_shift, end = *at + (count << now->element_shift);
    *out = etw_view_array(p, *at, end, count, 0, pointer_size);
    *at = end;
}

/* Takes the action of step `now`, and all later steps. */
static ETW_NOT_INLINE bool take_actions(const etw_layout *layout, const step *now,
                                        etw_table_cursor *c, uint8_t *out)
{
    const uint8_t *p = c->p;
    size_t len = c->len, at = c->at;
    for (bool has_ended = false;;) {
        void *member = out + now->member;
        bool ok = true;
        switch (now->action) {
        case TAKE_UTF16Z:
            ok = etw_take_utf16z(p, len, &at, member);
            break;
        case TAKE_TEXTZ:
            ok = etw_take_textz(p, len, &at, member);
            break;
        case TAKE_LAST_UTF16Z:
            etw_take_last_utf16z(p, len, &at, member);
            break;
        case TAKE_LAST_TEXTZ:
            etw_take_last_textz(p, len, &at, member);
            break;
        case TAKE_WBEM_SID:
            ok = etw_take_wbem_sid(p, len, &at, c->pointer_size, member);
            break;
        case TAKE_REST_ARRAY:
            take_rest_array(now, p, len, &at, c->pointer_size, member);
            break;
        case TAKE_BY_TABLE:
            c->at = at;
            ok = etw_table_take(layout, now->op, c, out, &has_ended) == ETW_OK;
            at = c->at;
            break;
        default:
            break;
        }
        if (!ok || has_ended || now->is_last) {
            c->at = at;
            return ok;
        }
        if (!take_run(++now, p, len, &at, out))
            return false;
    }
}

bool etw_steps_decode(const etw_steps *steps, const uint8_t *payload, size_t size,
                      unsigned pointer_size, void *out, etw_stop *stop)
{
    const step *first = steps->first[pointer_size == 8];
    size_t at = 0;
    pointer_size = pointer_size == 8 ? 8 : 4;
    if (!take_run(first, payload, size, &at, out))
        return false;
    if (first->action == TAKE_REST_ARRAY && first->is_last) {
        take_rest_array(first, payload, size, &at, pointer_size,
                        (etw_array *)((uint8_t *)out + first->member));
    } else if (first->action != TAKE_NOTHING) {
        etw_table_cursor c = {payload, size, at, pointer_size, ETW_MAX_VALUES};
        if (!take_actions(steps->layout, first, &c, out))
            return false;
        at = c.at;
    }
    etw_done(stop, at);
    return true;
}
