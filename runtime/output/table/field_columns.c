#include "output/table/field_columns.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"
#include "output/value.h"

enum { NAME_ROOM = ETW_MAX_NAME + 64, NUMBERS_IN_TURN = 8 };

static etw_column_content content_of(const etw_field *field)
{
    etw_value_type type = etw_value_type_of(field);
    bool is_wide = field->wire == ETW_WIRE_U64 || field->wire == ETW_WIRE_POINTER;
    if (field->count.rule != ETW_RULE_NONE)
        return ETW_HOLDS_TEXT;
    if (type == ETW_VALUE_INTEGER && is_wide)
        return ETW_HOLDS_WIDE_INTEGERS;
    if (type == ETW_VALUE_INTEGER || type == ETW_VALUE_BOOLEAN)
        return ETW_HOLDS_INTEGERS;
    return type == ETW_VALUE_FLOAT ? ETW_HOLDS_REALS : ETW_HOLDS_TEXT;
}

static size_t fold_case(const char *name, char folded[NAME_ROOM])
{
    size_t size = 0;
    for (; name[size]; size++)
        folded[size] = etw_lower(name[size]);
    return size;
}

static etw_dict_entry *find_name(const etw_field_columns *columns, const char *name)
{
    char folded[NAME_ROOM];
    return etw_dict_find(&columns->names, folded, fold_case(name, folded));
}

/* Returns a copy of the name, which now leads to `column`. */
static const char *take_name(etw_field_columns *columns, const char *name, etw_field_column *column)
{
    char folded[NAME_ROOM];
    bool is_set = etw_dict_set(&columns->names, folded, fold_case(name, folded), column);
    return is_set ? etw_arena_string(&columns->arena, name) : NULL;
}

/* Like Name, Name_2 and Name_3. Later numbers start where none can have been given out, so that
 * many equal names take linear time. */
static size_t next_name(const etw_field_columns *columns, const char *stem, size_t number,
                        char name[NAME_ROOM])
{
    number += number == NUMBERS_IN_TURN ? columns->names.count : 1;
    snprintf(name, NAME_ROOM, number > 1 ? "%.*s_%u" : "%.*s", ETW_MAX_NAME + 16, stem,
             (unsigned)number);
    return number;
}

static bool can_share(const etw_field_columns *columns, const etw_field_column *column,
                      const etw_layout *layout, etw_column_content content)
{
    if (!column || column->user == layout)
        return false;
    return !columns->is_typed || column->content == content ||
           (column->content <= ETW_HOLDS_WIDE_INTEGERS && content <= ETW_HOLDS_WIDE_INTEGERS);
}

static etw_field_column *add_column(etw_field_columns *columns, const char *name,
                                    etw_column_content content)
{
    etw_field_column *column = ETW_NEW(&columns->arena, etw_field_column);
    const char *copy = column ? take_name(columns, name, column) : NULL;
    if (!copy || !ETW_GROW(columns->items, columns->capacity, columns->count + 1))
        return NULL;
    *column = (etw_field_column){copy, content, (uint32_t)columns->count, NULL};
    return columns->items[columns->count++] = column;
}

static bool place_field(etw_field_columns *columns, const etw_layout *layout,
                        const etw_field *field, uint16_t *place)
{
    etw_column_content content = content_of(field);
    char name[NAME_ROOM];
    const etw_dict_entry *taken;
    size_t number = 0;
    do {
        number = next_name(columns, *field->name ? field->name : "_", number, name);
        taken = find_name(columns, name);
    } while (taken && !can_share(columns, taken->value, layout, content));
    if (!taken && columns->count >= columns->most) {
        columns->is_short = true;
        *place = ETW_NO_COLUMN;
        return true;
    }
    etw_field_column *column = taken ? taken->value : add_column(columns, name, content);
    if (!column)
        return false;
    column->user = layout;
    *place = (uint16_t)column->index;
    return true;
}

const uint16_t *etw_field_columns_place(etw_field_columns *columns, const etw_layout *layout)
{
    uint16_t *places = etw_dict_get(&columns->placements, &layout, sizeof layout);
    if (places)
        return places;
    places = ETW_NEW_ARRAY(&columns->arena, uint16_t, layout->field_count + 1);
    for (size_t i = 0; places && i < layout->field_count; i++)
        if (!place_field(columns, layout, &layout->fields[i], &places[i]))
            return NULL;
    bool is_kept = places && etw_dict_set(&columns->placements, &layout, sizeof layout, places);
    return is_kept ? places : NULL;
}

const char *etw_field_columns_reserve(etw_field_columns *columns, const char *name)
{
    char stem[64], free_name[NAME_ROOM];
    snprintf(stem, sizeof stem, "%s%s", find_name(columns, name) ? "record_" : "", name);
    size_t number = 0;
    do
        number = next_name(columns, stem, number, free_name);
    while (find_name(columns, free_name));
    return take_name(columns, free_name, NULL);
}

void etw_field_columns_free(etw_field_columns *columns)
{
    free(columns->items);
    etw_dict_free(&columns->names);
    etw_dict_free(&columns->placements);
    etw_arena_free(&columns->arena);
}

void etw_event_identity(const etw_kind *kind, etw_buffer *key)
{
    char guid[ETW_GUID_TEXT_SIZE];
    key->size = 0;
    etw_buffer_add_string(key, kind->provider ? kind->provider
                                              : etw_guid_format(&kind->header.guid, guid));
    etw_buffer_add(key, "", 1);
    etw_buffer_add_string(key, kind->descriptor->name ? kind->descriptor->name : "");
}
