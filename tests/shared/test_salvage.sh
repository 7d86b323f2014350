# Damage to real traces costs only what it touches.
. "$(dirname "$0")/../support/script.sh"
TRACES=$(shared_traces)

u32_at() {
    od -An -tu1 -j "$2" -N 4 "$1" | awk '{ print $1 + 256 * ($2 + 256 * ($3 + 256 * $4)) }'
}

# Prints the offset of buffer number $2.
buffer_at() {
    local offset=0 i
    for ((i = 0; i < $2; i++)); do
        offset=$((offset + $(u32_at "$1" $offset)))
    done
    echo $offset
}

# Whether the damaged trace gives the records of the one that just lacks the damaged part.
expect_same_records() {
    expect_status 1 etwcat --raw "$2"
    mv out wanted
    expect_status 1 etwcat --raw "$1"
    cmp out wanted
    [ "$(wc -l <out)" -gt "$3" ]
}

test_a_destroyed_buffer_costs_just_that_buffer() {
    unzip -p "$TRACES/DynamicEvents.etl.zip" '*.etl' >compressed.etl
    for trace in compressed.etl "$TRACES/HTTP_Server.etl"; do
        start=$(buffer_at "$trace" 20)
        end=$(buffer_at "$trace" 21)
        { head -c "$start" "$trace" && tail -c +$((end + 1)) "$trace"; } >without.etl
        { head -c "$start" "$trace" && head -c $((end - start)) "$TRACES/net.4.5.x86.etl.zip" &&
            tail -c +$((end + 1)) "$trace"; } >destroyed.etl
        expect_same_records destroyed.etl without.etl 1900
        expect_in err "offset $start: no buffer starts here; skipped $((end - start)) bytes"
    done
}

test_a_cut_zip_gives_all_that_gzip_can_get_from_it() {
    zip -qj whole.zip "$TRACES/HTTP_Server.etl"
    head -c $(($(wc -c <whole.zip) / 2)) whole.zip >cut.zip
    gzip -dc <cut.zip >cut.etl 2>err || true
    expect_same_records cut.zip cut.etl 700
}

test_a_trace_without_its_first_buffer_keeps_every_other_record() {
    unzip -p "$TRACES/DynamicEvents.etl.zip" '*.etl' >whole.etl
    head -c 1024 whole.etl >first.etl
    expect_status 1 etwcat first.etl
    lost=$(wc -l <out)
    tail -c +1001 whole.etl >headless.etl
    expect_status 1 etwcat headless.etl
    expect_equal "$(wc -l <out)" $((28693 - lost))
    expect_in err 'times are unanchored'
}

run_tests
