/* --registered: the providers that are registered on this Windows machine. */
#ifndef ETWGEN_REGISTERED_H
#define ETWGEN_REGISTERED_H

#include "gen/plan.h"

etw_status etwgen_load_registered(etw_catalog *catalog, const etwgen_inputs *inputs,
                                  etw_reporter *reporter);

#endif
