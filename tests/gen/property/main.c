/* property MANIFEST SEED holds the decoders and writers generated from a random manifest against
 * the table decoder, on random payloads: whole, cut at every length, and damaged. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "decode/table.h"
#include "load/load.h"
#include "tests/gen/property/property.h"
#include "tests/gen/property/random.h"

enum { ROUNDS = 6, DAMAGES = 8, MAX_ROUND_TRIP_SIZE = 4096 };

static struct {
    const property_case *tested;
    const etw_layout *reference;
    unsigned pointer_size;
    etw_blob payload;
} now;

/* Bit sets of what the run has met. */
static struct {
    uint32_t ops, wires, elements, lengths, counts, statuses;
    size_t payloads, round_trips;
} seen;

static etw_arena rooms;

void *property_room(size_t size)
{
    return etw_arena_alloc(&rooms, size + 1, 1);
}

void property_check(bool holds, const char *what)
{
    if (holds)
        return;
    fprintf(stderr, "not so: %s\nevent %u, %u-byte pointers, payload", what,
            now.tested->descriptor->id, now.pointer_size);
    for (size_t i = 0; i < now.payload.size; i++)
        fprintf(stderr, " %02x", now.payload.bytes[i]);
    fputc('\n', stderr);
    abort();
}

#define CHECK(condition) property_check(condition, #condition)

/* Blocks of the exact size let ASan see any overrun, and dirty ones show a member left unset. */
static void *dirty_block(size_t size, int dirt)
{
    return memset(malloc(size ? size : 1), dirt, size);
}

static void check_round_trip(void *fields, bool is_regular)
{
    static uint8_t encoded[2 * MAX_ROUND_TRIP_SIZE];
    size_t size;
    CHECK(now.tested->encode(fields, now.pointer_size, encoded, sizeof encoded, &size) == ETW_OK);
    if (is_regular) {
        CHECK(size == now.payload.size && memcmp(encoded, now.payload.bytes, size) == 0);
        seen.round_trips++;
    }
    for (size_t room = 0; is_regular && room < now.payload.size; room++) {
        void *small = dirty_block(room, 0);
        CHECK(now.tested->encode(fields, now.pointer_size, small, room, &size) == ETW_TRUNCATED);
        free(small);
    }
    etw_arena_free(&rooms);
}

static etw_status check_decoders(const void *bytes, size_t size, bool is_regular)
{
    const etw_layout *layout = now.tested->descriptor->layout;
    uint8_t *payload = memcpy(dirty_block(size, 0), bytes, size);
    void *got = dirty_block(layout->size, 0xAA), *wanted = dirty_block(now.reference->size, 0x55);
    now.payload = (etw_blob){payload, size};

    etw_stop got_stop, stop;
    uint32_t count;
    etw_status status =
        etw_table_decode(now.reference, payload, size, now.pointer_size, wanted, &stop, &count);
    CHECK(now.tested->decode(payload, size, now.pointer_size, got, &got_stop) == status);
    CHECK(got_stop.offset <= size && (status == ETW_OK) == !got_stop.field);
    CHECK(!is_regular || (status == ETW_OK && stop.offset == size));
    if (status == ETW_OK) {
        CHECK(got_stop.offset == stop.offset);
        CHECK(property_same_values(layout, got, now.reference, wanted));
        if (size <= MAX_ROUND_TRIP_SIZE)
            check_round_trip(got, is_regular);
    }
    seen.statuses |= 1u << status;
    seen.payloads++;
    free(payload);
    free(got);
    free(wanted);
    return status;
}

/* A million empty elements take a while, so one payload that reaches the limit is enough. */
static void check_payload(uint64_t *seed, etw_buffer *payload)
{
    bool is_regular = property_payload(seed, now.reference, now.pointer_size, payload);
    char *bytes = etw_buffer_string(payload);
    for (size_t size = 0; size <= payload->size; size++)
        if (check_decoders(bytes, size, is_regular && size == payload->size) == ETW_LIMIT)
            return;
    for (unsigned i = 0; i < DAMAGES && payload->size > 0; i++) {
        char damage = (char)(one_in(seed, 2) ? random_bits(seed) : one_in(seed, 2) ? 0xFF : 0);
        bytes[random_below(seed, (unsigned)payload->size)] = damage;
        if (check_decoders(bytes, payload->size, false) == ETW_LIMIT)
            return;
    }
}

static void note_layout(const etw_layout *layout)
{
    for (uint32_t i = 0; i < layout->op_count; i++)
        seen.ops |= 1u << layout->ops[i].code;
    for (uint32_t i = 0; i < layout->field_count; i++) {
        const etw_field *field = &layout->fields[i];
        *(field->count.rule ? &seen.elements : &seen.wires) |= 1u << field->wire;
        seen.lengths |= 1u << field->length.rule;
        seen.counts |= 1u << field->count.rule;
        if (field->members)
            note_layout(field->members);
    }
}

static void check_event(uint64_t *seed, const property_case *tested, const etw_layout *reference)
{
    now.tested = tested;
    now.reference = reference;
    now.payload.size = 0;
    CHECK(property_same_layout(tested->descriptor->layout, reference));
    note_layout(reference);
    etw_buffer payload = {0};
    for (unsigned round = 0; round < ROUNDS; round++) {
        now.pointer_size = round % 2 ? 8 : 4;
        check_payload(seed, &payload);
    }
    etw_buffer_free(&payload);
}

#define ALL_UP_TO(last) ((2u << (last)) - 1)

static void check_coverage(void)
{
    now.payload.size = 0;
    CHECK(seen.ops == ALL_UP_TO(ETW_OP_OPTIONAL));
    CHECK(seen.wires == ALL_UP_TO(ETW_WIRE_STRUCT) && seen.elements == seen.wires);
    CHECK(seen.lengths == ALL_UP_TO(ETW_RULE_PREFIX32_BYTES));
    CHECK(seen.counts == ALL_UP_TO(ETW_RULE_PREFIX16));
    CHECK(seen.statuses == (1u << ETW_OK | 1u << ETW_TRUNCATED | 1u << ETW_LIMIT));
    CHECK(seen.round_trips > 0);
}

int main(int argc, char **argv)
{
    etw_catalog catalog = {0};
    if (argc != 3 || etw_load_path(&catalog, argv[1], &(etw_reporter){0}) != ETW_OK)
        return 2;
    uint64_t seed = strtoull(argv[2], NULL, 10);
    const property_case *tested = property_cases;
    for (const etw_model_event *event = catalog.providers->events; event; event = event->next)
        check_event(&seed, tested++, event->descriptor.layout);
    check_coverage();
    printf("property: seed %s, %zu events, %zu payloads agree, %zu round trips\n", argv[2],
           catalog.providers->event_count, seen.payloads, seen.round_trips);
    etw_catalog_free(&catalog);
    return 0;
}
