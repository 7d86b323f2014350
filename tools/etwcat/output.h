/* Where etwcat's bytes go, and in which format. */
#ifndef ETWCAT_OUTPUT_H
#define ETWCAT_OUTPUT_H

#include "decode/session.h"
#include "selection.h"

typedef struct {
    etw_new_file file;
    bool is_terminal;
    int error; /* the errno of the write that failed, or 0 */
} etwcat_output;

etw_status etwcat_output_open(etwcat_output *output, const etwcat_options *options);

/* An etw_sink_fn. Nothing is held back, so live events show at once. */
bool etwcat_output_write(const char *bytes, size_t size, void *output);

/* Reports a failed write, unless its reader had only stopped reading. */
etw_status etwcat_output_close(etwcat_output *output, bool keep);

/* Returns NULL when out of memory. */
etw_writer *etwcat_new_writer(const etwcat_options *options, etwcat_output *output,
                              etw_session *session, const etwcat_selection *selection);

#endif
