/* Inputs that are as large as one likes in a single respect. */
#ifndef TESTS_SAFETY_SWELL_H
#define TESTS_SAFETY_SWELL_H

#include "base/buffer.h"

#define SWELL_GUID "5d1c2b7e-40a9-4c63-9e15-7b3f8a60d2c4"

/* Each appends the file, or returns false if it has no such shape. */
bool swell_schema(const char *shape, unsigned size, etw_buffer *out);
bool swell_trace(const char *shape, unsigned size, etw_buffer *out);
bool swell_bomb(const char *shape, unsigned size, etw_buffer *out);

#endif
