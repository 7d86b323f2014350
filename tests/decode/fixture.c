#include "tests/decode/fixture.h"

#include <stdlib.h>
#include <string.h>

#include "etw/kit.h"
#include "load/load.h"

static void describe(const etw_event *event, void *context)
{
    fixture *f = context;
    etw_guid acme = ACME;
    if (!etw_guid_equal(&event->record->guid, &acme) || event->record->id == ETW_MANIFEST_CHUNK_ID)
        return;
    char json[4096];
    size_t length;
    ck_assert_int_eq(etw_kit_event_json(event, ETW_JSON_LABELS, json, sizeof json, &length),
                     ETW_OK);
    json[length - 1] = '\0';
    const char *fields = strstr(json, "\"fields\":");
    etw_buffer_printf(&f->seen, "%s %s %s\n", event->provider ? event->provider : "?",
                      event->descriptor ? event->descriptor->name : "?",
                      fields ? fields + strlen("\"fields\":") : "raw");
}

static size_t read_and_count(etw_source *source, uint64_t offset, void *bytes, size_t size)
{
    fixture *f = (fixture *)((char *)source - offsetof(fixture, source));
    size_t left = offset < f->bytes.size ? f->bytes.size - (size_t)offset : 0;
    size = size < left ? size : left;
    if (size)
        memcpy(bytes, f->bytes.bytes + offset, size);
    f->bytes_read += size;
    return size;
}

static void close_nothing(etw_source *source)
{
    (void)source;
}

fixture *fixture_new(void)
{
    fixture *f = calloc(1, sizeof *f);
    f->trace = etl_writer_new(NULL);
    f->session = etw_session_new();
    test_messages_init(&f->messages);
    etw_session_on_message(f->session, test_collect_message, &f->messages);
    etw_session_on_other(f->session, describe, f);
    etw_session_set_manifest_reader(f->session, etw_load_manifest);
    return f;
}

void fixture_free(fixture *f)
{
    etw_session_free(f->session);
    etl_writer_free(f->trace);
    etw_buffer_free(&f->seen);
    free(f);
}

void add_event(fixture *f, etl_event event, const char *payload_hex)
{
    event.guid = ACME;
    event.raw_time = ++f->now;
    event.payload = test_hex(payload_hex);
    etl_add(f->trace, &event);
}

void add_manifest(fixture *f, uint32_t pid, const char *xml, uint16_t number, uint16_t total)
{
    etl_event sender = {.guid = ACME, .raw_time = ++f->now, .pid = pid, .tid = pid + 1};
    sender.cpu = (uint16_t)(total - number); /* so that the file holds the chunks backwards */
    etl_add_manifest_chunk(f->trace, sender, xml, number, total);
}

void add_info(fixture *f, etl_event_info info)
{
    info.guid = ACME;
    info.provider = "Acme";
    etl_add_event_info(f->trace, ++f->now, &info);
}

void add_described(fixture *f, etl_event event, const char *metadata, size_t size,
                   const char *payload_hex)
{
    etl_payload traits = {0}, described = {0};
    etl_put_sized(&traits, "Acme.Traits", sizeof "Acme.Traits");
    etl_put_sized(&described, metadata, size);
    event.items[0] = (etl_item){ETW_ITEM_PROVIDER_TRAITS, etl_blob(&traits)};
    event.items[1] = (etl_item){ETW_ITEM_TRACELOGGING, etl_blob(&described)};
    add_event(f, event, payload_hex);
}

static void free_catalog(void *catalog)
{
    etw_catalog_free(catalog);
    free(catalog);
}

etw_descriptor *load_event(fixture *f, const char *xml, etw_decode_fn *decode)
{
    etw_catalog *catalog = calloc(1, sizeof *catalog);
    etw_session_keep(f->session, NULL, catalog, free_catalog);
    etw_blob content = {(const uint8_t *)xml, strlen(xml)};
    ck_assert_int_eq(etw_load_manifest(catalog, "acme.man", content, &f->messages.reporter),
                     ETW_OK);
    etw_descriptor *event = &catalog->providers->events->descriptor;
    event->decode = decode;
    return event;
}

void register_event(fixture *f, const etw_descriptor *event)
{
    const etw_descriptor **events = malloc(sizeof *events);
    *events = event;
    etw_session_keep(f->session, NULL, events, free);
    etw_provider provider = {ETW_ABI, ACME, "Acme", events, 1};
    ck_assert_int_eq(etw_session_register(f->session, &provider), ETW_OK);
}

const char *run(fixture *f)
{
    if (!f->bytes.bytes) {
        f->bytes = etl_bytes(f->trace);
        f->source = (etw_source){"acme.etl", f->bytes.size, read_and_count, close_nothing};
        ck_assert_int_eq(etw_reader_add(etw_session_reader(f->session), &f->source), ETW_OK);
    }
    f->seen.size = 0;
    ck_assert_int_eq(etw_session_run(f->session), ETW_OK);
    return etw_buffer_string(&f->seen);
}
