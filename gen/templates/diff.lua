-- `etwgen diff`: prints the changes for people or as JSON, and answers whether all are harmless.

local changes = require "changes"
local native = require "native"

local JSON_FORMAT = 1

local SIGNS = { added = "+", removed = "-", changed = "~" }
local VERDICTS = { decoders = "  [breaks decoders]", code = "  [breaks code]" }
local KEYS = { manifest = "id", classic = "opcode" }

--- Text that is safe in a terminal and, once quoted, in JSON.
---@param text string
---@return string
local function escape(text)
  return native.fill("${text:escaped}", { text = text })
end

---@param value string|integer|boolean|nil
---@return string
local function json(value)
  if type(value) == "string" then
    return '"' .. escape((value:gsub('["\\]', "\\%0"))) .. '"'
  end
  return value == nil and "null" or tostring(value)
end

---@param change Change
---@return string
local function as_json(change)
  local event, parts = change.event or {}, {}
  local function add(key, value, is_always_there)
    if value ~= nil or is_always_there then
      parts[#parts + 1] = '"' .. key .. '":' .. json(value)
    end
  end
  add("change", change.change)
  add("what", change.what)
  add("breaks", change.breaks, true)
  add("provider", change.provider.name, true)
  add("guid", event.guid or change.provider.guid)
  add("event", event.name)
  add("id", event.id)
  add("version", event.version)
  add("map", change.map and change.map.name)
  add(change.map and "value" or "field", change.name)
  add("property", change.property)
  add("old", change.old, change.property)
  add("new", change.new, change.property)
  return "{" .. table.concat(parts, ",") .. "}"
end

--- The event or the map that a change is in.
---@param change Change
---@return string?
local function title_of(change)
  local event = change.event
  if not event then
    return change.map and "map " .. change.map.name
  elseif event.metadata then
    return "event " .. event.name .. " (TraceLogging)"
  end
  return ("event %s (%s %d, version %d)"):format(event.name, KEYS[event.kind], event.id,
    event.version)
end

---@param value any
---@return string
local function shown(value)
  return value == nil and "none" or tostring(value)
end

---@param change Change
---@return string
local function detail_of(change)
  if change.what == "layout" then
    return "! the layout changed under the same version"
  end
  local subject = change.name and " " .. change.what .. " " .. change.name .. ":" or ""
  if change.property then
    return ("~%s %s %s -> %s"):format(subject, change.property, shown(change.old),
      shown(change.new))
  end
  return SIGNS[change.change] .. subject .. " " .. (change.old or change.new)
end

--- Returns a function that prints changes as a tree, with each heading once.
---@param report userdata
---@return fun(change: Change)
local function text_printer(report)
  local provider, item
  local function line(indent, text, change)
    report:write(indent, escape(text), change and VERDICTS[change.breaks] or "", "\n")
  end
  return function(change)
    local is_whole = change.change ~= "changed" and not change.name
    local title = title_of(change)
    if provider ~= change.provider then
      provider, item = change.provider, nil
      local own = is_whole and not title and change
      line("", ("%s provider %s {%s}"):format(own and SIGNS[own.change] or "~",
        provider.name or "with no name", provider.guid), own)
    end
    if title and item ~= (change.event or change.map) then
      item = change.event or change.map
      line("  ", (is_whole and SIGNS[change.change] or "~") .. " " .. title, is_whole and change)
    end
    if not is_whole then
      line(title and "    " or "  ", detail_of(change), change)
    end
  end
end

---@param count integer
---@param noun string
---@return string
local function counted(count, noun)
  return count .. " " .. noun .. (count == 1 and "" or "s")
end

return function(job)
  local report = native.open("report")
  local total, breaking = 0, { decoders = 0, code = 0 }
  local print_change = text_printer(report)
  if job.json then
    report:write('{"format":', JSON_FORMAT, ',"changes":[')
    print_change = function(change)
      report:write(total == 0 and "\n" or ",\n", as_json(change))
    end
  end
  changes.find(job.old_providers, job.providers, function(change)
    print_change(change)
    total = total + 1
    if change.breaks then
      breaking[change.breaks] = breaking[change.breaks] + 1
    end
  end)

  local is_harmless = breaking.decoders + breaking.code == 0
  if job.json then
    report:write('\n],"breaking":', json(not is_harmless), "}\n")
  elseif is_harmless then
    report:write(total == 0 and "No changes.\n" or counted(total, "change") .. ", all harmless.\n")
  else
    report:write(("%s: %s changed under the same version, and %d would break code.\n"):format(
      counted(total, "change"), counted(breaking.decoders, "layout"), breaking.code))
  end
  return is_harmless
end
