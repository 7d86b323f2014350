/* write_records OUTPUT.etl <RECORDS: makes a synthetic trace from lines like
 *
 *     use guid=00000000-0000-0000-0000-000000000001 pid=4   # settings for the lines below
 *     id=1 version=2 item6=0000000000000000 : 04 00 41*32768
 *
 * Each other line is a record, with its payload in hex after the colon. `times=N` repeats it.
 * Records are 100 ns apart. A first line of `lost N` sets the header's count of lost events. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "tests/support/etl_writer.h"

static etl_payload payload, items[ETL_MAX_ITEMS];

static void put_hex(etl_payload *bytes, const char *word)
{
    const char *star = strchr(word, '*');
    for (long times = star ? strtol(star + 1, NULL, 10) : 1; times > 0; times--)
        for (const char *pair = word; *pair && pair != star; pair += 2) {
            etl_require(etw_hex_digit(pair[0]) >= 0 && etw_hex_digit(pair[1]) >= 0, word);
            etl_put_u8(bytes, (uint8_t)(etw_hex_digit(pair[0]) * 16 + etw_hex_digit(pair[1])));
        }
}

static void add_item(etl_event *event, const char *type, const char *hex)
{
    size_t index = 0;
    while (event->items[index].type)
        index++;
    etl_require(index + 1 < ETL_MAX_ITEMS, "too many items");
    items[index].size = 0;
    put_hex(&items[index], hex);
    event->items[index] = (etl_item){(uint16_t)strtol(type, NULL, 10), etl_blob(&items[index])};
}

static etl_header header_named(const char *name)
{
    static const char *const names[] = {"event",  "string",  "classic",  "instance",
                                        "system", "compact", "perfinfo", "message"};
    size_t index = 0;
    while (strcmp(name, names[index]) != 0)
        etl_require(++index < ETW_COUNT_OF(names), name);
    return (etl_header)index;
}

static void set(etl_event *event, const char *key, const char *value)
{
#define NUMBER(member)                                                                             \
    if (strcmp(key, #member) == 0) {                                                               \
        event->member = strtoull(value, NULL, 0);                                                  \
        return;                                                                                    \
    }
    NUMBER(id) NUMBER(version) NUMBER(level) NUMBER(opcode) NUMBER(keywords) NUMBER(group);
    NUMBER(pid) NUMBER(tid) NUMBER(cpu) NUMBER(pointer_size) NUMBER(raw_time);
    if (strcmp(key, "guid") == 0)
        event->guid = etl_guid(value);
    else if (strcmp(key, "activity") == 0)
        event->activity = etl_guid(value);
    else if (strcmp(key, "header") == 0)
        event->header = header_named(value);
    else if (strncmp(key, "item", 4) == 0)
        add_item(event, key + 4, value);
    else
        etl_require(false, key);
}

/* Returns how many times the record is to be written. */
static long parse_line(char *line, etl_event *event)
{
    long times = 1;
    payload.size = 0;
    for (char *word = strtok(line, " :"); word; word = strtok(NULL, " :")) {
        char *value = strchr(word, '=');
        if (value)
            *value++ = '\0';
        if (!value)
            put_hex(&payload, word);
        else if (strcmp(word, "times") == 0)
            times = strtol(value, NULL, 10);
        else
            set(event, word, value);
    }
    event->payload = etl_blob(&payload);
    return times;
}

int main(int argc, char **argv)
{
    etl_require(argc == 2, "usage: write_records OUTPUT.etl <RECORDS");
    etl_options options = {.buffer_size = 128 * 1024};
    etl_writer *trace = NULL;
    etl_event usual = {0};
    int64_t clock = 0;
    for (char line[4096]; fgets(line, sizeof line, stdin);) {
        line[strcspn(line, "#\r\n")] = '\0';
        if (strncmp(line, "lost ", 5) == 0) {
            options.events_lost = (uint32_t)strtoul(line + 5, NULL, 10);
        } else if (strncmp(line, "use ", 4) == 0) {
            parse_line(line + 4, &usual);
        } else if (line[strspn(line, " ")]) {
            trace = trace ? trace : etl_writer_new(&options);
            etl_event event = usual;
            long times = parse_line(line, &event);
            for (clock = event.raw_time ? event.raw_time - 1 : clock; times > 0; times--) {
                event.raw_time = ++clock;
                etl_add(trace, &event);
            }
        }
    }
    etl_require(trace && etl_save(trace, argv[1]), "no trace was written");
    etl_writer_free(trace);
    return 0;
}
