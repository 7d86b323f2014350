/* Tells the kind of a schema file from its content. */
#ifndef ETW_LOAD_SNIFF_H
#define ETW_LOAD_SNIFF_H

#include "etw/values.h"

typedef enum {
    ETW_TEXT_OTHER,
    ETW_TEXT_BINARY, /* not text at all */
    ETW_TEXT_XML,
    ETW_TEXT_MOF
} etw_text_kind;

typedef struct {
    etw_text_kind kind;
    bool is_for_etw;  /* a folder's other XML and MOF files are passed over */
    bool starts_well; /* more of the file could yet make it XML or MOF */
} etw_sniffed;

/* Returns false when out of memory. */
bool etw_sniff_text(etw_blob content, etw_sniffed *sniffed);

#endif
