/* The schemas of schemas/, which are built into etwgen. */
#ifndef ETWGEN_BUNDLED_H
#define ETWGEN_BUNDLED_H

#include "schema/model.h"

etw_status etwgen_load_bundled(etw_catalog *catalog, etw_reporter *reporter);

/* Replaces each event from a trace that a bundled schema corrects, as reading that trace would. */
etw_status etwgen_apply_corrections(etw_catalog *catalog, etw_reporter *reporter);

#endif
