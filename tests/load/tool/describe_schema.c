/* describe_schema [--layouts | --round-trip] FILE...
 *
 * Prints the model of each file, loaded by itself: all of it, or only keys and fields. With
 * --round-trip it prints a count, and fails if a provider's export reads back differently. */
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "load/export.h"
#include "load/load.h"
#include "tests/load/describe.h"

static void print_message(etw_severity severity, const char *text, void *context)
{
    (void)severity, (void)context;
    fprintf(stderr, "%s\n", text);
}

static void describe_layouts(etw_buffer *out, const etw_model_provider *provider)
{
    for (const etw_model_event *event = provider->events; event; event = event->next) {
        const etw_descriptor *key = &event->descriptor;
        char guid[ETW_GUID_TEXT_SIZE];
        etw_buffer_printf(out, "%s %u v%u ", etw_guid_format(&key->guid, guid), key->id,
                          key->version);
        describe_fields(out, event->fields, false);
        etw_buffer_add_string(out, "\n");
    }
}

static void count_message(etw_severity severity, const char *text, void *count)
{
    print_message(severity, text, NULL);
    ++*(int *)count;
}

static bool survives_export(const etw_model_provider *provider)
{
    etw_buffer xml = {0}, before = {0}, after = {0};
    etw_catalog copy = {0};
    int messages = 0;
    etw_reporter reporter = {.callback = count_message, .context = &messages};
    if (etw_export_provider(provider, &xml))
        etw_load_manifest(&copy, "export", (etw_blob){(uint8_t *)xml.bytes, xml.size}, &reporter);
    describe_provider(&before, provider);
    if (copy.providers)
        describe_provider(&after, copy.providers);
    bool same = !messages && strcmp(etw_buffer_string(&before), etw_buffer_string(&after)) == 0;
    if (!same)
        fprintf(stderr, "%s: its export differs\n", provider->place.file);
    etw_buffer_free(&xml);
    etw_buffer_free(&before);
    etw_buffer_free(&after);
    etw_catalog_free(&copy);
    return same;
}

int main(int count, char **arguments)
{
    const char *mode = count > 1 && arguments[1][0] == '-' ? arguments[1] : "";
    bool round_trip = strcmp(mode, "--round-trip") == 0, failed = false;
    etw_reporter reporter = {.callback = round_trip ? NULL : print_message};
    etw_buffer out = {0};
    size_t providers = 0;
    for (int i = *mode ? 2 : 1; i < count; i++) {
        etw_catalog catalog = {0};
        etw_load_path(&catalog, arguments[i], &reporter);
        etw_catalog_settle(&catalog, &reporter);
        for (const etw_model_provider *each = catalog.providers; each; each = each->next) {
            providers++;
            if (round_trip)
                failed |= !survives_export(each);
            else
                (*mode ? describe_layouts : describe_provider)(&out, each);
        }
        etw_catalog_free(&catalog);
    }
    if (round_trip)
        etw_buffer_printf(&out, "%zu providers\n", providers);
    fputs(etw_buffer_string(&out), stdout);
    etw_buffer_free(&out);
    return round_trip ? failed : reporter.errors != 0;
}
