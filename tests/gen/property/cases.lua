-- An etwgen template that writes property_cases: the calls to each event's typed functions.
-- luacheck: read globals etwgen

local TYPES = {
  u16be = "uint16_t", u32be = "uint32_t", pointer = "uint64_t", f32 = "float", f64 = "double",
  binary = "etw_blob", wbem_sid = "etw_sid",
}
local IS_SCALAR = { pointer = true, guid = true, systemtime = true }

local OPEN_FILE = [[
#include "${c_name}.h"

#include <string.h>

#include "tests/gen/property/property.h"
]]
local OPEN_REBUILD = [[

static void rebuild_${stem}(${type} *fields)
{
    (void)fields;
]]
local OPEN_ARRAY = [[
    if (fields->${c_name}.count) {
        etw_array rest = fields->${c_name};
        etw_array_builder built = etw_build_array(property_room(rest.size), rest.size,
                                                  rest.pointer_size);
        built.array.length = rest.length;
        ${item_type} item;
        while (${stem}_next(&rest, &item)) {
]]
local CHECK_AT = [[
            ${item_type} same = ${stem}_at(fields->${c_name}, built.array.count);
            property_check(memcmp(&same, &item, sizeof item) == 0, "at is next");
]]
local CLOSE_ARRAY = [[
            property_check(${stem}_add(&built, ${item}) == ETW_OK, "an element is added");
        }
        property_check(rest.count == 0 && rest.size == 0, "next uses up the array");
        fields->${c_name} = built.array;
    }
]]
local EVENT = [[

static etw_status decode_${id}(const uint8_t *payload, size_t size, unsigned pointer_size,
                               void *out, etw_stop *stop)
{
    return ${c_name}_decode(payload, size, pointer_size, out, stop);
}

static etw_status encode_${id}(void *fields, unsigned pointer_size, void *payload, size_t capacity,
                               size_t *size)
{
    rebuild_${c_name}(fields);
    return ${c_name}_encode(fields, pointer_size, payload, capacity, size);
}
]]

---@param field table
---@param stem string
---@return string
local function element_type(field, stem)
  local sign, bits = field.type:match("^([iu])(%d+)$")
  if sign then
    return (sign == "u" and "uint" or "int") .. bits .. "_t"
  end
  return field.fields and stem .. "_item" or TYPES[field.type] or "etw_" .. field.type
end

---@param field table
---@return boolean
local function has_plain_at(field)
  local length = field.length and field.length.value
  return IS_SCALAR[field.type] or field.type:find("^[iuf]%d") or not field.fields and length
    and length > 0
end

---@param file userdata
---@param field table
---@param stem string
local function write_array(file, field, stem)
  local values = { stem = stem, item_type = element_type(field, stem), item = "item" }
  file:fill(OPEN_ARRAY, values, field)
  if field.fields then
    file:write("            rebuild_", stem, "(&item);\n")
    values.item = "&item"
  elseif has_plain_at(field) then
    file:fill(CHECK_AT, values, field)
  end
  file:fill(CLOSE_ARRAY, values, field)
end

---@param file userdata
---@param fields table[]
---@param stem string
---@param type string
local function write_rebuild(file, fields, stem, type)
  for _, field in ipairs(fields) do
    local inner = stem .. "_" .. field.c_name
    if field.fields then
      write_rebuild(file, field.fields, inner, inner .. "_item")
    end
  end
  file:fill(OPEN_REBUILD, { stem = stem, type = type })
  for _, field in ipairs(fields) do
    if field.count then
      write_array(file, field, stem .. "_" .. field.c_name)
    elseif field.fields then
      file:fill("    rebuild_${stem}_${c_name}(&fields->${c_name});\n", { stem = stem }, field)
    end
  end
  file:write("}\n")
end

local provider = etwgen.providers[1]
local file = etwgen.open("cases.c")
file:fill(OPEN_FILE, provider)
for _, event in ipairs(provider.events) do
  write_rebuild(file, event.fields, event.c_name, event.c_name)
  file:fill(EVENT, event)
end
file:write("\nconst property_case property_cases[] = {\n")
for _, event in ipairs(provider.events) do
  file:fill("    {&${c_name}_descriptor, decode_${id}, encode_${id}},\n", event)
end
file:write("    {NULL, NULL, NULL}};\n")
