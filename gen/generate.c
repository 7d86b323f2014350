/* etwgen generate. */
#include "base/pool.h"
#include "gen/commands.h"
#include "gen/embedded.h"
#include "gen/folder.h"
#include "gen/identifier.h"
#include "gen/memory.h"
#include "gen/script.h"
#include "load/encoding.h"

/* Enough to pay for starting an interpreter. */
enum { EVENTS_PER_SHARE = 2000, MAX_TEMPLATE = 16 << 20 };

/* Some of the providers, for one thread. */
typedef struct {
    etw_job job;
    etwgen_script script;
    bool ok;
} share;

static void run_share(etw_job *job)
{
    share *work = (share *)job;
    work->ok = etwgen_script_run(&work->script);
}

static size_t divide(const etwgen_plan *plan, bool writers, share *shares)
{
    size_t count = 0, events = EVENTS_PER_SHARE;
    for (size_t i = 0; i < plan->provider_count; i++) {
        if (events >= EVENTS_PER_SHARE) {
            shares[count].job.run = run_share;
            shares[count++].script = (etwgen_script){
                .module = "provider", .providers = {&plan->providers[i], 0}, .writers = writers};
            events = 0;
        }
        shares[count - 1].script.providers.count++;
        events += plan->providers[i].event_count + 1;
    }
    return count;
}

bool etwgen_emit_providers(const etwgen_plan *plan, bool writers, etwgen_outputs *outputs)
{
    share *shares = etwgen_need(calloc(plan->provider_count + 1, sizeof *shares));
    size_t count = divide(plan, writers, shares);
    unsigned processors = etw_processor_count();
    etw_pool *pool = etw_pool_new(count < processors ? (unsigned)count : processors);
    for (size_t i = 0; i < count; i++)
        etw_pool_submit(pool, &shares[i].job);
    bool ok = true;
    for (size_t i = 0; i < count; i++) {
        etw_pool_wait(pool, &shares[i].job);
        etwgen_outputs_take(outputs, &shares[i].script.outputs);
        ok = ok && shares[i].ok;
    }
    etw_pool_free(pool);
    free(shares);
    return ok;
}

static bool emit_c(etwgen_script *script, const etwgen_plan *plan, bool writers)
{
    script->module = "register_all";
    return etwgen_script_run(script) && etwgen_emit_providers(plan, writers, &script->outputs);
}

static bool emit_template(etwgen_script *script, const char *name)
{
    script->module = "sandbox";
    script->source_name = name;
    if (strcmp(name, "markdown") == 0) {
        const etwgen_embedded *file = etwgen_embedded_find("gen/templates/markdown.lua");
        script->source = (etw_blob){file->bytes, file->size};
        return etwgen_script_run(script);
    }
    etw_buffer saved = {0}, source = {0};
    bool ok = etw_read_file(name, MAX_TEMPLATE, cli_reporter(), &saved) == ETW_OK;
    if (ok) {
        etw_blob content = {etwgen_need(etw_buffer_string(&saved)), saved.size};
        script->source.bytes = etwgen_need(etw_decode_text_file(content, &source));
        script->source.size = source.size;
        ok = etwgen_script_run(script);
    }
    etw_buffer_free(&saved);
    etw_buffer_free(&source);
    return ok;
}

static bool generate(const etwgen_options *options, const etwgen_plan *plan)
{
    etwgen_script script = {.prefix = plan->prefix,
                            .providers = {plan->providers, plan->provider_count}};
    etwgen_folder folder = {.path = options->output, .check = options->check};
    etwgen_words record;
    if (options->template_name) {
        const char *name = etwgen_base_name(options->template_name);
        etwgen_to_words(name, strlen(name), &record);
        folder.record = record.text;
    }
    bool ok = options->template_name ? emit_template(&script, options->template_name)
                                     : emit_c(&script, plan, options->writers);
    if (!ok)
        cli_say("nothing written");
    ok = ok && etwgen_folder_update(&folder, &script.outputs);
    if (ok && options->depfile && !options->check)
        ok = etwgen_write_depfile(options, &script.outputs);
    etwgen_outputs_free(&script.outputs);
    return ok;
}

int etwgen_generate(const etwgen_options *options)
{
    etwgen_plan plan;
    bool ok = etwgen_plan_load(&plan, &options->inputs) && generate(options, &plan);
    etw_catalog_free(&plan.catalog);
    return ok ? CLI_OK : CLI_FAILED;
}
