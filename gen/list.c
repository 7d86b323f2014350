/* etwgen list. */
#include <string.h>

#include "base/text.h"
#include "gen/commands.h"
#include "gen/memory.h"

/* Escapes what would split the line or its columns, or act on a terminal. */
static void print_text(const char *text)
{
    for (size_t left = strlen(text); left > 0;) {
        uint32_t point = 0;
        size_t size = etw_utf8_decode((const uint8_t *)text, left, &point);
        if (size == 0 || etw_is_control(point))
            printf("\\u%04x", size ? (unsigned)point : 0xFFFDu);
        else
            fwrite(text, 1, size, stdout);
        size += size == 0;
        text += size;
        left -= size;
    }
}

static void print_event(const etwgen_event *event, bool with_c_name)
{
    const etw_descriptor *descriptor = &event->model->descriptor;
    char guid[ETW_GUID_TEXT_SIZE];
    printf("%s\t%u\t%u\t%u\t", etw_guid_format(&descriptor->guid, guid), descriptor->id,
           descriptor->version, (unsigned)descriptor->layout->field_count);
    print_text(descriptor->name);
    if (with_c_name)
        printf("\t%s", event->c_name);
    putchar('\n');
}

int etwgen_finish_printing(int status)
{
    etw_new_file output = {.stream = stdout};
    return cli_output_close(&output, true) == ETW_OK ? status : CLI_FAILED;
}

int etwgen_list(const etwgen_options *options)
{
    etwgen_plan plan;
    bool ok = etwgen_plan_load(&plan, &options->inputs);
    for (size_t i = 0; ok && i < plan.provider_count; i++)
        for (size_t j = 0; j < plan.providers[i].event_count; j++)
            print_event(&plan.providers[i].events[j], options->c_names);
    etw_catalog_free(&plan.catalog);
    return etwgen_finish_printing(ok ? CLI_OK : CLI_FAILED);
}
