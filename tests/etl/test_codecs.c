#include <stdlib.h>

#include "etl/codec.h"
#include "tests/etl/reading.h"

/* Both sides are blocks of their exact size, so that ASan sees any overrun. */
static etw_status expand(etw_compression compression, etw_blob packed, size_t size, etw_buffer *out)
{
    uint8_t *in = malloc(packed.size ? packed.size : 1), *plain = malloc(size);
    memcpy(in, packed.bytes, packed.size);
    etw_sink sink = {plain, plain, plain + size};
    etw_status status = etw_decompress(compression, &(etw_codec){0},
                                       &(etw_feed){.at = in, .end = in + packed.size}, &sink);
    out->size = 0;
    etw_buffer_add(out, plain, (size_t)(sink.at - plain));
    free(in);
    free(plain);
    return status;
}

static void expect_text(etw_compression compression, const char *hex, const char *unit, size_t size)
{
    etw_buffer out = {0};
    ck_assert_int_eq(expand(compression, test_hex(hex), size, &out), ETW_OK);
    for (size_t i = 0; i < size; i++)
        ck_assert_int_eq(out.bytes[i], unit[i % strlen(unit)]);
    etw_buffer_free(&out);
}

TEST(each_step_of_the_ladder_of_lengths_is_read)
{
    expect_text(ETW_XPRESS, "ff ff ff 1f 61 62 63 10 00", "abc", 3 + 3);
    expect_text(ETW_XPRESS, "ff ff ff 1f 61 62 63 17 00 21 17 00", "abc", 3 + 11 + 12);
    expect_text(ETW_XPRESS, "ff ff ff 1f 61 62 63 17 00 0f 02", "abc", 3 + 27);
    expect_text(ETW_XPRESS, "ff ff ff 1f 61 62 63 17 00 0f ff 26 01", "abc", 300);
    expect_text(ETW_XPRESS, "ff ff ff 1f 61 62 63 17 00 0f ff 00 00 26 01 00 00", "abc", 300);
    expect_text(ETW_LZNT1, "05 b0 08 61 62 63 09 20", "abc", 15);
}
END_TEST

TEST(a_match_before_the_start_or_of_a_forbidden_length_is_invalid)
{
    etw_buffer out = {0};
    ck_assert_int_eq(expand(ETW_XPRESS, test_hex("ff ff ff 7f 61 08 00"), 9, &out), ETW_INVALID);
    ck_assert_int_eq(expand(ETW_XPRESS, test_hex("ff ff ff 7f 61 07 00 0f ff 15 00"), 99, &out),
                     ETW_INVALID);
    ck_assert_int_eq(expand(ETW_LZNT1, test_hex("03 b0 02 61 00 10"), 9, &out), ETW_INVALID);
    etw_buffer_free(&out);
}
END_TEST

/* Literals, and matches of every small distance and of lengths short and long. */
static etw_buffer varied_bytes(uint64_t seed, size_t size)
{
    etw_buffer plain = {0};
    uint8_t *bytes = (uint8_t *)etw_buffer_reserve(&plain, size);
    while (plain.size < size) {
        size_t distance = 1 + test_random(&seed) % (2u << test_random(&seed) % 14);
        size_t length = test_random(&seed) % (2u << test_random(&seed) % 9);
        bool is_match = distance <= plain.size && test_random(&seed) % 3;
        for (; length-- && plain.size < size; plain.size++)
            bytes[plain.size] = is_match ? bytes[plain.size - distance] : test_random(&seed);
    }
    return plain;
}

static etw_blob blob_of(const etw_buffer *buffer)
{
    return (etw_blob){(const uint8_t *)buffer->bytes, buffer->size};
}

TEST_EACH(what_was_compressed_comes_back, 3)
{
    for (uint64_t seed = 1; seed < 60; seed++) {
        etw_buffer plain = varied_bytes(seed, seed * seed * seed), packed = {0}, out = {0};
        etl_compress(ETL_LZNT1 + _i, blob_of(&plain), &packed);
        ck_assert_int_eq(expand(ETW_LZNT1 + _i, blob_of(&packed), plain.size, &out), ETW_OK);
        ck_assert(memcmp(out.bytes, plain.bytes, plain.size) == 0);
        etw_buffer_free(&plain);
        etw_buffer_free(&packed);
        etw_buffer_free(&out);
    }
}
END_TEST

TEST_EACH(cut_input_gives_a_prefix_and_wrong_input_stays_in_bounds, 3)
{
    etw_buffer plain = varied_bytes(7, 5000), packed = {0}, out = {0};
    etl_compress(ETL_LZNT1 + _i, blob_of(&plain), &packed);
    uint64_t random = 1;
    for (size_t size = 0, most = 0; size < packed.size; size++) {
        expand(ETW_LZNT1 + _i, (etw_blob){blob_of(&packed).bytes, size}, plain.size, &out);
        ck_assert(out.size >= most && (!out.size || memcmp(out.bytes, plain.bytes, out.size) == 0));
        most = out.size;
        char kept = packed.bytes[size];
        packed.bytes[size] = (char)test_random(&random);
        expand(ETW_LZNT1 + _i, blob_of(&packed), plain.size, &out);
        packed.bytes[size] = kept;
    }
    etw_buffer_free(&plain);
    etw_buffer_free(&packed);
    etw_buffer_free(&out);
}
END_TEST
