#include "load/encoding.h"

#include <string.h>

#include "base/text.h"

typedef struct {
    unsigned unit_size;
    bool big_endian;
} encoding;

/* Without a BOM, a schema's first character is ASCII, so the zeros around it tell. */
static encoding detect(etw_blob content)
{
    const uint8_t *p = content.bytes;
    if (content.size >= 4) {
        uint32_t little = etw_load_u32(p), big = etw_load_u32be(p);
        if (little == 0xFEFF || (little && little < 0x80))
            return (encoding){4, false};
        if (big == 0xFEFF || (big && big < 0x80))
            return (encoding){4, true};
    }
    if (content.size >= 2) {
        if (etw_load_u16(p) == 0xFEFF || (p[0] && !p[1]))
            return (encoding){2, false};
        if (etw_load_u16be(p) == 0xFEFF || (!p[0] && p[1]))
            return (encoding){2, true};
    }
    return (encoding){1, false};
}

static uint32_t load_unit(const uint8_t *p, encoding from)
{
    if (from.unit_size == 2)
        return from.big_endian ? etw_load_u16be(p) : etw_load_u16(p);
    return from.big_endian ? etw_load_u32be(p) : etw_load_u32(p);
}

static void add_point(etw_buffer *text, uint32_t point)
{
    char *end = etw_buffer_reserve(text, 4);
    if (end)
        text->size += etw_utf8_encode(point, end);
}

static void add_wide(etw_buffer *text, etw_blob content, encoding from)
{
    size_t count = content.size / from.unit_size;
    for (size_t i = 0; i < count && !text->failed; i++) {
        uint32_t point = load_unit(content.bytes + i * from.unit_size, from);
        uint32_t low =
            i + 1 < count ? load_unit(content.bytes + (i + 1) * from.unit_size, from) : 0;
        if (point >> 10 == 0xD800 >> 10 && low >> 10 == 0xDC00 >> 10) {
            point = 0x10000 + ((point & 0x3FF) << 10 | (low & 0x3FF));
            i++;
        }
        add_point(text, point > 0x10FFFF || point >> 11 == 0xD800 >> 11 ? 0xFFFD : point);
    }
}

/* Decides for each character, so that one pasted Windows-1252 byte does not spoil a UTF-8 file. */
static void add_narrow(etw_buffer *text, etw_blob content)
{
    size_t copied = 0;
    for (size_t at = 0; at < content.size;) {
        if (content.size - at >= 8 && !(etw_load_u64(content.bytes + at) & 0x8080808080808080u)) {
            at += 8;
            continue;
        }
        uint32_t point;
        size_t size = etw_utf8_decode(content.bytes + at, content.size - at, &point);
        if (!size) {
            etw_buffer_add(text, content.bytes + copied, at - copied);
            add_point(text, etw_from_windows_1252(content.bytes[at]));
            copied = ++at;
        }
        at += size;
    }
    if (copied < content.size)
        etw_buffer_add(text, content.bytes + copied, content.size - copied);
}

/* Returns the new size. */
static size_t unify_line_ends(char *to, const char *from, const char *end)
{
    char *start = to;
    while (from < end) {
        const char *cr = memchr(from, '\r', (size_t)(end - from));
        size_t run = (size_t)((cr ? cr : end) - from);
        memmove(to, from, run);
        to += run;
        if (!cr)
            break;
        /* A file that went through two conversions has \r\r\n. */
        from = cr + (cr[1] == '\n' ? 2 : cr[1] == '\r' && cr[2] == '\n' ? 3 : 1);
        *to++ = '\n';
    }
    return (size_t)(to - start);
}

char *etw_decode_text_file(etw_blob content, etw_buffer *text)
{
    encoding from = detect(content);
    if (from.unit_size == 1)
        add_narrow(text, content);
    else
        add_wide(text, content, from);
    const char *start = etw_buffer_string(text);
    if (!start)
        return NULL;
    const char *end = start + text->size;
    while (strncmp(start, "\xEF\xBB\xBF", 3) == 0)
        start += 3;
    text->size = unify_line_ends(text->bytes, start, end);
    /* Padding, and the end-of-file mark that `copy` appends. */
    while (text->size && (!text->bytes[text->size - 1] || text->bytes[text->size - 1] == 0x1A))
        text->size--;
    return etw_buffer_string(text);
}
