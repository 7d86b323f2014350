#include "tests/load/fixture.h"

#include "tests/load/describe.h"

etw_catalog catalog;
test_messages messages;
static etw_buffer description;

etw_reporter *start_loading(void)
{
    etw_catalog_free(&catalog);
    return test_messages_init(&messages);
}

etw_blob blob_of(const char *text)
{
    return (etw_blob){(const uint8_t *)text, strlen(text)};
}

static etw_status settled(etw_status loaded)
{
    etw_status status = etw_catalog_settle(&catalog, &messages.reporter);
    return loaded != ETW_OK ? loaded : status;
}

etw_status load_manifest(const char *text)
{
    return settled(etw_load_manifest(&catalog, "acme.man", blob_of(text), start_loading()));
}

etw_status load_mof(const char *text)
{
    return settled(etw_load_mof(&catalog, "acme.mof", blob_of(text), start_loading()));
}

const etw_model_event *event_at(size_t index)
{
    const etw_model_event *event = catalog.providers ? catalog.providers->events : NULL;
    while (event && index--)
        event = event->next;
    ck_assert_msg(event, "no such event; the messages are: %.1000s", messages.text);
    return event;
}

const char *fields_of(size_t index)
{
    description.size = 0;
    describe_fields(&description, event_at(index)->fields, true);
    return etw_buffer_string(&description);
}

const char *whole_model(void)
{
    description.size = 0;
    for (const etw_model_provider *each = catalog.providers; each; each = each->next)
        describe_provider(&description, each);
    return etw_buffer_string(&description);
}
