/* check, with tests that register themselves. CK_RUN_CASE=NAME runs one; CK_FORK=no suits gdb. */
#ifndef TESTS_SUPPORT_TEST_H
#define TESTS_SUPPORT_TEST_H

#include <check.h>

#include "base/buffer.h"

void test_register(const TTest *test, int repeats);

/* The body runs once for each `_i` from 0 to repeats - 1, and ends with END_TEST. */
#define TEST_EACH(name, repeats)                                                                   \
    static const TTest *name;                                                                      \
    __attribute__((constructor)) static void register_##name(void)                                 \
    {                                                                                              \
        test_register(name, (int)(repeats));                                                       \
    }                                                                                              \
    START_TEST(name)

#define TEST(name) TEST_EACH(name, 1)

/* Collects the messages of a reporter or a session, one to a line. */
typedef struct {
    etw_reporter reporter;
    char text[16384];
    int count;
} test_messages;

etw_reporter *test_messages_init(test_messages *messages);
void test_collect_message(etw_severity severity, const char *text, void *messages);

#define ck_assert_contains(text, part)                                                             \
    ck_assert_msg(strstr(text, part), "\"%.1000s\" lacks \"%s\"", text, part)

/* Bytes from hex like "01 ff", in a block of exactly that size, so that ASan sees any overrun.
 * They stay until the program ends. */
etw_blob test_hex(const char *hex);

/* A seeded generator, the same on every system. */
uint64_t test_random(uint64_t *state);

#endif
