/* The schemas of schemas/, which are built into etwgen. */
#ifndef ETWGEN_BUNDLED_H
#define ETWGEN_BUNDLED_H

#include "schema/model.h"

etw_status etwgen_load_bundled(etw_catalog *catalog, etw_reporter *reporter);

/* Gives each event from a trace the fields that etwcat would decode it with: those of a bundled
 * schema, if that is a correction or reads all that the trace describes. */
etw_status etwgen_prefer_bundled(etw_catalog *catalog, etw_reporter *reporter);

#endif
