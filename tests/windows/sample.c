#include "tests/windows/sample.h"

#include <stdio.h>
#include <string.h>

#include "base/file.h"
#include "tests/support/schema_writer.h"

#define RUNTIME "e13c0d23-ccbc-4e12-931b-d9cc2eee27e4"
#define KERNEL_PROCESS "22fb2cd6-0e7b-422b-a0c7-2fad1fd0e716"

enum { PID = 400, TID = 404, START = 5000000, STAMP = 0x5EED, WIDE_FIELDS = 200 };
enum { APP = 0x400000, METHOD = 0x900000 };
enum { TEXT = 1, U16 = 6, U32 = 8 };

typedef struct {
    etl_writer *writer;
    int64_t now;
    etl_payload payload;
} scene;

static void add(scene *s, etl_event event)
{
    event.raw_time = s->now += 1000;
    event.pid = PID;
    event.tid = TID;
    event.payload = etl_blob(&s->payload);
    etl_add(s->writer, &event);
    s->payload.size = 0;
}

static void add_kernel(scene *s, uint8_t group, uint8_t opcode, uint8_t version)
{
    add(s, (etl_event){.header = ETL_SYSTEM, .group = group, .opcode = opcode, .version = version});
}

static void put_zeros(scene *s, size_t count)
{
    while (count--)
        etl_put_u8(&s->payload, 0);
}

static void add_files_schemas(scene *s, etw_guid files)
{
    static const etl_property open[] = {{"Count", U16},
                                        {"Items", 3, 2, ETL_STRUCT | ETL_COUNT_IS_INDEX, 0},
                                        {"Access", U32, .map = "Rights"},
                                        {"Kind", U32, .map = "Kinds"},
                                        {"Name", TEXT},
                                        {0}};
    static const etl_property close[] = {{"Kind", U32, .map = "Kinds"}, {0}};
    static char names[WIDE_FIELDS][24];
    etl_property wide[WIDE_FIELDS + 1] = {0};
    for (int i = 0; i < WIDE_FIELDS; i++) {
        snprintf(names[i], sizeof names[i], "Field%d", i);
        wide[i] = (etl_property){names[i], U16};
    }
    etl_event_info info = {files, 1, .provider = "Acme-Files", .task = "Open", .properties = open};
    info.top_level = 3;
    etl_add_event_info(s->writer, s->now, &info);
    info =
        (etl_event_info){files, 2, .provider = "Acme-Files", .task = "Close", .properties = close};
    etl_add_event_info(s->writer, s->now, &info);
    info = (etl_event_info){files, 3, .provider = "Acme-Files", .task = "Wide", .properties = wide};
    etl_add_event_info(s->writer, s->now, &info);
    etl_add_map_info(s->writer, s->now, files, "Kinds", false, (const char *[]){"File", "Pipe", 0});
    etl_add_map_info(s->writer, s->now, files, "Rights", true,
                     (const char *[]){"Read", "Write", 0});
}

static void add_files(scene *s)
{
    etw_guid files = etl_guid(SAMPLE_FILES);
    add_files_schemas(s, files);
    for (uint8_t level = 4; level <= 5; level++) {
        etl_put_u16(&s->payload, 2);
        etl_put_u32(&s->payload, 0);
        etl_put_utf16z(&s->payload, "é.txt");
        etl_put_u32(&s->payload, 1);
        etl_put_utf16z(&s->payload, "b");
        etl_put_u32(&s->payload, 3);
        add(s, (etl_event){.guid = files, .id = 1, .level = level, .cpu = level});
    }
    etl_put_u32(&s->payload, 1);
    etl_item related = {ETW_ITEM_RELATED_ACTIVITY, {(const uint8_t *)"0123456789abcdef", 16}};
    add(s, (etl_event){.guid = files, .id = 2, .activity = files, .items = {related}});
    put_zeros(s, 2 * WIDE_FIELDS);
    add(s, (etl_event){.guid = files, .id = 3, .pointer_size = 4});
}

static void add_others(scene *s)
{
    static const etl_property value[] = {{"Value", U32}, {0}}, ids[] = {{"ProcessID", U32}, {0}};
    etl_event_info info = {
        etl_guid(SAMPLE_LEGACY), .version = 1, .opcode = 10, .is_classic = true,
        "Acme-Legacy",           "Job",        "Run",        .properties = value};
    etl_add_event_info(s->writer, s->now, &info);
    for (uint8_t version = 1; version <= 2; version++) {
        etl_put_u32(&s->payload, 7);
        add(s, (etl_event){ETL_FULL, info.guid, .opcode = 10, .version = version});
    }
    info = (etl_event_info){etl_guid(KERNEL_PROCESS), 3, 99,
                            .provider = "Microsoft-Windows-Kernel-Process", .properties = ids};
    etl_add_event_info(s->writer, s->now, &info);
    etl_put_u32(&s->payload, PID);
    add(s, (etl_event){.guid = info.guid, .id = 3, .version = 99});
    for (uint16_t i = 0; i < 4; i++)
        add(s, (etl_event){.guid = etl_guid(SAMPLE_UNKNOWN), .id = 1 + i / 2, .level = i});
    etl_put_utf16z(&s->payload, "hello");
    add(s, (etl_event){ETL_STRING, etl_guid(SAMPLE_UNKNOWN)});
    add(s, (etl_event){ETL_MESSAGE, etl_guid(SAMPLE_UNKNOWN), .id = 10});
}

static void add_image(scene *s, uint64_t base, uint32_t time_stamp, const char *path)
{
    etl_put_u64(&s->payload, base);
    etl_put_u64(&s->payload, 0x5000);
    etl_put_u32(&s->payload, base >> 63 ? 0 : PID);
    etl_put_u32(&s->payload, 0);
    etl_put_u32(&s->payload, time_stamp);
    put_zeros(s, 28);
    etl_put_utf16z(&s->payload, path);
    add_kernel(s, ETL_GROUP_IMAGE, 3, 2);
}

static void add_process(scene *s)
{
    put_zeros(s, 8);
    etl_put_u32(&s->payload, PID);
    put_zeros(s, 12 + 8 + 4);
    etl_put_textz(&s->payload, "app.exe");
    etl_put_utf16z(&s->payload, "app.exe");
    add_kernel(s, ETL_GROUP_PROCESS, 3, 3);
    etl_put_u32(&s->payload, PID);
    etl_put_u32(&s->payload, TID);
    put_zeros(s, 7 * 8 + 8);
    add_kernel(s, ETL_GROUP_THREAD, 3, 3);
    add_image(s, APP, 0, "\\Device\\HarddiskVolume2\\Äpps\\app.exe");
    add_image(s, UINT64_C(0xFFFFF80000000000), STAMP, "\\SystemRoot\\system32\\ntoskrnl.exe");
    add_image(s, 0x500000, STAMP, "\\Device\\HarddiskVolume21\\lib.ni.dll");
    add_image(s, 0x510000, STAMP, "\\old.dll");
    add_image(s, 0x520000, STAMP + 1, "\\??\\C:\\replaced.dll");
    add_image(s, 0x530000, STAMP, "\\Device\\Mup\\server\\share\\remote.dll");
}

static void add_sample(scene *s)
{
    etl_put_u64(&s->payload, METHOD + 4);
    etl_put_u32(&s->payload, TID);
    etl_put_u32(&s->payload, 1);
    add_kernel(s, ETL_GROUP_PERFINFO, 46, 2);
    etl_put_u64(&s->payload, (uint64_t)s->now);
    etl_put_u32(&s->payload, PID);
    etl_put_u32(&s->payload, TID);
    etl_put_u64(&s->payload, METHOD + 4);
    etl_put_u64(&s->payload, APP + 0x1010);
    add_kernel(s, ETL_GROUP_STACK_WALK, 32, 2);
}

static void add_method(scene *s)
{
    etl_put_u64(&s->payload, 1);
    etl_put_u64(&s->payload, 2);
    etl_put_u64(&s->payload, METHOD);
    etl_put_u32(&s->payload, 0x100);
    etl_put_u32(&s->payload, 0x6000001);
    etl_put_u32(&s->payload, 0x8);
    etl_put_utf16z(&s->payload, "Acme.Worker");
    etl_put_utf16z(&s->payload, "Work");
    etl_put_utf16z(&s->payload, "void ()");
    etl_put_u16(&s->payload, 1);
    add(s, (etl_event){.guid = etl_guid(RUNTIME), .id = 143, .version = 1, .opcode = 37});
}

static void add_exception(scene *s)
{
    etl_put_utf16z(&s->payload, "System.IO.IOException");
    etl_put_utf16z(&s->payload, "The disk is full.");
    put_zeros(s, 8 + 4 + 2 + 2);
    add(s, (etl_event){.guid = etl_guid(RUNTIME), .id = 80, .version = 1, .opcode = 1});
    etl_put_u32(&s->payload, 1);
    etl_put_u32(&s->payload, 2);
    etl_put_u64(&s->payload, METHOD + 8);
    etl_put_u64(&s->payload, APP + 0x1010);
    add(s, (etl_event){.guid = etl_guid(RUNTIME), .id = 82, .opcode = 82});
}

void sample_save_trace(const char *path)
{
    static scene s;
    s.writer = etl_writer_new(&(etl_options){.frequency = 1818300, .start_raw_time = START});
    s.now = START;
    add_process(&s);
    add_files(&s);
    add_others(&s);
    add_method(&s);
    for (int i = 0; i < 3; i++)
        add_sample(&s);
    add_exception(&s);
    etl_require(etl_save(s.writer, path), "cannot save the sample");
    etl_writer_free(s.writer);
}

void sample_put_image(etl_payload *out, unsigned pointer_size, uint32_t time_stamp,
                      const char *const *pdbs)
{
    enum { PE = 0x80, OPTIONAL = PE + 24, DIRECTORY = 0x200, ADDRESS = 0x1000, DATA = 0x300 };
    size_t directories = OPTIONAL + (pointer_size == 4 ? 96 : 112), section = directories + 128;
    uint8_t *p = memset(out->bytes, 0, DATA);
    memcpy(p, "MZ", 2);
    etl_store(p + 60, PE, 4);
    memcpy(p + PE, "PE", 2);
    etl_store(p + PE + 6, 1, 2);
    etl_store(p + PE + 8, time_stamp, 4);
    etl_store(p + PE + 20, section - OPTIONAL, 2);
    etl_store(p + OPTIONAL, pointer_size == 4 ? 0x10B : 0x20B, 2);
    etl_store(p + OPTIONAL + 56, 0x5000, 4);
    etl_store(p + directories - 4, 16, 4);
    etl_store(p + section + 12, ADDRESS, 4);
    etl_store(p + section + 16, 0x1000, 4);
    etl_store(p + section + 20, DIRECTORY, 4);
    out->size = DATA;
    etl_store(p + DIRECTORY + 12, 13, 4); /* an entry of another type comes first */
    size_t count = 1;
    for (; *pdbs; pdbs++, count++) {
        uint8_t *entry = p + DIRECTORY + 28 * count;
        size_t start = out->size;
        etl_put_bytes(out, "RSDS\0\1\2\3\4\5\6\7\10\11\12\13\14\15\16\17", 20);
        etl_put_u32(out, (uint32_t)count);
        etl_put_textz(out, *pdbs);
        etl_store(entry + 12, 2, 4);
        etl_store(entry + 16, out->size - start, 4);
        etl_store(entry + 24, start, 4);
    }
    etl_store(p + directories + 48, ADDRESS, 4);
    etl_store(p + directories + 52, 28 * count, 4);
}

void sample_save_images(void)
{
    static const char *const images[][4] = {
        {"C:\\Äpps\\app.exe", "d:\\build\\app.pdb"},
        {"C:\\Windows\\system32\\ntoskrnl.exe", "ntkrnlmp.pdb"},
        {"D:\\lib.ni.dll", "lib.ni.pdb", "lib.pdb"},
        {"D:\\old.dll", "old.pdb"},
        {"C:\\replaced.dll", "replaced.pdb"},
        {"C:\\Device\\Mup\\server\\share\\remote.dll", "remote.pdb"}};
    static etl_payload image;
    etw_reporter silent = {0};
    for (size_t i = 0; i < ETW_COUNT_OF(images); i++) {
        sample_put_image(&image, i == 3 ? 4 : 8, STAMP, &images[i][1]);
        etl_require(etw_write_file(images[i][0], image.bytes, image.size, &silent) == ETW_OK,
                    "cannot save an image");
    }
}
