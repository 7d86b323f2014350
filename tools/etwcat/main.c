/* etwcat: prints the records of traces. */
#include "cli/progress.h"
#include "etw/kit.h"
#include "live.h"
#include "lua/where.h"
#include "output.h"
#include "output/dump.h"
#include "output/gaps.h"
#include "selection.h"
#include "stacks.h"

static bool set_up(etw_session *session, const etwcat_options *options)
{
    etw_session_on_message(session, cli_print_message, NULL);
    etw_session_set_threads(session, options->threads ? options->threads : etw_processor_count());
    etw_session_set_look_ahead(session, !options->no_look_ahead);
    bool all_added = cli_add_each(session, &options->modules, etw_kit_add_module);
    all_added &= cli_add_each(session, &options->schemas, etw_kit_add_schema);
    return cli_add_each(session, &options->traces, etw_kit_add_trace) && all_added;
}

static etw_status dump_records(etw_session *session, const etwcat_options *options,
                               etwcat_selection *selection, etwcat_output *output)
{
    etw_writer *writer = etwcat_new_writer(options, output, session, selection->tracker);
    etw_dump *dump = etw_dump_new(session, writer, etwcat_output_write, output);
    if (!dump)
        return ETW_NO_MEMORY;
    if (!options->quiet)
        etw_dump_on_progress(dump, cli_progress);
    etwcat_stacks stacks = {0};
    bool is_live = options->live.logger != NULL;
    etw_status status = is_live ? etwcat_live_stacks(&stacks, session, options, dump)
                                : etwcat_stacks_survey(&stacks, session, options);
    if (status == ETW_OK)
        status = etwcat_selection_add_hooks(selection, dump);
    if (status == ETW_OK)
        status = etwcat_stacks_add_hook(&stacks, dump);
    etwcat_where *where = NULL;
    etw_cell_options keys = etwcat_cell_options(options);
    if (status == ETW_OK && options->wheres.count)
        status = etwcat_where_add_hook(&where, &options->wheres, &keys, session, dump);
    if (status == ETW_OK)
        status = etwcat_selection_add_limit(selection, dump);
    if (status == ETW_OK)
        status = is_live ? etwcat_live_run(&stacks, session, options, dump) : etw_dump_run(dump);
    cli_progress_clear();
    if (!output->error && (status == ETW_OK || status == ETW_DAMAGED)) {
        etwcat_selection_report(selection);
        etwcat_where_report(where);
    }
    if (!output->error && !options->quiet && !options->selection.is_summary) {
        etw_dump_report(dump);
        etwcat_stacks_report(&stacks);
    }
    if (!output->error)
        etw_report_lost_events(session);
    etw_dump_free(dump);
    etwcat_where_free(where);
    etwcat_stacks_free(&stacks);
    return status;
}

/* With nothing to read, an existing output file is left alone. */
static bool run(etw_session *session, const etwcat_options *options)
{
    bool all_added = set_up(session, options);
    etwcat_output output;
    if ((!options->live.logger && !etw_reader_input_count(etw_session_reader(session))) ||
        etwcat_output_open(&output, options) != ETW_OK)
        return false;
    etwcat_selection selection;
    etw_status status = etwcat_selection_survey(&selection, session, options);
    if (status == ETW_OK)
        status = dump_records(session, options, &selection, &output);
    etwcat_selection_free(&selection);
    etw_status closing = etwcat_output_close(&output, status == ETW_OK || status == ETW_DAMAGED);
    return all_added && status == ETW_OK && closing == ETW_OK;
}

int main(int argc, char **argv)
{
    cli_start("etwcat", &argc, &argv);
    etwcat_options options;
    etwcat_parse(&options, argc, argv);
    etw_session *session = etw_kit_session_new();
    if (!session)
        cli_say("error: %s", etw_status_text(ETW_NO_MEMORY));
    bool is_done = session && run(session, &options);
    etw_session_free(session);
    etwcat_options_free(&options);
    return is_done ? CLI_OK : CLI_FAILED;
}
