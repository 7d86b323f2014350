#include "load/compiled/messages.h"

#include "load/encoding.h"

enum { BLOCK_SIZE = 12, ENTRY_HEADER_SIZE = 4, IS_UTF16 = 1 };

typedef struct {
    const uint8_t *entry;
    const char *text;
} message;

static bool add_entry(etw_messages *messages, uint32_t id, const uint8_t *entry)
{
    etw_dict_entry *slot = etw_dict_add(&messages->entries, &id, sizeof id);
    if (!slot || slot->value)
        return slot != NULL;
    message *added = ETW_NEW(&messages->arena, message);
    if (added)
        added->entry = entry;
    slot->value = added;
    return added != NULL;
}

/* A block is a run of ids and the offset of its first entry. `unread` stops blocks that overlap. */
static bool add_block(etw_messages *messages, etw_blob table, const uint8_t *block, size_t *unread)
{
    uint64_t last = etw_load_u32(block + 4);
    size_t at = etw_load_u32(block + 8);
    for (uint64_t id = etw_load_u32(block); id <= last; id++) {
        if (at > table.size || table.size - at < ENTRY_HEADER_SIZE)
            break;
        size_t size = etw_load_u16(table.bytes + at);
        if (size < ENTRY_HEADER_SIZE || size > table.size - at || size > *unread)
            break;
        if (!add_entry(messages, (uint32_t)id, table.bytes + at))
            return false;
        at += size;
        *unread -= size;
    }
    return true;
}

bool etw_messages_add_table(etw_messages *messages, etw_blob table)
{
    size_t count = table.size >= 4 ? etw_load_u32(table.bytes) : 0, unread = table.size;
    for (size_t i = 0; i < count && i < (table.size - 4) / BLOCK_SIZE; i++)
        if (!add_block(messages, table, table.bytes + 4 + i * BLOCK_SIZE, &unread))
            return false;
    return true;
}

static const char *convert(const uint8_t *entry, etw_arena *arena)
{
    const uint8_t *bytes = entry + ENTRY_HEADER_SIZE;
    size_t room = etw_load_u16(entry) - (size_t)ENTRY_HEADER_SIZE, size = 0;
    bool is_wide = etw_load_u16(entry + 2) == IS_UTF16;
    while (is_wide ? 2 * size + 1 < room && etw_load_u16(bytes + 2 * size)
                   : size < room && bytes[size])
        size++;
    char *text = is_wide ? etw_arena_utf16(arena, (etw_utf16){bytes, size})
                         : etw_arena_text(arena, (etw_text){(const void *)bytes, size});
    for (size = text ? strlen(text) : 0; size && etw_is_space(text[size - 1]);)
        text[--size] = 0;
    return text;
}

const char *etw_messages_get(etw_messages *messages, uint32_t id, etw_arena *arena)
{
    message *found = etw_dict_get(&messages->entries, &id, sizeof id);
    if (found && !found->text)
        found->text = convert(found->entry, arena);
    return found ? found->text : NULL;
}

void etw_messages_free(etw_messages *messages)
{
    etw_dict_free(&messages->entries);
    etw_arena_free(&messages->arena);
    *messages = (etw_messages){0};
}
