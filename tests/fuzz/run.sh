#!/bin/sh
# run.sh FOLDER TARGET [LIBFUZZER-FLAG]... fuzzes one target with the fuzzer built in FOLDER.
set -eu
folder=$1 target=$2
shift 2

mkdir -p "$folder/corpus/$target" "$folder/findings"
for seeds in "$folder/seeds/$target" "tests/fuzz/seeds/$target" "tests/fuzz/findings/$target"; do
    [ ! -d "$seeds" ] || cp "$seeds"/* "$folder/corpus/$target"
done

log=$folder/$target.log
if FUZZ_TARGET=$target "$folder/tests/fuzz-libfuzzer" -max_len=16384 -timeout=20 \
    -malloc_limit_mb=512 -entropic_scale_per_exec_time=1 \
    -artifact_prefix="$folder/findings/$target-" "$@" \
    "$folder/corpus/$target" >"$log" 2>&1; then
    echo "fuzz $target: $(tail -n 1 "$log"), $(grep -o 'cov: [0-9]*' "$log" | tail -n 1)"
else
    tail -n 60 "$log"
    exit 1
fi
