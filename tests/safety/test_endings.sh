# Ctrl-C, a full disk and a closed pipe end each program cleanly: with no temporary file left, and
# no half-written file in the place of a good one.
. "$(dirname "$0")/../support/script.sh"

prepare() {
    "$BUILD/bench/swell" providers.man 3 small.man
    "$BUILD/bench/swell" events.man 3000 large.man
    "$BUILD/bench/swell" processes.etl 1000 large.etl
    "$BUILD/tests/write_scene"
    mkdir result
    echo old >result/old
}

expect_no_temporary() {
    expect_equal "$(find . -name '.etw-*')" ""
    expect_equal "$(<result/old)" old
}

# interrupt SIGNAL CALL PROGRAM ARGUMENT... sends the signal at the program's first such system call.
interrupt() {
    local status=0
    env --default-signal strace -qq -o /dev/null -e "inject=$2:signal=$1:when=1" "${@:3}" \
        >out 2>err &
    wait $! 2>/dev/null || status=$?
    expect_equal "$status" $((128 + $(kill -l "$1")))
    expect_no_temporary
}

test_an_interrupt_while_writing() {
    prepare
    local signal
    for signal in INT TERM HUP; do
        interrupt $signal write etwcat --threads 1 -q -o result/old large.etl
    done
    interrupt INT pwrite64 etwcat --threads 1 -q --format sqlite -o result/old large.etl
    interrupt INT write etwstacks --threads 1 -q -o result/old large.etl
    interrupt INT write etwgen generate -o code small.man
    interrupt INT write etwgen generate --template markdown -o pages small.man
    interrupt INT write etwgen export -o schemas small.man
    interrupt INT write etwgen module -o result/old large.man
    CC=true interrupt INT wait4 etwgen module -o result/old small.man
}

test_what_an_interrupt_leaves_is_whole_and_can_be_finished() {
    prepare
    etwgen generate -o whole small.man
    interrupt INT write etwgen generate -o code small.man
    cmp code/p1.h whole/p1.h
    etwgen generate -o code small.man
    diff -r code whole
}

test_an_interrupt_while_filling_the_symbol_cache() {
    prepare
    local symbols=(--threads 1 -q --symbols 'cache*cache;pdbs' -o result/old app.etl ids.etl)
    interrupt INT write etwstacks "${symbols[@]}"
    expect_equal "$(find cache)" cache
}

# Past this limit on a file's size a write fails, as it does on a full disk.
with_no_room() {
    expect_status 1 bash -c 'ulimit -f 8 && exec "$@"' - "$@"
    grep -qE "File too large|disk" err || fail "$*: $(<err)"
    expect_no_temporary
}

test_a_full_disk() {
    prepare
    local format
    for format in jsonl csv sqlite; do
        with_no_room etwcat --format $format -o result/old large.etl
    done
    for format in folded pprof html; do
        with_no_room etwstacks --format $format -o result/old large.etl
    done
    with_no_room etwgen generate -o result large.man
    with_no_room etwgen generate --template markdown -o result large.man
    with_no_room etwgen export -o result large.man
    with_no_room etwgen module -o result/old large.man
    expect_equal "$(ls -A result)" old
}

PRINTERS=("etwcat large.etl" "etwcat --summary large.etl" "etwstacks large.etl"
    "etwgen list large.man")

test_a_full_disk_behind_stdout() {
    prepare
    local command
    for command in "${PRINTERS[@]}" "etwgen diff small.man large.man" "etwstacks --list large.etl"; do
        expect_status 1 bash -c "$command >/dev/full"
        expect_in err "No space left on device"
    done
}

test_a_reader_that_stops_is_no_failure() {
    prepare
    local command
    for command in "${PRINTERS[@]}"; do
        $command 2>err | head -c 1 >out
        expect_not_in err error
    done
}

run_tests
