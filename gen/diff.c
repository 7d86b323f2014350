/* etwgen diff. */
#include "gen/commands.h"
#include "gen/memory.h"
#include "gen/script.h"

static int compare(const etwgen_plan *old, const etwgen_plan *new, bool json)
{
    etwgen_script script = {.module = "diff",
                            .old_providers = {old->providers, old->provider_count},
                            .providers = {new->providers, new->provider_count},
                            .json = json};
    bool ran = etwgen_script_run(&script);
    const etw_buffer *report = ran ? &etwgen_output_at(&script.outputs, 0)->text : NULL;
    if (report)
        fwrite(report->bytes, 1, report->size, stdout);
    etwgen_outputs_free(&script.outputs);
    return etwgen_finish_printing(ran && script.answer ? CLI_OK : CLI_FAILED);
}

int etwgen_diff(const etwgen_options *options)
{
    if (options->inputs.paths.count != 2)
        cli_usage_error("diff takes two files or folders, OLD and NEW");
    cli_allow_closed_pipe();
    etwgen_plan plans[2];
    bool ok = true;
    for (size_t i = 0; i < 2; i++) {
        etwgen_inputs side = options->inputs;
        side.paths = (etwgen_strings){&options->inputs.paths.items[i], 1, 0};
        ok = etwgen_plan_read(&plans[i], &side) && ok;
    }
    ok = ok && etwgen_plans_select(plans, 2, &options->inputs) &&
         etwgen_plan_check_size(&plans[0]) && etwgen_plan_check_size(&plans[1]);
    int status = ok ? compare(&plans[0], &plans[1], options->json) : CLI_FAILED;
    etw_catalog_free(&plans[0].catalog);
    etw_catalog_free(&plans[1].catalog);
    return status;
}
