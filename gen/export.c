/* etwgen export. */
#include "load/export.h"
#include "cli/console.h"
#include "gen/commands.h"
#include "gen/memory.h"

static etw_model_provider *copy_selected(etw_arena *arena, const etwgen_provider *provider)
{
    etw_model_provider *copy =
        etwgen_need(etw_arena_copy(arena, provider->model, sizeof *provider->model));
    etw_model_event **link = &copy->events;
    copy->event_count = provider->event_count;
    copy->last_event = NULL;
    for (size_t i = 0; i < provider->event_count; i++) {
        *link = copy->last_event =
            etwgen_need(etw_arena_copy(arena, provider->events[i].model, sizeof **link));
        link = &copy->last_event->next;
    }
    *link = NULL;
    return copy;
}

/* Leaves in the catalog only what the plan has kept. */
static void keep_selected(etwgen_plan *plan)
{
    etw_catalog *catalog = &plan->catalog;
    etw_model_provider **link = &catalog->providers;
    for (size_t i = 0; i < plan->provider_count; i++) {
        *link = catalog->last_provider = copy_selected(&catalog->arena, &plan->providers[i]);
        link = &catalog->last_provider->next;
    }
    *link = NULL;
}

int etwgen_export(const etwgen_options *options)
{
    etwgen_plan plan;
    bool ok = etwgen_plan_load(&plan, &options->inputs);
    if (ok) {
        keep_selected(&plan);
        cli_hold_interrupts();
        ok = etw_export_catalog(&plan.catalog, options->output, cli_reporter()) == ETW_OK;
        cli_release_interrupts();
    }
    etw_catalog_free(&plan.catalog);
    return ok ? CLI_OK : CLI_FAILED;
}
