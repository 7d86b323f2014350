/* An event's fields and message for people: on one line, with labels, and safe on a terminal. */
#ifndef ETW_OUTPUT_READABLE_H
#define ETW_OUTPUT_READABLE_H

#include "output/value.h"

/* A top-level member, with text in quotes if `is_quoted`. Text in arrays and structs always is.
 * `spare` has room for the elements of arrays: see etw_scratch_behind. */
char *etw_write_readable(etw_out *out, char *at, const etw_field *field, const void *member,
                         bool is_quoted, void *spare);

enum { ETW_MAX_INSERT = 99 };

/* The descriptor's message, which is not NULL, with its inserts filled in. Line ends and tabs
 * become one space. Sets inserted[i] for each field i that it shows. */
char *etw_write_message(etw_out *out, char *at, const etw_event *event, void *spare,
                        bool inserted[ETW_MAX_INSERT]);

#endif
