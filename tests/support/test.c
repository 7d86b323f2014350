#include "tests/support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

enum { TIMEOUT_SECONDS = 300 }; /* only to end a hang */

static Suite *suite;

void test_register(const TTest *test, int repeats)
{
    if (!suite)
        suite = suite_create("etwgen");
    TCase *tcase = tcase_create(test->name);
    tcase_set_timeout(tcase, TIMEOUT_SECONDS);
    tcase_add_loop_test(tcase, test, 0, repeats);
    suite_add_tcase(suite, tcase);
}

void test_collect_message(etw_severity severity, const char *text, void *context)
{
    (void)severity;
    test_messages *messages = context;
    size_t used = strlen(messages->text);
    snprintf(messages->text + used, sizeof messages->text - used, "%s\n", text);
    messages->count++;
}

etw_reporter *test_messages_init(test_messages *messages)
{
    *messages =
        (test_messages){.reporter = {.callback = test_collect_message, .context = messages}};
    return &messages->reporter;
}

/* Keeps a block reachable, so that it is not reported as a leak. */
static void keep_for_good(void *block)
{
    static void **blocks;
    static size_t count, capacity;
    if (!ETW_GROW(blocks, capacity, count + 1))
        abort();
    blocks[count++] = block;
}

etw_blob test_hex(const char *hex)
{
    size_t digits = 0;
    for (const char *c = hex; *c; c++)
        digits += *c != ' ';
    uint8_t *bytes = calloc(digits ? digits / 2 : 1, 1);
    if (!bytes || digits % 2)
        abort();
    keep_for_good(bytes);
    for (size_t at = 0; *hex; hex++) {
        if (*hex == ' ')
            continue;
        bytes[at / 2] = (uint8_t)(bytes[at / 2] << 4 | etw_hex_digit(*hex));
        at++;
    }
    return (etw_blob){bytes, digits / 2};
}

uint64_t test_random(uint64_t *state)
{
    uint64_t value = *state += 0x9E3779B97F4A7C15u;
    value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9u;
    value = (value ^ value >> 27) * 0x94D049BB133111EBu;
    return value ^ value >> 31;
}

int main(void)
{
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
