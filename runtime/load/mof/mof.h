/* The parts of the MOF reader. */
#ifndef ETW_LOAD_MOF_MOF_H
#define ETW_LOAD_MOF_MOF_H

#include "load/loader.h"

enum { ETW_MOF_MAX_ANCESTORS = 32 };

typedef struct etw_mof_value {
    struct etw_mof_value *next;
    const char *text; /* of a string, a number or a word alike */
} etw_mof_value;

typedef struct etw_mof_qualifier {
    struct etw_mof_qualifier *next;
    const char *name;
    etw_mof_value *values;
    size_t value_count;
    unsigned line;
} etw_mof_qualifier;

typedef struct etw_mof_property {
    struct etw_mof_property *next;
    etw_mof_qualifier *qualifiers;
    const char *type, *name;
    const char *array_size; /* between the brackets: perhaps empty, or NULL if there are none */
    unsigned line;
    size_t qualifiers_size; /* in the file, as a measure of the work that they make */
    const etw_map *map;     /* built on first use */
} etw_mof_property;

typedef struct etw_mof_class {
    struct etw_mof_class *next;
    etw_mof_qualifier *qualifiers;
    etw_mof_property *properties;
    const char *name, *parent_name; /* the latter may be NULL */
    unsigned line;
    size_t qualifiers_size;
    struct etw_mof_class *parent; /* NULL if the file does not define it */
    bool is_broken;               /* by a syntax error, which has been reported */
    etw_model_provider *provider; /* of the top class of a family, once made */
} etw_mof_class;

typedef struct {
    etw_loader loader;
    etw_mof_class *classes;
    etw_dict class_names; /* each to the last class that has it */
} etw_mof;

/* Returns the classes of `size` bytes of terminated text, in the loader's scratch arena. */
etw_mof_class *etw_mof_parse(etw_loader *loader, const char *text, size_t size);

/* Returns NULL if the list lacks the qualifier, or has it set to false. */
const etw_mof_qualifier *etw_mof_find(const etw_mof_qualifier *list, const char *name);

/* The qualifier's first value, or NULL. */
const char *etw_mof_text(const etw_mof_qualifier *list, const char *name);

/* The payload that a class and its ancestors describe. Returns NULL only if the loader stopped. */
etw_template *etw_mof_template(etw_mof *mof, etw_model_provider *provider,
                               const etw_mof_class *type);

/* The labels that a property gives to its values. Returns their number. The entries are in the
 * scratch arena, and their labels in the catalog's. */
size_t etw_mof_labels(etw_mof *mof, const etw_mof_property *property, etw_map_entry **entries,
                      bool *is_bits);

#endif
