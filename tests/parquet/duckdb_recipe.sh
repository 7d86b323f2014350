source "$(dirname "$0")/compare.sh"
source "$ROOT/tests/support/page.sh"

# Afterwards the Parquet file must have every key of every record, in order.
run_recipe() {
    code_in parquet.md "One machine" sh >recipe.sh
    bash -e recipe.sh >answer 2>err || fail "$(cat err)"
    etwcat --quiet --names trace.etl >dump.jsonl
    ask "SELECT json_object('time', strftime(time, '%Y-%m-%dT%H:%M:%S.%n')[:27] || 'Z',
        'provider', provider, 'event', event, 'guid', guid, 'id', id, 'version', version,
        'opcode', opcode, 'level', level, 'keywords', '0x' || lower(hex(keywords)), 'pid', pid,
        'tid', tid, 'cpu', cpu, 'activity', activity, 'related_activity', related_activity,
        'stack', stack, 'sid', sid, 'process', process, 'file', file, 'key', key,
        'fields', fields::JSON, 'rest', rest, 'error', error) FROM 'trace.parquet'" >back.jsonl
    expect_equal "$(wc -l <back.jsonl)" "$(wc -l <dump.jsonl)"
    diff <(sample dump.jsonl) <(sample back.jsonl) | head -c 2000
}

# jq is slow, so of a long trace it gets every 37th record.
sample() {
    awk 'NR < 1000 || NR % 37 == 0' "$1" | jq -c 'del(.[] | nulls)'
}

test_extreme_values_survive() {
    write_extremes trace.etl
    run_recipe
    expect_equal "$(ask "SELECT (fields ->> 'N')::UBIGINT FROM 'trace.parquet' WHERE event = 'E'")" \
        18446744073709551615
}

[ ! -f "$REAL_TRACE" ] || test_a_real_trace_gives_the_same_sums() {
    ln -s "$REAL_TRACE" trace.etl
    run_recipe
    grep -F '"DiskIo/Read"' dump.jsonl | jq -rs '"process,bytes", (group_by(.process) |
        map([(map(.fields.TransferSize) | add), .[0].process]) | sort_by(-.[0], .[1])[] |
        "\(.[1] // "NULL"),\(.[0])")' | diff - answer
}

run_tests
