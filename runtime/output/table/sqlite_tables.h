/* The typed tables of a database: one for each event, which grows with its versions. */
#ifndef ETW_OUTPUT_TABLE_SQLITE_TABLES_H
#define ETW_OUTPUT_TABLE_SQLITE_TABLES_H

#include "output/table/field_columns.h"
#include "output/table/sqlite_database.h"

/* SQLite allows 2,000 columns, and its time for a change grows with the whole schema. */
enum {
    ETW_SQLITE_MOST_TABLES = 2000,
    ETW_SQLITE_MOST_FIELDS = 1900, /* in one table */
    ETW_SQLITE_MOST_FIELDS_IN_ALL = 50000,
    ETW_SQLITE_MOST_LATE_FIELDS = 500 /* added to tables that exist */
};

typedef struct {
    const char *name;
    const etw_kind *kind; /* its first */
    etw_field_columns fields;
    etw_statement *insert; /* takes the record's number, the shared columns, and the fields */
    uint64_t rows;
} etw_event_table;

/* Zero it, then set the first three members. */
typedef struct {
    etw_database *database;
    etw_column shared[ETW_MAX_COMMON_COLUMNS]; /* what each table repeats from `events` */
    size_t shared_count;
    bool is_short; /* a limit has left some event or field out */
    size_t fields, late_fields;
    etw_dict by_event, names;
    etw_buffer key;
    etw_arena arena;
} etw_event_tables;

/* Where a kind's rows go. */
typedef struct {
    etw_event_table *table; /* NULL if it has none */
    const uint16_t *places; /* see etw_field_columns_place */
} etw_table_plan;

/* Makes or widens the kind's table. Returns NULL when out of memory. */
const etw_table_plan *etw_event_tables_plan(etw_event_tables *tables, const etw_kind *kind);
void etw_event_tables_free(etw_event_tables *tables);

/* Adds to the database's `sql`: a common column's definition, and an INSERT of `count` values. */
void etw_sql_add_column(etw_database *database, const char *name, etw_column_id id);
void etw_sql_add_insert(etw_database *database, const char *table, size_t count);

#endif
