#include "gen/plan.h"

#include "gen/memory.h"
#include "load/load.h"

void etwgen_strings_add(etwgen_strings *strings, const char *text)
{
    etwgen_must(ETW_GROW(strings->items, strings->capacity, strings->count + 1));
    strings->items[strings->count++] = text;
}

static const char *plural(size_t count)
{
    return count == 1 ? "" : "s";
}

static etw_status load_all(etw_catalog *catalog, const etwgen_inputs *inputs,
                           etw_reporter *reporter)
{
    etw_status first = ETW_OK;
    for (size_t i = 0; i <= inputs->paths.count; i++) {
        etw_status status = i < inputs->paths.count
                                ? etw_load_path(catalog, inputs->paths.items[i], reporter)
                                : etw_catalog_settle(catalog, reporter);
        etwgen_must(status != ETW_NO_MEMORY);
        first = first == ETW_OK ? status : first;
    }
    return first;
}

bool etwgen_plan_load(etwgen_plan *plan, const etwgen_inputs *inputs)
{
    *plan = (etwgen_plan){.prefix = inputs->prefix ? inputs->prefix : ""};
    etw_reporter reporter = {.callback = cli_print_message};
    if (load_all(&plan->catalog, inputs, &reporter) != ETW_OK) {
        size_t errors = reporter.errors, skipped = plan->catalog.skipped_events;
        if (!inputs->keep_going || !plan->catalog.providers) {
            cli_say("%zu error%s, nothing written", errors, plural(errors));
            return false;
        }
        cli_say("%zu error%s; going on without what is named above (%zu event%s, and any file "
                "that could not be read)",
                errors, plural(errors), skipped, plural(skipped));
    }
    etwgen_plan_name(plan);
    return etwgen_plan_select(plan, inputs);
}
