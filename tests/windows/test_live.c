/* Live events, the EVENT_RECORD adapter and TDH, against the double. */
#include <stdlib.h>

#include "base/text.h"
#include "tests/windows/fixture.h"
#include "windows/live.h"

/* One line for each event, with all that its record holds. */
typedef struct {
    etw_buffer text;
    size_t count, stop_at;
    etw_session *session;
    bool without_raw_time;
} transcript;

static void add_hex(etw_buffer *text, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        etw_buffer_printf(text, "%02x", ((const uint8_t *)bytes)[i]);
    etw_buffer_add_string(text, " ");
}

static void write_down(const etw_event *event, void *context)
{
    transcript *out = context;
    const etw_record *r = event->record;
    etw_buffer_printf(&out->text, "%s/%s fields=%u type=%u id=%u v%u op=%u level=%u cpu=%u p%u ",
                      event->provider ? event->provider : "?",
                      event->descriptor ? event->descriptor->name : "?", event->field_count,
                      r->type, r->id, r->version, r->opcode, r->level, r->cpu, r->pointer_size);
    etw_buffer_printf(&out->text, "%u/%u %lld %lld ", r->pid, r->tid, (long long)r->time,
                      out->without_raw_time ? 0 : (long long)r->raw_time);
    add_hex(&out->text, &r->guid, sizeof r->guid);
    add_hex(&out->text, &r->activity, sizeof r->activity);
    add_hex(&out->text, r->payload, r->payload_size);
    etw_blob item;
    if (etw_record_item(r, ETW_ITEM_RELATED_ACTIVITY, &item))
        add_hex(&out->text, item.bytes, item.size);
    etw_buffer_add_string(&out->text, "\n");
    if (++out->count == out->stop_at)
        etw_session_stop(out->session);
}

static void listen_to(transcript *out)
{
    out->session = new_session();
    etw_session_on_other(out->session, write_down, out);
}

static void finish(transcript *out)
{
    etw_session_free(out->session);
    etw_buffer_free(&out->text);
}

static const char *read_file(transcript *out)
{
    listen_to(out);
    ck_assert_ok(etw_session_add_file(out->session, "sample.etl"));
    ck_assert_ok(etw_session_run(out->session));
    return etw_buffer_string(&out->text);
}

static etw_status read_live(transcript *out)
{
    etw_logger *logger = started_logger("mine", NULL);
    etw_live *live;
    listen_to(out);
    ck_assert_ok(etw_session_use_tdh(out->session));
    etw_status status = etw_live_open(out->session, "mine", &live);
    if (status == ETW_OK)
        status = etw_live_run(live);
    etw_live_close(live);
    etw_logger_free(logger);
    ck_assert_uint_eq(double_open_consumers(), 0);
    ck_assert(etw_buffer_string(&out->text));
    return status;
}

/* Windows 7 keeps the processor in one byte. The consumer comes an hour after the start. */
TEST_EACH(the_live_path_gives_the_records_of_the_file, 2)
{
    double_setup *setup = fresh_machine();
    setup->windows = _i ? 0x601 : 0xA00;
    setup->merged = setup->ends = true;
    setup->tdh_error = 1168;
    double_get()->machine->now_ms = 3600000;
    transcript file = {0}, live = {0};
    ck_assert_ok(read_live(&live));
    ck_assert(strcmp(live.text.bytes, read_file(&file)) == 0);
    ck_assert_uint_gt(live.count, 30);
    finish(&file);
    finish(&live);
}
END_TEST

TEST(tdh_is_asked_once_for_each_kind)
{
    double_setup *setup = fresh_machine();
    setup->ends = true;
    setup->tdh_grows = 2;
    transcript live = {0};
    ck_assert_ok(read_live(&live));
    ck_assert_contains(live.text.bytes, "Acme-Files/Open fields=3 type=0 id=1 v0 op=0 level=4");
    ck_assert_contains(live.text.bytes, "Acme-Files/Open fields=3 type=0 id=1 v0 op=0 level=5");
    ck_assert_contains(live.text.bytes, "Acme-Files/Wide fields=200");
    ck_assert_contains(live.text.bytes, "Acme-Legacy/Job/Run fields=1 type=1 id=0 v1");
    ck_assert_contains(live.text.bytes, "/? fields=0 type=1 id=0 v2 op=10");
    /* Six kinds of the kernel, three of .NET, three of Acme-Files, two of Acme-Legacy, one of
     * Kernel-Process and two unknown; and three calls more for a larger buffer. */
    ck_assert_uint_eq(double_get()->event_questions, 17 + 3);
    ck_assert_uint_eq(double_get()->map_questions, 3);
    ck_assert_str_eq(said.text, "");
    finish(&live);
    ck_assert_uint_eq(double_get()->tdh_loads, 1);
    ck_assert_uint_eq(double_get()->tdh_frees, 1);
}
END_TEST

static size_t count_of(const char *text, const char *part)
{
    size_t count = 0;
    for (; (text = strstr(text, part)) != NULL; text++)
        count++;
    return count;
}

TEST_EACH(a_failure_of_tdh_costs_one_warning_and_no_event, 3)
{
    static const char *const warnings[] = {
        "warning: cannot get a schema of the provider " SAMPLE_FILES " from TDH: its registered",
        SAMPLE_FILES " from TDH: Windows error 122", "warning: cannot load tdh.dll"};
    double_setup *setup = fresh_machine();
    setup->ends = true;
    setup->tdh_error = _i == 0 ? 2 : 0;
    setup->tdh_grows = _i == 1 ? UINT32_MAX : 0;
    setup->no_tdh = _i == 2;
    transcript live = {0};
    ck_assert_ok(read_live(&live));
    ck_assert_uint_eq(count_of(said.text, warnings[_i]), 1);
    ck_assert_uint_eq(count_of(live.text.bytes, "?/? fields=0 type=0 id=1 v0 op=0 level=5"), 1);
    finish(&live);
}
END_TEST

TEST(tdh_is_not_loaded_while_every_event_has_a_schema)
{
    fresh_machine();
    etw_session *session = new_session();
    ck_assert_ok(etw_session_use_tdh(session));
    etw_record text = {
        .type = ETW_RECORD_STRING, .payload = (const uint8_t *)"", .pointer_size = 8};
    ck_assert_ok(etw_session_feed(session, &text));
    etw_session_free(session);
    ck_assert_uint_eq(double_get()->tdh_loads, 0);
}
END_TEST

TEST(a_callback_ends_the_run_and_losses_are_reported)
{
    fresh_machine()->events_lost = 7;
    transcript live = {.stop_at = 3};
    ck_assert_ok(read_live(&live));
    ck_assert_uint_eq(live.count, 3);
    ck_assert_contains(said.text, "warning: the logger 'mine' has lost 7 events");
    finish(&live);
}
END_TEST

static bool until_one_second(uint64_t elapsed_ms, void *ticks)
{
    ++*(int *)ticks;
    return elapsed_ms < 1000;
}

TEST(another_thread_ends_the_run_and_the_logger_goes_on)
{
    fresh_machine();
    etw_logger *logger = started_logger("mine", NULL);
    etw_session *session = new_session();
    etw_live *live;
    int ticks = 0;
    ck_assert_ok(etw_live_open(session, "mine", &live));
    ck_assert_ok(etw_live_run_ticking(live, until_one_second, &ticks));
    ck_assert_int_eq(ticks, 10);
    etw_live_stop(live);
    ck_assert_ok(etw_live_run(live));
    etw_live_close(live);
    ck_assert_uint_eq(double_running(), 1);
    etw_session_free(session);
    etw_logger_free(logger);
}
END_TEST

TEST(a_logger_that_cannot_be_read_is_named_with_the_reason)
{
    fresh_machine();
    etw_logger *logger = started_logger("file", "a.etl");
    etw_session *session = new_session();
    etw_live *live;
    ck_assert_int_eq(etw_live_open(session, "none", &live), ETW_NOT_FOUND);
    ck_assert_contains(said.text, "'none': no logger of that name is running");
    ck_assert_int_eq(etw_live_open(session, "file", &live), ETW_INVALID);
    ck_assert_contains(said.text, "'file' is not in real time");
    etw_session_free(session);
    etw_logger_free(logger);
}
END_TEST

/* A program's own loop over a file: it gets raw times only if it asks for them. */
typedef struct {
    etw_session *session;
    bool is_raw;
} own_loop;

static bool feed_as_windows(const etw_record *r, void *context)
{
    static const uint16_t flags[] = {0, 0x100, 0x8, 0x4};
    own_loop *loop = context;
    etw_blob related = {0};
    bool has_item = etw_record_item(r, 1, &related);
    etw_win_item item = {0, 1, 0, related.size, (uintptr_t)related.bytes};
    etw_win_record event = {.flags = flags[r->type] | (r->pointer_size == 4 ? 0x220 : 0x240),
                            .tid = r->tid,
                            .pid = r->pid,
                            .timestamp = loop->is_raw ? r->raw_time : r->time,
                            .guid = r->guid,
                            .descriptor = {r->id, r->version, 0, r->level, r->opcode},
                            .activity = r->activity,
                            .processor = r->cpu,
                            .item_count = has_item,
                            .payload_size = r->payload_size,
                            .items = &item,
                            .payload = r->payload};
    return etw_session_feed_windows(loop->session, (const void *)&event) == ETW_OK;
}

TEST_EACH(the_adapter_gives_the_records_of_the_file, 2)
{
    fresh_machine();
    transcript file = {.without_raw_time = !_i}, fed = {.without_raw_time = !_i};
    listen_to(&fed);
    etw_win_logfile opened = {.mode = 0x10001000, .header.clock = 1};
    ck_assert_int_eq(etw_session_set_windows_clock(fed.session, (const void *)&opened),
                     ETW_INVALID);
    opened.header.frequency = 1818300;
    opened.header.start_time = ETL_START_TIME;
    if (_i)
        ck_assert_ok(etw_session_set_windows_clock(fed.session, (const void *)&opened));
    double_each_record(feed_as_windows, &(own_loop){fed.session, _i});
    ck_assert(strcmp(etw_buffer_string(&fed.text), read_file(&file)) == 0);
    finish(&file);
    finish(&fed);
}
END_TEST

static void keep_time(const etw_event *event, void *time)
{
    *(int64_t *)time = event->record->time;
}

TEST(the_system_clock_and_the_cycle_counter_give_utc)
{
    fresh_machine();
    etw_session *session = new_session();
    int64_t time;
    etw_session_on_other(session, keep_time, &time);
    etw_win_logfile opened = {
        .mode = 0x10001000, .header = {.cpu_mhz = 3000, .start_time = ETL_START_TIME, .clock = 3}};
    etw_win_record event = {.timestamp = 700};
    ck_assert_ok(etw_session_set_windows_clock(session, (const void *)&opened));
    ck_assert_ok(etw_session_feed_windows(session, (const void *)&event));
    event.timestamp += INT64_C(3000000000) * 86400;
    ck_assert_ok(etw_session_feed_windows(session, (const void *)&event));
    ck_assert_int_eq(time, ETL_START_TIME + INT64_C(10000000) * 86400);
    opened.header.clock = 2;
    ck_assert_ok(etw_session_set_windows_clock(session, (const void *)&opened));
    ck_assert_ok(etw_session_feed_windows(session, (const void *)&event));
    ck_assert_int_eq(time, event.timestamp);
    etw_session_free(session);
}
END_TEST
