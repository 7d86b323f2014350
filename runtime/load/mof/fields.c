/* Turns the properties of a class and its ancestors into fields. */
#include <stdlib.h>

#include "base/text.h"
#include "load/mof/mof.h"
#include "schema/types.h"

typedef struct {
    etw_mof_property *property;
    const etw_mof_class *owner;
    uint64_t id;
    size_t order; /* of declaration, ancestors first */
} numbered_property;

typedef struct {
    numbered_property *items;
    size_t count, capacity;
    etw_dict by_name; /* each to the last property that has it */
} property_list;

typedef struct {
    etw_mof *mof;
    etw_loader *loader;
    etw_model_provider *provider;
    size_t field_count;
    unsigned depth;
    bool is_cut; /* a field of unknown size has ended the payload's known part */
} field_reader;

typedef struct {
    const char *name;
    unsigned in, out;
} mof_type;

static const mof_type TYPES[] = {
    {"uint8", ETW_IN_UINT8, 0},     {"sint8", ETW_IN_INT8, 0},
    {"uint16", ETW_IN_UINT16, 0},   {"sint16", ETW_IN_INT16, 0},
    {"uint32", ETW_IN_UINT32, 0},   {"sint32", ETW_IN_INT32, 0},
    {"uint64", ETW_IN_UINT64, 0},   {"sint64", ETW_IN_INT64, 0},
    {"real32", ETW_IN_FLOAT, 0},    {"real64", ETW_IN_DOUBLE, 0},
    {"boolean", ETW_IN_BOOLEAN, 0}, {"char16", ETW_IN_UNICODE_CHAR, 0},
    {"pointer", ETW_IN_POINTER, 0}, {NULL, 0, 0},
};

/* These decide the type, whatever is declared. */
static const mof_type EXTENSIONS[] = {
    {"Guid", ETW_IN_GUID, 0},
    {"IPAddr", ETW_IN_UINT32, ETW_OUT_IPV4},
    {"IPAddrV4", ETW_IN_UINT32, ETW_OUT_IPV4},
    {"IPAddrV6", ETW_IN_BINARY, ETW_OUT_IPV6},
    {"Port", ETW_IN_UINT16, ETW_OUT_PORT},
    {"SizeT", ETW_IN_SIZE_T, 0},
    {"WmiTime", ETW_IN_FILETIME, 0},
    {"Sid", ETW_IN_WBEM_SID, 0},
    {"RString", ETW_IN_ANSI_STRING, 0},
    {"RWString", ETW_IN_UNICODE_STRING, 0},
    {"Variant", ETW_IN_HEX_DUMP, 0},
    {"Binary", ETW_IN_BINARY, 0},
    {"SystemTime", ETW_IN_SYSTEMTIME, 0},
    {NULL, 0, 0},
};

/* These leave a declared type its size. */
static const mof_type MEANINGS[] = {
    {"Pid", ETW_IN_UINT32, ETW_OUT_PID},
    {"Tid", ETW_IN_UINT32, ETW_OUT_TID},
    {"NoPrint", ETW_IN_NULL, 0},
    {NULL, 0, 0},
};

static const struct {
    const char *name;
    unsigned wide, narrow;
} TERMINATIONS[] = {
    {"NullTerminated", ETW_IN_UNICODE_STRING, ETW_IN_ANSI_STRING},
    {"Counted", ETW_IN_WBEM_COUNTED_STRING, ETW_IN_WBEM_COUNTED_ANSI_STRING},
    {"ReverseCounted", ETW_IN_REVERSED_COUNTED_STRING, ETW_IN_REVERSED_COUNTED_ANSI_STRING},
    {"NotCounted", ETW_IN_UNTERMINATED_STRING, ETW_IN_UNTERMINATED_ANSI_STRING},
};

static const mof_type *type_named(const mof_type *types, const char *name)
{
    for (; name && types->name; types++)
        if (etw_same_word(types->name, name))
            return types;
    return NULL;
}

static bool qualifier_is(const etw_mof_property *property, const char *name, const char *value)
{
    const char *text = etw_mof_text(property->qualifiers, name);
    return text && etw_same_word(text, value);
}

size_t etw_mof_labels(etw_mof *mof, const etw_mof_property *property, etw_map_entry **entries,
                      bool *is_bits)
{
    const etw_mof_qualifier *list = property->qualifiers;
    const etw_mof_qualifier *bits = etw_mof_find(list, "BitValues");
    const etw_mof_qualifier *labels = bits ? bits : etw_mof_find(list, "Values");
    const etw_mof_qualifier *numbers = etw_mof_find(list, bits ? "BitMap" : "ValueMap");
    if (!labels || !labels->value_count)
        return 0;
    *is_bits = bits || qualifier_is(property, "ValueType", "flag");
    *entries = etw_loader_got(
        &mof->loader, ETW_NEW_ARRAY(&mof->loader.scratch, etw_map_entry, labels->value_count));
    const etw_mof_value *number = numbers ? numbers->values : NULL;
    size_t count = 0, position = 0;
    for (const etw_mof_value *label = labels->values; label && *entries; label = label->next) {
        uint64_t value = position++;
        bool is_known = !numbers || (number && etw_parse_number(number->text, &value));
        bool is_position = bits || (*is_bits && !numbers);
        number = number ? number->next : NULL;
        if (is_known && (!is_position || value < 64))
            (*entries)[count++] = (etw_map_entry){is_position ? UINT64_C(1) << value : value,
                                                  etw_loader_keep(&mof->loader, label->text)};
    }
    return mof->loader.stopped ? 0 : count;
}

static const etw_map *map_of(field_reader *reader, const numbered_property *item)
{
    etw_mof_property *property = item->property;
    etw_map_entry *entries;
    bool is_bits;
    size_t count = property->map ? 0 : etw_mof_labels(reader->mof, property, &entries, &is_bits);
    if (count) {
        etw_catalog *catalog = reader->loader->catalog;
        const char *name =
            etw_arena_printf(&catalog->arena, "%s_%s", item->owner->name, property->name);
        if (name)
            property->map =
                etw_model_add_map(catalog, reader->provider, name, is_bits, entries, count);
        etw_loader_check(reader->loader, property->map != NULL);
    }
    return property->map;
}

/* Real files have such properties, and their authors are out of reach. */
static bool cut(field_reader *reader, const etw_mof_property *property, const char *cause)
{
    if (reader->depth > 1)
        return etw_loader_error(reader->loader, property->line, "property '%s' %s", property->name,
                                cause);
    etw_loader_warn(reader->loader, property->line,
                    "property '%s' %s; only the fields before it are decoded", property->name,
                    cause);
    reader->is_cut = true;
    return false;
}

static bool read_count(field_reader *reader, const property_list *list,
                       const etw_mof_property *property, etw_model_extent *count)
{
    const char *source = etw_mof_text(property->qualifiers, "WmiSizeIs");
    const char *size = property->array_size && *property->array_size
                           ? property->array_size
                           : etw_mof_text(property->qualifiers, "MAX");
    uint64_t number;
    if (etw_mof_find(property->qualifiers, "ToEnd")) {
        count->rule = ETW_RULE_REST;
    } else if (source) {
        const etw_mof_property *named = etw_words_get(&list->by_name, source);
        count->rule = ETW_RULE_FIELD;
        count->source_name = etw_loader_keep(reader->loader, named ? named->name : source);
        return count->source_name && etw_loader_spend(reader->loader, strlen(source));
    } else if (size) {
        if (!etw_parse_number(size, &number) || number > ETW_MAX_PAYLOAD)
            return etw_loader_error(reader->loader, property->line,
                                    "the size of '%s' must be a number from 0 to %d, not '%s'",
                                    property->name, ETW_MAX_PAYLOAD, size);
        *count = (etw_model_extent){.rule = ETW_RULE_FIXED, .value = (uint32_t)number};
    } else if (property->array_size) {
        return etw_loader_error(reader->loader, property->line,
                                "array '%s' has no size; give it one, or WmiSizeIs, MAX or ToEnd",
                                property->name);
    }
    return true;
}

static bool find_string_type(field_reader *reader, const etw_mof_property *property, mof_type *type)
{
    const char *termination = etw_mof_text(property->qualifiers, "StringTermination");
    for (size_t i = 0; i < ETW_COUNT_OF(TERMINATIONS); i++) {
        if (!termination || etw_same_word(termination, TERMINATIONS[i].name)) {
            bool is_wide = qualifier_is(property, "format", "w");
            type->in = is_wide ? TERMINATIONS[i].wide : TERMINATIONS[i].narrow;
            return true;
        }
    }
    return etw_loader_error(reader->loader, property->line,
                            "property '%s' has the unknown StringTermination '%s'", property->name,
                            termination);
}

static void apply_format(const etw_mof_property *property, mof_type *type)
{
    bool is_text = qualifier_is(property, "format", "s") || qualifier_is(property, "format", "c");
    if (is_text && (type->in == ETW_IN_UINT8 || type->in == ETW_IN_INT8))
        type->in = ETW_IN_ANSI_CHAR;
    else if (is_text && type->in == ETW_IN_UINT16)
        type->in = ETW_IN_UNICODE_CHAR;
    else if (!type->out && qualifier_is(property, "format", "x"))
        type->out = ETW_OUT_HEX_INT64;
    else if (!type->out && qualifier_is(property, "format", "d"))
        type->out = ETW_OUT_UNSIGNED_LONG;
}

static bool find_type(field_reader *reader, const etw_mof_property *property, mof_type *type)
{
    const char *extension = etw_mof_text(property->qualifiers, "extension");
    const mof_type *extended = type_named(EXTENSIONS, extension);
    const mof_type *meaning = type_named(MEANINGS, extension);
    const mof_type *declared = type_named(TYPES, property->type);
    if (extension && !extended && !meaning)
        return etw_loader_error(reader->loader, property->line,
                                "property '%s' has the unknown extension '%s'", property->name,
                                extension);
    if (etw_mof_find(property->qualifiers, "pointer") ||
        etw_mof_find(property->qualifiers, "PointerType"))
        type->in = ETW_IN_POINTER;
    else if (extended || declared)
        *type = extended ? *extended : *declared;
    else if (etw_same_word(property->type, "string"))
        return find_string_type(reader, property, type);
    else if (!etw_same_word(property->type, "object"))
        return etw_loader_error(reader->loader, property->line,
                                "property '%s' has the unknown type '%s'", property->name,
                                property->type);
    else if (meaning && meaning->in)
        *type = *meaning;
    else
        return cut(reader, property, "is an object with no extension, so its size is unknown");
    if (meaning)
        type->out = meaning->out;
    apply_format(property, type);
    return true;
}

static bool read_type(field_reader *reader, const numbered_property *item, etw_model_field *field)
{
    mof_type type = {0};
    if (!find_type(reader, item->property, &type))
        return false;
    if (qualifier_is(item->property, "extension", "Binary")) {
        if (field->count.rule == ETW_RULE_NONE)
            return etw_loader_error(reader->loader, item->property->line,
                                    "blob '%s' needs WmiSizeIs, MAX or ToEnd", field->name);
        field->length = field->count;
        field->count = (etw_model_extent){0};
    }
    etw_field_set_type(field, type.in, type.out);
    if (etw_wire_is_integer(field->wire))
        field->map = map_of(reader, item);
    return true;
}

static etw_template *read_class(field_reader *reader, const etw_mof_class *class);

static bool read_struct(field_reader *reader, const etw_mof_class *class, etw_model_field *field)
{
    if (reader->depth > ETW_MAX_NESTING) {
        reader->field_count = ETW_MAX_FIELDS + 1;
        return etw_loader_error(reader->loader, field->place.line,
                                "class '%s' holds itself, or structs nested more than %d deep",
                                class->name, ETW_MAX_NESTING);
    }
    field->wire = ETW_WIRE_STRUCT;
    field->members = read_class(reader, class);
    if (!field->members || field->members->faulty)
        return false;
    return field->members->field_count ||
           etw_loader_error(reader->loader, field->place.line,
                            "the type of '%s' is class '%s', which has no field with a WmiDataId",
                            field->name, class->name);
}

static const etw_mof_class *struct_type(const field_reader *reader, const char *type)
{
    bool is_basic =
        type_named(TYPES, type) || etw_same_word(type, "string") || etw_same_word(type, "object");
    return is_basic ? NULL : etw_words_get(&reader->mof->class_names, type);
}

static bool add_field(field_reader *reader, etw_template *owner, const property_list *list,
                      const numbered_property *item)
{
    etw_loader *loader = reader->loader;
    const etw_mof_property *property = item->property;
    if (++reader->field_count > ETW_MAX_FIELDS)
        return etw_loader_error(loader, property->line, "an event may have at most %d fields",
                                ETW_MAX_FIELDS);
    etw_model_field draft = {
        .name = etw_loader_keep(loader, property->name),
        .place = etw_loader_place(loader, property->line),
        .optional = etw_mof_find(property->qualifiers, "Optional") != NULL,
    };
    const etw_mof_class *members = struct_type(reader, property->type);
    if (!draft.name || !read_count(reader, list, property, &draft.count) ||
        !(members ? read_struct(reader, members, &draft) : read_type(reader, item, &draft)))
        return false;
    etw_model_field *field = etw_loader_got(
        loader, etw_model_add_field(loader->catalog, owner, draft.name, draft.place));
    if (field)
        *field = draft;
    return field != NULL;
}

static bool gather_property(field_reader *reader, property_list *list, const etw_mof_class *class,
                            etw_mof_property *property)
{
    etw_loader *loader = reader->loader;
    numbered_property item = {property, class, 0, list->count};
    if (!etw_loader_spend(loader, sizeof(etw_model_field) + strlen(property->name)))
        return false;
    if (!etw_mof_find(property->qualifiers, "WmiDataId"))
        return true;
    if (!etw_loader_spend(loader, property->qualifiers_size))
        return false;
    const char *id = etw_mof_text(property->qualifiers, "WmiDataId");
    if (!id || !etw_parse_number(id, &item.id) || item.id > UINT32_MAX)
        return etw_loader_error(loader, property->line,
                                "the WmiDataId of '%s' must be a number, not '%s'", property->name,
                                id ? id : "");
    if (!etw_loader_check(loader, ETW_GROW(list->items, list->capacity, list->count + 1) &&
                                      etw_words_set(&list->by_name, property->name, property)))
        return false;
    list->items[list->count++] = item;
    return true;
}

static bool gather(field_reader *reader, property_list *list, const etw_mof_class *class)
{
    if (class->is_broken || !etw_loader_spend(reader->loader, class->qualifiers_size) ||
        (class->parent && !gather(reader, list, class->parent)))
        return false;
    for (etw_mof_property *property = class->properties; property; property = property->next)
        if (!gather_property(reader, list, class, property))
            return false;
    return true;
}

/* A subclass that declares an ancestor's property again replaces it. */
static void drop_overridden(property_list *list, const etw_mof_class *class)
{
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++) {
        const numbered_property *item = &list->items[i];
        if (item->owner == class ||
            etw_words_get(&list->by_name, item->property->name) == item->property)
            list->items[kept++] = *item;
    }
    list->count = kept;
}

static int by_order(const void *left, const void *right)
{
    const numbered_property *a = left, *b = right;
    return (a->order > b->order) - (a->order < b->order);
}

static int by_id(const void *left, const void *right)
{
    const numbered_property *a = left, *b = right;
    return a->id != b->id ? (a->id > b->id) - (a->id < b->id) : by_order(a, b);
}

/* Where numbers repeat they are a slip of the pen, and the order of declaration is the guide. */
static void sort_properties(field_reader *reader, property_list *list)
{
    if (list->count < 2)
        return;
    qsort(list->items, list->count, sizeof *list->items, by_id);
    for (size_t i = 1; i < list->count; i++) {
        const numbered_property *first = &list->items[i - 1], *again = &list->items[i];
        if (first->id != again->id)
            continue;
        etw_loader_warn(reader->loader, again->property->line,
                        "'%s' repeats WmiDataId %u; the fields are taken in the order declared",
                        again->property->name, (unsigned)again->id);
        etw_loader_note(reader->loader, first->property->line, "'%s' has that number too",
                        first->property->name);
        qsort(list->items, list->count, sizeof *list->items, by_order);
        for (size_t k = 0; k < list->count; k++)
            list->items[k].id = k + 1;
        return;
    }
}

static bool add_fields(field_reader *reader, etw_template *owner, const property_list *list)
{
    bool is_sound = true;
    uint64_t first_id = list->count && list->items[0].id == 0 ? 0 : 1;
    for (size_t i = 0; i < list->count; i++) {
        const numbered_property *item = &list->items[i];
        bool has_gap = item->id != first_id + i;
        bool was_added = has_gap
                             ? cut(reader, item->property, "follows a gap in the WmiDataId numbers")
                             : add_field(reader, owner, list, item);
        if (reader->is_cut)
            break;
        if (has_gap || reader->loader->stopped || reader->field_count > ETW_MAX_FIELDS)
            return false;
        is_sound &= was_added;
    }
    return is_sound;
}

static etw_template *read_class(field_reader *reader, const etw_mof_class *class)
{
    etw_loader *loader = reader->loader;
    const char *name = reader->depth ? NULL : etw_loader_keep(loader, class->name);
    etw_template *fields =
        etw_loader_got(loader, etw_model_new_template(loader->catalog, name,
                                                      etw_loader_place(loader, class->line)));
    if (!fields)
        return NULL;
    property_list list = {0};
    reader->depth++;
    fields->faulty = !gather(reader, &list, class);
    if (!fields->faulty) {
        drop_overridden(&list, class);
        sort_properties(reader, &list);
        fields->faulty = !add_fields(reader, fields, &list);
    }
    reader->depth--;
    free(list.items);
    etw_dict_free(&list.by_name);
    return fields;
}

etw_template *etw_mof_template(etw_mof *mof, etw_model_provider *provider,
                               const etw_mof_class *type)
{
    field_reader reader = {.mof = mof, .loader = &mof->loader, .provider = provider};
    etw_template *fields = read_class(&reader, type);
    if (fields && fields->faulty && !type->is_broken)
        etw_loader_note(&mof->loader, type->line, "in class '%s'", type->name);
    return mof->loader.stopped ? NULL : fields;
}
