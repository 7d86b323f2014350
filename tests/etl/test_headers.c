#include "base/text.h"
#include "etl/items.h"
#include "tests/etl/reading.h"

#define PROVIDER "01020304-0506-0708-090a-0b0c0d0e0f10"
#define NO_GUID "00000000-0000-0000-0000-000000000000"

static etl_event full_event(etl_header header, unsigned pointer_size)
{
    return (etl_event){.header = header,
                       .guid = etl_guid(PROVIDER),
                       .group = ETL_GROUP_THREAD,
                       .id = 0x1234,
                       .version = 2,
                       .channel = 3,
                       .level = 4,
                       .opcode = 5,
                       .task = 0x678,
                       .keywords = 0x8000000000000009,
                       .raw_time = 100,
                       .pid = 10,
                       .tid = 11,
                       .kernel_time = 12,
                       .user_time = 13,
                       .activity.data1 = 14,
                       .cpu = 300,
                       .pointer_size = pointer_size,
                       .payload = test_hex("aa bb cc")};
}

static const etw_record *round_trip(etl_event event)
{
    etl_writer *writer = etl_writer_new(NULL);
    etl_add(writer, &event);
    reading *read = read_file(file_from(writer));
    ck_assert_str_eq(read->messages.text, "");
    ck_assert_uint_eq(read->count, 2);
    ck_assert_uint_eq(read->records[1].payload_size, event.payload.size);
    ck_assert_mem_eq(read->records[1].payload, event.payload.bytes, event.payload.size);
    return &read->records[1];
}

static const char *describe(const etw_record *r)
{
    static char text[256];
    char guid[ETW_GUID_TEXT_SIZE];
    snprintf(text, sizeof text, "%d %s id%x v%d c%d l%d o%d t%x k%llx %d/%d %d+%d a%d", r->type,
             etw_guid_format(&r->guid, guid), r->id, r->version, r->channel, r->level, r->opcode,
             r->task, (unsigned long long)r->keywords, (int)r->pid, (int)r->tid,
             (int)r->kernel_time, (int)r->user_time, (int)r->activity.data1);
    return text;
}

#define THREAD "3d6fa8d1-fe05-11d0-9dda-00c04fd7ba7c"

static const char *const described[] = {
    [ETL_EVENT_HEADER] = "0 " PROVIDER " id1234 v2 c3 l4 o5 t678 k8000000000000009 10/11 12+13 a14",
    [ETL_STRING] = "3 " PROVIDER " id1234 v2 c3 l4 o5 t678 k8000000000000009 10/11 12+13 a14",
    [ETL_FULL] = "1 " PROVIDER " id0 v2 c0 l4 o5 t0 k0 10/11 12+13 a0",
    [ETL_INSTANCE] = "1 " PROVIDER " id0 v2 c0 l4 o5 t0 k0 10/11 12+13 a0",
    [ETL_SYSTEM] = "1 " THREAD " id0 v2 c0 l0 o5 t0 k0 10/11 12+13 a0",
    [ETL_COMPACT] = "1 " THREAD " id0 v2 c0 l0 o5 t0 k0 10/11 0+0 a0",
    [ETL_PERFINFO] = "1 " THREAD " id0 v2 c0 l0 o5 t0 k0 -1/-1 0+0 a0",
    [ETL_MESSAGE] = "2 " PROVIDER " id1234 v0 c0 l0 o0 t0 k0 10/11 0+0 a0"};

TEST_EACH(every_kind_of_header_is_read_at_both_pointer_sizes, 2 * ETW_COUNT_OF(described))
{
    unsigned pointer_size = _i % 2 ? 4 : 8;
    const etw_record *record = round_trip(full_event(_i / 2, pointer_size));
    ck_assert_str_eq(describe(record), described[_i / 2]);
    ck_assert_uint_eq(record->pointer_size, pointer_size);
    ck_assert_uint_eq(record->cpu, 300);
    ck_assert_int_eq(record->raw_time, 100);
    ck_assert_int_eq(record->time, ETL_START_TIME + 100);
}
END_TEST

TEST_EACH(a_message_has_just_the_parts_that_its_options_name, 64)
{
    etl_event event = full_event(ETL_MESSAGE, 8);
    event.message_options = _i | 0x80;
    const etw_record *record = round_trip(event);
    char guid[ETW_GUID_TEXT_SIZE];
    ck_assert_str_eq(etw_guid_format(&record->guid, guid),
                     _i & 4   ? "01020304-0000-0000-0000-000000000000"
                     : _i & 2 ? PROVIDER
                              : NO_GUID);
    ck_assert_int_eq(record->raw_time, _i & 8 ? 100 : 0);
    ck_assert_uint_eq(record->pid, _i & 0x20 ? 10 : ETW_NO_ID);
}
END_TEST

TEST(a_message_without_a_time_takes_that_of_the_record_before)
{
    etl_writer *writer = etl_writer_new(NULL);
    etl_add(writer, &(etl_event){.raw_time = 70});
    etl_flush(writer);
    etl_add(writer, &(etl_event){.header = ETL_MESSAGE, .message_options = 2});
    ck_assert_int_eq(read_file(file_from(writer))->records[2].raw_time, 70);
}
END_TEST

TEST(an_image_load_belongs_to_the_image_class_and_a_new_group_to_its_own)
{
    etl_event event = full_event(ETL_SYSTEM, 8);
    event.group = ETL_GROUP_PROCESS;
    event.opcode = 10;
    ck_assert_uint_eq(round_trip(event)->guid.data1, 0x2cb15d1d);
    event.group = 0xEE;
    ck_assert_contains(describe(round_trip(event)), "1 000000ee-0000-");
}
END_TEST

static void expect_item(const etw_record *record, unsigned type, etw_blob wanted)
{
    etw_blob data;
    ck_assert(etw_record_item(record, type, &data));
    ck_assert_uint_eq(data.size, wanted.size);
    ck_assert_mem_eq(data.bytes, wanted.bytes, wanted.size);
}

TEST(items_are_found_in_a_chain)
{
    etl_event event = full_event(ETL_EVENT_HEADER, 8);
    event.items[0] = (etl_item){ETW_ITEM_SID, test_hex("01 02 03")};
    event.items[1] = (etl_item){ETW_ITEM_TERMINAL_ID, test_hex("")};
    event.items[2] = (etl_item){ETW_ITEM_STACK64, test_hex("01 02 03 04 05 06 07 08 09")};
    const etw_record *record = round_trip(event);
    for (int i = 0; i < 3; i++)
        expect_item(record, event.items[i].type, event.items[i].data);
    ck_assert(!etw_record_item(record, ETW_ITEM_STACK32, &(etw_blob){0}));
}
END_TEST

TEST(instance_ids_and_counters_become_items)
{
    etl_event event = full_event(ETL_INSTANCE, 4);
    event.items[0] = (etl_item){ETW_ITEM_INSTANCE, {(const uint8_t *)PROVIDER, 24}};
    expect_item(round_trip(event), ETW_ITEM_INSTANCE, event.items[0].data);

    event = full_event(ETL_PERFINFO, 8);
    event.items[0] = (etl_item){ETW_ITEM_PMC_COUNTERS, {(const uint8_t *)PROVIDER, 16}};
    expect_item(round_trip(event), ETW_ITEM_PMC_COUNTERS, event.items[0].data);
    ck_assert(!etw_record_item(round_trip(event), ETW_ITEM_PEBS_INDEX, &(etw_blob){0}));

    event.items[1] = (etl_item){ETW_ITEM_PEBS_INDEX, {(const uint8_t *)THREAD, 8}};
    for (int i = 0; i < 2; i++)
        expect_item(round_trip(event), event.items[i].type, event.items[i].data);
    ck_assert_uint_eq(round_trip(event)->version, 2);
}
END_TEST

TEST(items_are_found_in_the_array_that_windows_delivers)
{
    etw_blob sid = test_hex("01 02 03");
    struct {
        uint16_t reserved, type, linkage, size;
        uint64_t address;
    } items[] = {{0, ETW_ITEM_STACK64, 1, 0, 0}, {0, ETW_ITEM_SID, 0, 3, (uintptr_t)sid.bytes}};
    etw_record record = {.items = (const uint8_t *)items,
                         .items_size = sizeof items,
                         .items_form = ETW_ITEMS_WINDOWS};
    expect_item(&record, ETW_ITEM_SID, sid);
    ck_assert(!etw_record_item(&record, ETW_ITEM_INSTANCE, &sid));
}
END_TEST

TEST_EACH(the_file_header_is_read_at_both_pointer_sizes, 2)
{
    etl_options options = {.pointer_size = _i ? 4 : 8,
                           .frequency = 1818300,
                           .events_lost = 5,
                           .buffers_lost = 6,
                           .time_zone_bias = -60,
                           .windows_7 = true};
    etl_writer *writer = etl_writer_new(&options);
    etl_add(writer, &(etl_event){.raw_time = 1818300, .cpu = 2});
    reading *read = read_file(file_from(writer));
    etw_trace_info info = read->info;
    ck_assert(info.anchored && info.start_time == ETL_START_TIME);
    ck_assert(info.end_time == ETL_START_TIME + 10000000 && info.clock_frequency == 1818300);
    ck_assert(info.events_lost == 5 && info.buffers_lost == 6 && info.time_zone_bias == -60);
    ck_assert(info.processors == 3 && info.pointer_size == options.pointer_size);
    ck_assert(info.os_major == 10 && info.os_build == 19041);
    ck_assert_uint_eq(read->records[1].cpu, 2);
}
END_TEST
