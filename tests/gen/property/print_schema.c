/* print_schema SEED EVENTS prints a random manifest, with every wire type, rule and nesting. */
#include <stdio.h>
#include <stdlib.h>

#include "load/export.h"
#include "schema/types.h"
#include "tests/gen/property/random.h"

enum { MAX_DEPTH = 3, MAX_SOURCES = 64 };

typedef struct {
    etw_catalog catalog;
    const etw_map *map;
    uint64_t seed;
} builder;

/* The integers that a field may take its length or count from. */
typedef struct {
    const etw_model_field *fields[MAX_SOURCES];
    unsigned count;
} sources;

static const etw_place place = {"random", 0};

static etw_model_extent random_extent(builder *b, const sources *from, etw_rule last_rule,
                                      bool is_last)
{
    for (;;) {
        etw_rule rule = (etw_rule)(1 + random_below(&b->seed, last_rule));
        if (rule == ETW_RULE_FIXED)
            return (etw_model_extent){.rule = rule, .value = random_below(&b->seed, 5)};
        if ((rule == ETW_RULE_FIELD || rule == ETW_RULE_OUTER) && from->count)
            return (etw_model_extent){.rule = ETW_RULE_FIELD,
                                      .source = from->fields[random_below(&b->seed, from->count)]};
        if (rule > ETW_RULE_REST || (rule == ETW_RULE_REST && (is_last || one_in(&b->seed, 20))))
            return (etw_model_extent){.rule = rule};
    }
}

/* Integers, text and structs come more often, since the rules are about them. */
static etw_wire random_wire(builder *b, unsigned depth)
{
    static const etw_wire common[] = {ETW_WIRE_U8,   ETW_WIRE_U16,    ETW_WIRE_UTF16,
                                      ETW_WIRE_TEXT, ETW_WIRE_BINARY, ETW_WIRE_STRUCT};
    etw_wire wire = one_in(&b->seed, 2) ? common[random_below(&b->seed, ETW_COUNT_OF(common))]
                                        : (etw_wire)random_below(&b->seed, ETW_WIRE_STRUCT + 1);
    return wire == ETW_WIRE_STRUCT && depth == MAX_DEPTH ? ETW_WIRE_POINTER : wire;
}

static etw_template *random_template(builder *b, sources from, unsigned depth);

/* Members may refer to one field outside their struct. */
static etw_template *random_members(builder *b, const sources *from, unsigned depth)
{
    sources outside = {.count = from->count > 0};
    if (outside.count)
        outside.fields[0] = from->fields[random_below(&b->seed, from->count)];
    return random_template(b, outside, depth + 1);
}

static void choose_type(builder *b, etw_model_field *field, const sources *from, unsigned depth,
                        bool is_last)
{
    etw_wire wire = field->wire = random_wire(b, depth);
    field->format = wire == ETW_WIRE_U16BE     ? ETW_FORMAT_PORT
                    : wire == ETW_WIRE_U32BE   ? ETW_FORMAT_IPV4
                    : wire == ETW_WIRE_POINTER ? ETW_FORMAT_HEX
                                               : ETW_FORMAT_PLAIN;
    if (wire == ETW_WIRE_U32 && one_in(&b->seed, 2))
        field->map = b->map;
    if (one_in(&b->seed, wire == ETW_WIRE_STRUCT ? 2 : 3))
        field->count = random_extent(b, from, ETW_RULE_PREFIX16, is_last);
    if (wire == ETW_WIRE_BINARY || (etw_wire_has_length(wire) && !one_in(&b->seed, 3)))
        field->length = random_extent(b, from, ETW_RULE_PREFIX32_BYTES,
                                      is_last && field->count.rule == ETW_RULE_NONE);
    if (wire == ETW_WIRE_STRUCT)
        field->members = random_members(b, from, depth);
}

static etw_template *random_template(builder *b, sources from, unsigned depth)
{
    etw_template *fields = etw_model_new_template(&b->catalog, NULL, place);
    unsigned count = random_below(&b->seed, depth ? 5 : 8);
    for (unsigned i = 0; i < count; i++) {
        const char *name = etw_arena_printf(&b->catalog.arena, "%c%u", 'A' + depth, i);
        etw_model_field *field = etw_model_add_field(&b->catalog, fields, name, place);
        choose_type(b, field, &from, depth, depth == 0 && i + 1 == count);
        field->optional = depth == 0 && one_in(&b->seed, 15);
        if (etw_wire_is_integer(field->wire) && field->count.rule == ETW_RULE_NONE)
            from.fields[from.count++] = field;
    }
    return fields;
}

/* Elements of no bytes are the one way to reach ETW_MAX_VALUES. */
static etw_template *template_without_bound(builder *b)
{
    etw_template *fields = etw_model_new_template(&b->catalog, NULL, place);
    etw_model_field *count = etw_model_add_field(&b->catalog, fields, "Count", place);
    etw_model_field *items = etw_model_add_field(&b->catalog, fields, "Items", place);
    count->wire = ETW_WIRE_U32;
    items->wire = ETW_WIRE_STRUCT;
    items->count = (etw_model_extent){.rule = ETW_RULE_FIELD, .source = count};
    return fields;
}

int main(int argc, char **argv)
{
    static const etw_map_entry entries[] = {{1, "One"}, {UINT64_MAX, "All"}};
    if (argc != 3)
        return 2;
    builder b = {.seed = strtoull(argv[1], NULL, 10)};
    etw_guid guid = {.data1 = 1};
    etw_model_provider *provider = etw_model_add_provider(&b.catalog, &guid, "Random", place);
    b.map = etw_model_add_map(&b.catalog, provider, "Labels", false, entries, 2);

    etw_reporter reporter = {0};
    etw_model_event event = {.descriptor.guid = guid, .fields = template_without_bound(&b)};
    for (; event.descriptor.id < strtoul(argv[2], NULL, 10); event.descriptor.id++) {
        etw_model_finish_event(&b.catalog, provider, &event, &reporter);
        if (!one_in(&b.seed, 10))
            event.fields = random_template(&b, (sources){0}, 0);
    }
    etw_buffer xml = {0};
    bool ok = reporter.errors == 0 && etw_export_provider(provider, &xml);
    ok = ok && fwrite(xml.bytes, 1, xml.size, stdout) == xml.size;
    etw_buffer_free(&xml);
    etw_catalog_free(&b.catalog);
    return ok ? 0 : 1;
}
