/* The predefined names of manifests, which reading and export share. */
#ifndef ETW_LOAD_VOCABULARY_H
#define ETW_LOAD_VOCABULARY_H

#include <stdint.h>

typedef struct {
    const char *name;
    uint64_t value;
} etw_term;

/* Each list ends with a NULL name. The usual name of a value comes first. */
extern const etw_term etw_in_type_terms[], etw_out_type_terms[];
extern const etw_term etw_level_terms[], etw_opcode_terms[], etw_keyword_terms[];
extern const etw_term etw_channel_terms[];
extern const etw_term etw_rule_terms[];   /* for x:length and x:count */
extern const etw_term etw_format_terms[]; /* for x:format */

/* What follows the first colon, or all of the name. */
const char *etw_without_prefix(const char *name);

/* Both return NULL if there is none. Prefixes and letter case are ignored, since real files have
 * wrong ones. */
const etw_term *etw_term_named(const etw_term *terms, const char *name);
const etw_term *etw_term_for(const etw_term *terms, uint64_t value);

#endif
