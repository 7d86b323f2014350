# etwgen generate --writers. The property test covers the bytes of every type.
source "$(dirname "$0")/common.sh"

test_a_writer_gives_its_sink_the_header_and_the_payload() {
    manifest Acme 1 >acme.man <<'END'
<events>
<event value="7" version="2" symbol="Send" template="T" level="win:Warning" task="Net"
    opcode="win:Stop" keywords="High"/>
</events>
<tasks><task name="Net" value="300"/></tasks>
<keywords><keyword name="High" mask="0x800000000000"/></keywords>
<templates><template tid="T">
<data name="Socket" inType="win:Pointer"/>
<data name="Host" inType="win:AnsiString"/>
<data name="Count" inType="win:UInt8"/>
<data name="Ports" inType="win:UInt16" outType="win:Port" count="Count"/>
<data name="Key" inType="win:Binary" length="1"/>
</template></templates>
END
    etwgen generate --writers -o gen acme.man
    run_program >out <<'END'
#include <assert.h>
#include <stdio.h>
#include "acme.h"
static etw_status print(const etw_event_header *header, etw_blob payload, void *context)
{
    etw_event_values is = header->values;
    printf("%s %d %d %d %d %d %llx:", (char *)context, is.id, is.version, is.level, is.opcode,
           is.task, (unsigned long long)is.keywords);
    for (size_t i = 0; i < payload.size; i++)
        printf(" %02x", payload.bytes[i]);
    return ETW_IO;
}
int main(void)
{
    uint8_t buffer[64], room[3];
    etw_event_sink sink = {print, "sent", buffer, sizeof buffer, 4};
    etw_array_builder ports = etw_build_array(room, sizeof room, 4);
    assert(acme_send_v2_ports_add(&ports, 443) == ETW_OK);
    assert(acme_send_v2_ports_add(&ports, 80) == ETW_TRUNCATED && ports.array.count == 1);
    const acme_send_v2 good = {0x1234, etw_text_of("a"), 1, ports.array, {(const uint8_t *)"k", 1}};
    assert(acme_send_v2_write(&sink, &good) == ETW_IO);

    acme_send_v2 bad[] = {good, good, good, good};
    bad[0].socket = 1ull << 32;
    bad[1].host.size = 2;
    bad[2].count = 2;
    bad[3].key.size = 0;
    for (size_t i = 0; i < 4; i++)
        assert(acme_send_v2_write(&sink, &bad[i]) == ETW_INVALID);
    sink.capacity = 9;
    assert(acme_send_v2_write(&sink, &good) == ETW_TRUNCATED);
}
END
    expect_equal "$(cat out)" "sent 7 2 3 2 300 800000000000: 34 12 00 00 61 00 01 01 bb 6b"
}

test_no_payload_is_longer_than_an_event_can_be() {
    one_event Acme 1 Text:AnsiString >acme.man
    etwgen generate --writers -o gen acme.man
    run_program <<'END'
#include <assert.h>
#include <string.h>
#include "acme.h"
int main(void)
{
    static uint8_t text[70000], payload[70001];
    memset(text, 'a', sizeof text);
    size_t size;
    acme_open_v0 open = {{text, 65534}};
    assert(acme_open_v0_encode(&open, 8, payload, sizeof payload, &size) == ETW_OK && size == 65535);
    open.text.size++;
    assert(acme_open_v0_encode(&open, 8, payload, sizeof payload, &size) == ETW_TRUNCATED);
}
END
}

run_tests
