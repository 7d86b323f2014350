#include <stdlib.h>

#include "decode/steps.h"
#include "etw_clr.h"
#include "etw_kernel.h"
#include "schema/types.h"
#include "tests/support/test.h"

static bool have_same_fields(const etw_layout *layout, const uint8_t *a, const uint8_t *b)
{
    for (uint32_t i = 0; i < layout->field_count; i++) {
        const etw_field *field = &layout->fields[i];
        bool is_array = field->count.rule != ETW_RULE_NONE;
        size_t size = is_array ? offsetof(etw_array, length) : etw_member_size(field);
        if (field->optional && a[field->present] != b[field->present])
            return false;
        if (field->members && !is_array
                ? !have_same_fields(field->members, a + field->member, b + field->member)
                : memcmp(a + field->member, b + field->member, size) != 0)
            return false;
    }
    return true;
}

/* Steps may leave a short payload to the full decoder, since they read 8 bytes at a time. */
static bool steps_agree(const etw_layout *layout, const etw_steps *steps, etw_blob payload,
                        unsigned pointer_size)
{
    static uint64_t wanted[ETW_SCRATCH_SIZE / 8], got[ETW_SCRATCH_SIZE / 8];
    etw_stop wanted_stop, stop;
    uint32_t field_count;
    bool fits = etw_table_decode(layout, payload.bytes, payload.size, pointer_size, wanted,
                                 &wanted_stop, &field_count) == ETW_OK;
    memset(got, 0xEE, layout->size);
    if (!etw_steps_decode(steps, payload.bytes, payload.size, pointer_size, got, &stop))
        return !fits || payload.size < wanted_stop.offset + 8;
    return fits && stop.offset == wanted_stop.offset &&
           have_same_fields(layout, (uint8_t *)wanted, (uint8_t *)got);
}

TEST_EACH(steps_give_what_the_full_table_decoder_does, 2)
{
    const etw_provider *provider = _i ? &etw_clr_provider : &etw_kernel_provider;
    etw_arena arena = {0};
    uint64_t random = 1;
    for (size_t i = 0; i < provider->event_count; i++) {
        const etw_layout *layout = provider->events[i]->layout;
        const etw_steps *steps = etw_steps_new(&arena, layout);
        for (size_t size = 1; size < 200; size++) {
            uint8_t *bytes = malloc(size);
            for (size_t at = 0; at < size; at++)
                bytes[at] = test_random(&random) % (2 + size % 9) ? 0 : test_random(&random);
            for (unsigned pointer_size = 4; pointer_size <= 8; pointer_size += 4)
                if (!steps_agree(layout, steps, (etw_blob){bytes, size}, pointer_size))
                    ck_abort_msg("%s, %zu bytes", provider->events[i]->name, size);
            free(bytes);
        }
    }
    etw_arena_free(&arena);
}
END_TEST
