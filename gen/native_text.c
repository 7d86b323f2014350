/* Output files, and the filling of templates. */
#include "base/text.h"
#include "gen/escape.h"
#include "gen/identifier.h"
#include "gen/memory.h"
#include "gen/native.h"

#define FILE_TYPE "etwgen file"

static void add_integer(etw_buffer *out, lua_Integer value)
{
    char digits[24], *end = digits + sizeof digits, *start = end;
    uint64_t rest = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
    do
        *--start = (char)('0' + rest % 10);
    while ((rest /= 10) != 0);
    if (value < 0)
        *--start = '-';
    etw_buffer_add(out, start, (size_t)(end - start));
}

static bool is_filter(const char *filter, size_t size, const char *name)
{
    return strlen(name) == size && memcmp(filter, name, size) == 0;
}

/* Adds the value on top of the stack. `filter` is like ":string", or empty. */
static void add_value(lua_State *lua, etw_buffer *out, const char *filter, size_t filter_size)
{
    if (filter_size == 0 && lua_isinteger(lua, -1)) {
        add_integer(out, lua_tointeger(lua, -1));
        return;
    }
    size_t size;
    const char *text = lua_tolstring(lua, -1, &size);
    if (filter_size == 0)
        etw_buffer_add(out, text, size);
    else if (is_filter(filter, filter_size, ":string"))
        etwgen_escape_string(out, text, size);
    else if (is_filter(filter, filter_size, ":comment"))
        etwgen_escape_comment(out, text, size);
    else if (is_filter(filter, filter_size, ":escaped"))
        etwgen_escape_controls(out, text, size);
    else
        luaL_error(lua, "unknown filter '%s'", lua_pushlstring(lua, filter, filter_size));
}

/* Takes a hole's value from the first of the tables at first..last that has it. */
static void add_hole(lua_State *lua, etw_buffer *out, const char *hole, size_t size, int first,
                     int last)
{
    const char *colon = memchr(hole, ':', size);
    size_t key_size = colon ? (size_t)(colon - hole) : size;
    int type = LUA_TNIL;
    for (int table = first; table <= last && type == LUA_TNIL; table++) {
        lua_settop(lua, last);
        lua_pushlstring(lua, hole, key_size);
        type = lua_rawget(lua, table);
    }
    if (type != LUA_TSTRING && type != LUA_TNUMBER)
        luaL_error(lua, "no text or number to put in ${%s}", lua_pushlstring(lua, hole, size));
    add_value(lua, out, colon, size - key_size);
    lua_settop(lua, last);
}

/* Fills the template at stack index `first` from the tables that follow it. */
static void add_filled(lua_State *lua, etw_buffer *out, int first)
{
    size_t size;
    const char *at = luaL_checklstring(lua, first, &size), *end = at + size, *dollar;
    int last = lua_gettop(lua);
    for (int table = first + 1; table <= last; table++)
        luaL_checktype(lua, table, LUA_TTABLE);
    while ((dollar = memchr(at, '$', (size_t)(end - at))) != NULL) {
        bool is_hole = dollar[1] == '{';
        etw_buffer_add(out, at, (size_t)(dollar - at) + !is_hole);
        at = dollar + 1;
        if (!is_hole)
            continue;
        const char *close = memchr(at, '}', (size_t)(end - at));
        if (!close)
            luaL_error(lua, "a ${ has no }");
        add_hole(lua, out, at + 1, (size_t)(close - at - 1), first + 1, last);
        at = close + 1;
    }
    etw_buffer_add(out, at, (size_t)(end - at));
    etwgen_must(!out->failed);
}

/* fill(template, values...) */
static int fill(lua_State *lua)
{
    etw_buffer *text = &etwgen_host_of(lua)->scratch;
    text->size = 0;
    add_filled(lua, text, 1);
    lua_pushlstring(lua, text->size ? text->bytes : "", text->size);
    return 1;
}

static etw_buffer *check_file(lua_State *lua)
{
    bool is_file = lua_getmetatable(lua, 1) && lua_rawequal(lua, -1, lua_upvalueindex(1));
    luaL_argexpected(lua, is_file && lua_isuserdata(lua, 1), 1, FILE_TYPE);
    lua_pop(lua, 1);
    return *(etw_buffer **)lua_touserdata(lua, 1);
}

/* file:fill(template, values...) */
static int file_fill(lua_State *lua)
{
    add_filled(lua, check_file(lua), 2);
    return 0;
}

/* file:write(text...) */
static int file_write(lua_State *lua)
{
    etw_buffer *out = check_file(lua);
    for (int i = 2; i <= lua_gettop(lua); i++) {
        size_t size;
        const char *text = luaL_checklstring(lua, i, &size);
        etw_buffer_add(out, text, size);
    }
    etwgen_must(!out->failed);
    return 0;
}

/* open(name) */
static int open_file(lua_State *lua)
{
    size_t size;
    const char *name = luaL_checklstring(lua, 1, &size);
    bool is_text = strlen(name) == size && etw_utf8_is_valid((const uint8_t *)name, size);
    const char *fault = is_text ? etwgen_output_name_fault(name) : "its name is not UTF-8 text";
    if (fault)
        return luaL_error(lua, "cannot write '%s': %s", name, fault);
    etwgen_output *output = etwgen_outputs_add(&etwgen_host_of(lua)->script->outputs, name);
    if (!output)
        return luaL_error(lua, "cannot write '%s' twice, even in another letter case", name);
    *(etw_buffer **)lua_newuserdatauv(lua, sizeof(etw_buffer *), 0) = &output->text;
    luaL_setmetatable(lua, FILE_TYPE);
    return 1;
}

/* words(text, split_versions) */
static int words(lua_State *lua)
{
    size_t size;
    const char *text = luaL_checklstring(lua, 1, &size);
    etwgen_words result;
    (lua_toboolean(lua, 2) ? etwgen_split_words : etwgen_to_words)(text, size, &result);
    lua_pushlstring(lua, result.text, result.size);
    return 1;
}

/* is_reserved(member) */
static int is_reserved(lua_State *lua)
{
    lua_pushboolean(lua, etwgen_is_reserved_member(luaL_checkstring(lua, 1)));
    return 1;
}

void etwgen_open_text(lua_State *lua)
{
    static const luaL_Reg methods[] = {{"fill", file_fill}, {"write", file_write}, {NULL, NULL}};
    static const luaL_Reg functions[] = {{"fill", fill},
                                         {"open", open_file},
                                         {"words", words},
                                         {"is_reserved", is_reserved},
                                         {NULL, NULL}};
    luaL_newmetatable(lua, FILE_TYPE);
    lua_newtable(lua);
    lua_pushvalue(lua, -2);
    luaL_setfuncs(lua, methods, 1);
    lua_setfield(lua, -2, "__index");
    etwgen_set_string(lua, "__metatable", FILE_TYPE);
    lua_pop(lua, 1);
    luaL_setfuncs(lua, functions, 0);
}
