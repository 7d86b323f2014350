#include "decode/kind.h"

bool etw_kind_decode(const etw_kind *kind, const etw_record *record, void *scratch,
                     etw_event *event)
{
    const etw_descriptor *descriptor = kind->descriptor;
    *event = (etw_event){record, kind->provider, descriptor, descriptor ? scratch : NULL,
                         0,      ETW_OK,         {NULL, 0}};
    if (!descriptor)
        return false;
    const uint8_t *payload = record->payload;
    size_t size = record->payload_size;
    unsigned pointer_size = record->pointer_size;
    if (descriptor->decode
            ? descriptor->decode(payload, size, pointer_size, scratch, &event->stop) == ETW_OK
            : kind->steps && etw_steps_decode(kind->steps, payload, size, pointer_size, scratch,
                                              &event->stop)) {
        event->field_count = etw_count_present(descriptor->layout, scratch);
        return descriptor->decode != NULL;
    }
    event->status = etw_table_decode(descriptor->layout, payload, size, pointer_size, scratch,
                                     &event->stop, &event->field_count);
    return false;
}
