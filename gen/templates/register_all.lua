-- The function that registers every provider. It includes none of their headers, so it is compiled
-- again only when a provider comes or goes.

local c = require "c"
local native = require "native"

local DECLARE = [[
/* Registers the decoders of every provider that was generated with this file. */
etw_status ${prefix}register_all(etw_session *session);
]]
local OPEN_DEFINITION = [[
#ifdef __cplusplus
}
#endif

etw_status ${prefix}register_all(etw_session *session)
{
    static const etw_provider *const providers[] = {
]]
local CLOSE_DEFINITION = [[
        NULL,
    };
    etw_status status = ETW_OK;
    for (size_t i = 0; providers[i] && status == ETW_OK; i++)
        status = etw_session_register(session, providers[i]);
    return status;
}
]]
local OPEN_SOURCE = [[
#include "${c_name}.h"

#ifdef __cplusplus
extern "C" {
#endif
]]

return function(job)
  local values = { c_name = job.prefix .. "all", runtime = "generated", origin = "its schemas" }
  local header, source = native.open(values.c_name .. ".h"), native.open(values.c_name .. ".c")

  header:fill(c.BANNER, values, { file = values.c_name .. ".h" })
  header:fill(c.OPEN_HEADER .. DECLARE .. c.CLOSE_HEADER, values, job)

  source:fill(c.BANNER .. OPEN_SOURCE, values, { file = values.c_name .. ".c" })
  for _, provider in ipairs(job.providers) do
    source:fill("extern const etw_provider ${c_name}_provider;\n", provider)
  end
  source:fill(OPEN_DEFINITION, job)
  for _, provider in ipairs(job.providers) do
    source:fill("        &${c_name}_provider,\n", provider)
  end
  source:write(CLOSE_DEFINITION)
end
