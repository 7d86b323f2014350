/* etw_pwsh.c: written by etwgen from the schema of PowerShellCore.
 * Change the schema, not this file. */
#include "etw_pwsh.h"

/* CommandHealth: event 4100, version 1 */
static etw_status etw_pwsh_command_health_v1_read(
    const uint8_t *ETW_RESTRICT p, size_t len, unsigned pointer_size, void *fields, etw_stop *stop)
{
    etw_pwsh_command_health_v1 *out = (etw_pwsh_command_health_v1 *)fields;
    (void)pointer_size;
    size_t at = 0;
    if (!etw_take_utf16z(p, len, &at, &out->context_info))
        return etw_truncated(stop, "ContextInfo", at);
    if (!etw_take_utf16z(p, len, &at, &out->user_data))
        return etw_truncated(stop, "UserData", at);
    etw_take_last_utf16z(p, len, &at, &out->payload);
    return etw_done(stop, at);
}
static const etw_field etw_pwsh_command_health_v1_fields[] = {
    ETW_FIELD(etw_pwsh_command_health_v1, context_info, "ContextInfo", UTF16, PLAIN),
    ETW_FIELD(etw_pwsh_command_health_v1, user_data, "UserData", UTF16, PLAIN),
    ETW_FIELD(etw_pwsh_command_health_v1, payload, "Payload", UTF16, PLAIN),
};
static const etw_op etw_pwsh_command_health_v1_ops[] = {
    {ETW_OP_TERMINATED, 0, 0, {0, 0}}, {ETW_OP_TERMINATED, 0, 1, {0, 0}}, {ETW_OP_LAST_TEXT, 0, 2, {0, 0}},
};
static const etw_layout etw_pwsh_command_health_v1_layout = {
    etw_pwsh_command_health_v1_fields, etw_pwsh_command_health_v1_ops, 3, 3,
    sizeof(etw_pwsh_command_health_v1), 4};
etw_status etw_pwsh_command_health_v1_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_pwsh_command_health_v1 *out, etw_stop *stop)
{
    return etw_pwsh_command_health_v1_read((const uint8_t *)payload, size, pointer_size, out, stop);
}
const etw_descriptor etw_pwsh_command_health_v1_descriptor = {
    etw_pwsh_GUID, 4100, 1, ETW_KEY_MANIFEST, 0, 0, NULL,
    "PowerShellCore", ETW_NAME("CommandHealth"), "%3",
    &etw_pwsh_command_health_v1_layout, etw_pwsh_command_health_v1_read};

/* EngineHealth: event 4101, version 1 */
etw_status etw_pwsh_engine_health_v1_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_pwsh_engine_health_v1 *out, etw_stop *stop)
{
    return etw_pwsh_command_health_v1_read((const uint8_t *)payload, size, pointer_size, out, stop);
}
const etw_descriptor etw_pwsh_engine_health_v1_descriptor = {
    etw_pwsh_GUID, 4101, 1, ETW_KEY_MANIFEST, 0, 0, NULL,
    "PowerShellCore", ETW_NAME("EngineHealth"), "%3",
    &etw_pwsh_command_health_v1_layout, etw_pwsh_command_health_v1_read};

/* ProviderHealth: event 4102, version 1 */
etw_status etw_pwsh_provider_health_v1_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_pwsh_provider_health_v1 *out, etw_stop *stop)
{
    return etw_pwsh_command_health_v1_read((const uint8_t *)payload, size, pointer_size, out, stop);
}
const etw_descriptor etw_pwsh_provider_health_v1_descriptor = {
    etw_pwsh_GUID, 4102, 1, ETW_KEY_MANIFEST, 0, 0, NULL,
    "PowerShellCore", ETW_NAME("ProviderHealth"), "%3",
    &etw_pwsh_command_health_v1_layout, etw_pwsh_command_health_v1_read};

/* PipelineDetail: event 4103, version 1 */
etw_status etw_pwsh_pipeline_detail_v1_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_pwsh_pipeline_detail_v1 *out, etw_stop *stop)
{
    return etw_pwsh_command_health_v1_read((const uint8_t *)payload, size, pointer_size, out, stop);
}
const etw_descriptor etw_pwsh_pipeline_detail_v1_descriptor = {
    etw_pwsh_GUID, 4103, 1, ETW_KEY_MANIFEST, 0, 0, NULL,
    "PowerShellCore", ETW_NAME("PipelineDetail"), "%3",
    &etw_pwsh_command_health_v1_layout, etw_pwsh_command_health_v1_read};

/* ScriptBlock: event 4104, version 1 */
static etw_status etw_pwsh_script_block_v1_read(
    const uint8_t *ETW_RESTRICT p, size_t len, unsigned pointer_size, void *fields, etw_stop *stop)
{
    etw_pwsh_script_block_v1 *out = (etw_pwsh_script_block_v1 *)fields;
    (void)pointer_size;
    if (len < 8)
        return etw_truncated(stop, "MessageNumber", 0);
    out->message_number = etw_load_i32(p + 0);
    out->message_total = etw_load_i32(p + 4);
    size_t at = 8;
    if (!etw_take_utf16z(p, len, &at, &out->script_block_text))
        return etw_truncated(stop, "ScriptBlockText", at);
    if (!etw_take_utf16z(p, len, &at, &out->script_block_id))
        return etw_truncated(stop, "ScriptBlockId", at);
    etw_take_last_utf16z(p, len, &at, &out->path);
    return etw_done(stop, at);
}
static const etw_field etw_pwsh_script_block_v1_fields[] = {
    ETW_FIELD(etw_pwsh_script_block_v1, message_number, "MessageNumber", I32, PLAIN),
    ETW_FIELD(etw_pwsh_script_block_v1, message_total, "MessageTotal", I32, PLAIN),
    ETW_FIELD(etw_pwsh_script_block_v1, script_block_text, "ScriptBlockText", UTF16, PLAIN),
    ETW_FIELD(etw_pwsh_script_block_v1, script_block_id, "ScriptBlockId", UTF16, PLAIN),
    ETW_FIELD(etw_pwsh_script_block_v1, path, "Path", UTF16, PLAIN),
};
static const etw_op etw_pwsh_script_block_v1_ops[] = {
    {ETW_OP_RUN, 2, 0, {8, 8}}, {ETW_OP_LOAD, 0, 0, {0, 0}}, {ETW_OP_LOAD, 0, 1, {4, 4}},
    {ETW_OP_TERMINATED, 0, 2, {0, 0}}, {ETW_OP_TERMINATED, 0, 3, {0, 0}}, {ETW_OP_LAST_TEXT, 0, 4, {0, 0}},
};
static const etw_layout etw_pwsh_script_block_v1_layout = {
    etw_pwsh_script_block_v1_fields, etw_pwsh_script_block_v1_ops, 5, 6,
    sizeof(etw_pwsh_script_block_v1), 6};
etw_status etw_pwsh_script_block_v1_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_pwsh_script_block_v1 *out, etw_stop *stop)
{
    return etw_pwsh_script_block_v1_read((const uint8_t *)payload, size, pointer_size, out, stop);
}
const etw_descriptor etw_pwsh_script_block_v1_descriptor = {
    etw_pwsh_GUID, 4104, 1, ETW_KEY_MANIFEST, 0, 0, NULL,
    "PowerShellCore", ETW_NAME("ScriptBlock"), "Script block %4, part %1 of %2: %3",
    &etw_pwsh_script_block_v1_layout, etw_pwsh_script_block_v1_read};

/* ScriptBlockStart: event 4105, version 1 */
static etw_status etw_pwsh_script_block_start_v1_read(
    const uint8_t *ETW_RESTRICT p, size_t len, unsigned pointer_size, void *fields, etw_stop *stop)
{
    etw_pwsh_script_block_start_v1 *out = (etw_pwsh_script_block_start_v1 *)fields;
    (void)pointer_size;
    size_t at = 0;
    if (!etw_take_utf16z(p, len, &at, &out->script_block_id))
        return etw_truncated(stop, "ScriptBlockId", at);
    etw_take_last_utf16z(p, len, &at, &out->runspace_id);
    return etw_done(stop, at);
}
static const etw_field etw_pwsh_script_block_start_v1_fields[] = {
    ETW_FIELD(etw_pwsh_script_block_start_v1, script_block_id, "ScriptBlockId", UTF16, PLAIN),
    ETW_FIELD(etw_pwsh_script_block_start_v1, runspace_id, "RunspaceId", UTF16, PLAIN),
};
static const etw_op etw_pwsh_script_block_start_v1_ops[] = {
    {ETW_OP_TERMINATED, 0, 0, {0, 0}}, {ETW_OP_LAST_TEXT, 0, 1, {0, 0}},
};
static const etw_layout etw_pwsh_script_block_start_v1_layout = {
    etw_pwsh_script_block_start_v1_fields, etw_pwsh_script_block_start_v1_ops, 2, 2,
    sizeof(etw_pwsh_script_block_start_v1), 3};
etw_status etw_pwsh_script_block_start_v1_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_pwsh_script_block_start_v1 *out, etw_stop *stop)
{
    return etw_pwsh_script_block_start_v1_read((const uint8_t *)payload, size, pointer_size, out, stop);
}
const etw_descriptor etw_pwsh_script_block_start_v1_descriptor = {
    etw_pwsh_GUID, 4105, 1, ETW_KEY_MANIFEST, 0, 0, NULL,
    "PowerShellCore", ETW_NAME("ScriptBlockStart"), NULL,
    &etw_pwsh_script_block_start_v1_layout, etw_pwsh_script_block_start_v1_read};

/* ScriptBlockStop: event 4106, version 1 */
etw_status etw_pwsh_script_block_stop_v1_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_pwsh_script_block_stop_v1 *out, etw_stop *stop)
{
    return etw_pwsh_script_block_start_v1_read((const uint8_t *)payload, size, pointer_size, out, stop);
}
const etw_descriptor etw_pwsh_script_block_stop_v1_descriptor = {
    etw_pwsh_GUID, 4106, 1, ETW_KEY_MANIFEST, 0, 0, NULL,
    "PowerShellCore", ETW_NAME("ScriptBlockStop"), NULL,
    &etw_pwsh_script_block_start_v1_layout, etw_pwsh_script_block_start_v1_read};

/* CommandLifecycle: event 7937, version 1 */
etw_status etw_pwsh_command_lifecycle_v1_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_pwsh_command_lifecycle_v1 *out, etw_stop *stop)
{
    return etw_pwsh_command_health_v1_read((const uint8_t *)payload, size, pointer_size, out, stop);
}
const etw_descriptor etw_pwsh_command_lifecycle_v1_descriptor = {
    etw_pwsh_GUID, 7937, 1, ETW_KEY_MANIFEST, 0, 0, NULL,
    "PowerShellCore", ETW_NAME("CommandLifecycle"), "%3",
    &etw_pwsh_command_health_v1_layout, etw_pwsh_command_health_v1_read};

/* EngineLifecycle: event 7938, version 1 */
etw_status etw_pwsh_engine_lifecycle_v1_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_pwsh_engine_lifecycle_v1 *out, etw_stop *stop)
{
    return etw_pwsh_command_health_v1_read((const uint8_t *)payload, size, pointer_size, out, stop);
}
const etw_descriptor etw_pwsh_engine_lifecycle_v1_descriptor = {
    etw_pwsh_GUID, 7938, 1, ETW_KEY_MANIFEST, 0, 0, NULL,
    "PowerShellCore", ETW_NAME("EngineLifecycle"), "%3",
    &etw_pwsh_command_health_v1_layout, etw_pwsh_command_health_v1_read};

/* ProviderLifecycle: event 7939, version 1 */
etw_status etw_pwsh_provider_lifecycle_v1_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_pwsh_provider_lifecycle_v1 *out, etw_stop *stop)
{
    return etw_pwsh_command_health_v1_read((const uint8_t *)payload, size, pointer_size, out, stop);
}
const etw_descriptor etw_pwsh_provider_lifecycle_v1_descriptor = {
    etw_pwsh_GUID, 7939, 1, ETW_KEY_MANIFEST, 0, 0, NULL,
    "PowerShellCore", ETW_NAME("ProviderLifecycle"), "%3",
    &etw_pwsh_command_health_v1_layout, etw_pwsh_command_health_v1_read};

/* Settings: event 7940, version 1 */
etw_status etw_pwsh_settings_v1_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_pwsh_settings_v1 *out, etw_stop *stop)
{
    return etw_pwsh_command_health_v1_read((const uint8_t *)payload, size, pointer_size, out, stop);
}
const etw_descriptor etw_pwsh_settings_v1_descriptor = {
    etw_pwsh_GUID, 7940, 1, ETW_KEY_MANIFEST, 0, 0, NULL,
    "PowerShellCore", ETW_NAME("Settings"), "%3",
    &etw_pwsh_command_health_v1_layout, etw_pwsh_command_health_v1_read};

/* ActivityTransfer: event 7941, version 1 */
static etw_status etw_pwsh_activity_transfer_v1_read(
    const uint8_t *ETW_RESTRICT p, size_t len, unsigned pointer_size, void *fields, etw_stop *stop)
{
    etw_pwsh_activity_transfer_v1 *out = (etw_pwsh_activity_transfer_v1 *)fields;
    (void)pointer_size;
    if (len < 32)
        return etw_truncated(stop, "currentActivityId", 0);
    out->current_activity_id = etw_load_guid(p + 0);
    out->parent_activity_id = etw_load_guid(p + 16);
    return etw_done(stop, 32);
}
static const etw_field etw_pwsh_activity_transfer_v1_fields[] = {
    ETW_FIELD(etw_pwsh_activity_transfer_v1, current_activity_id, "currentActivityId", GUID, PLAIN),
    ETW_FIELD(etw_pwsh_activity_transfer_v1, parent_activity_id, "parentActivityId", GUID, PLAIN),
};
static const etw_op etw_pwsh_activity_transfer_v1_ops[] = {
    {ETW_OP_RUN, 2, 0, {32, 32}}, {ETW_OP_LOAD, 0, 0, {0, 0}}, {ETW_OP_LOAD, 0, 1, {16, 16}},
};
static const etw_layout etw_pwsh_activity_transfer_v1_layout = {
    etw_pwsh_activity_transfer_v1_fields, etw_pwsh_activity_transfer_v1_ops, 2, 3,
    sizeof(etw_pwsh_activity_transfer_v1), 3};
etw_status etw_pwsh_activity_transfer_v1_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_pwsh_activity_transfer_v1 *out, etw_stop *stop)
{
    return etw_pwsh_activity_transfer_v1_read((const uint8_t *)payload, size, pointer_size, out, stop);
}
const etw_descriptor etw_pwsh_activity_transfer_v1_descriptor = {
    etw_pwsh_GUID, 7941, 1, ETW_KEY_MANIFEST, 0, 0, NULL,
    "PowerShellCore", ETW_NAME("ActivityTransfer"), NULL,
    &etw_pwsh_activity_transfer_v1_layout, etw_pwsh_activity_transfer_v1_read};

/* EngineTrace: event 7942, version 1 */
static etw_status etw_pwsh_engine_trace_v1_read(
    const uint8_t *ETW_RESTRICT p, size_t len, unsigned pointer_size, void *fields, etw_stop *stop)
{
    etw_pwsh_engine_trace_v1 *out = (etw_pwsh_engine_trace_v1 *)fields;
    (void)pointer_size;
    size_t at = 0;
    if (!etw_take_utf16z(p, len, &at, &out->class_name))
        return etw_truncated(stop, "ClassName", at);
    if (!etw_take_utf16z(p, len, &at, &out->method_name))
        return etw_truncated(stop, "MethodName", at);
    if (!etw_take_utf16z(p, len, &at, &out->workflow_guid))
        return etw_truncated(stop, "WorkflowGuid", at);
    if (!etw_take_utf16z(p, len, &at, &out->message))
        return etw_truncated(stop, "Message", at);
    if (!etw_take_utf16z(p, len, &at, &out->job_data))
        return etw_truncated(stop, "JobData", at);
    if (!etw_take_utf16z(p, len, &at, &out->activity_name))
        return etw_truncated(stop, "ActivityName", at);
    if (!etw_take_utf16z(p, len, &at, &out->activity_guid))
        return etw_truncated(stop, "ActivityGuid", at);
    etw_take_last_utf16z(p, len, &at, &out->parameters);
    return etw_done(stop, at);
}
static const etw_field etw_pwsh_engine_trace_v1_fields[] = {
    ETW_FIELD(etw_pwsh_engine_trace_v1, class_name, "ClassName", UTF16, PLAIN),
    ETW_FIELD(etw_pwsh_engine_trace_v1, method_name, "MethodName", UTF16, PLAIN),
    ETW_FIELD(etw_pwsh_engine_trace_v1, workflow_guid, "WorkflowGuid", UTF16, PLAIN),
    ETW_FIELD(etw_pwsh_engine_trace_v1, message, "Message", UTF16, PLAIN),
    ETW_FIELD(etw_pwsh_engine_trace_v1, job_data, "JobData", UTF16, PLAIN),
    ETW_FIELD(etw_pwsh_engine_trace_v1, activity_name, "ActivityName", UTF16, PLAIN),
    ETW_FIELD(etw_pwsh_engine_trace_v1, activity_guid, "ActivityGuid", UTF16, PLAIN),
    ETW_FIELD(etw_pwsh_engine_trace_v1, parameters, "Parameters", UTF16, PLAIN),
};
static const etw_op etw_pwsh_engine_trace_v1_ops[] = {
    {ETW_OP_TERMINATED, 0, 0, {0, 0}}, {ETW_OP_TERMINATED, 0, 1, {0, 0}}, {ETW_OP_TERMINATED, 0, 2, {0, 0}},
    {ETW_OP_TERMINATED, 0, 3, {0, 0}}, {ETW_OP_TERMINATED, 0, 4, {0, 0}}, {ETW_OP_TERMINATED, 0, 5, {0, 0}},
    {ETW_OP_TERMINATED, 0, 6, {0, 0}}, {ETW_OP_LAST_TEXT, 0, 7, {0, 0}},
};
static const etw_layout etw_pwsh_engine_trace_v1_layout = {
    etw_pwsh_engine_trace_v1_fields, etw_pwsh_engine_trace_v1_ops, 8, 8,
    sizeof(etw_pwsh_engine_trace_v1), 9};
etw_status etw_pwsh_engine_trace_v1_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_pwsh_engine_trace_v1 *out, etw_stop *stop)
{
    return etw_pwsh_engine_trace_v1_read((const uint8_t *)payload, size, pointer_size, out, stop);
}
const etw_descriptor etw_pwsh_engine_trace_v1_descriptor = {
    etw_pwsh_GUID, 7942, 1, ETW_KEY_MANIFEST, 0, 0, NULL,
    "PowerShellCore", ETW_NAME("EngineTrace"), "%4",
    &etw_pwsh_engine_trace_v1_layout, etw_pwsh_engine_trace_v1_read};

/* ConsoleStartupStart: event 40961, version 1 */
static etw_status etw_pwsh_console_startup_start_v1_read(
    const uint8_t *ETW_RESTRICT p, size_t len, unsigned pointer_size, void *fields, etw_stop *stop)
{
    etw_pwsh_console_startup_start_v1 *out = (etw_pwsh_console_startup_start_v1 *)fields;
    (void)p, (void)out, (void)len, (void)pointer_size;
    return etw_done(stop, 0);
}
static const etw_layout etw_pwsh_console_startup_start_v1_layout = {NULL, NULL, 0, 0, sizeof(etw_pwsh_console_startup_start_v1), 1};
etw_status etw_pwsh_console_startup_start_v1_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_pwsh_console_startup_start_v1 *out, etw_stop *stop)
{
    return etw_pwsh_console_startup_start_v1_read((const uint8_t *)payload, size, pointer_size, out, stop);
}
const etw_descriptor etw_pwsh_console_startup_start_v1_descriptor = {
    etw_pwsh_GUID, 40961, 1, ETW_KEY_MANIFEST, 0, 0, NULL,
    "PowerShellCore", ETW_NAME("ConsoleStartupStart"), NULL,
    &etw_pwsh_console_startup_start_v1_layout, etw_pwsh_console_startup_start_v1_read};

/* ConsoleStartupStop: event 40962, version 1 */
etw_status etw_pwsh_console_startup_stop_v1_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_pwsh_console_startup_stop_v1 *out, etw_stop *stop)
{
    return etw_pwsh_console_startup_start_v1_read((const uint8_t *)payload, size, pointer_size, out, stop);
}
const etw_descriptor etw_pwsh_console_startup_stop_v1_descriptor = {
    etw_pwsh_GUID, 40962, 1, ETW_KEY_MANIFEST, 0, 0, NULL,
    "PowerShellCore", ETW_NAME("ConsoleStartupStop"), NULL,
    &etw_pwsh_console_startup_start_v1_layout, etw_pwsh_console_startup_start_v1_read};

/* NamedPipeListenerStart: event 53504, version 1 */
static etw_status etw_pwsh_named_pipe_listener_start_v1_read(
    const uint8_t *ETW_RESTRICT p, size_t len, unsigned pointer_size, void *fields, etw_stop *stop)
{
    etw_pwsh_named_pipe_listener_start_v1 *out = (etw_pwsh_named_pipe_listener_start_v1 *)fields;
    (void)pointer_size;
    size_t at = 0;
    if (!etw_take_utf16z(p, len, &at, &out->param1))
        return etw_truncated(stop, "param1", at);
    etw_take_last_utf16z(p, len, &at, &out->param2);
    return etw_done(stop, at);
}
static const etw_field etw_pwsh_named_pipe_listener_start_v1_fields[] = {
    ETW_FIELD(etw_pwsh_named_pipe_listener_start_v1, param1, "param1", UTF16, PLAIN),
    ETW_FIELD(etw_pwsh_named_pipe_listener_start_v1, param2, "param2", UTF16, PLAIN),
};
static const etw_op etw_pwsh_named_pipe_listener_start_v1_ops[] = {
    {ETW_OP_TERMINATED, 0, 0, {0, 0}}, {ETW_OP_LAST_TEXT, 0, 1, {0, 0}},
};
static const etw_layout etw_pwsh_named_pipe_listener_start_v1_layout = {
    etw_pwsh_named_pipe_listener_start_v1_fields, etw_pwsh_named_pipe_listener_start_v1_ops, 2, 2,
    sizeof(etw_pwsh_named_pipe_listener_start_v1), 3};
etw_status etw_pwsh_named_pipe_listener_start_v1_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_pwsh_named_pipe_listener_start_v1 *out, etw_stop *stop)
{
    return etw_pwsh_named_pipe_listener_start_v1_read((const uint8_t *)payload, size, pointer_size, out, stop);
}
const etw_descriptor etw_pwsh_named_pipe_listener_start_v1_descriptor = {
    etw_pwsh_GUID, 53504, 1, ETW_KEY_MANIFEST, 0, 0, NULL,
    "PowerShellCore", ETW_NAME("NamedPipeListenerStart"), "Process %1 listens on a named pipe, in domain %2",
    &etw_pwsh_named_pipe_listener_start_v1_layout, etw_pwsh_named_pipe_listener_start_v1_read};

static const etw_descriptor *const etw_pwsh_provider_events[] = {
    &etw_pwsh_command_health_v1_descriptor,
    &etw_pwsh_engine_health_v1_descriptor,
    &etw_pwsh_provider_health_v1_descriptor,
    &etw_pwsh_pipeline_detail_v1_descriptor,
    &etw_pwsh_script_block_v1_descriptor,
    &etw_pwsh_script_block_start_v1_descriptor,
    &etw_pwsh_script_block_stop_v1_descriptor,
    &etw_pwsh_command_lifecycle_v1_descriptor,
    &etw_pwsh_engine_lifecycle_v1_descriptor,
    &etw_pwsh_provider_lifecycle_v1_descriptor,
    &etw_pwsh_settings_v1_descriptor,
    &etw_pwsh_activity_transfer_v1_descriptor,
    &etw_pwsh_engine_trace_v1_descriptor,
    &etw_pwsh_console_startup_start_v1_descriptor,
    &etw_pwsh_console_startup_stop_v1_descriptor,
    &etw_pwsh_named_pipe_listener_start_v1_descriptor,
};
const etw_provider etw_pwsh_provider = {
    ETW_ABI, etw_pwsh_GUID, "PowerShellCore", etw_pwsh_provider_events, 16};
