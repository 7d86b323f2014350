#include "output/table/held_rows.h"

#include "output/table/row_copy.h"

enum { BLOCK_SIZE = 256 * 1024 };

static const char spool_name[] = "the rows held back";

static etw_status no_room(etw_reporter *reporter)
{
    return etw_no_memory(reporter, etw_in_file(spool_name));
}

static etw_status spool_block(etw_held_rows *held, etw_reporter *reporter)
{
    etw_status status = ETW_OK;
    size_t size = held->block.size;
    held->block.size = 0;
    if (!held->spool)
        status = etw_spool_new(spool_name, ETW_SPOOL_MEMORY, reporter, &held->spool);
    if (status == ETW_OK)
        status = etw_spool_add(held->spool, &size, sizeof size);
    return status == ETW_OK ? etw_spool_add(held->spool, held->block.bytes, size) : status;
}

etw_status etw_held_rows_add(etw_held_rows *held, const etw_row *row, etw_reporter *reporter)
{
    size_t size = etw_row_copy_size(row);
    void *copy = etw_buffer_reserve(&held->block, size);
    if (!copy)
        return no_room(reporter);
    etw_row_copy_fill(copy, row);
    held->block.size += size;
    return held->block.size < BLOCK_SIZE ? ETW_OK : spool_block(held, reporter);
}

static bool give_block(const etw_buffer *block, etw_row_fn *take, void *context)
{
    for (size_t at = 0; at < block->size;) {
        etw_row_copy *copy = (void *)(block->bytes + at);
        etw_row row = etw_row_copy_open(copy);
        if (!take(&row, context))
            return false;
        at += copy->size;
    }
    return true;
}

/* Every block was once in the buffer, so each fits there. */
static bool read_block(etw_source *source, uint64_t *offset, etw_buffer *block)
{
    size_t size;
    if (source->read_at(source, *offset, &size, sizeof size) != sizeof size ||
        size > block->capacity)
        return false;
    block->size = source->read_at(source, *offset + sizeof size, block->bytes, size);
    *offset += sizeof size + size;
    return block->size == size;
}

static etw_status give_spool(etw_held_rows *held, etw_row_fn *take, void *context,
                             etw_reporter *reporter)
{
    etw_status status = spool_block(held, reporter);
    etw_source *source = etw_spool_finish(held->spool);
    for (uint64_t offset = 0; status == ETW_OK && offset < source->size;) {
        if (!read_block(source, &offset, &held->block))
            return etw_fail_errno(reporter, spool_name, "read");
        if (!give_block(&held->block, take, context))
            break;
    }
    return status;
}

etw_status etw_held_rows_release(etw_held_rows *held, etw_row_fn *take, void *context,
                                 etw_reporter *reporter)
{
    etw_status status = ETW_OK;
    if (held->spool)
        status = give_spool(held, take, context, reporter);
    else
        give_block(&held->block, take, context);
    etw_held_rows_free(held);
    return status;
}

void etw_held_rows_free(etw_held_rows *held)
{
    etw_spool_discard(held->spool);
    etw_buffer_free(&held->block);
    *held = (etw_held_rows){0};
}
