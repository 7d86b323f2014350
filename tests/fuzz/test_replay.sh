# Each fuzz target keeps its promises on its seeds, and on every input that once broke one.
. "$(dirname "$0")/../support/script.sh"

# replay FOLDER: it has a folder of inputs for each target.
replay() {
    local inputs count
    for inputs in "$1"/*/; do
        count=$("$BUILD/tests/fuzz-replay" "$(basename "$inputs")" "$inputs"*)
        [ "$count" -gt 0 ]
    done
}

test_seeds() {
    "$BUILD/tests/fuzz-seeds" written
    replay written
    replay "$ROOT/tests/fuzz/seeds"
}

test_findings() {
    replay "$ROOT/tests/fuzz/findings"
}

run_tests
