/* many-kinds TRACE MANIFEST KINDS EVENTS
 *
 * Writes a synthetic trace with events spread at random over KINDS kinds, and the manifest
 * that describes them. */
#include <stdio.h>
#include <stdlib.h>

#include "tests/support/etl_writer.h"

#define PROVIDER "5d1c2b7e-40a9-4c63-9e15-7b3f8a60d2c4"

static bool write_manifest(const char *path, unsigned kinds)
{
    FILE *out = fopen(path, "w");
    if (!out)
        return false;
    fputs("<instrumentationManifest xmlns='http://schemas.microsoft.com/win/2004/08/events' "
          "xmlns:win='http://manifests.microsoft.com/win/2004/08/windows/events'>"
          "<instrumentation><events><provider name='Many-Kinds' guid='{" PROVIDER "}'>\n"
          "<templates><template tid='T'><data name='Handle' inType='win:Pointer'/>"
          "<data name='Size' inType='win:UInt32'/><data name='Path' inType='win:UnicodeString'/>"
          "</template></templates><events>\n",
          out);
    for (unsigned id = 0; id < kinds; id++)
        fprintf(out, "<event value='%u' symbol='Kind%05u' template='T'/>\n", id, id);
    fputs("</events></provider></events></instrumentation></instrumentationManifest>\n", out);
    return fclose(out) == 0;
}

static bool write_trace(const char *path, unsigned kinds, unsigned long events)
{
    static etl_payload payload;
    etl_put_u64(&payload, 0xFFFF800012345678);
    etl_put_u32(&payload, 4096);
    etl_put_utf16z(&payload, "C:\\Windows\\System32\\drivers\\etc\\hosts");
    etl_writer *trace = etl_writer_new(NULL);
    etl_event event = {.guid = etl_guid(PROVIDER), .pid = 4, .payload = etl_blob(&payload)};
    for (uint32_t i = 0, random = 1; i < events; i++) {
        random = random * 1664525u + 1013904223u;
        event.id = (uint16_t)((random >> 8) % kinds);
        event.cpu = i / 16 % 4;
        event.raw_time = i;
        etl_add(trace, &event);
    }
    bool ok = etl_save(trace, path);
    etl_writer_free(trace);
    return ok;
}

int main(int argc, char **argv)
{
    unsigned kinds = argc == 5 ? (unsigned)strtoul(argv[3], NULL, 10) : 0;
    etl_require(kinds >= 1 && kinds < 65534, "usage: many-kinds TRACE MANIFEST KINDS EVENTS");
    return !(write_manifest(argv[2], kinds) &&
             write_trace(argv[1], kinds, strtoul(argv[4], NULL, 10)));
}
