/* A record's keys, each converted when it is read. */
#include "machine.h"

/* Their addresses are keys in Lua's registry. */
static const char view_methods = 0, key_numbers = 0;

/* Keys that JSON does not have. The others are numbered as the machine's columns. */
enum { KEY_SECONDS = -1, KEY_TICKS = -2 };

etwcat_view *etwcat_push_view(lua_State *lua, const etw_row *row)
{
    size_t size = sizeof(etwcat_view) + (row ? etw_row_copy_size(row) : 0);
    etwcat_view *view = lua_newuserdatauv(lua, size, 1);
    *view = (etwcat_view){.serial = ++etwcat_machine_of(lua)->serial};
    if (row) {
        etw_row_copy *copy = (void *)(view + 1);
        etw_row_copy_fill(copy, row);
        view->row = etw_row_copy_open(copy);
    }
    lua_rawgetp(lua, LUA_REGISTRYINDEX, &view_methods);
    lua_setmetatable(lua, -2);
    return view;
}

etw_cells *etwcat_open_view(lua_State *lua, int index)
{
    etwcat_machine *machine = etwcat_machine_of(lua);
    const etwcat_view *view = lua_touserdata(lua, index);
    if (machine->open != view->serial)
        etw_cells_start(&machine->cells, &view->row);
    machine->open = view->serial;
    return &machine->cells;
}

static void push_stack(lua_State *lua, const etw_array *stack)
{
    lua_createtable(lua, (int)stack->count, 0);
    for (size_t i = 0; i < stack->count; i++) {
        const uint8_t *address = stack->bytes + i * stack->pointer_size;
        lua_pushinteger(lua, (lua_Integer)etw_load_pointer(address, stack->pointer_size));
        lua_rawseti(lua, -2, (lua_Integer)i + 1);
    }
}

static void push_items(lua_State *lua, etw_cells *cells, etw_blob notes)
{
    etw_text item;
    lua_newtable(lua);
    for (lua_Integer i = 1; etw_notes_next_item(&notes, &item); i++) {
        etwcat_push_cell(lua, etw_text_cell(cells, item));
        lua_rawseti(lua, -2, i);
    }
}

static void push_cached_fields(lua_State *lua, int view)
{
    if (lua_getiuservalue(lua, view, 1) == LUA_TTABLE)
        return;
    lua_pop(lua, 1);
    etwcat_push_fields(lua, view);
    lua_pushvalue(lua, -1);
    lua_setiuservalue(lua, view, 1);
}

static void push_column(lua_State *lua, int view, etw_cells *cells, etw_column column)
{
    etw_array stack;
    etw_note note;
    etw_blob rest;
    if (column.id == ETW_COLUMN_FIELDS)
        push_cached_fields(lua, view);
    else if (column.id == ETW_COLUMN_STACK && etw_record_stack(cells->row.record, &stack))
        push_stack(lua, &stack);
    else if (column.id == ETW_COLUMN_NOTE &&
             etw_cells_find_note(cells, column.name, &note, &rest) && note.type == ETW_NOTE_LIST)
        push_items(lua, cells, rest);
    else
        etwcat_push_cell(lua, etw_column_cell(cells, column));
}

static void push_numbered_key(lua_State *lua, int view, lua_Integer number)
{
    etw_cells *cells = etwcat_open_view(lua, view);
    int64_t time = cells->row.record->time;
    int64_t elapsed = (int64_t)((uint64_t)time - (uint64_t)etwcat_machine_of(lua)->origin);
    if (number == KEY_TICKS)
        lua_pushinteger(lua, time);
    else if (number == KEY_SECONDS)
        lua_pushnumber(lua, (double)elapsed / ETW_TICKS_PER_SECOND);
    else
        push_column(lua, view, cells, cells->columns[number]);
}

bool etwcat_push_key(lua_State *lua, int view, int key)
{
    lua_rawgetp(lua, LUA_REGISTRYINDEX, &key_numbers);
    lua_pushvalue(lua, key);
    bool is_key = lua_rawget(lua, -2) == LUA_TNUMBER;
    lua_Integer number = lua_tointeger(lua, -1);
    lua_pop(lua, 2);
    if (is_key)
        push_numbered_key(lua, view, number);
    return is_key;
}

static int index_view(lua_State *lua)
{
    return etwcat_push_key(lua, 1, 2);
}

/* The upvalues are the view, and the number of the next column. */
static int next_key(lua_State *lua)
{
    const etw_cells *cells = &etwcat_machine_of(lua)->cells;
    lua_Integer number = lua_tointeger(lua, lua_upvalueindex(2));
    while ((size_t)number < cells->column_count) {
        lua_settop(lua, 0);
        lua_pushstring(lua, cells->columns[number].name);
        push_numbered_key(lua, lua_upvalueindex(1), number++);
        lua_pushinteger(lua, number);
        lua_replace(lua, lua_upvalueindex(2));
        if (!lua_isnil(lua, -1))
            return 2;
    }
    return 0;
}

static int list_keys(lua_State *lua)
{
    lua_settop(lua, 1);
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, next_key, 2);
    return 1;
}

static void number_key(lua_State *lua, const char *name, lua_Integer number)
{
    lua_pushinteger(lua, number);
    lua_setfield(lua, -2, name);
}

void etwcat_open_views(lua_State *lua)
{
    static const luaL_Reg methods[] = {
        {"__index", index_view}, {"__pairs", list_keys}, {"__metatable", NULL}, {NULL, NULL}};
    const etw_cells *cells = &etwcat_machine_of(lua)->cells;
    lua_newtable(lua);
    luaL_setfuncs(lua, methods, 0); /* a false __metatable keeps other values from the methods */
    lua_pushliteral(lua, "record");
    lua_setfield(lua, -2, "__name");
    lua_rawsetp(lua, LUA_REGISTRYINDEX, &view_methods);

    lua_newtable(lua);
    for (size_t i = 0; i < cells->column_count; i++)
        number_key(lua, cells->columns[i].name, (lua_Integer)i);
    number_key(lua, "seconds", KEY_SECONDS);
    number_key(lua, "ticks", KEY_TICKS);
    lua_rawsetp(lua, LUA_REGISTRYINDEX, &key_numbers);
}
