/* etw_net_http.c: written by etwgen from the schema of System.Net.Http.
 * Change the schema, not this file. */
#include "etw_net_http.h"

/* EventSourceMessage: event 0, version 0 */
static etw_status etw_net_http_event_source_message_v0_read(
    const uint8_t *ETW_RESTRICT p, size_t len, unsigned pointer_size, void *fields, etw_stop *stop)
{
    etw_net_http_event_source_message_v0 *out = (etw_net_http_event_source_message_v0 *)fields;
    (void)pointer_size;
    size_t at = 0;
    etw_take_last_utf16z(p, len, &at, &out->message);
    return etw_done(stop, at);
}
static const etw_field etw_net_http_event_source_message_v0_fields[] = {
    ETW_FIELD(etw_net_http_event_source_message_v0, message, "message", UTF16, PLAIN),
};
static const etw_op etw_net_http_event_source_message_v0_ops[] = {
    {ETW_OP_LAST_TEXT, 0, 0, {0, 0}},
};
static const etw_layout etw_net_http_event_source_message_v0_layout = {
    etw_net_http_event_source_message_v0_fields, etw_net_http_event_source_message_v0_ops, 1, 1,
    sizeof(etw_net_http_event_source_message_v0), 2};
etw_status etw_net_http_event_source_message_v0_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_net_http_event_source_message_v0 *out, etw_stop *stop)
{
    return etw_net_http_event_source_message_v0_read((const uint8_t *)payload, size, pointer_size, out, stop);
}
const etw_descriptor etw_net_http_event_source_message_v0_descriptor = {
    etw_net_http_GUID, 0, 0, ETW_KEY_MANIFEST, 0, 0, NULL,
    "System.Net.Http", ETW_NAME("EventSourceMessage"), NULL,
    &etw_net_http_event_source_message_v0_layout, etw_net_http_event_source_message_v0_read};

/* RequestStart: event 1, version 0 */
static etw_status etw_net_http_request_start_v0_read(
    const uint8_t *ETW_RESTRICT p, size_t len, unsigned pointer_size, void *fields, etw_stop *stop)
{
    etw_net_http_request_start_v0 *out = (etw_net_http_request_start_v0 *)fields;
    (void)pointer_size;
    size_t at = 0;
    if (!etw_take_utf16z(p, len, &at, &out->scheme))
        return etw_truncated(stop, "scheme", at);
    if (!etw_take_utf16z(p, len, &at, &out->host))
        return etw_truncated(stop, "host", at);
    if (len - at < 4)
        return etw_truncated(stop, "port", at);
    out->port = etw_load_i32(p + at + 0);
    at += 4;
    if (!etw_take_utf16z(p, len, &at, &out->path_and_query))
        return etw_truncated(stop, "pathAndQuery", at);
    if (len - at < 6)
        return etw_truncated(stop, "versionMajor", at);
    out->version_major = etw_load_u8(p + at + 0);
    out->version_minor = etw_load_u8(p + at + 1);
    out->version_policy = etw_load_u32(p + at + 2);
    at += 6;
    return etw_done(stop, at);
}
static const etw_map_entry etw_net_http_VERSION_POLICY_entries[] = {
    {etw_net_http_VERSION_POLICY_REQUEST_VERSION_OR_LOWER, "RequestVersionOrLower"},
    {etw_net_http_VERSION_POLICY_REQUEST_VERSION_OR_HIGHER, "RequestVersionOrHigher"},
    {etw_net_http_VERSION_POLICY_REQUEST_VERSION_EXACT, "RequestVersionExact"},
};
static const etw_map etw_net_http_VERSION_POLICY_map = {
    "VersionPolicy", etw_net_http_VERSION_POLICY_entries, 3, false};
static const etw_field etw_net_http_request_start_v0_fields[] = {
    ETW_FIELD(etw_net_http_request_start_v0, scheme, "scheme", UTF16, PLAIN),
    ETW_FIELD(etw_net_http_request_start_v0, host, "host", UTF16, PLAIN),
    ETW_FIELD(etw_net_http_request_start_v0, port, "port", I32, PLAIN),
    ETW_FIELD(etw_net_http_request_start_v0, path_and_query, "pathAndQuery", UTF16, PLAIN),
    ETW_FIELD(etw_net_http_request_start_v0, version_major, "versionMajor", U8, PLAIN),
    ETW_FIELD(etw_net_http_request_start_v0, version_minor, "versionMinor", U8, PLAIN),
    {"versionPolicy", &etw_net_http_VERSION_POLICY_map, NULL, {0, 0}, {0, 0},
     offsetof(etw_net_http_request_start_v0, version_policy), 0, ETW_WIRE_U32, ETW_FORMAT_PLAIN, false},
};
static const etw_op etw_net_http_request_start_v0_ops[] = {
    {ETW_OP_TERMINATED, 0, 0, {0, 0}}, {ETW_OP_TERMINATED, 0, 1, {0, 0}}, {ETW_OP_RUN, 1, 2, {4, 4}},
    {ETW_OP_LOAD, 0, 2, {0, 0}}, {ETW_OP_TERMINATED, 0, 3, {0, 0}}, {ETW_OP_RUN, 3, 4, {6, 6}},
    {ETW_OP_LOAD, 0, 4, {0, 0}}, {ETW_OP_LOAD, 0, 5, {1, 1}}, {ETW_OP_LOAD, 0, 6, {2, 2}},
};
static const etw_layout etw_net_http_request_start_v0_layout = {
    etw_net_http_request_start_v0_fields, etw_net_http_request_start_v0_ops, 7, 9,
    sizeof(etw_net_http_request_start_v0), 8};
etw_status etw_net_http_request_start_v0_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_net_http_request_start_v0 *out, etw_stop *stop)
{
    return etw_net_http_request_start_v0_read((const uint8_t *)payload, size, pointer_size, out, stop);
}
const etw_descriptor etw_net_http_request_start_v0_descriptor = {
    etw_net_http_GUID, 1, 0, ETW_KEY_MANIFEST, 0, 0, NULL,
    "System.Net.Http", ETW_NAME("RequestStart"), NULL,
    &etw_net_http_request_start_v0_layout, etw_net_http_request_start_v0_read};

/* RequestStop: event 2, version 1 */
static etw_status etw_net_http_request_stop_v1_read(
    const uint8_t *ETW_RESTRICT p, size_t len, unsigned pointer_size, void *fields, etw_stop *stop)
{
    etw_net_http_request_stop_v1 *out = (etw_net_http_request_stop_v1 *)fields;
    (void)pointer_size;
    if (len < 4)
        return etw_truncated(stop, "statusCode", 0);
    out->status_code = etw_load_i32(p + 0);
    return etw_done(stop, 4);
}
static const etw_field etw_net_http_request_stop_v1_fields[] = {
    ETW_FIELD(etw_net_http_request_stop_v1, status_code, "statusCode", I32, PLAIN),
};
static const etw_op etw_net_http_request_stop_v1_ops[] = {
    {ETW_OP_RUN, 1, 0, {4, 4}}, {ETW_OP_LOAD, 0, 0, {0, 0}},
};
static const etw_layout etw_net_http_request_stop_v1_layout = {
    etw_net_http_request_stop_v1_fields, etw_net_http_request_stop_v1_ops, 1, 2,
    sizeof(etw_net_http_request_stop_v1), 2};
etw_status etw_net_http_request_stop_v1_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_net_http_request_stop_v1 *out, etw_stop *stop)
{
    return etw_net_http_request_stop_v1_read((const uint8_t *)payload, size, pointer_size, out, stop);
}
const etw_descriptor etw_net_http_request_stop_v1_descriptor = {
    etw_net_http_GUID, 2, 1, ETW_KEY_MANIFEST, 0, 0, NULL,
    "System.Net.Http", ETW_NAME("RequestStop"), NULL,
    &etw_net_http_request_stop_v1_layout, etw_net_http_request_stop_v1_read};

/* RequestFailed: event 3, version 1 */
static etw_status etw_net_http_request_failed_v1_read(
    const uint8_t *ETW_RESTRICT p, size_t len, unsigned pointer_size, void *fields, etw_stop *stop)
{
    etw_net_http_request_failed_v1 *out = (etw_net_http_request_failed_v1 *)fields;
    (void)pointer_size;
    size_t at = 0;
    etw_take_last_utf16z(p, len, &at, &out->exception_message);
    return etw_done(stop, at);
}
static const etw_field etw_net_http_request_failed_v1_fields[] = {
    ETW_FIELD(etw_net_http_request_failed_v1, exception_message, "exceptionMessage", UTF16, PLAIN),
};
static const etw_op etw_net_http_request_failed_v1_ops[] = {
    {ETW_OP_LAST_TEXT, 0, 0, {0, 0}},
};
static const etw_layout etw_net_http_request_failed_v1_layout = {
    etw_net_http_request_failed_v1_fields, etw_net_http_request_failed_v1_ops, 1, 1,
    sizeof(etw_net_http_request_failed_v1), 2};
etw_status etw_net_http_request_failed_v1_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_net_http_request_failed_v1 *out, etw_stop *stop)
{
    return etw_net_http_request_failed_v1_read((const uint8_t *)payload, size, pointer_size, out, stop);
}
const etw_descriptor etw_net_http_request_failed_v1_descriptor = {
    etw_net_http_GUID, 3, 1, ETW_KEY_MANIFEST, 0, 0, NULL,
    "System.Net.Http", ETW_NAME("RequestFailed"), NULL,
    &etw_net_http_request_failed_v1_layout, etw_net_http_request_failed_v1_read};

/* ConnectionEstablished: event 4, version 1 */
static etw_status etw_net_http_connection_established_v1_read(
    const uint8_t *ETW_RESTRICT p, size_t len, unsigned pointer_size, void *fields, etw_stop *stop)
{
    etw_net_http_connection_established_v1 *out = (etw_net_http_connection_established_v1 *)fields;
    (void)pointer_size;
    if (len < 10)
        return etw_truncated(stop, "versionMajor", 0);
    out->version_major = etw_load_u8(p + 0);
    out->version_minor = etw_load_u8(p + 1);
    out->connection_id = etw_load_i64(p + 2);
    size_t at = 10;
    if (!etw_take_utf16z(p, len, &at, &out->scheme))
        return etw_truncated(stop, "scheme", at);
    if (!etw_take_utf16z(p, len, &at, &out->host))
        return etw_truncated(stop, "host", at);
    if (len - at < 4)
        return etw_truncated(stop, "port", at);
    out->port = etw_load_i32(p + at + 0);
    at += 4;
    etw_take_last_utf16z(p, len, &at, &out->remote_address);
    return etw_done(stop, at);
}
static const etw_field etw_net_http_connection_established_v1_fields[] = {
    ETW_FIELD(etw_net_http_connection_established_v1, version_major, "versionMajor", U8, PLAIN),
    ETW_FIELD(etw_net_http_connection_established_v1, version_minor, "versionMinor", U8, PLAIN),
    ETW_FIELD(etw_net_http_connection_established_v1, connection_id, "connectionId", I64, PLAIN),
    ETW_FIELD(etw_net_http_connection_established_v1, scheme, "scheme", UTF16, PLAIN),
    ETW_FIELD(etw_net_http_connection_established_v1, host, "host", UTF16, PLAIN),
    ETW_FIELD(etw_net_http_connection_established_v1, port, "port", I32, PLAIN),
    ETW_FIELD(etw_net_http_connection_established_v1, remote_address, "remoteAddress", UTF16, PLAIN),
};
static const etw_op etw_net_http_connection_established_v1_ops[] = {
    {ETW_OP_RUN, 3, 0, {10, 10}}, {ETW_OP_LOAD, 0, 0, {0, 0}}, {ETW_OP_LOAD, 0, 1, {1, 1}},
    {ETW_OP_LOAD, 0, 2, {2, 2}}, {ETW_OP_TERMINATED, 0, 3, {0, 0}}, {ETW_OP_TERMINATED, 0, 4, {0, 0}},
    {ETW_OP_RUN, 1, 5, {4, 4}}, {ETW_OP_LOAD, 0, 5, {0, 0}}, {ETW_OP_LAST_TEXT, 0, 6, {0, 0}},
};
static const etw_layout etw_net_http_connection_established_v1_layout = {
    etw_net_http_connection_established_v1_fields, etw_net_http_connection_established_v1_ops, 7, 9,
    sizeof(etw_net_http_connection_established_v1), 8};
etw_status etw_net_http_connection_established_v1_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_net_http_connection_established_v1 *out, etw_stop *stop)
{
    return etw_net_http_connection_established_v1_read((const uint8_t *)payload, size, pointer_size, out, stop);
}
const etw_descriptor etw_net_http_connection_established_v1_descriptor = {
    etw_net_http_GUID, 4, 1, ETW_KEY_MANIFEST, 0, 0, NULL,
    "System.Net.Http", ETW_NAME("ConnectionEstablished"), NULL,
    &etw_net_http_connection_established_v1_layout, etw_net_http_connection_established_v1_read};

/* ConnectionClosed: event 5, version 1 */
static etw_status etw_net_http_connection_closed_v1_read(
    const uint8_t *ETW_RESTRICT p, size_t len, unsigned pointer_size, void *fields, etw_stop *stop)
{
    etw_net_http_connection_closed_v1 *out = (etw_net_http_connection_closed_v1 *)fields;
    (void)pointer_size;
    if (len < 10)
        return etw_truncated(stop, "versionMajor", 0);
    out->version_major = etw_load_u8(p + 0);
    out->version_minor = etw_load_u8(p + 1);
    out->connection_id = etw_load_i64(p + 2);
    return etw_done(stop, 10);
}
static const etw_field etw_net_http_connection_closed_v1_fields[] = {
    ETW_FIELD(etw_net_http_connection_closed_v1, version_major, "versionMajor", U8, PLAIN),
    ETW_FIELD(etw_net_http_connection_closed_v1, version_minor, "versionMinor", U8, PLAIN),
    ETW_FIELD(etw_net_http_connection_closed_v1, connection_id, "connectionId", I64, PLAIN),
};
static const etw_op etw_net_http_connection_closed_v1_ops[] = {
    {ETW_OP_RUN, 3, 0, {10, 10}}, {ETW_OP_LOAD, 0, 0, {0, 0}}, {ETW_OP_LOAD, 0, 1, {1, 1}},
    {ETW_OP_LOAD, 0, 2, {2, 2}},
};
static const etw_layout etw_net_http_connection_closed_v1_layout = {
    etw_net_http_connection_closed_v1_fields, etw_net_http_connection_closed_v1_ops, 3, 4,
    sizeof(etw_net_http_connection_closed_v1), 4};
etw_status etw_net_http_connection_closed_v1_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_net_http_connection_closed_v1 *out, etw_stop *stop)
{
    return etw_net_http_connection_closed_v1_read((const uint8_t *)payload, size, pointer_size, out, stop);
}
const etw_descriptor etw_net_http_connection_closed_v1_descriptor = {
    etw_net_http_GUID, 5, 1, ETW_KEY_MANIFEST, 0, 0, NULL,
    "System.Net.Http", ETW_NAME("ConnectionClosed"), NULL,
    &etw_net_http_connection_closed_v1_layout, etw_net_http_connection_closed_v1_read};

/* RequestLeftQueue: event 6, version 0 */
static etw_status etw_net_http_request_left_queue_v0_read(
    const uint8_t *ETW_RESTRICT p, size_t len, unsigned pointer_size, void *fields, etw_stop *stop)
{
    etw_net_http_request_left_queue_v0 *out = (etw_net_http_request_left_queue_v0 *)fields;
    (void)pointer_size;
    if (len < 10)
        return etw_truncated(stop, "timeOnQueueMilliseconds", 0);
    out->time_on_queue_milliseconds = etw_load_f64(p + 0);
    out->version_major = etw_load_u8(p + 8);
    out->version_minor = etw_load_u8(p + 9);
    return etw_done(stop, 10);
}
static const etw_field etw_net_http_request_left_queue_v0_fields[] = {
    ETW_FIELD(etw_net_http_request_left_queue_v0, time_on_queue_milliseconds, "timeOnQueueMilliseconds", F64, PLAIN),
    ETW_FIELD(etw_net_http_request_left_queue_v0, version_major, "versionMajor", U8, PLAIN),
    ETW_FIELD(etw_net_http_request_left_queue_v0, version_minor, "versionMinor", U8, PLAIN),
};
static const etw_op etw_net_http_request_left_queue_v0_ops[] = {
    {ETW_OP_RUN, 3, 0, {10, 10}}, {ETW_OP_LOAD, 0, 0, {0, 0}}, {ETW_OP_LOAD, 0, 1, {8, 8}},
    {ETW_OP_LOAD, 0, 2, {9, 9}},
};
static const etw_layout etw_net_http_request_left_queue_v0_layout = {
    etw_net_http_request_left_queue_v0_fields, etw_net_http_request_left_queue_v0_ops, 3, 4,
    sizeof(etw_net_http_request_left_queue_v0), 4};
etw_status etw_net_http_request_left_queue_v0_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_net_http_request_left_queue_v0 *out, etw_stop *stop)
{
    return etw_net_http_request_left_queue_v0_read((const uint8_t *)payload, size, pointer_size, out, stop);
}
const etw_descriptor etw_net_http_request_left_queue_v0_descriptor = {
    etw_net_http_GUID, 6, 0, ETW_KEY_MANIFEST, 0, 0, NULL,
    "System.Net.Http", ETW_NAME("RequestLeftQueue"), NULL,
    &etw_net_http_request_left_queue_v0_layout, etw_net_http_request_left_queue_v0_read};

/* RequestHeadersStart: event 7, version 1 */
static etw_status etw_net_http_request_headers_start_v1_read(
    const uint8_t *ETW_RESTRICT p, size_t len, unsigned pointer_size, void *fields, etw_stop *stop)
{
    etw_net_http_request_headers_start_v1 *out = (etw_net_http_request_headers_start_v1 *)fields;
    (void)pointer_size;
    if (len < 8)
        return etw_truncated(stop, "connectionId", 0);
    out->connection_id = etw_load_i64(p + 0);
    return etw_done(stop, 8);
}
static const etw_field etw_net_http_request_headers_start_v1_fields[] = {
    ETW_FIELD(etw_net_http_request_headers_start_v1, connection_id, "connectionId", I64, PLAIN),
};
static const etw_op etw_net_http_request_headers_start_v1_ops[] = {
    {ETW_OP_RUN, 1, 0, {8, 8}}, {ETW_OP_LOAD, 0, 0, {0, 0}},
};
static const etw_layout etw_net_http_request_headers_start_v1_layout = {
    etw_net_http_request_headers_start_v1_fields, etw_net_http_request_headers_start_v1_ops, 1, 2,
    sizeof(etw_net_http_request_headers_start_v1), 2};
etw_status etw_net_http_request_headers_start_v1_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_net_http_request_headers_start_v1 *out, etw_stop *stop)
{
    return etw_net_http_request_headers_start_v1_read((const uint8_t *)payload, size, pointer_size, out, stop);
}
const etw_descriptor etw_net_http_request_headers_start_v1_descriptor = {
    etw_net_http_GUID, 7, 1, ETW_KEY_MANIFEST, 0, 0, NULL,
    "System.Net.Http", ETW_NAME("RequestHeadersStart"), NULL,
    &etw_net_http_request_headers_start_v1_layout, etw_net_http_request_headers_start_v1_read};

/* RequestHeadersStop: event 8, version 0 */
static etw_status etw_net_http_request_headers_stop_v0_read(
    const uint8_t *ETW_RESTRICT p, size_t len, unsigned pointer_size, void *fields, etw_stop *stop)
{
    etw_net_http_request_headers_stop_v0 *out = (etw_net_http_request_headers_stop_v0 *)fields;
    (void)p, (void)out, (void)len, (void)pointer_size;
    return etw_done(stop, 0);
}
static const etw_layout etw_net_http_request_headers_stop_v0_layout = {NULL, NULL, 0, 0, sizeof(etw_net_http_request_headers_stop_v0), 1};
etw_status etw_net_http_request_headers_stop_v0_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_net_http_request_headers_stop_v0 *out, etw_stop *stop)
{
    return etw_net_http_request_headers_stop_v0_read((const uint8_t *)payload, size, pointer_size, out, stop);
}
const etw_descriptor etw_net_http_request_headers_stop_v0_descriptor = {
    etw_net_http_GUID, 8, 0, ETW_KEY_MANIFEST, 0, 0, NULL,
    "System.Net.Http", ETW_NAME("RequestHeadersStop"), NULL,
    &etw_net_http_request_headers_stop_v0_layout, etw_net_http_request_headers_stop_v0_read};

/* RequestContentStart: event 9, version 0 */
etw_status etw_net_http_request_content_start_v0_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_net_http_request_content_start_v0 *out, etw_stop *stop)
{
    return etw_net_http_request_headers_stop_v0_read((const uint8_t *)payload, size, pointer_size, out, stop);
}
const etw_descriptor etw_net_http_request_content_start_v0_descriptor = {
    etw_net_http_GUID, 9, 0, ETW_KEY_MANIFEST, 0, 0, NULL,
    "System.Net.Http", ETW_NAME("RequestContentStart"), NULL,
    &etw_net_http_request_headers_stop_v0_layout, etw_net_http_request_headers_stop_v0_read};

/* RequestContentStop: event 10, version 0 */
static etw_status etw_net_http_request_content_stop_v0_read(
    const uint8_t *ETW_RESTRICT p, size_t len, unsigned pointer_size, void *fields, etw_stop *stop)
{
    etw_net_http_request_content_stop_v0 *out = (etw_net_http_request_content_stop_v0 *)fields;
    (void)pointer_size;
    if (len < 8)
        return etw_truncated(stop, "contentLength", 0);
    out->content_length = etw_load_i64(p + 0);
    return etw_done(stop, 8);
}
static const etw_field etw_net_http_request_content_stop_v0_fields[] = {
    ETW_FIELD(etw_net_http_request_content_stop_v0, content_length, "contentLength", I64, PLAIN),
};
static const etw_op etw_net_http_request_content_stop_v0_ops[] = {
    {ETW_OP_RUN, 1, 0, {8, 8}}, {ETW_OP_LOAD, 0, 0, {0, 0}},
};
static const etw_layout etw_net_http_request_content_stop_v0_layout = {
    etw_net_http_request_content_stop_v0_fields, etw_net_http_request_content_stop_v0_ops, 1, 2,
    sizeof(etw_net_http_request_content_stop_v0), 2};
etw_status etw_net_http_request_content_stop_v0_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_net_http_request_content_stop_v0 *out, etw_stop *stop)
{
    return etw_net_http_request_content_stop_v0_read((const uint8_t *)payload, size, pointer_size, out, stop);
}
const etw_descriptor etw_net_http_request_content_stop_v0_descriptor = {
    etw_net_http_GUID, 10, 0, ETW_KEY_MANIFEST, 0, 0, NULL,
    "System.Net.Http", ETW_NAME("RequestContentStop"), NULL,
    &etw_net_http_request_content_stop_v0_layout, etw_net_http_request_content_stop_v0_read};

/* ResponseHeadersStart: event 11, version 0 */
etw_status etw_net_http_response_headers_start_v0_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_net_http_response_headers_start_v0 *out, etw_stop *stop)
{
    return etw_net_http_request_headers_stop_v0_read((const uint8_t *)payload, size, pointer_size, out, stop);
}
const etw_descriptor etw_net_http_response_headers_start_v0_descriptor = {
    etw_net_http_GUID, 11, 0, ETW_KEY_MANIFEST, 0, 0, NULL,
    "System.Net.Http", ETW_NAME("ResponseHeadersStart"), NULL,
    &etw_net_http_request_headers_stop_v0_layout, etw_net_http_request_headers_stop_v0_read};

/* ResponseHeadersStop: event 12, version 1 */
etw_status etw_net_http_response_headers_stop_v1_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_net_http_response_headers_stop_v1 *out, etw_stop *stop)
{
    return etw_net_http_request_stop_v1_read((const uint8_t *)payload, size, pointer_size, out, stop);
}
const etw_descriptor etw_net_http_response_headers_stop_v1_descriptor = {
    etw_net_http_GUID, 12, 1, ETW_KEY_MANIFEST, 0, 0, NULL,
    "System.Net.Http", ETW_NAME("ResponseHeadersStop"), NULL,
    &etw_net_http_request_stop_v1_layout, etw_net_http_request_stop_v1_read};

/* ResponseContentStart: event 13, version 0 */
etw_status etw_net_http_response_content_start_v0_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_net_http_response_content_start_v0 *out, etw_stop *stop)
{
    return etw_net_http_request_headers_stop_v0_read((const uint8_t *)payload, size, pointer_size, out, stop);
}
const etw_descriptor etw_net_http_response_content_start_v0_descriptor = {
    etw_net_http_GUID, 13, 0, ETW_KEY_MANIFEST, 0, 0, NULL,
    "System.Net.Http", ETW_NAME("ResponseContentStart"), NULL,
    &etw_net_http_request_headers_stop_v0_layout, etw_net_http_request_headers_stop_v0_read};

/* ResponseContentStop: event 14, version 0 */
etw_status etw_net_http_response_content_stop_v0_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_net_http_response_content_stop_v0 *out, etw_stop *stop)
{
    return etw_net_http_request_headers_stop_v0_read((const uint8_t *)payload, size, pointer_size, out, stop);
}
const etw_descriptor etw_net_http_response_content_stop_v0_descriptor = {
    etw_net_http_GUID, 14, 0, ETW_KEY_MANIFEST, 0, 0, NULL,
    "System.Net.Http", ETW_NAME("ResponseContentStop"), NULL,
    &etw_net_http_request_headers_stop_v0_layout, etw_net_http_request_headers_stop_v0_read};

/* RequestFailedDetailed: event 15, version 0 */
static etw_status etw_net_http_request_failed_detailed_v0_read(
    const uint8_t *ETW_RESTRICT p, size_t len, unsigned pointer_size, void *fields, etw_stop *stop)
{
    etw_net_http_request_failed_detailed_v0 *out = (etw_net_http_request_failed_detailed_v0 *)fields;
    (void)pointer_size;
    size_t at = 0;
    etw_take_last_utf16z(p, len, &at, &out->exception);
    return etw_done(stop, at);
}
static const etw_field etw_net_http_request_failed_detailed_v0_fields[] = {
    ETW_FIELD(etw_net_http_request_failed_detailed_v0, exception, "exception", UTF16, PLAIN),
};
static const etw_op etw_net_http_request_failed_detailed_v0_ops[] = {
    {ETW_OP_LAST_TEXT, 0, 0, {0, 0}},
};
static const etw_layout etw_net_http_request_failed_detailed_v0_layout = {
    etw_net_http_request_failed_detailed_v0_fields, etw_net_http_request_failed_detailed_v0_ops, 1, 1,
    sizeof(etw_net_http_request_failed_detailed_v0), 2};
etw_status etw_net_http_request_failed_detailed_v0_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_net_http_request_failed_detailed_v0 *out, etw_stop *stop)
{
    return etw_net_http_request_failed_detailed_v0_read((const uint8_t *)payload, size, pointer_size, out, stop);
}
const etw_descriptor etw_net_http_request_failed_detailed_v0_descriptor = {
    etw_net_http_GUID, 15, 0, ETW_KEY_MANIFEST, 0, 0, NULL,
    "System.Net.Http", ETW_NAME("RequestFailedDetailed"), NULL,
    &etw_net_http_request_failed_detailed_v0_layout, etw_net_http_request_failed_detailed_v0_read};

/* Redirect: event 16, version 0 */
static etw_status etw_net_http_redirect_v0_read(
    const uint8_t *ETW_RESTRICT p, size_t len, unsigned pointer_size, void *fields, etw_stop *stop)
{
    etw_net_http_redirect_v0 *out = (etw_net_http_redirect_v0 *)fields;
    (void)pointer_size;
    size_t at = 0;
    etw_take_last_utf16z(p, len, &at, &out->redirect_uri);
    return etw_done(stop, at);
}
static const etw_field etw_net_http_redirect_v0_fields[] = {
    ETW_FIELD(etw_net_http_redirect_v0, redirect_uri, "redirectUri", UTF16, PLAIN),
};
static const etw_op etw_net_http_redirect_v0_ops[] = {
    {ETW_OP_LAST_TEXT, 0, 0, {0, 0}},
};
static const etw_layout etw_net_http_redirect_v0_layout = {
    etw_net_http_redirect_v0_fields, etw_net_http_redirect_v0_ops, 1, 1,
    sizeof(etw_net_http_redirect_v0), 2};
etw_status etw_net_http_redirect_v0_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_net_http_redirect_v0 *out, etw_stop *stop)
{
    return etw_net_http_redirect_v0_read((const uint8_t *)payload, size, pointer_size, out, stop);
}
const etw_descriptor etw_net_http_redirect_v0_descriptor = {
    etw_net_http_GUID, 16, 0, ETW_KEY_MANIFEST, 0, 0, NULL,
    "System.Net.Http", ETW_NAME("Redirect"), NULL,
    &etw_net_http_redirect_v0_layout, etw_net_http_redirect_v0_read};

static const etw_descriptor *const etw_net_http_provider_events[] = {
    &etw_net_http_event_source_message_v0_descriptor,
    &etw_net_http_request_start_v0_descriptor,
    &etw_net_http_request_stop_v1_descriptor,
    &etw_net_http_request_failed_v1_descriptor,
    &etw_net_http_connection_established_v1_descriptor,
    &etw_net_http_connection_closed_v1_descriptor,
    &etw_net_http_request_left_queue_v0_descriptor,
    &etw_net_http_request_headers_start_v1_descriptor,
    &etw_net_http_request_headers_stop_v0_descriptor,
    &etw_net_http_request_content_start_v0_descriptor,
    &etw_net_http_request_content_stop_v0_descriptor,
    &etw_net_http_response_headers_start_v0_descriptor,
    &etw_net_http_response_headers_stop_v1_descriptor,
    &etw_net_http_response_content_start_v0_descriptor,
    &etw_net_http_response_content_stop_v0_descriptor,
    &etw_net_http_request_failed_detailed_v0_descriptor,
    &etw_net_http_redirect_v0_descriptor,
};
const etw_provider etw_net_http_provider = {
    ETW_ABI, etw_net_http_GUID, "System.Net.Http", etw_net_http_provider_events, 17};
