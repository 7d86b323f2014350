/* etwgen list. */
#include <string.h>

#include "base/text.h"
#include "gen/commands.h"
#include "gen/escape.h"
#include "gen/memory.h"

static void print_event(const etwgen_event *event, bool with_c_name)
{
    const etw_descriptor *descriptor = &event->model->descriptor;
    char guid[ETW_GUID_TEXT_SIZE];
    printf("%s\t%u\t%u\t%u\t", etw_guid_format(&descriptor->guid, guid), descriptor->id,
           descriptor->version, (unsigned)descriptor->layout->field_count);
    etw_buffer name = {0};
    etwgen_escape_controls(&name, descriptor->name, strlen(descriptor->name));
    fputs(etwgen_need(etw_buffer_string(&name)), stdout);
    etw_buffer_free(&name);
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
    cli_allow_closed_pipe();
    etwgen_plan plan;
    bool ok = etwgen_plan_load(&plan, &options->inputs);
    for (size_t i = 0; ok && i < plan.provider_count; i++)
        for (size_t j = 0; j < plan.providers[i].event_count; j++)
            print_event(&plan.providers[i].events[j], options->c_names);
    etw_catalog_free(&plan.catalog);
    return etwgen_finish_printing(ok ? CLI_OK : CLI_FAILED);
}
