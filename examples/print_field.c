/* Prints one field of every event that has it, whatever schema describes the event. */
#include <etw/kit.h>

#include "example.h"

static void on_event(const etw_event *event, void *name)
{
    const etw_descriptor *kind = event->descriptor;
    const etw_field *field = kind ? etw_layout_find(kind->layout, name) : NULL;
    const void *member = field ? etw_event_member(event, field) : NULL;
    if (!member || field->count.rule != ETW_RULE_NONE)
        return;
    char text[1024];
    if (field->wire == ETW_WIRE_UTF16)
        copy_utf16(*(const etw_utf16 *)member, text, sizeof text);
    else if (field->wire == ETW_WIRE_TEXT)
        copy_text(*(const etw_text *)member, text, sizeof text);
    else if (field->wire <= ETW_WIRE_POINTER)
        snprintf(text, sizeof text, "0x%" PRIx64, etw_member_integer(field, member));
    else
        return;
    puts(text);
}

int main(int argc, char **argv)
{
    require_arguments(argc >= 3, "print_field FIELD TRACE [SCHEMA]...");
    etw_session *session = talking(etw_kit_session_new());
    etw_session_on_other(session, on_event, argv[1]);
    check(etw_kit_add_trace(session, argv[2]));
    for (int i = 3; i < argc; i++)
        check(etw_kit_add_schema(session, argv[i]));
    return run(session);
}
