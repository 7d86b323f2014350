#include "etl/input.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/foreign.h"
#include "etl/header.h"

enum {
    MODE_CIRCULAR = 0x2,
    MODE_NEW_FILE = 0x8,
    MODE_IN_MEMORY = 0x400,
    CLOCK_SYSTEM_TIME = 2,
    CLOCK_CPU_CYCLES = 3,
    SYSTEM_HEADER = 32,
    /* The fixed part of TRACE_LOGFILE_HEADER, less its two pointers. */
    LOGFILE_HEADER = 264
};

void etw_input_damage(etw_input *input, uint64_t offset, const char *format, ...)
{
    input->damaged = true;
    if (input->report_count == ETW_MAX_DAMAGE_REPORTS)
        return;
    for (size_t i = 0; i < input->report_count; i++)
        if (input->reported[i] == offset)
            return;
    input->reported[input->report_count++] = offset;

    char cause[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    etw_place place = etw_in_file(input->info.name);
    etw_report(input->reporter, ETW_ERROR, place, "offset %" PRIu64 ": %s", offset, cause);
    if (input->report_count == ETW_MAX_DAMAGE_REPORTS)
        etw_report(input->reporter, ETW_NOTE, place, "any further damage is not listed");
}

/* `header` is the TRACE_LOGFILE_HEADER, and `times` the part of it that follows the time zone. */
static void read_clock(etw_input *input, const uint8_t *header, const uint8_t *times)
{
    uint32_t type = etw_load_u32(times + 24);
    int64_t rate = type == CLOCK_CPU_CYCLES ? etw_load_u32(header + 52) * INT64_C(1000000)
                                            : etw_load_i64(times + 8);
    input->clock_may_step = type == CLOCK_SYSTEM_TIME;
    if (type == CLOCK_SYSTEM_TIME)
        return;
    if (rate < 1 || rate > ETW_MAX_CLOCK_RATE) {
        etw_input_damage(input, ETW_BUFFER_HEADER,
                         "the file header gives a clock of %" PRId64 " Hz; times assume 10 MHz",
                         rate);
        rate = ETW_FILETIME_RATE;
    }
    input->info.clock_frequency = rate;
    input->clock = etw_clock_new(rate, input->header_raw_time, input->info.start_time);
}

static void read_logfile_header(etw_input *input, const uint8_t *header, unsigned pointer_size)
{
    etw_trace_info *info = &input->info;
    const uint8_t *zone = header + 56 + 2 * pointer_size, *times = zone + 176;
    info->anchored = true;
    info->os_major = header[4];
    info->os_minor = header[5];
    info->os_build = etw_load_u32(header + 8);
    info->processors = etw_load_u32(header + 12);
    info->end_time = etw_load_i64(header + 16);
    info->pointer_size = etw_load_u32(header + 44);
    info->events_lost = etw_load_u32(header + 48);
    info->time_zone_bias = etw_load_i32(zone);
    info->boot_time = etw_load_i64(times);
    info->start_time = etw_load_i64(times + 16);
    info->buffers_lost = etw_load_u32(times + 28);

    uint32_t mode = etw_load_u32(header + 32);
    input->buffer_size = etw_load_u32(header);
    input->may_wrap = mode & (MODE_CIRCULAR | MODE_IN_MEMORY);
    if (info->end_time && !input->may_wrap && !(mode & MODE_NEW_FILE))
        input->buffers_expected = etw_load_u32(header + 36);
    read_clock(input, header, times);
}

/* `start` is the first `size` bytes of the file. */
static bool find_logfile_header(etw_input *input, const uint8_t *start, size_t size)
{
    const uint8_t *record = start + ETW_BUFFER_HEADER;
    if (size < ETW_BUFFER_HEADER + SYSTEM_HEADER || record[3] != ETW_HEADER_MARKER ||
        (record[2] != ETW_HEADER_SYSTEM32 && record[2] != ETW_HEADER_SYSTEM64) ||
        etw_load_u16(record + 6) != 0)
        return false;
    unsigned pointer_size = etw_header_shapes[record[2]].pointer_size;
    size_t needed = SYSTEM_HEADER + LOGFILE_HEADER + 2 * pointer_size;
    if (etw_load_u16(record + 4) < needed || size < ETW_BUFFER_HEADER + needed)
        return false;
    input->header_size = etw_load_u16(record + 4);
    input->header_raw_time = etw_load_i64(record + 16);
    unsigned compression = etw_load_u16(start + 44);
    if (compression == ETW_LZNT1 || compression == ETW_XPRESS_HUFFMAN)
        input->compression = (etw_compression)compression;
    read_logfile_header(input, record + SYSTEM_HEADER, pointer_size);
    return true;
}

static etw_status open_without_header(etw_input *input, etw_blob start)
{
    etw_place place = etw_in_file(input->info.name);
    if (start.size == 0 && input->info.size)
        return etw_fail(input->reporter, ETW_IO, place, "offset 0: cannot read the file");
    const char *foreign = etw_foreign_file(start);
    if (!foreign && start.size >= 4 && memcmp(start.bytes, "PK\3\4", 4) == 0)
        foreign = "a zip archive";
    if (foreign)
        return etw_fail(input->reporter, ETW_INVALID, place, "this is %s, not an .etl trace",
                        foreign);
    uint64_t last_used;
    if (etw_input_search(input, 0, &last_used) == input->info.size)
        return etw_fail(input->reporter, ETW_INVALID, place,
                        "not an .etl trace: it has no file header and no buffer of records");
    input->may_wrap = true;
    etw_input_damage(input, ETW_BUFFER_HEADER,
                     "the file header is gone, so times are unanchored: they are not UTC, but the "
                     "raw clock, taken as 10 MHz since 1601");
    return ETW_OK;
}

etw_status etw_input_open(etw_input *input)
{
    etw_source *source = input->source;
    input->info.name = source->name;
    input->info.size = source->size;
    input->info.clock_frequency = ETW_FILETIME_RATE;
    input->info.pointer_size = 8;
    input->clock = etw_clock_new(ETW_FILETIME_RATE, 0, 0);
    input->compression = ETW_XPRESS;

    uint8_t start[ETW_BUFFER_HEADER + SYSTEM_HEADER + LOGFILE_HEADER + 16];
    size_t size = source->size < sizeof start ? (size_t)source->size : sizeof start;
    size = size ? source->read_at(source, 0, start, size) : 0;
    return find_logfile_header(input, start, size)
               ? ETW_OK
               : open_without_header(input, (etw_blob){start, size});
}

void etw_input_close(etw_input *input)
{
    input->source->close(input->source);
    free(input->extents);
    free(input->streams);
}
