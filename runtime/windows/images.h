/* Makes the records that Windows' merging adds about images and volumes, from the files of this
 * machine. Only local drives are read, so that no event can make us reach for the network. */
#ifndef ETW_WINDOWS_IMAGES_H
#define ETW_WINDOWS_IMAGES_H

#include "etw/record.h"
#include "windows/win32.h"

typedef struct etw_images etw_images;
typedef void etw_emit_fn(const etw_record *record, void *context);

/* Returns NULL when out of memory. */
etw_images *etw_images_new(const etw_win32 *win);
void etw_images_free(etw_images *images);

/* If the record is an image event and its file is still the same, emits an ImageID record and a
 * DbgID record for each PDB, all at its time. Fails only for memory, and reports nothing. */
etw_status etw_images_describe(etw_images *images, const etw_record *record, etw_emit_fn *emit,
                               void *context);

/* Emits a VolumeMapping record for each local drive, at the time of `when`. */
void etw_images_describe_volumes(const etw_images *images, const etw_record *when,
                                 etw_emit_fn *emit, void *context);

/* A classic record with the time, ids and pointer size of its subject. */
etw_record etw_record_beside(const etw_record *subject, const etw_guid *guid, uint8_t opcode,
                             uint8_t version, etw_blob payload);

#endif
