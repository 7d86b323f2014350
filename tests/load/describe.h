/* The model as compact text, for tests to compare. */
#ifndef TESTS_LOAD_DESCRIBE_H
#define TESTS_LOAD_DESCRIBE_H

#include "base/buffer.h"
#include "schema/model.h"

/* Like "n:u16 text:utf16(n) ids:u32/hex[3] pair:{a:u8 b:u8}[rest] tail:u8?". `fields` may be NULL.
 */
void describe_fields(etw_buffer *out, const etw_template *fields, bool with_maps);

/* Everything but places, with a line for each provider, keyword, map and event. */
void describe_provider(etw_buffer *out, const etw_model_provider *provider);

#endif
