-- --writers: the inverse of the decoders.

local c = require "c"

local writers = {}

local DECLARE_EVENT = [[
extern const etw_event_header ${c_name}_header;
etw_status ${c_name}_encode(
    const ${c_name} *in, unsigned pointer_size, void *payload, size_t capacity, size_t *size);
etw_status ${c_name}_write(const etw_event_sink *sink, const ${c_name} *in);
]]
local DEFINE_EVENT = [[
const etw_event_header ${c_name}_header = {
    {${record_id}, ${version}, ${channel}, ${level}, ${opcode}, ${task}, ${keyword_mask}},
    ${guid_initializer}, ETW_KEY_${key}, ${metadata_blob}};
etw_status ${c_name}_encode(
    const ${c_name} *in, unsigned pointer_size, void *payload, size_t capacity, size_t *size)
{
    etw_payload out = etw_payload_in(payload, capacity, pointer_size);
    ${stem}_put(&out, in);
    return etw_payload_end(&out, size);
}
etw_status ${c_name}_write(const etw_event_sink *sink, const ${c_name} *in)
{
    etw_payload out = etw_payload_in(sink->buffer, sink->capacity, sink->pointer_size);
    ${stem}_put(&out, in);
    return etw_payload_send(&out, sink, &${c_name}_header);
}
]]
local OPEN_EVENT = [[
static void ${stem}_put(etw_payload *out, const ${stem} *in)
{
]]
local OPEN_STRUCT = [[
static void ${stem}_put(etw_payload *out, uint64_t outer, const ${stem}_item *in)
{
    (void)outer;
]]
local OPTIONAL = [[
    if (!in->${c_flag})
        return;
]]
local SAME_POINTER_SIZE = [[
    etw_require(out, !${array}.count || ${array}.pointer_size == out->pointer_size);
]]
local SAME_LENGTH = [[
    etw_require(out, !${array}.count || ${array}.length == ${length});
]]
local ADD = "etw_status ${stem}_add(etw_array_builder *builder, ${item_type}item)"
local DEFINE_ADD = ADD .. [[

{
    etw_payload element = etw_element_begin(builder), *out = &element;
    ${call};
    return etw_element_end(out, builder);
}
]]

--- The call that puts one value: a lone field, or an element of its array.
---@param field table
---@param value string the value or, for a struct, a pointer to it
---@param length string? the value of its length, where that is known beforehand
---@return string
local function put(field, value, length)
  local wire = field.type
  if field.fields then
    return ("%s_put(out, %s, %s)"):format(field.stem, length or 0, value)
  elseif wire:find("^[iu]%d+$") then
    return ("etw_put_integer(out, (uint64_t)%s, %d)"):format(value, wire:sub(2) // 8)
  elseif not c.SIZED[wire] then
    return ("etw_put_%s(out, %s)"):format(wire, value)
  elseif wire == "binary" and length then
    return ("etw_put_blob(out, %s, %s)"):format(value, length)
  end
  local units = value .. ".bytes, " .. value .. (wire == "utf16" and ".units, 2" or ".size, 1")
  if not field.length then
    return ("etw_put_terminated(out, %s)"):format(units)
  elseif length then
    return ("etw_put_padded(out, %s, %s)"):format(units, length)
  end
  return ("etw_put_counted(out, %s, ETW_RULE_%s)"):format(units, c.UPPER[field.length.rule])
end

---@param field table
---@return boolean
local function depends_on_pointer_size(field)
  for _, member in ipairs(field.fields or {}) do
    if depends_on_pointer_size(member) then
      return true
    end
  end
  return field.type == "pointer" or field.type == "wbem_sid"
end

---@param source userdata
---@param field table
local function print_array(source, field)
  local array = "in->" .. field.c_name
  if depends_on_pointer_size(field) then
    source:fill(SAME_POINTER_SIZE, { array = array })
  end
  if c.is_from_field(field.length) then
    source:fill(SAME_LENGTH, { array = array, length = c.extent(field.length, "in") })
  end
  if field.count.rule == "prefix16" then
    source:write("    etw_put_count(out, ", array, ");\n")
  end
  local count = c.extent(field.count, "in") or array .. ".count"
  source:write("    etw_put_array(out, ", array, ", ", count, ");\n")
end

---@param source userdata
---@param opening string
---@param fields table[]
local function print_put(source, opening, fields)
  source:fill(opening, fields)
  for _, field in ipairs(fields) do
    if field.optional then
      source:fill(OPTIONAL, field)
    end
    if field.count then
      print_array(source, field)
    else
      local value = (field.fields and "&in->" or "in->") .. field.c_name
      source:write("    ", put(field, value, c.extent(field.length, "in")), ";\n")
    end
  end
  source:write(#fields == 0 and "    (void)out, (void)in;\n" or "", "}\n")
end

---@param unit Unit
---@param field table an array
local function print_add(unit, field)
  local item_type = c.element_type(field)
  local values = {
    item_type = field.fields and "const " .. item_type .. " *" or item_type .. " ",
    call = put(field, "item", c.element_length(field, "builder->array.")),
  }
  unit.header:fill(ADD .. ";\n", values, field)
  unit.source:fill(DEFINE_ADD, values, field)
end

--- For the first event that has the layout.
---@param unit Unit
---@param fields table[]
function writers.print_layout(unit, fields)
  for _, field in ipairs(fields.parts) do
    if field.fields then
      print_put(unit.source, OPEN_STRUCT, field.fields)
    end
    if field.count then
      print_add(unit, field)
    end
  end
  print_put(unit.source, OPEN_EVENT, fields)
end

--- Follows the event's descriptor, and uses what that left in `unit`.
---@param unit Unit
---@param event table
function writers.print_event(unit, event)
  local is_classic = event.kind == "classic"
  unit.header:fill(DECLARE_EVENT, event)
  unit.source:fill(DEFINE_EVENT, {
    record_id = is_classic and 0 or event.id,
    opcode = is_classic and event.id or event.opcode,
    keyword_mask = ("0x%Xu"):format(event.keywords),
    metadata_blob = event.metadata and ("{%s_metadata, %d}"):format(event.c_name, #event.metadata)
      or "{NULL, 0}",
  }, unit, event)
end

return writers
