# Bundled events that no real trace at hand has, on a synthetic one.
. "$(dirname "$0")/../support/script.sh"

# fields_of EVENT FILTER
fields_of() {
    "$BUILD/tests/make_trace" a.etl
    etwcat --raw a.etl | jq -c --arg event "$1" \
        "select(.event == \$event and .decoder == \"generated\" and .rest == null) | .fields | $2"
}

test_script_blocks_decode_from_both_powershells() {
    expect_equal "$(fields_of ScriptBlock '[.MessageNumber, .MessageTotal, .ScriptBlockText, .Path]')" \
        '[1,2,"Write-Host \"héllo\"\r\n","C:\\hello.ps1"]
[2,2,"exit 0","C:\\hello.ps1"]'
}

test_connection_id_is_as_wide_as_a_pointer() {
    local packet='["192.0.2.7",443,"10.0.0.1",49152,"0xabc"]'
    expect_equal "$(fields_of TcpRecvIPV4 '[.daddr, .dport, .saddr, .sport, .connid]')" \
        "$packet"$'\n'"$packet"
}

test_sizes_are_numbers_and_addresses_are_hex() {
    expect_equal "$(fields_of PageFault/VirtualFree .)" \
        '{"BaseAddress":"0x10000","RegionSize":65536,"ProcessId":200,"Flags":"0x8000"}'
}

test_sizes_stay_numbers_in_an_exported_schema() {
    "$BUILD/tests/make_trace" a.etl
    etwgen export -o exported "$ROOT/schemas"
    etwcat --schema exported a.etl | diff - <(etwcat a.etl)
}

run_tests
