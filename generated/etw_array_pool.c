/* etw_array_pool.c: written by etwgen from the schema of System.Buffers.ArrayPoolEventSource.
 * Change the schema, not this file. */
#include "etw_array_pool.h"

/* EventSourceMessage: event 0, version 0 */
static etw_status etw_array_pool_event_source_message_v0_read(
    const uint8_t *ETW_RESTRICT p, size_t len, unsigned pointer_size, void *fields, etw_stop *stop)
{
    etw_array_pool_event_source_message_v0 *out = (etw_array_pool_event_source_message_v0 *)fields;
    (void)pointer_size;
    size_t at = 0;
    etw_take_last_utf16z(p, len, &at, &out->message);
    return etw_done(stop, at);
}
static const etw_field etw_array_pool_event_source_message_v0_fields[] = {
    ETW_FIELD(etw_array_pool_event_source_message_v0, message, "message", UTF16, PLAIN),
};
static const etw_op etw_array_pool_event_source_message_v0_ops[] = {
    {ETW_OP_LAST_TEXT, 0, 0, {0, 0}},
};
static const etw_layout etw_array_pool_event_source_message_v0_layout = {
    etw_array_pool_event_source_message_v0_fields, etw_array_pool_event_source_message_v0_ops, 1, 1,
    sizeof(etw_array_pool_event_source_message_v0), 2};
etw_status etw_array_pool_event_source_message_v0_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_array_pool_event_source_message_v0 *out, etw_stop *stop)
{
    return etw_array_pool_event_source_message_v0_read((const uint8_t *)payload, size, pointer_size, out, stop);
}
const etw_descriptor etw_array_pool_event_source_message_v0_descriptor = {
    etw_array_pool_GUID, 0, 0, ETW_KEY_MANIFEST, 0, 0, NULL,
    "System.Buffers.ArrayPoolEventSource", ETW_NAME("EventSourceMessage"), NULL,
    &etw_array_pool_event_source_message_v0_layout, etw_array_pool_event_source_message_v0_read};

/* BufferRented: event 1, version 0 */
static etw_status etw_array_pool_buffer_rented_v0_read(
    const uint8_t *ETW_RESTRICT p, size_t len, unsigned pointer_size, void *fields, etw_stop *stop)
{
    etw_array_pool_buffer_rented_v0 *out = (etw_array_pool_buffer_rented_v0 *)fields;
    (void)pointer_size;
    if (len < 16)
        return etw_truncated(stop, "bufferId", 0);
    out->buffer_id = etw_load_i32(p + 0);
    out->buffer_size = etw_load_i32(p + 4);
    out->pool_id = etw_load_i32(p + 8);
    out->bucket_id = etw_load_i32(p + 12);
    return etw_done(stop, 16);
}
static const etw_field etw_array_pool_buffer_rented_v0_fields[] = {
    ETW_FIELD(etw_array_pool_buffer_rented_v0, buffer_id, "bufferId", I32, PLAIN),
    ETW_FIELD(etw_array_pool_buffer_rented_v0, buffer_size, "bufferSize", I32, PLAIN),
    ETW_FIELD(etw_array_pool_buffer_rented_v0, pool_id, "poolId", I32, PLAIN),
    ETW_FIELD(etw_array_pool_buffer_rented_v0, bucket_id, "bucketId", I32, PLAIN),
};
static const etw_op etw_array_pool_buffer_rented_v0_ops[] = {
    {ETW_OP_RUN, 4, 0, {16, 16}}, {ETW_OP_LOAD, 0, 0, {0, 0}}, {ETW_OP_LOAD, 0, 1, {4, 4}},
    {ETW_OP_LOAD, 0, 2, {8, 8}}, {ETW_OP_LOAD, 0, 3, {12, 12}},
};
static const etw_layout etw_array_pool_buffer_rented_v0_layout = {
    etw_array_pool_buffer_rented_v0_fields, etw_array_pool_buffer_rented_v0_ops, 4, 5,
    sizeof(etw_array_pool_buffer_rented_v0), 5};
etw_status etw_array_pool_buffer_rented_v0_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_array_pool_buffer_rented_v0 *out, etw_stop *stop)
{
    return etw_array_pool_buffer_rented_v0_read((const uint8_t *)payload, size, pointer_size, out, stop);
}
const etw_descriptor etw_array_pool_buffer_rented_v0_descriptor = {
    etw_array_pool_GUID, 1, 0, ETW_KEY_MANIFEST, 0, 0, NULL,
    "System.Buffers.ArrayPoolEventSource", ETW_NAME("BufferRented"), NULL,
    &etw_array_pool_buffer_rented_v0_layout, etw_array_pool_buffer_rented_v0_read};

/* BufferAllocated: event 2, version 0 */
static etw_status etw_array_pool_buffer_allocated_v0_read(
    const uint8_t *ETW_RESTRICT p, size_t len, unsigned pointer_size, void *fields, etw_stop *stop)
{
    etw_array_pool_buffer_allocated_v0 *out = (etw_array_pool_buffer_allocated_v0 *)fields;
    (void)pointer_size;
    if (len < 20)
        return etw_truncated(stop, "bufferId", 0);
    out->buffer_id = etw_load_i32(p + 0);
    out->buffer_size = etw_load_i32(p + 4);
    out->pool_id = etw_load_i32(p + 8);
    out->bucket_id = etw_load_i32(p + 12);
    out->reason = etw_load_u32(p + 16);
    return etw_done(stop, 20);
}
static const etw_map_entry etw_array_pool_ALLOCATED_REASON_entries[] = {
    {etw_array_pool_ALLOCATED_REASON_POOLED, "Pooled"},
    {etw_array_pool_ALLOCATED_REASON_OVER_MAXIMUM_SIZE, "OverMaximumSize"},
    {etw_array_pool_ALLOCATED_REASON_POOL_EXHAUSTED, "PoolExhausted"},
};
static const etw_map etw_array_pool_ALLOCATED_REASON_map = {
    "AllocatedReason", etw_array_pool_ALLOCATED_REASON_entries, 3, false};
static const etw_field etw_array_pool_buffer_allocated_v0_fields[] = {
    ETW_FIELD(etw_array_pool_buffer_allocated_v0, buffer_id, "bufferId", I32, PLAIN),
    ETW_FIELD(etw_array_pool_buffer_allocated_v0, buffer_size, "bufferSize", I32, PLAIN),
    ETW_FIELD(etw_array_pool_buffer_allocated_v0, pool_id, "poolId", I32, PLAIN),
    ETW_FIELD(etw_array_pool_buffer_allocated_v0, bucket_id, "bucketId", I32, PLAIN),
    {"reason", &etw_array_pool_ALLOCATED_REASON_map, NULL, {0, 0}, {0, 0},
     offsetof(etw_array_pool_buffer_allocated_v0, reason), 0, ETW_WIRE_U32, ETW_FORMAT_PLAIN, false},
};
static const etw_op etw_array_pool_buffer_allocated_v0_ops[] = {
    {ETW_OP_RUN, 5, 0, {20, 20}}, {ETW_OP_LOAD, 0, 0, {0, 0}}, {ETW_OP_LOAD, 0, 1, {4, 4}},
    {ETW_OP_LOAD, 0, 2, {8, 8}}, {ETW_OP_LOAD, 0, 3, {12, 12}}, {ETW_OP_LOAD, 0, 4, {16, 16}},
};
static const etw_layout etw_array_pool_buffer_allocated_v0_layout = {
    etw_array_pool_buffer_allocated_v0_fields, etw_array_pool_buffer_allocated_v0_ops, 5, 6,
    sizeof(etw_array_pool_buffer_allocated_v0), 6};
etw_status etw_array_pool_buffer_allocated_v0_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_array_pool_buffer_allocated_v0 *out, etw_stop *stop)
{
    return etw_array_pool_buffer_allocated_v0_read((const uint8_t *)payload, size, pointer_size, out, stop);
}
const etw_descriptor etw_array_pool_buffer_allocated_v0_descriptor = {
    etw_array_pool_GUID, 2, 0, ETW_KEY_MANIFEST, 0, 0, NULL,
    "System.Buffers.ArrayPoolEventSource", ETW_NAME("BufferAllocated"), NULL,
    &etw_array_pool_buffer_allocated_v0_layout, etw_array_pool_buffer_allocated_v0_read};

/* BufferReturned: event 3, version 0 */
static etw_status etw_array_pool_buffer_returned_v0_read(
    const uint8_t *ETW_RESTRICT p, size_t len, unsigned pointer_size, void *fields, etw_stop *stop)
{
    etw_array_pool_buffer_returned_v0 *out = (etw_array_pool_buffer_returned_v0 *)fields;
    (void)pointer_size;
    if (len < 12)
        return etw_truncated(stop, "bufferId", 0);
    out->buffer_id = etw_load_i32(p + 0);
    out->buffer_size = etw_load_i32(p + 4);
    out->pool_id = etw_load_i32(p + 8);
    return etw_done(stop, 12);
}
static const etw_field etw_array_pool_buffer_returned_v0_fields[] = {
    ETW_FIELD(etw_array_pool_buffer_returned_v0, buffer_id, "bufferId", I32, PLAIN),
    ETW_FIELD(etw_array_pool_buffer_returned_v0, buffer_size, "bufferSize", I32, PLAIN),
    ETW_FIELD(etw_array_pool_buffer_returned_v0, pool_id, "poolId", I32, PLAIN),
};
static const etw_op etw_array_pool_buffer_returned_v0_ops[] = {
    {ETW_OP_RUN, 3, 0, {12, 12}}, {ETW_OP_LOAD, 0, 0, {0, 0}}, {ETW_OP_LOAD, 0, 1, {4, 4}},
    {ETW_OP_LOAD, 0, 2, {8, 8}},
};
static const etw_layout etw_array_pool_buffer_returned_v0_layout = {
    etw_array_pool_buffer_returned_v0_fields, etw_array_pool_buffer_returned_v0_ops, 3, 4,
    sizeof(etw_array_pool_buffer_returned_v0), 4};
etw_status etw_array_pool_buffer_returned_v0_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_array_pool_buffer_returned_v0 *out, etw_stop *stop)
{
    return etw_array_pool_buffer_returned_v0_read((const uint8_t *)payload, size, pointer_size, out, stop);
}
const etw_descriptor etw_array_pool_buffer_returned_v0_descriptor = {
    etw_array_pool_GUID, 3, 0, ETW_KEY_MANIFEST, 0, 0, NULL,
    "System.Buffers.ArrayPoolEventSource", ETW_NAME("BufferReturned"), NULL,
    &etw_array_pool_buffer_returned_v0_layout, etw_array_pool_buffer_returned_v0_read};

/* BufferTrimmed: event 4, version 0 */
etw_status etw_array_pool_buffer_trimmed_v0_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_array_pool_buffer_trimmed_v0 *out, etw_stop *stop)
{
    return etw_array_pool_buffer_returned_v0_read((const uint8_t *)payload, size, pointer_size, out, stop);
}
const etw_descriptor etw_array_pool_buffer_trimmed_v0_descriptor = {
    etw_array_pool_GUID, 4, 0, ETW_KEY_MANIFEST, 0, 0, NULL,
    "System.Buffers.ArrayPoolEventSource", ETW_NAME("BufferTrimmed"), NULL,
    &etw_array_pool_buffer_returned_v0_layout, etw_array_pool_buffer_returned_v0_read};

/* BufferTrimPoll: event 5, version 0 */
static etw_status etw_array_pool_buffer_trim_poll_v0_read(
    const uint8_t *ETW_RESTRICT p, size_t len, unsigned pointer_size, void *fields, etw_stop *stop)
{
    etw_array_pool_buffer_trim_poll_v0 *out = (etw_array_pool_buffer_trim_poll_v0 *)fields;
    (void)pointer_size;
    if (len < 8)
        return etw_truncated(stop, "milliseconds", 0);
    out->milliseconds = etw_load_i32(p + 0);
    out->pressure = etw_load_i32(p + 4);
    return etw_done(stop, 8);
}
static const etw_field etw_array_pool_buffer_trim_poll_v0_fields[] = {
    ETW_FIELD(etw_array_pool_buffer_trim_poll_v0, milliseconds, "milliseconds", I32, PLAIN),
    ETW_FIELD(etw_array_pool_buffer_trim_poll_v0, pressure, "pressure", I32, PLAIN),
};
static const etw_op etw_array_pool_buffer_trim_poll_v0_ops[] = {
    {ETW_OP_RUN, 2, 0, {8, 8}}, {ETW_OP_LOAD, 0, 0, {0, 0}}, {ETW_OP_LOAD, 0, 1, {4, 4}},
};
static const etw_layout etw_array_pool_buffer_trim_poll_v0_layout = {
    etw_array_pool_buffer_trim_poll_v0_fields, etw_array_pool_buffer_trim_poll_v0_ops, 2, 3,
    sizeof(etw_array_pool_buffer_trim_poll_v0), 3};
etw_status etw_array_pool_buffer_trim_poll_v0_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_array_pool_buffer_trim_poll_v0 *out, etw_stop *stop)
{
    return etw_array_pool_buffer_trim_poll_v0_read((const uint8_t *)payload, size, pointer_size, out, stop);
}
const etw_descriptor etw_array_pool_buffer_trim_poll_v0_descriptor = {
    etw_array_pool_GUID, 5, 0, ETW_KEY_MANIFEST, 0, 0, NULL,
    "System.Buffers.ArrayPoolEventSource", ETW_NAME("BufferTrimPoll"), NULL,
    &etw_array_pool_buffer_trim_poll_v0_layout, etw_array_pool_buffer_trim_poll_v0_read};

/* BufferDropped: event 6, version 0 */
static etw_status etw_array_pool_buffer_dropped_v0_read(
    const uint8_t *ETW_RESTRICT p, size_t len, unsigned pointer_size, void *fields, etw_stop *stop)
{
    etw_array_pool_buffer_dropped_v0 *out = (etw_array_pool_buffer_dropped_v0 *)fields;
    (void)pointer_size;
    if (len < 20)
        return etw_truncated(stop, "bufferId", 0);
    out->buffer_id = etw_load_i32(p + 0);
    out->buffer_size = etw_load_i32(p + 4);
    out->pool_id = etw_load_i32(p + 8);
    out->bucket_id = etw_load_i32(p + 12);
    out->reason = etw_load_u32(p + 16);
    return etw_done(stop, 20);
}
static const etw_map_entry etw_array_pool_DROPPED_REASON_entries[] = {
    {etw_array_pool_DROPPED_REASON_FULL, "Full"},
    {etw_array_pool_DROPPED_REASON_OVER_MAXIMUM_SIZE, "OverMaximumSize"},
};
static const etw_map etw_array_pool_DROPPED_REASON_map = {
    "DroppedReason", etw_array_pool_DROPPED_REASON_entries, 2, false};
static const etw_field etw_array_pool_buffer_dropped_v0_fields[] = {
    ETW_FIELD(etw_array_pool_buffer_dropped_v0, buffer_id, "bufferId", I32, PLAIN),
    ETW_FIELD(etw_array_pool_buffer_dropped_v0, buffer_size, "bufferSize", I32, PLAIN),
    ETW_FIELD(etw_array_pool_buffer_dropped_v0, pool_id, "poolId", I32, PLAIN),
    ETW_FIELD(etw_array_pool_buffer_dropped_v0, bucket_id, "bucketId", I32, PLAIN),
    {"reason", &etw_array_pool_DROPPED_REASON_map, NULL, {0, 0}, {0, 0},
     offsetof(etw_array_pool_buffer_dropped_v0, reason), 0, ETW_WIRE_U32, ETW_FORMAT_PLAIN, false},
};
static const etw_op etw_array_pool_buffer_dropped_v0_ops[] = {
    {ETW_OP_RUN, 5, 0, {20, 20}}, {ETW_OP_LOAD, 0, 0, {0, 0}}, {ETW_OP_LOAD, 0, 1, {4, 4}},
    {ETW_OP_LOAD, 0, 2, {8, 8}}, {ETW_OP_LOAD, 0, 3, {12, 12}}, {ETW_OP_LOAD, 0, 4, {16, 16}},
};
static const etw_layout etw_array_pool_buffer_dropped_v0_layout = {
    etw_array_pool_buffer_dropped_v0_fields, etw_array_pool_buffer_dropped_v0_ops, 5, 6,
    sizeof(etw_array_pool_buffer_dropped_v0), 6};
etw_status etw_array_pool_buffer_dropped_v0_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_array_pool_buffer_dropped_v0 *out, etw_stop *stop)
{
    return etw_array_pool_buffer_dropped_v0_read((const uint8_t *)payload, size, pointer_size, out, stop);
}
const etw_descriptor etw_array_pool_buffer_dropped_v0_descriptor = {
    etw_array_pool_GUID, 6, 0, ETW_KEY_MANIFEST, 0, 0, NULL,
    "System.Buffers.ArrayPoolEventSource", ETW_NAME("BufferDropped"), NULL,
    &etw_array_pool_buffer_dropped_v0_layout, etw_array_pool_buffer_dropped_v0_read};

static const etw_descriptor *const etw_array_pool_provider_events[] = {
    &etw_array_pool_event_source_message_v0_descriptor,
    &etw_array_pool_buffer_rented_v0_descriptor,
    &etw_array_pool_buffer_allocated_v0_descriptor,
    &etw_array_pool_buffer_returned_v0_descriptor,
    &etw_array_pool_buffer_trimmed_v0_descriptor,
    &etw_array_pool_buffer_trim_poll_v0_descriptor,
    &etw_array_pool_buffer_dropped_v0_descriptor,
};
const etw_provider etw_array_pool_provider = {
    ETW_ABI, etw_array_pool_GUID, "System.Buffers.ArrayPoolEventSource", etw_array_pool_provider_events, 7};
