/* --live: prints events as they arrive. */
#ifndef ETWCAT_LIVE_H
#define ETWCAT_LIVE_H

#include "stacks.h"

/* These take the places of etwcat_stacks_survey and etw_dump_run. */
etw_status etwcat_live_stacks(etwcat_stacks *stacks, etw_session *session,
                              const etwcat_options *options, etw_dump *dump);
etw_status etwcat_live_run(const etwcat_stacks *stacks, etw_session *session,
                           const etwcat_options *options, etw_dump *dump);

#endif
