/* RFC 8259, written apart from the code that it judges. Each function moves past what it accepts.
 */
#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "tests/fuzz/fuzz.h"

typedef struct {
    const char *at, *end;
} json;

static bool accept(json *in, const char *word)
{
    size_t size = strlen(word);
    if ((size_t)(in->end - in->at) < size || memcmp(in->at, word, size) != 0)
        return false;
    in->at += size;
    return true;
}

static bool accept_one_of(json *in, const char *characters)
{
    if (in->at == in->end || !*in->at || !strchr(characters, *in->at))
        return false;
    in->at++;
    return true;
}

static bool digits(json *in)
{
    const char *start = in->at;
    while (in->at < in->end && isdigit((unsigned char)*in->at))
        in->at++;
    return in->at > start;
}

static bool number(json *in)
{
    accept_one_of(in, "-");
    if (!accept_one_of(in, "0") && !digits(in))
        return false;
    if (accept_one_of(in, ".") && !digits(in))
        return false;
    if (!accept_one_of(in, "eE"))
        return true;
    accept_one_of(in, "+-");
    return digits(in);
}

/* We never write a surrogate, so one is taken for a lone one. */
static bool escape(json *in)
{
    if (!accept_one_of(in, "u"))
        return accept_one_of(in, "\"\\/bfnrt");
    unsigned point = 0;
    for (int i = 0; i < 4; i++) {
        if (in->at == in->end || etw_hex_digit(*in->at) < 0)
            return false;
        point = point << 4 | (unsigned)etw_hex_digit(*in->at++);
    }
    return point < 0xD800 || point > 0xDFFF;
}

static bool string(json *in)
{
    if (!accept_one_of(in, "\""))
        return false;
    while (in->at < in->end && *in->at != '"') {
        unsigned char c = (unsigned char)*in->at++;
        if (c < 0x20 || (c == '\\' && !escape(in)))
            return false;
    }
    return accept_one_of(in, "\"");
}

static bool value(json *in);

static bool items(json *in, const char *closing, bool has_keys)
{
    if (accept(in, closing))
        return true;
    do {
        if ((has_keys && !(string(in) && accept(in, ":"))) || !value(in))
            return false;
    } while (accept(in, ","));
    return accept(in, closing);
}

static bool value(json *in)
{
    if (in->at < in->end && *in->at == '"')
        return string(in);
    if (accept(in, "{"))
        return items(in, "}", true);
    if (accept(in, "["))
        return items(in, "]", false);
    return accept(in, "true") || accept(in, "false") || accept(in, "null") || number(in);
}

bool fuzz_is_json(const char *text, size_t size)
{
    json in = {text, text + size};
    return etw_utf8_is_valid((const uint8_t *)text, size) && value(&in) && in.at == in.end;
}
