/* Decodes one payload with a generated pair of files, and links no library. */
#include <inttypes.h>
#include <stdio.h>

#include "arena.h"

int main(void)
{
    /* An Alloc event from a 32-bit process: two pointers and a 64-bit size. */
    static const uint8_t payload[] = {0, 0x10, 0, 0, 0x40, 0x10, 0, 0, 24, 0, 0, 0, 0, 0, 0, 0};
    arena_alloc_v0 event;
    etw_stop stop;
    if (arena_alloc_v0_decode(payload, sizeof payload, 4, &event, &stop) != ETW_OK) {
        fprintf(stderr, "cannot read %s at byte %zu\n", stop.field, stop.offset);
        return 1;
    }
    printf("%" PRIu64 " bytes at 0x%" PRIx64 "\n", event.size, event.address);
    return 0;
}
