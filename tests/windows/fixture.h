/* What the tests of the Windows layer share. */
#ifndef TESTS_WINDOWS_FIXTURE_H
#define TESTS_WINDOWS_FIXTURE_H

#include <string.h>

#include "etw/live.h"
#include "etw/logger.h"
#include "tests/support/test.h"
#include "tests/windows/double.h"
#include "tests/windows/sample.h"

extern test_messages said;

#define CALLS (double_get()->machine->log)
#define ck_assert_ok(status) ck_assert_msg((status) == ETW_OK, "%s: %s", #status, said.text)

/* Moves to an empty folder that holds the sample, and resets the double to serve it. */
double_setup *fresh_machine(void);

/* A handle whose messages go to `said`. With no file it is set to real time. */
etw_logger *new_logger(const char *name, const char *file);
etw_logger *started_logger(const char *name, const char *file);

/* A session with no decoders, whose messages go to `said`. */
etw_session *new_session(void);

#endif
