/* Reads a decoded struct through its descriptor. */
#include <string.h>

#include "base/text.h"
#include "etw/etw.h"

const etw_field *etw_layout_find(const etw_layout *layout, const char *name)
{
    const etw_field *other_case = NULL;
    for (uint32_t i = 0; i < layout->field_count; i++) {
        const etw_field *field = &layout->fields[i];
        if (strcmp(field->name, name) == 0)
            return field;
        if (!other_case && etw_same_word(field->name, name))
            other_case = field;
    }
    return other_case;
}

const void *etw_event_member(const etw_event *event, const etw_field *field)
{
    if (!field || !event->descriptor)
        return NULL;
    uintptr_t offset = (uintptr_t)field - (uintptr_t)event->descriptor->layout->fields;
    if (offset >= event->field_count * sizeof *field)
        return NULL;
    return (const uint8_t *)event->fields + field->member;
}

uint64_t etw_member_integer(const etw_field *field, const void *member)
{
    switch (field->wire) {
    case ETW_WIRE_I8:
        return (uint64_t)(int64_t) * (const int8_t *)member;
    case ETW_WIRE_U8:
        return *(const uint8_t *)member;
    case ETW_WIRE_I16:
        return (uint64_t)(int64_t) * (const int16_t *)member;
    case ETW_WIRE_U16:
    case ETW_WIRE_U16BE:
        return *(const uint16_t *)member;
    case ETW_WIRE_I32:
        return (uint64_t)(int64_t) * (const int32_t *)member;
    case ETW_WIRE_U32:
    case ETW_WIRE_U32BE:
        return *(const uint32_t *)member;
    case ETW_WIRE_I64:
    case ETW_WIRE_U64:
    case ETW_WIRE_POINTER:
        return *(const uint64_t *)member;
    default:
        return 0;
    }
}
