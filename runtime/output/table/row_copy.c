#include "output/table/row_copy.h"

enum { ITEM_HEAD = 8 };

/* Chains the shown items as a file does, whichever form they had, and returns their size. With
 * a NULL `chain` it only measures. */
static size_t copy_items(const etw_record *record, uint8_t *chain)
{
    static const uint8_t types[] = {ETW_ITEM_RELATED_ACTIVITY, ETW_ITEM_SID, ETW_ITEM_STACK64,
                                    ETW_ITEM_STACK32};
    size_t size = 0;
    if (!etw_may_have_shown_items(record))
        return 0;
    for (size_t i = 0; i < ETW_COUNT_OF(types); i++) {
        etw_blob item;
        if (!etw_record_item(record, types[i], &item) || size + ITEM_HEAD + item.size > UINT16_MAX)
            continue;
        size_t step = ITEM_HEAD + item.size;
        uint8_t head[ITEM_HEAD] = {(uint8_t)step,      (uint8_t)(step >> 8),     types[i], 0, 1, 0,
                                   (uint8_t)item.size, (uint8_t)(item.size >> 8)};
        if (chain) {
            memcpy(chain + size, head, ITEM_HEAD);
            memcpy(chain + size + ITEM_HEAD, item.bytes, item.size);
        }
        size += step;
    }
    return size;
}

static size_t block_size(const etw_row *row, size_t items_size)
{
    return (sizeof(etw_row_copy) + row->record->payload_size + row->notes.size + items_size + 7) /
           8 * 8;
}

size_t etw_row_copy_size(const etw_row *row)
{
    return block_size(row, copy_items(row->record, NULL));
}

void etw_row_copy_fill(etw_row_copy *copy, const etw_row *row)
{
    const etw_record *record = row->record;
    uint8_t *payload = (uint8_t *)(copy + 1), *notes = payload + record->payload_size;
    if (record->payload_size)
        memcpy(payload, record->payload, record->payload_size);
    if (row->notes.size)
        memcpy(notes, row->notes.bytes, row->notes.size);
    size_t items_size = copy_items(record, notes + row->notes.size);
    *copy =
        (etw_row_copy){*record, row->kind, row->plan, row->notes.size, block_size(row, items_size)};
    copy->record.items_size = (uint16_t)items_size;
    copy->record.items_form = ETW_ITEMS_CHAIN;
}

etw_row etw_row_copy_open(etw_row_copy *copy)
{
    etw_record *record = &copy->record;
    record->payload = (const uint8_t *)(copy + 1);
    etw_blob notes = {record->payload + record->payload_size, copy->notes_size};
    record->items = notes.bytes + notes.size;
    return (etw_row){record, copy->kind, copy->plan, notes};
}
