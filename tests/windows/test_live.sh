# --live and --registered, against the double of Windows.
. "$(dirname "$0")/machine.sh"

start_live() {
    new_machine
    etwrecord start mine --real-time -P exceptions 2>err
}

test_etwcat_prints_live_what_it_prints_of_the_file() {
    start_live
    DOUBLE_ENDS=1 expect_status 0 etwcat --live mine --labels
    elsewhere etwcat --labels sample.etl 2>/dev/null | grep -v '"guid":"bbccf6c1' | diff - out
    expect_in out '"Access":"Read|Write"'
}

# The exception is the last event, so only the passing of time can release it.
test_an_exception_is_printed_with_named_frames_while_the_logger_runs() {
    start_live
    etwcat --live mine --stacks >out 2>err &
    await grep -q IOException out
    kill -INT $!
    wait $!
    expect_equal "$(jq -c 'select(.id == 80) | [.process, .frames]' out)" \
        '["app.exe",["?!Acme.Worker.Work","app!0x1010"]]'
    expect_in out app.pdb
    expect_equal "$(double running)" "1 10000"
}

test_etwcat_ends_with_its_time_or_its_reader() {
    start_live
    DOUBLE_EVENTS_LOST=4 expect_status 0 etwcat --live mine --duration 2 -o events.jsonl
    expect_in events.jsonl IOException
    expect_in err "has lost 4 events"
    etwcat --live mine -q >/dev/full 2>err && fail "a full disk passed"
    expect_in err "cannot write"
}

test_etwstacks_profiles_until_it_is_stopped() {
    start_live
    etwstacks --live mine >out 2>err &
    await grep -q "Ctrl-C shows the result" err
    kill -INT $!
    wait $!
    expect_equal "$(cat out)" 'app.exe (400);app!0x1010;?!Acme.Worker.Work 3'
    expect_status 1 etwstacks --live mine --duration 1 --of allocations
    expect_in err "nothing to show"
}

test_a_wrong_logger_is_an_error_that_keeps_the_output() {
    new_machine
    echo kept >old
    for program in etwcat etwstacks; do
        expect_status 1 $program --live none -o old
        expect_in err "'none': no logger of that name is running"
        expect_status 1 elsewhere $program --live none
        expect_in err "this needs Windows"
        expect_status 2 $program --live none sample.etl
        expect_status 2 $program --duration 1 sample.etl
    done
    expect_equal "$(cat old)" kept
}

test_registered_schemas_are_exported_with_arrays_structs_and_maps() {
    new_machine
    expect_status 0 etwgen export --registered -o all
    expect_equal "$(ls all | xargs)" "Acme-Files.man Microsoft-Windows-Kernel-Process.man"
    expect_in all/Acme-Files.man 'name="Writes" mask="0x20"'
    expect_not_in all/Acme-Files.man Reserved
    etwrecord -d 1 -p Acme-Files --no-metadata 2>err
    elsewhere etwcat --labels -s all trace.etl | jq -c 'select(.id > 0) | [.event, .fields]' >out
    elsewhere etwcat -q --labels sample.etl |
        jq -c 'select(.provider == "Acme-Files") | [.event, .fields]' | diff - out
    expect_in out '"Items":[{"Kind":"File"'
    expect_status 0 etwgen export --registered -p 'acme-*' -o some
    expect_equal "$(ls some)" Acme-Files.man
}

test_a_provider_that_tdh_fails_on_costs_only_itself() {
    new_machine
    DOUBLE_FAIL_AT=3 expect_status 0 etwgen export --registered -o all
    expect_in err "warning: cannot list the events of Acme-Files"
    expect_equal "$(ls all)" Microsoft-Windows-Kernel-Process.man
    DOUBLE_WINDOWS=0x602 expect_status 1 etwgen export --registered -o all
    expect_in err "needs Windows 8.1"
    expect_status 1 elsewhere etwgen export --registered -o all
    expect_in err "this needs Windows"
}

test_the_documentation_keeps_up() {
    sed -n '/^```c$/,/^```$/{/^```/!p}' "$ROOT/docs/windows.md" >guide.c
    $CC -std=c11 -Wall -Wextra -Werror -I"$ROOT/runtime/include" -fsyntax-only guide.c
    for name in $(etwrecord names | sed -n '/^Kernel flags/,${/^ /p}'); do
        expect_in "$ROOT/docs/etwrecord.md" "\`$name\`"
    done
}

run_tests
