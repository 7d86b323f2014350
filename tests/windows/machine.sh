# Sourced by the scripts that run the programs against the double of Windows.
. "$(dirname "${BASH_SOURCE[0]}")/../support/script.sh"

# `elsewhere PROGRAM...` is the ordinary build, which has no Windows to ask.
PATH=$BUILD/tests/doubled:$PATH
elsewhere() {
    "$BUILD/$1" "${@:2}"
}

# new_machine [TRACE] starts a machine that logs the events of a trace, by default the sample.
new_machine() {
    export DOUBLE_STATE=$PWD/machine DOUBLE_EVENTS=${1:-$PWD/sample.etl}
    rm -f machine
    trap 'for job in $(jobs -pr); do kill -KILL "$job"; done' EXIT # what a failed test left waiting
    [ -f "$DOUBLE_EVENTS" ] || double sample
}

# expect_call TEXT looks in the double's list of calls.
expect_call() {
    double log >calls
    expect_in calls "$1"
}

# No logger runs, and the sampling interval is the usual one.
expect_clean() {
    [ "$(double running)" = "0 10000" ] || fail "left behind: $(double running): $(double log)"
}

# await COMMAND... repeats it until it succeeds.
await() {
    for _ in $(seq 3000); do
        "$@" 2>/dev/null && return
        sleep 0.02
    done
    fail "never came true: $*"
}
