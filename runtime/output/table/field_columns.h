/* The columns of a table for one event: the fields of all its versions, by name. Names differ in
 * more than letter case, since SQL and spreadsheets ignore that. */
#ifndef ETW_OUTPUT_TABLE_FIELD_COLUMNS_H
#define ETW_OUTPUT_TABLE_FIELD_COLUMNS_H

#include "base/buffer.h"
#include "base/dict.h"
#include "decode/kind.h"

typedef enum {
    ETW_HOLDS_INTEGERS,
    ETW_HOLDS_WIDE_INTEGERS, /* some may not fit a signed 64 bits */
    ETW_HOLDS_REALS,
    ETW_HOLDS_TEXT
} etw_column_content;

typedef struct {
    const char *name;
    etw_column_content content;
    uint32_t index;
    const etw_layout *user; /* the last that was given it */
} etw_field_column;

#define ETW_NO_COLUMN UINT16_MAX

/* Zero it, then set the first two members. */
typedef struct {
    size_t most;   /* columns that it may have: less than ETW_NO_COLUMN */
    bool is_typed; /* fields share a column only if they hold the same */
    bool is_short; /* some field got no column */
    etw_field_column **items;
    size_t count, capacity;
    etw_dict names;      /* in lower case */
    etw_dict placements; /* by layout */
    etw_arena arena;
} etw_field_columns;

/* Gives each field's column or ETW_NO_COLUMN, and adds those that are missing. Returns NULL when
 * out of memory. */
const uint16_t *etw_field_columns_place(etw_field_columns *columns, const etw_layout *layout);

/* Takes a name for a column that is no field. Fields keep theirs, so beside a field PID, `pid`
 * becomes `record_pid`. Returns NULL when out of memory. */
const char *etw_field_columns_reserve(etw_field_columns *columns, const char *name);
void etw_field_columns_free(etw_field_columns *columns);

/* Sets `key` to what all versions of an event have in common. The kind has a schema. */
void etw_event_identity(const etw_kind *kind, etw_buffer *key);

#endif
