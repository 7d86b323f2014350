/* Finds the terminator of a string without reading past its payload. For generated.h only.
 * SSE2 and NEON are part of every x86-64 and AArch64 CPU, so nothing is chosen at run time. */
#ifndef ETW_SCAN_H
#define ETW_SCAN_H

#include "values.h"

/* For what must be inlined, so that a decoder's position stays in a register. */
#ifdef __GNUC__
#define ETW_INLINE static inline __attribute__((always_inline))
#else
#define ETW_INLINE static inline
#endif

#if defined(ETW_PORTABLE) || !defined(__GNUC__) || !__STDC_HOSTED__
#elif defined(__SSE2__)
#include <emmintrin.h>
#define ETW_SCAN_BITS_PER_BYTE 1

/* A mask of the zero units, each `unit` bytes wide, among the 16 bytes at `p`. */
static inline uint64_t etw_scan_block(const uint8_t *p, size_t unit)
{
    __m128i block = _mm_loadu_si128((const __m128i *)(const void *)p), zero = _mm_setzero_si128();
    return (uint32_t)_mm_movemask_epi8(unit == 2 ? _mm_cmpeq_epi16(block, zero)
                                                 : _mm_cmpeq_epi8(block, zero));
}
#elif defined(__aarch64__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
#include <arm_neon.h>
#define ETW_SCAN_BITS_PER_BYTE 4

static inline uint64_t etw_scan_block(const uint8_t *p, size_t unit)
{
    uint8x16_t block = vld1q_u8(p);
    uint16x8_t zeros = unit == 2 ? vceqzq_u16(vreinterpretq_u16_u8(block))
                                 : vreinterpretq_u16_u8(vceqzq_u8(block));
    return vget_lane_u64(vreinterpret_u64_u8(vshrn_n_u16(zeros, 4)), 0);
}
#endif

static inline size_t etw_scan_portable(const uint8_t *p, size_t at, size_t end, size_t unit)
{
    while (at < end && (p[at] | p[at + unit - 1]))
        at += unit;
    return at;
}

/* The offset of the first zero unit in p[at..end), or `end`. `unit` is 1 or 2 and divides
 * end - at. Bytes before `at` may be read, back to `p`. */
ETW_INLINE size_t etw_scan(const uint8_t *p, size_t at, size_t end, size_t unit)
{
#ifdef ETW_SCAN_BITS_PER_BYTE
    uint64_t zeros;
#if ETW_SCAN_BITS_PER_BYTE == 1
    for (; end - at >= 32; at += 32)
        if ((zeros = etw_scan_block(p + at, unit) | etw_scan_block(p + at + 16, unit) << 16) != 0)
            return at + (unsigned)__builtin_ctzll(zeros);
#endif
    for (; end - at >= 16; at += 16)
        if ((zeros = etw_scan_block(p + at, unit)) != 0)
            return at + (unsigned)__builtin_ctzll(zeros) / ETW_SCAN_BITS_PER_BYTE;
    if (end >= 16) {
        zeros = etw_scan_block(p + end - 16, unit) >> 1 >>
                ((16 - (end - at)) * ETW_SCAN_BITS_PER_BYTE - 1);
        return zeros ? at + (unsigned)__builtin_ctzll(zeros) / ETW_SCAN_BITS_PER_BYTE : end;
    }
#endif
    return etw_scan_portable(p, at, end, unit);
}

/* A copy for each unit, in case the compiler does not inline them. */
static inline size_t etw_scan_utf16(const uint8_t *p, size_t at, size_t end)
{
    return etw_scan(p, at, end, 2);
}

static inline size_t etw_scan_text(const uint8_t *p, size_t at, size_t end)
{
    return etw_scan(p, at, end, 1);
}

#endif
