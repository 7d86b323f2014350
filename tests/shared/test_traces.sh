source "$(dirname "$0")/../support/script.sh"

test_every_trace_matches_its_known_answers() {
    "$SHARED/check-traces" "$BUILD/etwcat" >report || fail "$(grep -v '^ok' report)"
}

test_real_traces_give_the_same_bytes_on_any_number_of_threads() {
    local traces
    traces=$(shared_traces)
    for trace in "$traces"/{diaghub.etl,net.4.5.2.x64.etl.zip}; do
        expect_equal "$(etwcat -q --threads 5 "$trace" | cksum)" \
            "$(etwcat -q --threads 1 "$trace" | cksum)"
    done
}

run_tests
