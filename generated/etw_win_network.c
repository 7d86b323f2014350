/* etw_win_network.c: written by etwgen from the schema of Microsoft-Windows-Kernel-Network.
 * Change the schema, not this file. */
#include "etw_win_network.h"

/* TcpSendIPV4: event 10, version 0 */
static etw_status etw_win_network_tcp_send_ipv4_v0_read(
    const uint8_t *ETW_RESTRICT p, size_t len, unsigned pointer_size, void *fields, etw_stop *stop)
{
    etw_win_network_tcp_send_ipv4_v0 *out = (etw_win_network_tcp_send_ipv4_v0 *)fields;
    const bool wide = etw_is_wide(pointer_size);
    if (len < (wide ? 40u : 36u))
        return etw_truncated(stop, "PID", 0);
    out->pid = etw_load_u32(p + 0);
    out->size = etw_load_u32(p + 4);
    out->daddr = etw_load_u32be(p + 8);
    out->saddr = etw_load_u32be(p + 12);
    out->dport = etw_load_u16be(p + 16);
    out->sport = etw_load_u16be(p + 18);
    out->startime = etw_load_u32(p + 20);
    out->endtime = etw_load_u32(p + 24);
    out->seqnum = etw_load_u32(p + 28);
    out->connid = etw_load_pointer(p + 32, pointer_size);
    return etw_done(stop, (wide ? 40u : 36u));
}
static const etw_field etw_win_network_tcp_send_ipv4_v0_fields[] = {
    ETW_FIELD(etw_win_network_tcp_send_ipv4_v0, pid, "PID", U32, PID),
    ETW_FIELD(etw_win_network_tcp_send_ipv4_v0, size, "size", U32, PLAIN),
    ETW_FIELD(etw_win_network_tcp_send_ipv4_v0, daddr, "daddr", U32BE, IPV4),
    ETW_FIELD(etw_win_network_tcp_send_ipv4_v0, saddr, "saddr", U32BE, IPV4),
    ETW_FIELD(etw_win_network_tcp_send_ipv4_v0, dport, "dport", U16BE, PORT),
    ETW_FIELD(etw_win_network_tcp_send_ipv4_v0, sport, "sport", U16BE, PORT),
    ETW_FIELD(etw_win_network_tcp_send_ipv4_v0, startime, "startime", U32, PLAIN),
    ETW_FIELD(etw_win_network_tcp_send_ipv4_v0, endtime, "endtime", U32, PLAIN),
    ETW_FIELD(etw_win_network_tcp_send_ipv4_v0, seqnum, "seqnum", U32, PLAIN),
    ETW_FIELD(etw_win_network_tcp_send_ipv4_v0, connid, "connid", POINTER, HEX),
};
static const etw_op etw_win_network_tcp_send_ipv4_v0_ops[] = {
    {ETW_OP_RUN, 10, 0, {36, 40}}, {ETW_OP_LOAD, 0, 0, {0, 0}}, {ETW_OP_LOAD, 0, 1, {4, 4}},
    {ETW_OP_LOAD, 0, 2, {8, 8}}, {ETW_OP_LOAD, 0, 3, {12, 12}}, {ETW_OP_LOAD, 0, 4, {16, 16}},
    {ETW_OP_LOAD, 0, 5, {18, 18}}, {ETW_OP_LOAD, 0, 6, {20, 20}}, {ETW_OP_LOAD, 0, 7, {24, 24}},
    {ETW_OP_LOAD, 0, 8, {28, 28}}, {ETW_OP_LOAD, 0, 9, {32, 32}},
};
static const etw_layout etw_win_network_tcp_send_ipv4_v0_layout = {
    etw_win_network_tcp_send_ipv4_v0_fields, etw_win_network_tcp_send_ipv4_v0_ops, 10, 11,
    sizeof(etw_win_network_tcp_send_ipv4_v0), 11};
etw_status etw_win_network_tcp_send_ipv4_v0_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_win_network_tcp_send_ipv4_v0 *out, etw_stop *stop)
{
    return etw_win_network_tcp_send_ipv4_v0_read((const uint8_t *)payload, size, pointer_size, out, stop);
}
const etw_descriptor etw_win_network_tcp_send_ipv4_v0_descriptor = {
    etw_win_network_GUID, 10, 0, ETW_KEY_MANIFEST, ETW_EVENT_CORRECTION, 0, NULL,
    "Microsoft-Windows-Kernel-Network", ETW_NAME("TcpSendIPV4"), "Process %1 sent %2 bytes to %3 port %5",
    &etw_win_network_tcp_send_ipv4_v0_layout, etw_win_network_tcp_send_ipv4_v0_read};

/* TcpRecvIPV4: event 11, version 0 */
static etw_status etw_win_network_tcp_recv_ipv4_v0_read(
    const uint8_t *ETW_RESTRICT p, size_t len, unsigned pointer_size, void *fields, etw_stop *stop)
{
    etw_win_network_tcp_recv_ipv4_v0 *out = (etw_win_network_tcp_recv_ipv4_v0 *)fields;
    const bool wide = etw_is_wide(pointer_size);
    if (len < (wide ? 32u : 28u))
        return etw_truncated(stop, "PID", 0);
    out->pid = etw_load_u32(p + 0);
    out->size = etw_load_u32(p + 4);
    out->daddr = etw_load_u32be(p + 8);
    out->saddr = etw_load_u32be(p + 12);
    out->dport = etw_load_u16be(p + 16);
    out->sport = etw_load_u16be(p + 18);
    out->seqnum = etw_load_u32(p + 20);
    out->connid = etw_load_pointer(p + 24, pointer_size);
    return etw_done(stop, (wide ? 32u : 28u));
}
static const etw_field etw_win_network_tcp_recv_ipv4_v0_fields[] = {
    ETW_FIELD(etw_win_network_tcp_recv_ipv4_v0, pid, "PID", U32, PID),
    ETW_FIELD(etw_win_network_tcp_recv_ipv4_v0, size, "size", U32, PLAIN),
    ETW_FIELD(etw_win_network_tcp_recv_ipv4_v0, daddr, "daddr", U32BE, IPV4),
    ETW_FIELD(etw_win_network_tcp_recv_ipv4_v0, saddr, "saddr", U32BE, IPV4),
    ETW_FIELD(etw_win_network_tcp_recv_ipv4_v0, dport, "dport", U16BE, PORT),
    ETW_FIELD(etw_win_network_tcp_recv_ipv4_v0, sport, "sport", U16BE, PORT),
    ETW_FIELD(etw_win_network_tcp_recv_ipv4_v0, seqnum, "seqnum", U32, PLAIN),
    ETW_FIELD(etw_win_network_tcp_recv_ipv4_v0, connid, "connid", POINTER, HEX),
};
static const etw_op etw_win_network_tcp_recv_ipv4_v0_ops[] = {
    {ETW_OP_RUN, 8, 0, {28, 32}}, {ETW_OP_LOAD, 0, 0, {0, 0}}, {ETW_OP_LOAD, 0, 1, {4, 4}},
    {ETW_OP_LOAD, 0, 2, {8, 8}}, {ETW_OP_LOAD, 0, 3, {12, 12}}, {ETW_OP_LOAD, 0, 4, {16, 16}},
    {ETW_OP_LOAD, 0, 5, {18, 18}}, {ETW_OP_LOAD, 0, 6, {20, 20}}, {ETW_OP_LOAD, 0, 7, {24, 24}},
};
static const etw_layout etw_win_network_tcp_recv_ipv4_v0_layout = {
    etw_win_network_tcp_recv_ipv4_v0_fields, etw_win_network_tcp_recv_ipv4_v0_ops, 8, 9,
    sizeof(etw_win_network_tcp_recv_ipv4_v0), 9};
etw_status etw_win_network_tcp_recv_ipv4_v0_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_win_network_tcp_recv_ipv4_v0 *out, etw_stop *stop)
{
    return etw_win_network_tcp_recv_ipv4_v0_read((const uint8_t *)payload, size, pointer_size, out, stop);
}
const etw_descriptor etw_win_network_tcp_recv_ipv4_v0_descriptor = {
    etw_win_network_GUID, 11, 0, ETW_KEY_MANIFEST, ETW_EVENT_CORRECTION, 0, NULL,
    "Microsoft-Windows-Kernel-Network", ETW_NAME("TcpRecvIPV4"), "Process %1 got %2 bytes from %3 port %5",
    &etw_win_network_tcp_recv_ipv4_v0_layout, etw_win_network_tcp_recv_ipv4_v0_read};

/* TcpConnectIPV4: event 12, version 0 */
static etw_status etw_win_network_tcp_connect_ipv4_v0_read(
    const uint8_t *ETW_RESTRICT p, size_t len, unsigned pointer_size, void *fields, etw_stop *stop)
{
    etw_win_network_tcp_connect_ipv4_v0 *out = (etw_win_network_tcp_connect_ipv4_v0 *)fields;
    const bool wide = etw_is_wide(pointer_size);
    if (len < (wide ? 48u : 44u))
        return etw_truncated(stop, "PID", 0);
    out->pid = etw_load_u32(p + 0);
    out->size = etw_load_u32(p + 4);
    out->daddr = etw_load_u32be(p + 8);
    out->saddr = etw_load_u32be(p + 12);
    out->dport = etw_load_u16be(p + 16);
    out->sport = etw_load_u16be(p + 18);
    out->mss = etw_load_u16(p + 20);
    out->sackopt = etw_load_u16(p + 22);
    out->tsopt = etw_load_u16(p + 24);
    out->wsopt = etw_load_u16(p + 26);
    out->rcvwin = etw_load_u32(p + 28);
    out->rcvwinscale = etw_load_u16(p + 32);
    out->sndwinscale = etw_load_u16(p + 34);
    out->seqnum = etw_load_u32(p + 36);
    out->connid = etw_load_pointer(p + 40, pointer_size);
    return etw_done(stop, (wide ? 48u : 44u));
}
static const etw_field etw_win_network_tcp_connect_ipv4_v0_fields[] = {
    ETW_FIELD(etw_win_network_tcp_connect_ipv4_v0, pid, "PID", U32, PID),
    ETW_FIELD(etw_win_network_tcp_connect_ipv4_v0, size, "size", U32, PLAIN),
    ETW_FIELD(etw_win_network_tcp_connect_ipv4_v0, daddr, "daddr", U32BE, IPV4),
    ETW_FIELD(etw_win_network_tcp_connect_ipv4_v0, saddr, "saddr", U32BE, IPV4),
    ETW_FIELD(etw_win_network_tcp_connect_ipv4_v0, dport, "dport", U16BE, PORT),
    ETW_FIELD(etw_win_network_tcp_connect_ipv4_v0, sport, "sport", U16BE, PORT),
    ETW_FIELD(etw_win_network_tcp_connect_ipv4_v0, mss, "mss", U16, PLAIN),
    ETW_FIELD(etw_win_network_tcp_connect_ipv4_v0, sackopt, "sackopt", U16, PLAIN),
    ETW_FIELD(etw_win_network_tcp_connect_ipv4_v0, tsopt, "tsopt", U16, PLAIN),
    ETW_FIELD(etw_win_network_tcp_connect_ipv4_v0, wsopt, "wsopt", U16, PLAIN),
    ETW_FIELD(etw_win_network_tcp_connect_ipv4_v0, rcvwin, "rcvwin", U32, PLAIN),
    ETW_FIELD(etw_win_network_tcp_connect_ipv4_v0, rcvwinscale, "rcvwinscale", U16, PLAIN),
    ETW_FIELD(etw_win_network_tcp_connect_ipv4_v0, sndwinscale, "sndwinscale", U16, PLAIN),
    ETW_FIELD(etw_win_network_tcp_connect_ipv4_v0, seqnum, "seqnum", U32, PLAIN),
    ETW_FIELD(etw_win_network_tcp_connect_ipv4_v0, connid, "connid", POINTER, HEX),
};
static const etw_op etw_win_network_tcp_connect_ipv4_v0_ops[] = {
    {ETW_OP_RUN, 15, 0, {44, 48}}, {ETW_OP_LOAD, 0, 0, {0, 0}}, {ETW_OP_LOAD, 0, 1, {4, 4}},
    {ETW_OP_LOAD, 0, 2, {8, 8}}, {ETW_OP_LOAD, 0, 3, {12, 12}}, {ETW_OP_LOAD, 0, 4, {16, 16}},
    {ETW_OP_LOAD, 0, 5, {18, 18}}, {ETW_OP_LOAD, 0, 6, {20, 20}}, {ETW_OP_LOAD, 0, 7, {22, 22}},
    {ETW_OP_LOAD, 0, 8, {24, 24}}, {ETW_OP_LOAD, 0, 9, {26, 26}}, {ETW_OP_LOAD, 0, 10, {28, 28}},
    {ETW_OP_LOAD, 0, 11, {32, 32}}, {ETW_OP_LOAD, 0, 12, {34, 34}}, {ETW_OP_LOAD, 0, 13, {36, 36}},
    {ETW_OP_LOAD, 0, 14, {40, 40}},
};
static const etw_layout etw_win_network_tcp_connect_ipv4_v0_layout = {
    etw_win_network_tcp_connect_ipv4_v0_fields, etw_win_network_tcp_connect_ipv4_v0_ops, 15, 16,
    sizeof(etw_win_network_tcp_connect_ipv4_v0), 16};
etw_status etw_win_network_tcp_connect_ipv4_v0_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_win_network_tcp_connect_ipv4_v0 *out, etw_stop *stop)
{
    return etw_win_network_tcp_connect_ipv4_v0_read((const uint8_t *)payload, size, pointer_size, out, stop);
}
const etw_descriptor etw_win_network_tcp_connect_ipv4_v0_descriptor = {
    etw_win_network_GUID, 12, 0, ETW_KEY_MANIFEST, ETW_EVENT_CORRECTION, 0, NULL,
    "Microsoft-Windows-Kernel-Network", ETW_NAME("TcpConnectIPV4"), "Process %1 connected to %3 port %5",
    &etw_win_network_tcp_connect_ipv4_v0_layout, etw_win_network_tcp_connect_ipv4_v0_read};

/* TcpDisconnectIPV4: event 13, version 0 */
etw_status etw_win_network_tcp_disconnect_ipv4_v0_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_win_network_tcp_disconnect_ipv4_v0 *out, etw_stop *stop)
{
    return etw_win_network_tcp_recv_ipv4_v0_read((const uint8_t *)payload, size, pointer_size, out, stop);
}
const etw_descriptor etw_win_network_tcp_disconnect_ipv4_v0_descriptor = {
    etw_win_network_GUID, 13, 0, ETW_KEY_MANIFEST, ETW_EVENT_CORRECTION, 0, NULL,
    "Microsoft-Windows-Kernel-Network", ETW_NAME("TcpDisconnectIPV4"), NULL,
    &etw_win_network_tcp_recv_ipv4_v0_layout, etw_win_network_tcp_recv_ipv4_v0_read};

/* TcpRetransmitIPV4: event 14, version 0 */
etw_status etw_win_network_tcp_retransmit_ipv4_v0_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_win_network_tcp_retransmit_ipv4_v0 *out, etw_stop *stop)
{
    return etw_win_network_tcp_recv_ipv4_v0_read((const uint8_t *)payload, size, pointer_size, out, stop);
}
const etw_descriptor etw_win_network_tcp_retransmit_ipv4_v0_descriptor = {
    etw_win_network_GUID, 14, 0, ETW_KEY_MANIFEST, ETW_EVENT_CORRECTION, 0, NULL,
    "Microsoft-Windows-Kernel-Network", ETW_NAME("TcpRetransmitIPV4"), NULL,
    &etw_win_network_tcp_recv_ipv4_v0_layout, etw_win_network_tcp_recv_ipv4_v0_read};

/* TcpAcceptIPV4: event 15, version 0 */
etw_status etw_win_network_tcp_accept_ipv4_v0_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_win_network_tcp_accept_ipv4_v0 *out, etw_stop *stop)
{
    return etw_win_network_tcp_connect_ipv4_v0_read((const uint8_t *)payload, size, pointer_size, out, stop);
}
const etw_descriptor etw_win_network_tcp_accept_ipv4_v0_descriptor = {
    etw_win_network_GUID, 15, 0, ETW_KEY_MANIFEST, ETW_EVENT_CORRECTION, 0, NULL,
    "Microsoft-Windows-Kernel-Network", ETW_NAME("TcpAcceptIPV4"), "Process %1 accepted %3 on port %6",
    &etw_win_network_tcp_connect_ipv4_v0_layout, etw_win_network_tcp_connect_ipv4_v0_read};

/* TcpReconnectIPV4: event 16, version 0 */
etw_status etw_win_network_tcp_reconnect_ipv4_v0_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_win_network_tcp_reconnect_ipv4_v0 *out, etw_stop *stop)
{
    return etw_win_network_tcp_recv_ipv4_v0_read((const uint8_t *)payload, size, pointer_size, out, stop);
}
const etw_descriptor etw_win_network_tcp_reconnect_ipv4_v0_descriptor = {
    etw_win_network_GUID, 16, 0, ETW_KEY_MANIFEST, ETW_EVENT_CORRECTION, 0, NULL,
    "Microsoft-Windows-Kernel-Network", ETW_NAME("TcpReconnectIPV4"), NULL,
    &etw_win_network_tcp_recv_ipv4_v0_layout, etw_win_network_tcp_recv_ipv4_v0_read};

/* TcpFail: event 17, version 0 */
static etw_status etw_win_network_tcp_fail_v0_read(
    const uint8_t *ETW_RESTRICT p, size_t len, unsigned pointer_size, void *fields, etw_stop *stop)
{
    etw_win_network_tcp_fail_v0 *out = (etw_win_network_tcp_fail_v0 *)fields;
    (void)pointer_size;
    if (len < 4)
        return etw_truncated(stop, "Proto", 0);
    out->proto = etw_load_u16(p + 0);
    out->failure_code = etw_load_u16(p + 2);
    return etw_done(stop, 4);
}
static const etw_field etw_win_network_tcp_fail_v0_fields[] = {
    ETW_FIELD(etw_win_network_tcp_fail_v0, proto, "Proto", U16, PLAIN),
    ETW_FIELD(etw_win_network_tcp_fail_v0, failure_code, "FailureCode", U16, PLAIN),
};
static const etw_op etw_win_network_tcp_fail_v0_ops[] = {
    {ETW_OP_RUN, 2, 0, {4, 4}}, {ETW_OP_LOAD, 0, 0, {0, 0}}, {ETW_OP_LOAD, 0, 1, {2, 2}},
};
static const etw_layout etw_win_network_tcp_fail_v0_layout = {
    etw_win_network_tcp_fail_v0_fields, etw_win_network_tcp_fail_v0_ops, 2, 3,
    sizeof(etw_win_network_tcp_fail_v0), 3};
etw_status etw_win_network_tcp_fail_v0_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_win_network_tcp_fail_v0 *out, etw_stop *stop)
{
    return etw_win_network_tcp_fail_v0_read((const uint8_t *)payload, size, pointer_size, out, stop);
}
const etw_descriptor etw_win_network_tcp_fail_v0_descriptor = {
    etw_win_network_GUID, 17, 0, ETW_KEY_MANIFEST, ETW_EVENT_CORRECTION, 0, NULL,
    "Microsoft-Windows-Kernel-Network", ETW_NAME("TcpFail"), NULL,
    &etw_win_network_tcp_fail_v0_layout, etw_win_network_tcp_fail_v0_read};

/* TcpCopyIPV4: event 18, version 0 */
etw_status etw_win_network_tcp_copy_ipv4_v0_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_win_network_tcp_copy_ipv4_v0 *out, etw_stop *stop)
{
    return etw_win_network_tcp_recv_ipv4_v0_read((const uint8_t *)payload, size, pointer_size, out, stop);
}
const etw_descriptor etw_win_network_tcp_copy_ipv4_v0_descriptor = {
    etw_win_network_GUID, 18, 0, ETW_KEY_MANIFEST, ETW_EVENT_CORRECTION, 0, NULL,
    "Microsoft-Windows-Kernel-Network", ETW_NAME("TcpCopyIPV4"), NULL,
    &etw_win_network_tcp_recv_ipv4_v0_layout, etw_win_network_tcp_recv_ipv4_v0_read};

/* TcpSendIPV6: event 26, version 0 */
static etw_status etw_win_network_tcp_send_ipv6_v0_read(
    const uint8_t *ETW_RESTRICT p, size_t len, unsigned pointer_size, void *fields, etw_stop *stop)
{
    etw_win_network_tcp_send_ipv6_v0 *out = (etw_win_network_tcp_send_ipv6_v0 *)fields;
    const bool wide = etw_is_wide(pointer_size);
    if (len < (wide ? 64u : 60u))
        return etw_truncated(stop, "PID", 0);
    out->pid = etw_load_u32(p + 0);
    out->size = etw_load_u32(p + 4);
    out->daddr = etw_view_blob(p, 8, 16);
    out->saddr = etw_view_blob(p, 24, 16);
    out->dport = etw_load_u16be(p + 40);
    out->sport = etw_load_u16be(p + 42);
    out->startime = etw_load_u32(p + 44);
    out->endtime = etw_load_u32(p + 48);
    out->seqnum = etw_load_u32(p + 52);
    out->connid = etw_load_pointer(p + 56, pointer_size);
    return etw_done(stop, (wide ? 64u : 60u));
}
static const etw_field etw_win_network_tcp_send_ipv6_v0_fields[] = {
    ETW_FIELD(etw_win_network_tcp_send_ipv6_v0, pid, "PID", U32, PID),
    ETW_FIELD(etw_win_network_tcp_send_ipv6_v0, size, "size", U32, PLAIN),
    {"daddr", NULL, NULL, {ETW_RULE_FIXED, 16}, {0, 0},
     offsetof(etw_win_network_tcp_send_ipv6_v0, daddr), 0, ETW_WIRE_BINARY, ETW_FORMAT_IPV6, false},
    {"saddr", NULL, NULL, {ETW_RULE_FIXED, 16}, {0, 0},
     offsetof(etw_win_network_tcp_send_ipv6_v0, saddr), 0, ETW_WIRE_BINARY, ETW_FORMAT_IPV6, false},
    ETW_FIELD(etw_win_network_tcp_send_ipv6_v0, dport, "dport", U16BE, PORT),
    ETW_FIELD(etw_win_network_tcp_send_ipv6_v0, sport, "sport", U16BE, PORT),
    ETW_FIELD(etw_win_network_tcp_send_ipv6_v0, startime, "startime", U32, PLAIN),
    ETW_FIELD(etw_win_network_tcp_send_ipv6_v0, endtime, "endtime", U32, PLAIN),
    ETW_FIELD(etw_win_network_tcp_send_ipv6_v0, seqnum, "seqnum", U32, PLAIN),
    ETW_FIELD(etw_win_network_tcp_send_ipv6_v0, connid, "connid", POINTER, HEX),
};
static const etw_op etw_win_network_tcp_send_ipv6_v0_ops[] = {
    {ETW_OP_RUN, 10, 0, {60, 64}}, {ETW_OP_LOAD, 0, 0, {0, 0}}, {ETW_OP_LOAD, 0, 1, {4, 4}},
    {ETW_OP_VIEW, 0, 2, {8, 8}}, {ETW_OP_VIEW, 0, 3, {24, 24}}, {ETW_OP_LOAD, 0, 4, {40, 40}},
    {ETW_OP_LOAD, 0, 5, {42, 42}}, {ETW_OP_LOAD, 0, 6, {44, 44}}, {ETW_OP_LOAD, 0, 7, {48, 48}},
    {ETW_OP_LOAD, 0, 8, {52, 52}}, {ETW_OP_LOAD, 0, 9, {56, 56}},
};
static const etw_layout etw_win_network_tcp_send_ipv6_v0_layout = {
    etw_win_network_tcp_send_ipv6_v0_fields, etw_win_network_tcp_send_ipv6_v0_ops, 10, 11,
    sizeof(etw_win_network_tcp_send_ipv6_v0), 11};
etw_status etw_win_network_tcp_send_ipv6_v0_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_win_network_tcp_send_ipv6_v0 *out, etw_stop *stop)
{
    return etw_win_network_tcp_send_ipv6_v0_read((const uint8_t *)payload, size, pointer_size, out, stop);
}
const etw_descriptor etw_win_network_tcp_send_ipv6_v0_descriptor = {
    etw_win_network_GUID, 26, 0, ETW_KEY_MANIFEST, ETW_EVENT_CORRECTION, 0, NULL,
    "Microsoft-Windows-Kernel-Network", ETW_NAME("TcpSendIPV6"), "Process %1 sent %2 bytes to %3 port %5",
    &etw_win_network_tcp_send_ipv6_v0_layout, etw_win_network_tcp_send_ipv6_v0_read};

/* TcpRecvIPV6: event 27, version 0 */
static etw_status etw_win_network_tcp_recv_ipv6_v0_read(
    const uint8_t *ETW_RESTRICT p, size_t len, unsigned pointer_size, void *fields, etw_stop *stop)
{
    etw_win_network_tcp_recv_ipv6_v0 *out = (etw_win_network_tcp_recv_ipv6_v0 *)fields;
    const bool wide = etw_is_wide(pointer_size);
    if (len < (wide ? 56u : 52u))
        return etw_truncated(stop, "PID", 0);
    out->pid = etw_load_u32(p + 0);
    out->size = etw_load_u32(p + 4);
    out->daddr = etw_view_blob(p, 8, 16);
    out->saddr = etw_view_blob(p, 24, 16);
    out->dport = etw_load_u16be(p + 40);
    out->sport = etw_load_u16be(p + 42);
    out->seqnum = etw_load_u32(p + 44);
    out->connid = etw_load_pointer(p + 48, pointer_size);
    return etw_done(stop, (wide ? 56u : 52u));
}
static const etw_field etw_win_network_tcp_recv_ipv6_v0_fields[] = {
    ETW_FIELD(etw_win_network_tcp_recv_ipv6_v0, pid, "PID", U32, PID),
    ETW_FIELD(etw_win_network_tcp_recv_ipv6_v0, size, "size", U32, PLAIN),
    {"daddr", NULL, NULL, {ETW_RULE_FIXED, 16}, {0, 0},
     offsetof(etw_win_network_tcp_recv_ipv6_v0, daddr), 0, ETW_WIRE_BINARY, ETW_FORMAT_IPV6, false},
    {"saddr", NULL, NULL, {ETW_RULE_FIXED, 16}, {0, 0},
     offsetof(etw_win_network_tcp_recv_ipv6_v0, saddr), 0, ETW_WIRE_BINARY, ETW_FORMAT_IPV6, false},
    ETW_FIELD(etw_win_network_tcp_recv_ipv6_v0, dport, "dport", U16BE, PORT),
    ETW_FIELD(etw_win_network_tcp_recv_ipv6_v0, sport, "sport", U16BE, PORT),
    ETW_FIELD(etw_win_network_tcp_recv_ipv6_v0, seqnum, "seqnum", U32, PLAIN),
    ETW_FIELD(etw_win_network_tcp_recv_ipv6_v0, connid, "connid", POINTER, HEX),
};
static const etw_op etw_win_network_tcp_recv_ipv6_v0_ops[] = {
    {ETW_OP_RUN, 8, 0, {52, 56}}, {ETW_OP_LOAD, 0, 0, {0, 0}}, {ETW_OP_LOAD, 0, 1, {4, 4}},
    {ETW_OP_VIEW, 0, 2, {8, 8}}, {ETW_OP_VIEW, 0, 3, {24, 24}}, {ETW_OP_LOAD, 0, 4, {40, 40}},
    {ETW_OP_LOAD, 0, 5, {42, 42}}, {ETW_OP_LOAD, 0, 6, {44, 44}}, {ETW_OP_LOAD, 0, 7, {48, 48}},
};
static const etw_layout etw_win_network_tcp_recv_ipv6_v0_layout = {
    etw_win_network_tcp_recv_ipv6_v0_fields, etw_win_network_tcp_recv_ipv6_v0_ops, 8, 9,
    sizeof(etw_win_network_tcp_recv_ipv6_v0), 9};
etw_status etw_win_network_tcp_recv_ipv6_v0_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_win_network_tcp_recv_ipv6_v0 *out, etw_stop *stop)
{
    return etw_win_network_tcp_recv_ipv6_v0_read((const uint8_t *)payload, size, pointer_size, out, stop);
}
const etw_descriptor etw_win_network_tcp_recv_ipv6_v0_descriptor = {
    etw_win_network_GUID, 27, 0, ETW_KEY_MANIFEST, ETW_EVENT_CORRECTION, 0, NULL,
    "Microsoft-Windows-Kernel-Network", ETW_NAME("TcpRecvIPV6"), "Process %1 got %2 bytes from %3 port %5",
    &etw_win_network_tcp_recv_ipv6_v0_layout, etw_win_network_tcp_recv_ipv6_v0_read};

/* TcpConnectIPV6: event 28, version 0 */
static etw_status etw_win_network_tcp_connect_ipv6_v0_read(
    const uint8_t *ETW_RESTRICT p, size_t len, unsigned pointer_size, void *fields, etw_stop *stop)
{
    etw_win_network_tcp_connect_ipv6_v0 *out = (etw_win_network_tcp_connect_ipv6_v0 *)fields;
    const bool wide = etw_is_wide(pointer_size);
    if (len < (wide ? 72u : 68u))
        return etw_truncated(stop, "PID", 0);
    out->pid = etw_load_u32(p + 0);
    out->size = etw_load_u32(p + 4);
    out->daddr = etw_view_blob(p, 8, 16);
    out->saddr = etw_view_blob(p, 24, 16);
    out->dport = etw_load_u16be(p + 40);
    out->sport = etw_load_u16be(p + 42);
    out->mss = etw_load_u16(p + 44);
    out->sackopt = etw_load_u16(p + 46);
    out->tsopt = etw_load_u16(p + 48);
    out->wsopt = etw_load_u16(p + 50);
    out->rcvwin = etw_load_u32(p + 52);
    out->rcvwinscale = etw_load_u16(p + 56);
    out->sndwinscale = etw_load_u16(p + 58);
    out->seqnum = etw_load_u32(p + 60);
    out->connid = etw_load_pointer(p + 64, pointer_size);
    return etw_done(stop, (wide ? 72u : 68u));
}
static const etw_field etw_win_network_tcp_connect_ipv6_v0_fields[] = {
    ETW_FIELD(etw_win_network_tcp_connect_ipv6_v0, pid, "PID", U32, PID),
    ETW_FIELD(etw_win_network_tcp_connect_ipv6_v0, size, "size", U32, PLAIN),
    {"daddr", NULL, NULL, {ETW_RULE_FIXED, 16}, {0, 0},
     offsetof(etw_win_network_tcp_connect_ipv6_v0, daddr), 0, ETW_WIRE_BINARY, ETW_FORMAT_IPV6, false},
    {"saddr", NULL, NULL, {ETW_RULE_FIXED, 16}, {0, 0},
     offsetof(etw_win_network_tcp_connect_ipv6_v0, saddr), 0, ETW_WIRE_BINARY, ETW_FORMAT_IPV6, false},
    ETW_FIELD(etw_win_network_tcp_connect_ipv6_v0, dport, "dport", U16BE, PORT),
    ETW_FIELD(etw_win_network_tcp_connect_ipv6_v0, sport, "sport", U16BE, PORT),
    ETW_FIELD(etw_win_network_tcp_connect_ipv6_v0, mss, "mss", U16, PLAIN),
    ETW_FIELD(etw_win_network_tcp_connect_ipv6_v0, sackopt, "sackopt", U16, PLAIN),
    ETW_FIELD(etw_win_network_tcp_connect_ipv6_v0, tsopt, "tsopt", U16, PLAIN),
    ETW_FIELD(etw_win_network_tcp_connect_ipv6_v0, wsopt, "wsopt", U16, PLAIN),
    ETW_FIELD(etw_win_network_tcp_connect_ipv6_v0, rcvwin, "rcvwin", U32, PLAIN),
    ETW_FIELD(etw_win_network_tcp_connect_ipv6_v0, rcvwinscale, "rcvwinscale", U16, PLAIN),
    ETW_FIELD(etw_win_network_tcp_connect_ipv6_v0, sndwinscale, "sndwinscale", U16, PLAIN),
    ETW_FIELD(etw_win_network_tcp_connect_ipv6_v0, seqnum, "seqnum", U32, PLAIN),
    ETW_FIELD(etw_win_network_tcp_connect_ipv6_v0, connid, "connid", POINTER, HEX),
};
static const etw_op etw_win_network_tcp_connect_ipv6_v0_ops[] = {
    {ETW_OP_RUN, 15, 0, {68, 72}}, {ETW_OP_LOAD, 0, 0, {0, 0}}, {ETW_OP_LOAD, 0, 1, {4, 4}},
    {ETW_OP_VIEW, 0, 2, {8, 8}}, {ETW_OP_VIEW, 0, 3, {24, 24}}, {ETW_OP_LOAD, 0, 4, {40, 40}},
    {ETW_OP_LOAD, 0, 5, {42, 42}}, {ETW_OP_LOAD, 0, 6, {44, 44}}, {ETW_OP_LOAD, 0, 7, {46, 46}},
    {ETW_OP_LOAD, 0, 8, {48, 48}}, {ETW_OP_LOAD, 0, 9, {50, 50}}, {ETW_OP_LOAD, 0, 10, {52, 52}},
    {ETW_OP_LOAD, 0, 11, {56, 56}}, {ETW_OP_LOAD, 0, 12, {58, 58}}, {ETW_OP_LOAD, 0, 13, {60, 60}},
    {ETW_OP_LOAD, 0, 14, {64, 64}},
};
static const etw_layout etw_win_network_tcp_connect_ipv6_v0_layout = {
    etw_win_network_tcp_connect_ipv6_v0_fields, etw_win_network_tcp_connect_ipv6_v0_ops, 15, 16,
    sizeof(etw_win_network_tcp_connect_ipv6_v0), 16};
etw_status etw_win_network_tcp_connect_ipv6_v0_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_win_network_tcp_connect_ipv6_v0 *out, etw_stop *stop)
{
    return etw_win_network_tcp_connect_ipv6_v0_read((const uint8_t *)payload, size, pointer_size, out, stop);
}
const etw_descriptor etw_win_network_tcp_connect_ipv6_v0_descriptor = {
    etw_win_network_GUID, 28, 0, ETW_KEY_MANIFEST, ETW_EVENT_CORRECTION, 0, NULL,
    "Microsoft-Windows-Kernel-Network", ETW_NAME("TcpConnectIPV6"), "Process %1 connected to %3 port %5",
    &etw_win_network_tcp_connect_ipv6_v0_layout, etw_win_network_tcp_connect_ipv6_v0_read};

/* TcpDisconnectIPV6: event 29, version 0 */
etw_status etw_win_network_tcp_disconnect_ipv6_v0_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_win_network_tcp_disconnect_ipv6_v0 *out, etw_stop *stop)
{
    return etw_win_network_tcp_recv_ipv6_v0_read((const uint8_t *)payload, size, pointer_size, out, stop);
}
const etw_descriptor etw_win_network_tcp_disconnect_ipv6_v0_descriptor = {
    etw_win_network_GUID, 29, 0, ETW_KEY_MANIFEST, ETW_EVENT_CORRECTION, 0, NULL,
    "Microsoft-Windows-Kernel-Network", ETW_NAME("TcpDisconnectIPV6"), NULL,
    &etw_win_network_tcp_recv_ipv6_v0_layout, etw_win_network_tcp_recv_ipv6_v0_read};

/* TcpRetransmitIPV6: event 30, version 0 */
etw_status etw_win_network_tcp_retransmit_ipv6_v0_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_win_network_tcp_retransmit_ipv6_v0 *out, etw_stop *stop)
{
    return etw_win_network_tcp_recv_ipv6_v0_read((const uint8_t *)payload, size, pointer_size, out, stop);
}
const etw_descriptor etw_win_network_tcp_retransmit_ipv6_v0_descriptor = {
    etw_win_network_GUID, 30, 0, ETW_KEY_MANIFEST, ETW_EVENT_CORRECTION, 0, NULL,
    "Microsoft-Windows-Kernel-Network", ETW_NAME("TcpRetransmitIPV6"), NULL,
    &etw_win_network_tcp_recv_ipv6_v0_layout, etw_win_network_tcp_recv_ipv6_v0_read};

/* TcpAcceptIPV6: event 31, version 0 */
etw_status etw_win_network_tcp_accept_ipv6_v0_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_win_network_tcp_accept_ipv6_v0 *out, etw_stop *stop)
{
    return etw_win_network_tcp_connect_ipv6_v0_read((const uint8_t *)payload, size, pointer_size, out, stop);
}
const etw_descriptor etw_win_network_tcp_accept_ipv6_v0_descriptor = {
    etw_win_network_GUID, 31, 0, ETW_KEY_MANIFEST, ETW_EVENT_CORRECTION, 0, NULL,
    "Microsoft-Windows-Kernel-Network", ETW_NAME("TcpAcceptIPV6"), "Process %1 accepted %3 on port %6",
    &etw_win_network_tcp_connect_ipv6_v0_layout, etw_win_network_tcp_connect_ipv6_v0_read};

/* TcpReconnectIPV6: event 32, version 0 */
etw_status etw_win_network_tcp_reconnect_ipv6_v0_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_win_network_tcp_reconnect_ipv6_v0 *out, etw_stop *stop)
{
    return etw_win_network_tcp_recv_ipv6_v0_read((const uint8_t *)payload, size, pointer_size, out, stop);
}
const etw_descriptor etw_win_network_tcp_reconnect_ipv6_v0_descriptor = {
    etw_win_network_GUID, 32, 0, ETW_KEY_MANIFEST, ETW_EVENT_CORRECTION, 0, NULL,
    "Microsoft-Windows-Kernel-Network", ETW_NAME("TcpReconnectIPV6"), NULL,
    &etw_win_network_tcp_recv_ipv6_v0_layout, etw_win_network_tcp_recv_ipv6_v0_read};

/* TcpCopyIPV6: event 34, version 0 */
etw_status etw_win_network_tcp_copy_ipv6_v0_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_win_network_tcp_copy_ipv6_v0 *out, etw_stop *stop)
{
    return etw_win_network_tcp_recv_ipv6_v0_read((const uint8_t *)payload, size, pointer_size, out, stop);
}
const etw_descriptor etw_win_network_tcp_copy_ipv6_v0_descriptor = {
    etw_win_network_GUID, 34, 0, ETW_KEY_MANIFEST, ETW_EVENT_CORRECTION, 0, NULL,
    "Microsoft-Windows-Kernel-Network", ETW_NAME("TcpCopyIPV6"), NULL,
    &etw_win_network_tcp_recv_ipv6_v0_layout, etw_win_network_tcp_recv_ipv6_v0_read};

/* UdpSendIPV4: event 42, version 0 */
etw_status etw_win_network_udp_send_ipv4_v0_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_win_network_udp_send_ipv4_v0 *out, etw_stop *stop)
{
    return etw_win_network_tcp_recv_ipv4_v0_read((const uint8_t *)payload, size, pointer_size, out, stop);
}
const etw_descriptor etw_win_network_udp_send_ipv4_v0_descriptor = {
    etw_win_network_GUID, 42, 0, ETW_KEY_MANIFEST, ETW_EVENT_CORRECTION, 0, NULL,
    "Microsoft-Windows-Kernel-Network", ETW_NAME("UdpSendIPV4"), NULL,
    &etw_win_network_tcp_recv_ipv4_v0_layout, etw_win_network_tcp_recv_ipv4_v0_read};

/* UdpRecvIPV4: event 43, version 0 */
etw_status etw_win_network_udp_recv_ipv4_v0_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_win_network_udp_recv_ipv4_v0 *out, etw_stop *stop)
{
    return etw_win_network_tcp_recv_ipv4_v0_read((const uint8_t *)payload, size, pointer_size, out, stop);
}
const etw_descriptor etw_win_network_udp_recv_ipv4_v0_descriptor = {
    etw_win_network_GUID, 43, 0, ETW_KEY_MANIFEST, ETW_EVENT_CORRECTION, 0, NULL,
    "Microsoft-Windows-Kernel-Network", ETW_NAME("UdpRecvIPV4"), NULL,
    &etw_win_network_tcp_recv_ipv4_v0_layout, etw_win_network_tcp_recv_ipv4_v0_read};

/* UdpFail: event 49, version 0 */
etw_status etw_win_network_udp_fail_v0_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_win_network_udp_fail_v0 *out, etw_stop *stop)
{
    return etw_win_network_tcp_fail_v0_read((const uint8_t *)payload, size, pointer_size, out, stop);
}
const etw_descriptor etw_win_network_udp_fail_v0_descriptor = {
    etw_win_network_GUID, 49, 0, ETW_KEY_MANIFEST, ETW_EVENT_CORRECTION, 0, NULL,
    "Microsoft-Windows-Kernel-Network", ETW_NAME("UdpFail"), NULL,
    &etw_win_network_tcp_fail_v0_layout, etw_win_network_tcp_fail_v0_read};

/* UdpSendIPV6: event 58, version 0 */
etw_status etw_win_network_udp_send_ipv6_v0_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_win_network_udp_send_ipv6_v0 *out, etw_stop *stop)
{
    return etw_win_network_tcp_recv_ipv6_v0_read((const uint8_t *)payload, size, pointer_size, out, stop);
}
const etw_descriptor etw_win_network_udp_send_ipv6_v0_descriptor = {
    etw_win_network_GUID, 58, 0, ETW_KEY_MANIFEST, ETW_EVENT_CORRECTION, 0, NULL,
    "Microsoft-Windows-Kernel-Network", ETW_NAME("UdpSendIPV6"), NULL,
    &etw_win_network_tcp_recv_ipv6_v0_layout, etw_win_network_tcp_recv_ipv6_v0_read};

/* UdpRecvIPV6: event 59, version 0 */
etw_status etw_win_network_udp_recv_ipv6_v0_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_win_network_udp_recv_ipv6_v0 *out, etw_stop *stop)
{
    return etw_win_network_tcp_recv_ipv6_v0_read((const uint8_t *)payload, size, pointer_size, out, stop);
}
const etw_descriptor etw_win_network_udp_recv_ipv6_v0_descriptor = {
    etw_win_network_GUID, 59, 0, ETW_KEY_MANIFEST, ETW_EVENT_CORRECTION, 0, NULL,
    "Microsoft-Windows-Kernel-Network", ETW_NAME("UdpRecvIPV6"), NULL,
    &etw_win_network_tcp_recv_ipv6_v0_layout, etw_win_network_tcp_recv_ipv6_v0_read};

static const etw_descriptor *const etw_win_network_provider_events[] = {
    &etw_win_network_tcp_send_ipv4_v0_descriptor,
    &etw_win_network_tcp_recv_ipv4_v0_descriptor,
    &etw_win_network_tcp_connect_ipv4_v0_descriptor,
    &etw_win_network_tcp_disconnect_ipv4_v0_descriptor,
    &etw_win_network_tcp_retransmit_ipv4_v0_descriptor,
    &etw_win_network_tcp_accept_ipv4_v0_descriptor,
    &etw_win_network_tcp_reconnect_ipv4_v0_descriptor,
    &etw_win_network_tcp_fail_v0_descriptor,
    &etw_win_network_tcp_copy_ipv4_v0_descriptor,
    &etw_win_network_tcp_send_ipv6_v0_descriptor,
    &etw_win_network_tcp_recv_ipv6_v0_descriptor,
    &etw_win_network_tcp_connect_ipv6_v0_descriptor,
    &etw_win_network_tcp_disconnect_ipv6_v0_descriptor,
    &etw_win_network_tcp_retransmit_ipv6_v0_descriptor,
    &etw_win_network_tcp_accept_ipv6_v0_descriptor,
    &etw_win_network_tcp_reconnect_ipv6_v0_descriptor,
    &etw_win_network_tcp_copy_ipv6_v0_descriptor,
    &etw_win_network_udp_send_ipv4_v0_descriptor,
    &etw_win_network_udp_recv_ipv4_v0_descriptor,
    &etw_win_network_udp_fail_v0_descriptor,
    &etw_win_network_udp_send_ipv6_v0_descriptor,
    &etw_win_network_udp_recv_ipv6_v0_descriptor,
};
const etw_provider etw_win_network_provider = {
    ETW_ABI, etw_win_network_GUID, "Microsoft-Windows-Kernel-Network", etw_win_network_provider_events, 22};
