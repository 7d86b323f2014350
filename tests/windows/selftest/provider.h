/* The self-test's own provider: on Windows a real one, elsewhere one that writes to the double. */
#ifndef TESTS_WINDOWS_SELFTEST_PROVIDER_H
#define TESTS_WINDOWS_SELFTEST_PROVIDER_H

#include "etw/values.h"

#define SELFTEST_PROVIDER "Etwgen-SelfTest"

bool selftest_register(const etw_guid *guid);
void selftest_unregister(void);

/* With `metadata`, it is a TraceLogging event. */
void selftest_write(uint16_t id, uint8_t level, etw_blob metadata, etw_blob payload);

/* Keeps a processor busy. */
void selftest_spin(uint32_t milliseconds);

#endif
