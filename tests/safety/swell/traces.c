#include <stdio.h>
#include <string.h>

#include "schema/types.h"
#include "tests/safety/swell/swell.h"
#include "tests/support/scene.h"
#include "tests/support/schema_writer.h"

enum { PID = 100, TID = 104, BASE = 0x400000, IMAGE_SIZE = 0x2000 };
enum { IN_STRUCT = 24, HAS_OUT_TYPE = 0x80, COUNT_PRECEDES = 0x40 }; /* of TraceLogging */

static etl_payload scratch;

static etl_event event_number(unsigned number)
{
    etl_event event = {.guid = etl_guid(SWELL_GUID), .id = 1, .pid = PID, .tid = TID};
    event.guid.data1 = number;
    return event;
}

static void add_kinds(scene *s, unsigned size)
{
    for (unsigned i = 0; i < size; i++)
        scene_add(s, event_number(i));
}

static void describe(scene *s, const etl_event *event, const char *map)
{
    const etl_property fields[] = {{"Size", ETW_IN_UINT32, .map = map}, {0}};
    etl_add_event_info(s->writer, s->now,
                       &(etl_event_info){event->guid, event->id, .properties = fields});
}

static void add_with_number(scene *s, etl_event event)
{
    etl_put_u32(&s->payload, 1);
    scene_add(s, event);
}

/* All are of one provider, whose kinds each new schema puts in doubt. */
static void add_schemas(scene *s, unsigned size)
{
    for (etl_event event = event_number(0); event.id <= size; event.id++) {
        describe(s, &event, NULL);
        add_with_number(s, event);
    }
}

/* The schema waits for a map that never comes. */
static void add_maps(scene *s, unsigned size)
{
    etl_event event = event_number(0);
    describe(s, &event, "Missing");
    for (unsigned i = 0; i < size; i++) {
        char name[16];
        snprintf(name, sizeof name, "M%u", i);
        etl_add_map_info(s->writer, s->now, event.guid, name, false, (const char *[]){"A", NULL});
        add_with_number(s, event);
    }
}

static void send_manifest(scene *s, etl_event *sender, unsigned number, uint16_t chunks)
{
    char xml[512];
    snprintf(xml, sizeof xml,
             "<instrumentationManifest><instrumentation><events><provider name='Acme' "
             "guid='{" SWELL_GUID "}'><template tid='T'><data name='F%u' inType='win:UInt32'/>"
             "</template><event value='1' template='T'/></provider></events></instrumentation>"
             "</instrumentationManifest>",
             number);
    sender->guid = etl_guid(SWELL_GUID);
    sender->raw_time = s->now;
    for (uint16_t i = 0; i < chunks; i++)
        etl_add_manifest_chunk(s->writer, *sender, xml, i, chunks);
}

/* Each process has a manifest of its own for one provider. */
static void add_manifests(scene *s, unsigned size)
{
    for (etl_event event = {.id = 1, .pid = 1}; event.pid <= size; event.pid++) {
        send_manifest(s, &event, event.pid, 1);
        add_with_number(s, event);
    }
}

static void add_chunks(scene *s, unsigned size)
{
    etl_event event = event_number(0);
    send_manifest(s, &event, 0, (uint16_t)size);
    add_with_number(s, event);
}

/* Starts TraceLogging metadata in `scratch`. */
static void begin_metadata(const char *name)
{
    scratch.size = 0;
    etl_put_u16(&scratch, 0);
    etl_put_u8(&scratch, 0);
    etl_put_textz(&scratch, name);
}

static void put_field(const char *name, uint8_t type)
{
    etl_put_textz(&scratch, name);
    etl_put_u8(&scratch, type);
}

static int64_t add_with_metadata(scene *s, etl_event event)
{
    etl_store(scratch.bytes, scratch.size, 2);
    event.items[0] = (etl_item){ETW_ITEM_TRACELOGGING, etl_blob(&scratch)};
    return scene_add(s, event);
}

static void add_self_describing(scene *s, unsigned number, unsigned fields)
{
    char name[16];
    snprintf(name, sizeof name, "E%u", number);
    begin_metadata(name);
    for (unsigned i = 0; i < fields; i++) {
        put_field("F", ETW_IN_UINT8);
        etl_put_u8(&s->payload, 1);
    }
    add_with_metadata(s, event_number(0));
}

static void add_tracelogging(scene *s, unsigned size)
{
    for (unsigned i = 0; i < size; i++)
        add_self_describing(s, i, 2);
}

static void add_wide_schemas(scene *s, unsigned size)
{
    for (unsigned i = 0; i < size; i++)
        add_self_describing(s, i, 4000);
}

static void add_fields(scene *s, unsigned size)
{
    add_self_describing(s, 0, size);
}

static void add_nesting(scene *s, unsigned size)
{
    begin_metadata("Deep");
    for (unsigned i = 0; i < size; i++) {
        put_field("S", IN_STRUCT | HAS_OUT_TYPE);
        etl_put_u8(&scratch, 1);
    }
    put_field("F", ETW_IN_UINT8);
    etl_put_u8(&s->payload, 1);
    add_with_metadata(s, event_number(0));
}

/* An array of `size` arrays of 65,535 empty structs, in two bytes each. */
static void add_values(scene *s, unsigned size)
{
    begin_metadata("Empty");
    put_field("Outer", IN_STRUCT | HAS_OUT_TYPE | COUNT_PRECEDES);
    etl_put_u8(&scratch, 1);
    put_field("Inner", IN_STRUCT | HAS_OUT_TYPE | COUNT_PRECEDES);
    etl_put_u8(&scratch, 0);
    etl_put_u16(&s->payload, (uint16_t)size);
    for (unsigned i = 0; i < size; i++)
        etl_put_u16(&s->payload, UINT16_MAX);
    add_with_metadata(s, event_number(0));
}

/* A message that quotes a field of 60,000 bytes `size` times. */
static void add_echoes(scene *s, unsigned size)
{
    etw_buffer message = {0};
    for (unsigned i = 0; i < size; i++)
        etw_buffer_add_string(&message, "%1");
    etl_event event = event_number(0);
    const etl_property fields[] = {{"Text", .in = ETW_IN_ANSI_STRING}, {0}};
    etl_add_event_info(s->writer, s->now,
                       &(etl_event_info){event.guid, event.id, .properties = fields,
                                         .message = etw_buffer_string(&message)});
    for (unsigned i = 0; i < 60000; i++)
        etl_put_u8(&s->payload, 'a');
    scene_add(s, event);
    etw_buffer_free(&message);
}

static void sample_in_image(scene *s, uint32_t pid, uint64_t base, const char *name)
{
    scene_thread(s, SCENE_START, pid, pid + 4);
    int64_t loaded = s->now;
    scene_image(s, SCENE_START, pid, base, IMAGE_SIZE, name);
    s->now = loaded;
    scene_pdb(s, pid, base, event_number(pid).guid, name);
    scene_walk(s, scene_sample(s, pid + 4, 0), pid, pid + 4, FRAMES(base + 0x1008, base + 0x1104));
}

static void add_process(scene *s, uint32_t pid, unsigned number)
{
    char name[16];
    snprintf(name, sizeof name, "p%u.exe", number);
    scene_process(s, SCENE_START, pid, name);
    sample_in_image(s, pid, BASE, name);
}

static void add_processes(scene *s, unsigned size)
{
    for (unsigned i = 0; i < size; i++)
        add_process(s, PID + 8 * i, i);
}

static void add_reused_pids(scene *s, unsigned size)
{
    for (unsigned i = 0; i < size; i++)
        add_process(s, PID, i);
}

static void add_images(scene *s, unsigned size)
{
    for (unsigned i = 0; i < size; i++) {
        char name[16];
        snprintf(name, sizeof name, "m%u.dll", i);
        sample_in_image(s, PID, BASE + (uint64_t)i * IMAGE_SIZE, name);
    }
}

/* All claim one PDB's name, each with a GUID of its own. */
static void add_namesakes(scene *s, unsigned size)
{
    for (unsigned i = 0; i < size; i++)
        sample_in_image(s, PID + 8 * i, BASE, "app.pdb");
}

/* Every line of stdin names a provider, an event, a field, a process, an image and its PDB. */
static void add_names(scene *s, unsigned size)
{
    char name[512];
    for (unsigned i = 1; i <= size && fgets(name, sizeof name, stdin); i++) {
        name[strcspn(name, "\n")] = '\0';
        etl_event event = event_number(i);
        const etl_property fields[] = {{name, .in = ETW_IN_ANSI_STRING}, {0}};
        etl_add_event_info(s->writer, s->now,
                           &(etl_event_info){event.guid, event.id, .provider = name, .task = name,
                                             .message = name, .properties = fields});
        etl_put_textz(&s->payload, name);
        scene_item(s, event, 0, FRAMES(BASE));
        scene_process(s, SCENE_START, PID + 8 * i, name);
        sample_in_image(s, PID + 8 * i, BASE, name);
    }
}

static const struct {
    const char *shape;
    void (*add)(scene *s, unsigned size);
} SHAPES[] = {{"kinds.etl", add_kinds},
              {"schemas.etl", add_schemas},
              {"maps.etl", add_maps},
              {"manifests.etl", add_manifests},
              {"chunks.etl", add_chunks},
              {"tracelogging.etl", add_tracelogging},
              {"wide-schemas.etl", add_wide_schemas},
              {"fields.etl", add_fields},
              {"nesting.etl", add_nesting},
              {"values.etl", add_values},
              {"echoes.etl", add_echoes},
              {"processes.etl", add_processes},
              {"reused-pids.etl", add_reused_pids},
              {"images.etl", add_images},
              {"namesakes.etl", add_namesakes},
              {"names.etl", add_names}};

bool swell_trace(const char *shape, unsigned size, etw_buffer *out)
{
    for (size_t i = 0; i < ETW_COUNT_OF(SHAPES); i++) {
        if (strcmp(SHAPES[i].shape, shape) != 0)
            continue;
        scene *s = scene_new(8);
        SHAPES[i].add(s, size);
        etw_blob bytes = etl_bytes(s->writer);
        etw_buffer_add(out, bytes.bytes, bytes.size);
        scene_free(s);
        return true;
    }
    return false;
}
