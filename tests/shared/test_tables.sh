# Lua, CSV and SQLite must tell the same story as JSON, names and frames included.
source "$(dirname "$0")/../support/script.sh"

select_from_real_trace() {
    etwcat --quiet "$(shared_traces)/net.4.5.2.x64.etl.zip" --event 'PageFault/*' --event 'DiskIo/Read*' \
        --event GCAllocationTick --until 4s --names --stacks "$@"
}

test_every_output_has_the_names_and_frames() {
    select_from_real_trace | jq -r '[.time, .process, .file, .frames[0], .fields.TransferSize] | join("|")' >wanted
    grep -q '|C:\\' wanted
    grep -q '!0x' wanted
    local query="SELECT time, process, file, nullif(frames, '') ->> 0, fields ->> 'TransferSize' FROM events"
    select_from_real_trace --format sqlite -o a.db
    sqlite3 a.db "$query" | diff wanted -
    select_from_real_trace --format csv -o a.csv
    sqlite3 :memory: '.import --csv a.csv events' "$query" | diff wanted -
    echo 'function on_event(e)
        print(table.concat({e.time, e.process or "", e.file or "", e.frames and e.frames[1] or "",
            e.fields.TransferSize or ""}, "|"))
    end' >row.lua
    select_from_real_trace --script row.lua | diff wanted -
    expect_equal "$(select_from_real_trace --where 'file:find("^C:") and process and not key' | wc -l)" \
        "$(grep -c '[^|]|C:\\' wanted)"
}

test_each_record_with_a_schema_is_in_its_events_table() {
    local trace
    for trace in "$(shared_traces)"/{DynamicEvents.etl.zip,PktMon.etl,out.etl,primitive-types.etl.zip}; do
        etwcat --quiet "$trace" --format sqlite -o a.db
        expect_equal "$(sqlite3 a.db 'SELECT count(*) FROM events')" "$(etwcat --quiet "$trace" | wc -l)"
        sqlite3 a.db "SELECT 'SELECT record FROM ' || name || ';' FROM event_tables" | sqlite3 a.db | sort -n |
            diff - <(sqlite3 a.db 'SELECT record FROM events WHERE fields IS NOT NULL')
    done
}

run_tests
