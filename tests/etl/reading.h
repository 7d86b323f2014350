/* Reads traces into a list that tests can look at. */
#ifndef TESTS_ETL_READING_H
#define TESTS_ETL_READING_H

#include "etl/reader.h"
#include "tests/support/etl_writer.h"
#include "tests/support/test.h"

/* A file in memory that counts what is read of it, and may change size behind the reader's back. */
typedef struct {
    etw_source source;
    etw_buffer content;
    _Atomic size_t bytes_read;
} fake_file;

/* Takes the writer's bytes, and frees it. All of these stay until the program ends. */
fake_file *file_from(etl_writer *writer);
fake_file *file_of(const void *bytes, size_t size);

static inline uint8_t *bytes_of(const fake_file *file)
{
    return (uint8_t *)file->content.bytes;
}

/* The offset of a buffer, counted from 0, by the chain of sizes. */
size_t offset_of_buffer(const fake_file *file, size_t index);

typedef struct {
    etw_record *records; /* with copies of their payloads and items */
    size_t count, capacity;
    etw_status status; /* of the pass, or of adding a file if that failed */
    etw_trace_info info;
    test_messages messages;
    etw_arena arena;
} reading;

reading *read_files(fake_file *const *files, size_t count, unsigned threads);

static inline reading *read_file(fake_file *file)
{
    return read_files(&file, 1, 1);
}

/* A trace of `count` records at times 1, 2, ... on `cpus` processors. Record number n has n as its
 * tid, and a payload of up to `largest` bytes that depends on n. */
fake_file *numbered_trace(etl_options options, uint32_t count, unsigned cpus, size_t largest);

/* Checks that each record of such a trace is intact and in order, and returns how many there are,
 * the file header left out. */
size_t count_numbered(const reading *read);

#endif
