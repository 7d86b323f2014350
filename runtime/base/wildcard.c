#include "base/wildcard.h"

#include <string.h>

#include "base/text.h"

static size_t after_character(const char *name, size_t length, size_t at)
{
    do
        at++;
    while (at < length && (name[at] & 0xC0) == 0x80);
    return at;
}

/* Only the last star is ever tried again, so the work is at most the product of the lengths. */
bool etw_wildcard_matches(const char *pattern, const char *name, size_t length)
{
    const char *after_star = NULL;
    for (size_t at = 0, retry = 0; at < length;) {
        if (*pattern == '*') {
            after_star = ++pattern;
            retry = at;
        } else if (*pattern == '?') {
            pattern++;
            at = after_character(name, length, at);
        } else if (*pattern && etw_lower(*pattern) == etw_lower(name[at])) {
            pattern++;
            at++;
        } else if (after_star) {
            pattern = after_star;
            at = ++retry;
        } else {
            return false;
        }
    }
    return !pattern[strspn(pattern, "*")];
}
