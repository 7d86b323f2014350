-- Prints a layout's operations as a C function.

local c = require "c"
local native = require "native"

local reader = {}

local OPEN_EVENT = [[
static etw_status ${stem}_read(
    const uint8_t *ETW_RESTRICT p, size_t len, unsigned pointer_size, void *fields, etw_stop *stop)
{
    ${stem} *out = (${stem} *)fields;
]]
local OPEN_STRUCT = [[
static inline etw_status ${stem}_read(
    const uint8_t *p, size_t len, size_t at, unsigned pointer_size, uint64_t outer,
    uint32_t *budget, ${stem}_item *out, etw_stop *stop)
{
]]
local WIDE = "    const bool wide = etw_is_wide(pointer_size);\n"
local BUDGET = "    uint32_t budget[1] = {ETW_MAX_VALUES};\n"
local CLOSE = [[
    return etw_done(stop, ${at});
}
]]

local CHECK_PREFIX = [[
    if (len < ${size})
        return etw_truncated(stop, ${name:string}, 0);
]]
local CHECK_RUN = [[
    if (len - at < ${size})
        return etw_truncated(stop, ${name:string}, at);
]]
local LOAD = [[
    out->${c_name} = etw_load_${type}(p + ${base}${offset});
]]
local LOAD_POINTER = [[
    out->${c_name} = etw_load_pointer(p + ${base}${offset}, pointer_size);
]]
local VIEW = [[
    out->${c_name} = etw_view_${view}(p, ${base}${offset}, ${size});
]]
local VIEW_ARRAY = [[
    out->${c_name} = etw_view_array(
        p, ${base}${offset}, ${base}${after}, ${size}, 0, pointer_size);
]]
local TAKE = [[
${indent}if (!${call})
${indent}    return etw_truncated(stop, ${name:string}, at);
]]
local TAKE_LAST = [[
    etw_take_last_${type}z(p, len, &at, &out->${c_name});
]]
local TAKE_STRUCT = [[
${indent}if ((status = ${call}) != ETW_OK)
${indent}    return status;
${indent}at = stop->offset;
]]
local SPEND = [[
${indent}if (!etw_spend(budget, ${elements}, ${weight}))
${indent}    return etw_failed(stop, ETW_LIMIT, ${name:string}, at);
]]
local OPEN_WALK = [[
    start = at;
    for (taken = 0; ${condition}; taken++) {
        ${item_type} item;
]]
local CLOSE_WALK = [[
    }
    out->${c_name} = etw_view_array(p, start, at, taken, ${kept_length}, pointer_size);
]]
local CLEAR_OPTIONAL = [[
    etw_clear(out, offsetof(${stem}, ${c_flag}), sizeof *out);
]]
local OPTIONAL = [[
    if (at == len)
        return etw_done(stop, at);
    out->${c_flag} = true;
]]

local READ_STRUCT = "${stem}_read(p, len, at, pointer_size, ${outer}, budget, ${target}, stop)"
local TAKE_ARRAY =
  "etw_take_array(p, len, &at, ${elements}, ${size}, pointer_size, &out->${c_name})"
local TAKE_COUNT = "etw_take_prefix(p, len, &at, ETW_RULE_PREFIX16, &count)"

--- The call that takes one value of varying size: a lone field, or an element of its array.
--- It gives a status for a struct, and otherwise whether the value was there.
---@param field table
---@param length string? the value of its length, where that is known beforehand
---@param target string a pointer to the value
---@return string
function reader.call(field, length, target)
  if field.fields then
    return native.fill(READ_STRUCT, field.fields, { outer = length or 0, target = target })
  end
  local sized, name, argument = c.SIZED[field.type], field.type, ""
  if name == "wbem_sid" then
    argument = "pointer_size, "
  elseif sized and not field.length then
    name = sized .. "z"
  elseif length then
    name, argument = sized == "blob" and sized or "padded_" .. sized, length .. ", "
  elseif sized then
    name, argument = "counted_" .. sized, "ETW_RULE_" .. c.UPPER[field.length.rule] .. ", "
  end
  return "etw_take_" .. name .. "(p, len, &at, " .. argument .. target .. ")"
end

---@class Body a function that is being printed. Its keys also fill the holes of templates.
---@field file userdata
---@field fields table[]
---@field indent string

---@param body Body
---@param field table
---@param target string
local function take(body, field, target)
  body.call = reader.call(field, c.extent(field.length, "out"), target)
  body.file:fill(field.fields and TAKE_STRUCT or TAKE, body, field)
end

--- Takes the count if it stands in front of the elements, and returns its value.
---@param body Body
---@param field table
---@return string?
local function take_count(body, field)
  if field.count.rule ~= "prefix16" then
    return c.extent(field.count, "out")
  end
  body.call = TAKE_COUNT
  body.file:fill(TAKE, body, field)
  return "count"
end

--- What each operation prints. Those that are missing take one value.
---@type table<string, fun(body: Body, op: table, field: table)>
local PRINT = {}

function PRINT.load(body, op, field)
  body.offset = c.bytes(op, "wide")
  body.file:fill(field.type == "pointer" and LOAD_POINTER or LOAD, body, field)
end

function PRINT.view(body, op, field)
  body.offset, body.view = c.bytes(op, "wide"), c.SIZED[field.type]
  body.size = (field.count or field.length).value
  body.file:fill(field.count and VIEW_ARRAY or VIEW, body, field)
end

function PRINT.last_text(body, _, field)
  body.file:fill(TAKE_LAST, field)
end

function PRINT.array(body, op, field)
  body.size = c.bytes(op, "wide")
  body.elements = take_count(body, field) or "etw_count_fitting(len - at, " .. body.size .. ")"
  body.call = native.fill(TAKE_ARRAY, body, field)
  body.file:fill(TAKE, body, field)
  if field.fields then
    body.elements = "out->" .. field.c_name .. ".count"
    body.file:fill(SPEND, body, field, field.fields)
  end
end

function PRINT.walk(body, _, field)
  local count = take_count(body, field)
  if count and count ~= "count" then
    body.file:write("    count = ", count, ";\n")
  end
  body.condition = count and "taken < count" or "at < len"
  body.item_type, body.elements = c.element_type(field), 1
  body.file:fill(OPEN_WALK, body)
  body.indent = "        "
  body.file:fill(SPEND, body, field, field.fields or { weight = 1 })
  take(body, field, "&item")
  body.indent = "    "
  body.kept_length = c.is_from_field(field.length) and c.extent(field.length, "out") or 0
  body.file:fill(CLOSE_WALK, body, field)
end

function PRINT.optional(body, op, field)
  if op.index == 0 or not body.fields[op.index].optional then
    body.file:fill(CLEAR_OPTIONAL, body.fields, field)
  end
  body.file:fill(OPTIONAL, field)
end

--- Prints a run and the operations that it holds, and returns its size.
---@param body Body
---@param first integer the run's place among the operations
---@param is_prefix boolean whether it starts the payload
---@return string|integer
local function print_run(body, first, is_prefix)
  local fields = body.fields
  local run = fields.ops[first]
  local size, last = c.bytes(run, "wide"), first + run.span
  body.size, body.base = size, is_prefix and "" or "at + "
  if size ~= 0 then
    body.file:fill(is_prefix and CHECK_PREFIX or CHECK_RUN, body, fields[run.index + 1])
  end
  for i = first + 1, last do
    local op = fields.ops[i]
    if op.code == "view" then
      body.after = i == last and size or c.bytes(fields.ops[i + 1], "wide")
    end
    PRINT[op.code](body, op, fields[op.index + 1])
  end
  return size
end

--- Which parameters and variables a layout's function uses.
---@param fields table[]
---@return table<string, boolean>
local function find_uses(fields)
  local uses = {}
  for _, op in ipairs(fields.ops) do
    local field, code = fields[op.index + 1], op.code
    local count, length = field.count, field.length
    if op.narrow ~= op.wide then
      uses.wide = true
    end
    if count or field.fields or code == "wbem_sid" then
      uses.pointer_size = true
      uses.budget = uses.budget or code == "walk" or field.fields
      uses.status = uses.status or field.fields and (code == "struct" or code == "walk")
      uses.walk = uses.walk or code == "walk"
      uses.count = uses.count or count and (count.rule == "prefix16"
        or code == "walk" and count.rule ~= "rest")
    end
    if count and count.rule == "outer" or length and length.rule == "outer" then
      uses.outer = true
    end
    if code ~= "load" and code ~= "view" and (code ~= "run" or op.wide > 0) then
      uses.len = true
    end
  end
  return uses
end

---@param file userdata
---@param fields table[]
---@param is_struct boolean
local function print_variables(file, fields, is_struct)
  local uses = find_uses(fields)
  file:write(uses.wide and WIDE or "", uses.budget and not is_struct and BUDGET or "",
    uses.status and "    etw_status status;\n" or "", uses.count and "    uint64_t count;\n" or "",
    uses.walk and "    uint64_t taken;\n    size_t start;\n" or "")
  local unused = (#fields == 0 and ", (void)p, (void)out" or "")
    .. (uses.len and "" or ", (void)len")
    .. ((uses.wide or uses.pointer_size) and "" or ", (void)pointer_size")
    .. (is_struct and not uses.outer and ", (void)outer" or "")
    .. (is_struct and not uses.budget and ", (void)budget" or "")
  if unused ~= "" then
    file:write("    ", unused:sub(3), ";\n")
  end
end

--- Prints the operations from number `i` on, with the position in `at`.
---@param body Body
---@param i integer
local function print_varying(body, i)
  local ops = body.fields.ops
  while ops[i] do
    local op = ops[i]
    local field = body.fields[op.index + 1]
    if op.code == "run" then
      body.file:write("    at += ", print_run(body, i, false), ";\n")
    elseif PRINT[op.code] then
      PRINT[op.code](body, op, field)
    else
      take(body, field, "&out->" .. field.c_name)
    end
    i = i + 1 + (op.span or 0)
  end
  body.at = "at"
end

--- The decoder that the events with this layout share.
---@param file userdata
---@param fields table[]
function reader.print_event(file, fields)
  local body = { file = file, fields = fields, indent = "    ", at = 0 }
  file:fill(OPEN_EVENT, fields)
  print_variables(file, fields, false)
  local first, done = fields.ops[1], 0
  if first and first.code == "run" then
    body.at, done = print_run(body, 1, true), 1 + first.span
  end
  if done < #fields.ops then
    file:fill("    size_t at = ${at};\n", body)
    print_varying(body, done + 1)
  end
  file:fill(CLOSE, body)
end

--- The decoder of a struct, which starts at `at` and leaves its end in `stop`.
---@param file userdata
---@param fields table[]
function reader.print_struct(file, fields)
  local body = { file = file, fields = fields, indent = "    " }
  file:fill(OPEN_STRUCT, fields)
  print_variables(file, fields, true)
  print_varying(body, 1)
  file:fill(CLOSE, body)
end

return reader
