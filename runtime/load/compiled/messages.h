/* Message tables, which hold the messages and map labels of a compiled manifest. */
#ifndef ETW_LOAD_COMPILED_MESSAGES_H
#define ETW_LOAD_COMPILED_MESSAGES_H

#include "base/dict.h"

/* A zeroed one is empty. */
typedef struct {
    etw_dict entries; /* by id */
    etw_arena arena;
} etw_messages;

/* Takes what is sound in the table, whose bytes must outlive `messages`. Earlier tables win.
 * Returns false when out of memory. */
bool etw_messages_add_table(etw_messages *messages, etw_blob table);

/* The text as UTF-8 in `arena`, without its final line end; each is converted once, so give the
 * same arena each time. Returns NULL if there is none, or when the arena fails. */
const char *etw_messages_get(etw_messages *messages, uint32_t id, etw_arena *arena);

void etw_messages_free(etw_messages *messages);

#endif
