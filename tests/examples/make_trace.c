/* Writes a synthetic trace of bundled events, with payloads built by hand and not from schemas. */
#include <stdio.h>

#include "tests/support/etl_writer.h"

enum { MS = 10000, COMMIT = 0x1000, RESERVE = 0x2000, RELEASE = 0x8000 };

typedef struct {
    etl_writer *writer;
    int64_t now;
    etl_payload payload;
} trace;

static void add(trace *out, etl_event event)
{
    event.raw_time = out->now;
    event.payload = etl_blob(&out->payload);
    etl_add(out->writer, &event);
    out->payload.size = 0;
}

static void add_kernel(trace *out, uint8_t group, uint8_t opcode, uint8_t version, uint8_t width)
{
    add(out, (etl_event){.header = ETL_SYSTEM,
                         .group = group,
                         .opcode = opcode,
                         .version = version,
                         .pointer_size = width});
}

static void add_manifest(trace *out, const char *guid, uint16_t id, uint8_t version)
{
    add(out, (etl_event){.guid = etl_guid(guid), .id = id, .version = version, .pid = 300});
}

static void put_u32s(trace *out, const uint32_t *values, size_t count)
{
    for (size_t i = 0; i < count; i++)
        etl_put_u32(&out->payload, values[i]);
}

static void start_process(trace *out, uint32_t pid, const char *name)
{
    etl_put_u64(&out->payload, 0xFFFF800000001000);
    put_u32s(out, (uint32_t[]){pid, 4, 1, 259}, 4);
    etl_put_u64(&out->payload, 0x1AB000);
    put_u32s(out, (uint32_t[]){0, 0}, 2); /* no flags, no SID */
    etl_put_textz(&out->payload, name);
    for (int i = 0; i < 3; i++)
        etl_put_utf16z(&out->payload, "");
    add_kernel(out, ETL_GROUP_PROCESS, 1, 4, 8);
}

static void change_memory(trace *out, uint8_t width, uint32_t pid, uint64_t size, uint32_t flags)
{
    etl_put_pointer(&out->payload, 0x10000, width);
    etl_put_pointer(&out->payload, size, width);
    put_u32s(out, (uint32_t[]){pid, flags}, 2);
    add_kernel(out, ETL_GROUP_PAGE_FAULT, flags & RELEASE ? 99 : 98, 2, width);
}

static void add_memory_events(trace *out)
{
    start_process(out, 100, "wide.exe");
    start_process(out, 200, "narrow.exe");
    change_memory(out, 8, 100, UINT64_C(5) << 30, RESERVE);
    change_memory(out, 4, 200, 65536, RESERVE | COMMIT);
    change_memory(out, 8, 100, 4096, COMMIT);
    change_memory(out, 4, 200, 65536, RELEASE);
    out->now += MS;
    start_process(out, 200, "later\033.exe");
    change_memory(out, 8, 200, 8192, COMMIT);
}

static void add_disk_read(trace *out)
{
    put_u32s(out, (uint32_t[]){1, 0x60043, 4096, 0}, 4);
    for (int i = 0; i < 4; i++)
        etl_put_u64(&out->payload, 1 << 20);
    etl_put_u32(&out->payload, 44);
    add_kernel(out, ETL_GROUP_DISK, 10, 3, 8);
}

static const char CLR[] = "e13c0d23-ccbc-4e12-931b-d9cc2eee27e4";

/* Ends the payload with ClrInstanceID. */
static void add_clr(trace *out, uint16_t id)
{
    etl_put_u16(&out->payload, 9);
    add_manifest(out, CLR, id, 1);
}

/* `start` is GCStart's Count, Depth, Reason and Type, or NULL if no collection starts. */
static void pause_threads(trace *out, uint32_t reason, const uint32_t *start, int milliseconds)
{
    put_u32s(out, (uint32_t[]){reason, 0}, 2);
    add_clr(out, 9);
    if (start) {
        put_u32s(out, start, 4);
        add_clr(out, 1);
    }
    out->now += (int64_t)milliseconds * MS;
    add_clr(out, 3);
}

static void add_heap_stats(trace *out, uint64_t size)
{
    for (uint64_t i = 0; i < 10; i++)
        etl_put_u64(&out->payload, i < 8 && i % 2 == 0 ? size + i : 0);
    put_u32s(out, (uint32_t[]){0, 0, 0}, 3);
    add_clr(out, 4);
}

static void add_allocation(trace *out, const char *type, uint32_t bytes)
{
    put_u32s(out, (uint32_t[]){bytes, 0}, 2);
    etl_put_u16(&out->payload, 9);
    etl_put_u64(&out->payload, bytes);
    etl_put_u64(&out->payload, 0x7FF000);
    etl_put_utf16z(&out->payload, type);
    etl_put_u32(&out->payload, 0);
    add_manifest(out, CLR, 10, 2);
}

static void add_gc_events(trace *out)
{
    enum { FOR_GC = 1, FOR_DEBUGGER = 5, FOR_GC_PREP = 6 };
    add_allocation(out, "System.String", 100000);
    add_allocation(out, "Größe[]", 150000);
    add_allocation(out, "System.String", 110000);
    pause_threads(out, FOR_GC, (uint32_t[]){1, 0, 0, 0}, 2);
    add_heap_stats(out, 9000);
    pause_threads(out, FOR_GC, (uint32_t[]){2, 2, 4, 1}, 1); /* in the background */
    pause_threads(out, FOR_GC, (uint32_t[]){3, 0, 0, 2}, 3);
    pause_threads(out, FOR_GC_PREP, NULL, 7);
    pause_threads(out, FOR_DEBUGGER, NULL, 500);
    add_heap_stats(out, 5000);
}

static void add_script_block(trace *out, const char *provider, uint32_t part, const char *text)
{
    put_u32s(out, (uint32_t[]){part, 2}, 2);
    etl_put_utf16z(&out->payload, text);
    etl_put_utf16z(&out->payload, "5c1e7a52-0d0b-4f6e-9a77-3b2f6f0c8d11");
    etl_put_utf16z(&out->payload, "C:\\hello.ps1");
    add_manifest(out, provider, 4104, 1);
}

static void add_connection(trace *out, uint8_t width)
{
    put_u32s(out, (uint32_t[]){300, 1460}, 2);
    etl_put_bytes(&out->payload, (uint8_t[]){192, 0, 2, 7, 10, 0, 0, 1, 1, 187, 192, 0}, 12);
    etl_put_u32(&out->payload, 0);
    etl_put_pointer(&out->payload, 0xABC, width);
    add(out, (etl_event){.guid = etl_guid("7dd42a49-5329-4832-8dfd-43d979153a88"),
                         .id = 11,
                         .pointer_size = width});
}

int main(int argc, char **argv)
{
    etl_require(argc == 2, "name the trace to write");
    static trace out;
    out.writer = etl_writer_new(NULL);
    out.now = MS;
    add_memory_events(&out);
    add_disk_read(&out);
    add_gc_events(&out);
    add_script_block(&out, "a0c1853b-5c40-4b15-8766-3cf1c58f985a", 1, "Write-Host \"héllo\"\r\n");
    add_script_block(&out, "f90714a8-5509-434a-bf6d-b1624c8a19a2", 2, "exit 0");
    add_connection(&out, 4);
    add_connection(&out, 8);
    bool saved = etl_save(out.writer, argv[1]);
    etl_writer_free(out.writer);
    return !saved;
}
