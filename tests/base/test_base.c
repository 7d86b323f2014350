#include <stdlib.h>

#include "base/dict.h"
#include "base/text.h"
#include "tests/support/test.h"

TEST(a_dict_keeps_every_key_in_order)
{
    etw_dict dict = {0};
    for (uintptr_t i = 0; i < 5000; i++)
        ck_assert(etw_dict_set(&dict, &i, sizeof i, (void *)(i + 1)));
    for (uintptr_t i = 0; i < 5000; i++) {
        ck_assert_ptr_eq(etw_dict_get(&dict, &i, sizeof i), (void *)(i + 1));
        ck_assert_ptr_eq(dict.entries[i].value, (void *)(i + 1));
    }
    ck_assert_ptr_null(etw_dict_get(&dict, "", 0));
    etw_dict_free(&dict);
}
END_TEST

TEST(a_message_cannot_drive_a_terminal)
{
    test_messages messages;
    etw_report(test_messages_init(&messages), ETW_ERROR, (etw_place){"é.man", 7}, "bad '%s'",
               "\x1b[2J\n\xff\xc2\x9b");
    ck_assert_str_eq(messages.text, "é.man:7: error: bad '\\x1b[2J\\x0a\\xff\\xc2\\x9b'\n");
}
END_TEST

TEST(eight_bit_text_is_utf8_if_valid_else_windows_1252)
{
    etw_arena arena = {0};
    ck_assert_str_eq(etw_arena_text(&arena, (etw_text){(const uint8_t *)"é", 2}), "é");
    ck_assert_str_eq(etw_arena_text(&arena, (etw_text){(const uint8_t *)"\xe9\x80", 2}), "é€");
    etw_arena_free(&arena);
}
END_TEST

TEST(utf16_is_never_cut_inside_a_character)
{
    etw_utf16 text = {test_hex("61 00 3d d8 00 de 00 d8").bytes, 4};
    char small[4], large[16];
    ck_assert_uint_eq(etw_utf16_to_utf8(text, small, sizeof small), 8);
    ck_assert_str_eq(small, "a");
    etw_utf16_to_utf8(text, large, sizeof large);
    ck_assert_str_eq(large, "a\xf0\x9f\x98\x80\xef\xbf\xbd");
}
END_TEST

TEST(a_guid_reads_back_from_text)
{
    etw_guid guid;
    char text[ETW_GUID_TEXT_SIZE];
    ck_assert(etw_guid_parse("{E13C0D23-ccbc-4e12-931B-d9cc2eee27e4}", &guid));
    ck_assert_str_eq(etw_guid_format(&guid, text), "e13c0d23-ccbc-4e12-931b-d9cc2eee27e4");
    ck_assert(!etw_guid_parse("e13c0d23-ccbc-4e12-931b-d9cc2eee27e", &guid));
    ck_assert(!etw_guid_parse("{e13c0d23-ccbc-4e12-931b-d9cc2eee27e4", &guid));
}
END_TEST

TEST(the_vector_scan_agrees_with_the_portable_one)
{
    uint64_t seed = 1;
    for (int round = 0; round < 20000; round++) {
        size_t unit = 1 + round % 2, at = test_random(&seed) % 20;
        size_t end = at + unit * (test_random(&seed) % 50);
        uint8_t *bytes = malloc(end + !end);
        for (size_t i = 0; i < end; i++)
            bytes[i] = test_random(&seed) % (unit == 1 ? 40 : 5);
        if (etw_scan(bytes, at, end, unit) != etw_scan_portable(bytes, at, end, unit))
            ck_abort_msg("round %d", round);
        free(bytes);
    }
}
END_TEST
