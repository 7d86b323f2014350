/* The parts of the manifest writer. */
#ifndef ETW_LOAD_EXPORT_EXPORTER_H
#define ETW_LOAD_EXPORT_EXPORTER_H

#include "base/buffer.h"
#include "base/dict.h"
#include "schema/model.h"

/* In the order in which a manifest has them. Events fill the others as they need them. */
typedef enum {
    ETW_SECTION_CHANNELS,
    ETW_SECTION_LEVELS,
    ETW_SECTION_TASKS,
    ETW_SECTION_OPCODES,
    ETW_SECTION_KEYWORDS,
    ETW_SECTION_MAPS,
    ETW_SECTION_TEMPLATES,
    ETW_SECTION_EVENTS,
    ETW_SECTION_STRINGS,
    ETW_SECTION_COUNT
} etw_section_kind;

typedef struct {
    etw_buffer xml;
    etw_dict ids;   /* by whatever tells its items apart */
    etw_dict taken; /* ids in lower case */
} etw_section;

typedef struct {
    etw_section sections[ETW_SECTION_COUNT];
    etw_dict maps_seen; /* ids by address */
    const char *keyword_ids[64];
    etw_buffer key;
    etw_arena arena;
    bool failed;
} etw_exporter;

/* Whether an attribute gives the text back as it is. */
bool etw_export_is_plain(const char *text);

/* Adds ` NAME="TEXT"`, and x:NAME too unless the text is plain. NULL adds nothing. */
void etw_export_attribute(etw_buffer *xml, const char *name, const char *text);

/* Starts an item's element, up to and including the attribute that holds its id, and returns that
 * id: `name` if possible. `name` may be NULL. */
const char *etw_export_declare(etw_exporter *exporter, etw_section_kind kind, const char *element,
                               const char *name);

/* Adds a message attribute that points into the string table. */
void etw_export_message(etw_exporter *exporter, etw_buffer *xml, const char *text);

/* Each writes the item unless it is there already, and returns its id. */
const char *etw_export_map(etw_exporter *exporter, const etw_map *map, bool is_listed);
const char *etw_export_template(etw_exporter *exporter, const etw_template *fields);

#endif
