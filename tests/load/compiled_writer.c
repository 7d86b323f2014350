#include "tests/load/compiled_writer.h"

#include <string.h>

/* Writes at any offset, with zeros before it. Returns the offset after what it wrote. */
static size_t put_bytes(etw_buffer *out, size_t at, const void *bytes, size_t size)
{
    while (out->size < at + size)
        etw_buffer_add(out, "", 1);
    memcpy(out->bytes + at, bytes, size);
    return at + size;
}

static size_t put_words(etw_buffer *out, size_t at, const uint32_t *words, size_t count)
{
    for (size_t i = 0; i < count; i++)
        at = put_bytes(out, at,
                       (uint8_t[]){words[i], words[i] >> 8, words[i] >> 16, words[i] >> 24}, 4);
    return at;
}

#define PUT(out, at, ...)                                                                          \
    put_words(out, at, (uint32_t[]){__VA_ARGS__}, sizeof((uint32_t[]){__VA_ARGS__}) / 4)

static uint32_t tag(const char *signature)
{
    return etw_load_u32((const uint8_t *)signature);
}

static size_t put_utf16(etw_buffer *out, size_t at, const char *text)
{
    do
        at = put_bytes(out, at, (char[]){*text, 0}, 2);
    while (*text++);
    return at;
}

/* Appends a name with its size in front, and returns its offset. */
static uint32_t add_name(etw_buffer *out, const char *text)
{
    size_t at = out->size;
    put_utf16(out, PUT(out, at, 6 + 2 * strlen(text)), text);
    return at;
}

static void write_items(etw_buffer *out, size_t at, uint32_t map)
{
    const struct {
        const char *name;
        uint32_t flags, types, map, count, length;
    } items[] = {
        {"n", 0, 6, 0, 0, 0},
        {"path", 0x4, 1, 0, 0, 0},
        {"hash", 0x2, 14, 0, 0, 20},
        {"pair", 0x8, 8 | 18 << 8, 0, 2, 0},
        {"items", 0x11, 5 | 2 << 16, 0, 0, 0},
        {"k", 0, 4, map, 0, 0},
        {"more", 0x10, 16, 0, 5, 0},
    };
    for (size_t i = 0; i < ETW_COUNT_OF(items); i++) {
        uint32_t name = add_name(out, items[i].name);
        at = PUT(out, at, items[i].flags, items[i].types, items[i].map,
                 items[i].count | items[i].length << 16, name);
    }
}

void write_sample_crim(etw_buffer *out)
{
    enum {
        WEVT = 36,
        ATTRIBUTES = 80,
        PROVIDER_NAME = 100,
        KEYWORDS = 112,
        EVENTS = 140,
        OPCODE = 204,
        TASK = 216,
        MAP = 244,
        TEMPLATE = 272,
        ITEMS = 312,
        NAMES = 452
    };
    PUT(out, NAMES - 4, 0);
    uint32_t keyword = add_name(out, "Files"), opcode = add_name(out, "win:Start");
    uint32_t task = add_name(out, "File"), map = add_name(out, "Kinds");
    PUT(out, WEVT, tag("WEVT"), 0, 0xFFFFFFFF, 3, 13, ATTRIBUTES, 3, KEYWORDS, 4, EVENTS);
    PUT(out, ATTRIBUTES, tag("PRVA"), 32, 1, 0x10000001, PROVIDER_NAME);
    put_utf16(out, PROVIDER_NAME, "Acme");
    PUT(out, KEYWORDS, tag("KEYW"), 28, 1, 0x10, 0, 0xFFFFFFFF, keyword);
    PUT(out, EVENTS, tag("EVNT"), 64, 1, 0, 12 | 1 << 16 | 16 << 24, 4 | 1 << 8 | 7 << 16, 0x10, 0,
        0x100, TEMPLATE, OPCODE, 0, TASK);
    PUT(out, OPCODE, 1 << 16, 0xFFFFFFFF, opcode);
    PUT(out, TASK, 7, 0xFFFFFFFF, 0, 0, 0, 0, task);
    PUT(out, MAP, tag("BMAP"), 28, map, 1, 1, 2, 0x101);
    PUT(out, TEMPLATE, tag("TEMP"), 0, 5, 7, ITEMS, 1);
    write_items(out, ITEMS, MAP);
    PUT(out, 0, tag("CRIM"), out->size, 5 | 1 << 16, 1, 0x0A0B0C0D, 0x22221111, 0x44443333,
        0x66665555, WEVT);
}

void write_message_table(etw_buffer *out, const char *const *texts, unsigned count)
{
    size_t at = PUT(out, 0, 1, 0x100, 0x100 + count - 1, 16);
    for (unsigned i = 0; i < count; i++)
        at = put_utf16(out, PUT(out, at, (6 + 2 * strlen(texts[i])) | 1 << 16), texts[i]);
}

enum { SECTION = 0x200, ADDRESS = 0x3000, TYPE_NAME = 0x40, TREES = 0x80, TREE_SIZE = 0x60 };
#define SUBFOLDER 0x80000000u

/* Its German version comes first, and is empty. */
static void add_resource(etw_buffer *out, unsigned index, uint32_t type, const etw_buffer *data)
{
    uint32_t names = TREES + index * TREE_SIZE, languages = names + 24, leaves = languages + 32;
    size_t at = out->size;
    PUT(out, SECTION + 16 + 8 * index, type, SUBFOLDER | names);
    PUT(out, SECTION + names, 0, 0, 0, 1 << 16, 1, SUBFOLDER | languages);
    PUT(out, SECTION + languages, 0, 0, 0, 2 << 16, 0x407, leaves, 0x409, leaves + 16);
    PUT(out, SECTION + leaves, ADDRESS, 0, 0, 0, ADDRESS + at - SECTION, data->size);
    put_bytes(out, at, data->bytes, data->size);
}

void write_image(etw_buffer *out, bool is_64_bit, const etw_buffer *crim, const etw_buffer *table)
{
    enum { PE = 0x40, OPTIONAL = PE + 24 };
    uint32_t directories = is_64_bit ? 112 : 96, optional_size = directories + 16 * 8;
    PUT(out, 0, 'M' | 'Z' << 8);
    PUT(out, 60, PE, tag("PE\0"), (is_64_bit ? 0x8664 : 0x14C) | 1 << 16, 0, 0, 0, optional_size,
        is_64_bit ? 0x20B : 0x10B);
    PUT(out, SECTION + TREES + 2 * TREE_SIZE, 0);
    PUT(out, SECTION + 12, (crim != NULL) | (table != NULL) << 16);
    put_utf16(out, SECTION + TYPE_NAME, "\x0DWEVT_TEMPLATE");
    if (crim)
        add_resource(out, 0, SUBFOLDER | TYPE_NAME, crim);
    if (table)
        add_resource(out, crim != NULL, 11, table);
    uint32_t size = out->size - SECTION;
    PUT(out, OPTIONAL + directories - 4, 16, 0, 0, 0, 0, ADDRESS, size);
    PUT(out, OPTIONAL + optional_size, tag(".rsr"), 'c', size, ADDRESS, size, SECTION);
}
