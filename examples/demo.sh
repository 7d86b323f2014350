# Usage: demo.sh BUILD
# Goes from a manifest to a decoded trace, and shows each command.
set -eu
build=$1
demo=$build/demo
mkdir -p "$demo"

step() {
    printf '\n# %s\n' "$1"
    shift
    echo "\$ $*"
    "$@"
}

step "The events in an example manifest" "$build/etwgen" list examples/arena/arena.man
step "Generate C decoders and writers for them" \
    "$build/etwgen" generate --writers -o "$demo/code" examples/arena/arena.man
sed -n '/^\/\* Alloc/,/^}/p' "$demo/code/arena.h"
step "Compile the decoders into a module for etwcat" \
    "$build/etwgen" module -o "$demo/arena.so" examples/arena/arena.man
step "Write a synthetic trace: our own .etl writer stands in for Windows" \
    "$build/examples/arena_record" "$demo/synthetic.etl"
step "Dump it with the generated decoders, as text" \
    "$build/etwcat" --module "$demo/arena.so" --format text "$demo/synthetic.etl"
step "And as JSON Lines" \
    "$build/etwcat" --module "$demo/arena.so" -o "$demo/synthetic.jsonl" "$demo/synthetic.etl"
sed -n 2,3p "$demo/synthetic.jsonl"
step "A program with typed callbacks, examples/arena/report.c, finds the leaks" \
    "$build/examples/arena_report" "$demo/synthetic.etl"
printf '\nNext, try a trace of your own: %s TRACE.etl\n' "$build/etwcat"
