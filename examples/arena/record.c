/* Uses two arenas, one of them carelessly, and saves their events as a synthetic trace. */
#include "../example.h"
#include "allocator.h"
#include "tests/support/etl_writer.h"

typedef struct {
    etl_writer *writer;
    int64_t now;
} recording;

/* Does what a Windows logger would: adds a header to the payload, and stores the record. */
static etw_status record_event(const etw_event_header *header, etw_blob payload, void *context)
{
    recording *trace = context;
    trace->now += 2500;
    etl_add(trace->writer, &(etl_event){.guid = header->guid,
                                        .id = header->values.id,
                                        .version = header->values.version,
                                        .level = header->values.level,
                                        .raw_time = trace->now,
                                        .pid = 1000,
                                        .tid = 1004,
                                        .pointer_size = sizeof(void *),
                                        .payload = payload});
    return ETW_OK;
}

static void work(const etw_event_sink *sink)
{
    allocator *frames = allocator_create("frames", 4096, sink);
    allocator *parser = allocator_create("parser", 1024, sink);
    check(frames && parser ? ETW_OK : ETW_NO_MEMORY);

    void *image = allocator_alloc(frames, 2048), *mask = allocator_alloc(frames, 256);
    allocator_free(frames, mask, 256);
    allocator_free(frames, image, 2048);
    allocator_destroy(frames);

    allocator_free(parser, allocator_alloc(parser, 256), 256);
    allocator_alloc(parser, 48);
    allocator_alloc(parser, 48);
    allocator_destroy(parser);
}

int main(int argc, char **argv)
{
    require_arguments(argc == 2, "arena_record TRACE.etl");
    recording trace = {etl_writer_new(NULL), 0};
    uint8_t buffer[256];
    work(&(etw_event_sink){record_event, &trace, buffer, sizeof buffer, sizeof(void *)});
    bool saved = etl_save(trace.writer, argv[1]);
    etl_writer_free(trace.writer);
    check(saved ? ETW_OK : ETW_IO);
    return 0;
}
