/* Makes small synthetic compiled manifests, message tables and images. */
#ifndef TESTS_LOAD_COMPILED_WRITER_H
#define TESTS_LOAD_COMPILED_WRITER_H

#include "base/buffer.h"

/* Provider "Acme" with event 12, version 1, "File/Start", which has message 0x100 and these fields,
 * whose map has message 0x101 for its one label. */
#define SAMPLE_FIELDS(map)                                                                         \
    "n:u16 path:utf16(n) hash:blob(20) pair:u32/hex[2] items:{k:u8" map " more:ptr/hex[k]}[n]"
void write_sample_crim(etw_buffer *out);

/* Gives the ids from 0x100 on to `count` texts, which are ASCII. */
void write_message_table(etw_buffer *out, const char *const *texts, unsigned count);

/* Either resource may be NULL. */
void write_image(etw_buffer *out, bool is_64_bit, const etw_buffer *crim, const etw_buffer *table);

#endif
