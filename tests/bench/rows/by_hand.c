#include "tests/bench/rows/by_hand.h"

#include <string.h>

#include "base/hints.h"
#include "etw_clr_rundown.h"
#include "etw_kernel.h"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

static inline etw_status finish(etw_stop *stop, const char *failed_field, size_t at)
{
    *stop = (etw_stop){failed_field, at};
    return failed_field ? ETW_TRUNCATED : ETW_OK;
}

/* Returns whether the string has its terminator. */
static ETW_ALWAYS_INLINE bool read_string(const uint8_t *p, size_t size, size_t *at,
                                          etw_utf16 *text)
{
    size_t end = *at;
#ifdef __SSE2__
    for (; end + 16 <= size; end += 16) {
        __m128i units = _mm_loadu_si128((const __m128i *)(const void *)(p + end));
        unsigned zeros = _mm_movemask_epi8(_mm_cmpeq_epi16(units, _mm_setzero_si128()));
        if (zeros) {
            end += __builtin_ctz(zeros);
            *text = (etw_utf16){p + *at, (end - *at) / 2};
            *at = end + 2;
            return true;
        }
    }
#endif
    while (end + 2 <= size && etw_load_u16(p + end))
        end += 2;
    bool is_terminated = end + 2 <= size;
    *text = (etw_utf16){p + *at, (end - *at) / 2};
    *at = is_terminated ? end + 2 : end;
    return is_terminated;
}

static ETW_ALWAYS_INLINE etw_status read_sample(const uint8_t *p, size_t size, unsigned width,
                                                etw_kernel_perf_info_sample_profile_v2 *out,
                                                etw_stop *stop)
{
    if (size < width + 8)
        return finish(stop, "InstructionPointer", 0);
    out->instruction_pointer = etw_load_pointer(p, width);
    out->thread_id = etw_load_u32(p + width);
    out->count = etw_load_u16(p + width + 4);
    out->reserved = etw_load_u16(p + width + 6);
    return finish(stop, NULL, width + 8);
}

static ETW_ALWAYS_INLINE etw_status read_stack(const uint8_t *p, size_t size, unsigned width,
                                               etw_kernel_stack_walk_stack_v2 *out, etw_stop *stop)
{
    if (size < 16)
        return finish(stop, "EventTimeStamp", 0);
    out->event_time_stamp = etw_load_u64(p);
    out->stack_process = etw_load_u32(p + 8);
    out->stack_thread = etw_load_u32(p + 12);
    size_t count = (size - 16) / width;
    out->stack.bytes = p + 16;
    out->stack.size = count * width;
    out->stack.count = (uint32_t)count;
    out->stack.length = 0;
    out->stack.pointer_size = width;
    return finish(stop, NULL, 16 + count * width);
}

static ETW_ALWAYS_INLINE etw_status read_image(const uint8_t *p, size_t size, unsigned width,
                                               etw_kernel_image_dc_start_v2 *out, etw_stop *stop)
{
    size_t at = 3 * width + 32;
    if (size < at)
        return finish(stop, "ImageBase", 0);
    out->image_base = etw_load_pointer(p, width);
    out->image_size = etw_load_pointer(p + width, width);
    out->process_id = etw_load_u32(p + 2 * width);
    out->image_checksum = etw_load_u32(p + 2 * width + 4);
    out->time_date_stamp = etw_load_u32(p + 2 * width + 8);
    out->reserved0 = etw_load_u32(p + 2 * width + 12);
    out->default_base = etw_load_pointer(p + 2 * width + 16, width);
    out->reserved1 = etw_load_u32(p + at - 16);
    out->reserved2 = etw_load_u32(p + at - 12);
    out->reserved3 = etw_load_u32(p + at - 8);
    out->reserved4 = etw_load_u32(p + at - 4);
    read_string(p, size, &at, &out->file_name);
    return finish(stop, NULL, at);
}

etw_status method_by_hand(const uint8_t *p, size_t size, unsigned width, void *fields,
                          etw_stop *stop)
{
    etw_clr_rundown_method_dc_end_verbose_v1 *out = fields;
    size_t at = 36;
    (void)width;
    if (size < at)
        return finish(stop, "MethodID", 0);
    out->method_id = etw_load_u64(p);
    out->module_id = etw_load_u64(p + 8);
    out->method_start_address = etw_load_u64(p + 16);
    out->method_size = etw_load_u32(p + 24);
    out->method_token = etw_load_u32(p + 28);
    out->method_flags = etw_load_u32(p + 32);
    if (!read_string(p, size, &at, &out->method_namespace))
        return finish(stop, "MethodNamespace", at);
    if (!read_string(p, size, &at, &out->method_name))
        return finish(stop, "MethodName", at);
    if (!read_string(p, size, &at, &out->method_signature))
        return finish(stop, "MethodSignature", at);
    if (size - at < 2)
        return finish(stop, "ClrInstanceID", at);
    out->clr_instance_id = etw_load_u16(p + at);
    return finish(stop, NULL, at + 2);
}

/* Four zero bytes, or two pointers and a SID. */
static ETW_ALWAYS_INLINE bool read_user(const uint8_t *p, size_t size, unsigned width, size_t *at,
                                        etw_sid *sid)
{
    size_t start = *at + 2 * width;
    if (start + 8 <= size && p[start] == 1 && p[start + 1] <= 15) {
        *sid = (etw_sid){p + start, 8 + 4 * (size_t)p[start + 1]};
        *at = start + sid->size;
        return *at <= size;
    }
    *sid = (etw_sid){p + *at, 0};
    *at += 4;
    return *at <= size && etw_load_u32(sid->bytes) == 0;
}

static ETW_ALWAYS_INLINE etw_status read_process(const uint8_t *p, size_t size, unsigned width,
                                                 etw_kernel_process_dc_start_v4 *out,
                                                 etw_stop *stop)
{
    size_t at = 2 * width + 20;
    if (size < at)
        return finish(stop, "UniqueProcessKey", 0);
    out->unique_process_key = etw_load_pointer(p, width);
    out->process_id = etw_load_u32(p + width);
    out->parent_id = etw_load_u32(p + width + 4);
    out->session_id = etw_load_u32(p + width + 8);
    out->exit_status = etw_load_i32(p + width + 12);
    out->directory_table_base = etw_load_pointer(p + width + 16, width);
    out->flags = etw_load_u32(p + at - 4);
    if (!read_user(p, size, width, &at, &out->user_sid))
        return finish(stop, "UserSID", 2 * width + 20);
    const uint8_t *zero = memchr(p + at, 0, size - at);
    if (!zero)
        return finish(stop, "ImageFileName", at);
    out->image_file_name = (etw_text){p + at, (size_t)(zero - p) - at};
    at = (size_t)(zero - p) + 1;
    if (!read_string(p, size, &at, &out->command_line))
        return finish(stop, "CommandLine", at);
    if (!read_string(p, size, &at, &out->package_full_name))
        return finish(stop, "PackageFullName", at);
    read_string(p, size, &at, &out->application_id);
    return finish(stop, NULL, at);
}

#define FOR_BOTH_WIDTHS(shape)                                                                     \
    etw_status shape##_by_hand(const uint8_t *p, size_t size, unsigned width, void *out,           \
                               etw_stop *stop)                                                     \
    {                                                                                              \
        return width == 8 ? read_##shape(p, size, 8, out, stop)                                    \
                          : read_##shape(p, size, 4, out, stop);                                   \
    }

FOR_BOTH_WIDTHS(sample)
FOR_BOTH_WIDTHS(stack)
FOR_BOTH_WIDTHS(image)
FOR_BOTH_WIDTHS(process)
