#include "decode/kind.h"

bool etw_kind_decode(const etw_kind *kind, const etw_record *record, void *scratch,
                     etw_event *event)
{
    const etw_descriptor *descriptor = kind->descriptor;
    *event = (etw_event){record, kind->provider, descriptor, descriptor ? scratch : NULL,
                         0,      ETW_OK,         {NULL, 0}};
    if (!descriptor)
        return false;
    if (descriptor->decode &&
        descriptor->decode(record->payload, record->payload_size, record->pointer_size, scratch,
                           &event->stop) == ETW_OK) {
        event->field_count = etw_count_present(descriptor->layout, scratch);
        return true;
    }
    event->status =
        etw_table_decode(descriptor->layout, record->payload, record->payload_size,
                         record->pointer_size, scratch, &event->stop, &event->field_count);
    return false;
}
