/* The JSON Lines writer. docs/json.md describes what it writes. */
#ifndef ETW_OUTPUT_JSON_H
#define ETW_OUTPUT_JSON_H

#include "output/writer.h"

typedef struct {
    bool raw, labels;
} etw_json_options;

/* Returns NULL when out of memory. */
etw_writer *etw_json_writer_new(etw_json_options options);

/* The items that `notes` starts with, as an array. They are dropped from it. */
char *etw_write_json_list(etw_out *out, char *at, etw_blob *notes);

#endif
