/* Names with wildcards, as people type them. */
#ifndef ETW_BASE_WILDCARD_H
#define ETW_BASE_WILDCARD_H

#include <stdbool.h>
#include <stddef.h>

/* Whether the pattern matches all `length` bytes of the name, in any case of ASCII letters. "*" is
 * any text, and "?" any one character. */
bool etw_wildcard_matches(const char *pattern, const char *name, size_t length);

#endif
