# What the tests of the two recipes share.
source "$(dirname "${BASH_SOURCE[0]}")/../output/cases.sh"

REAL_TRACE=$SHARED/traces/net.4.5.2.x64.etl.zip

# A trace with the extremes of each type, in which etwcat needs no schema file: TraceLogging's
# metadata names an event E with an unsigned 64-bit N and a text T.
write_extremes() {
    local metadata=0b000045004e000a540002
    trace "$1" "guid=$STRINGS keywords=0xffffffffffffffff pid=0xfffffffe tid=0xffffffff \
        item11=$metadata : ff*8 220ac3a900" "guid=$UNKNOWN id=65535 $ITEMS times=3 : 01"
}

ask() {
    duckdb -noheader -list -c "$1"
}
