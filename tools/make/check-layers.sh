#!/bin/sh
# Fails if an #include goes against the layers in docs/architecture.md.
set -eu

# What each folder may include besides its own files, the public headers and the system's.
allowed() {
    case $1 in
    runtime/include | runtime/base | generated) ;;
    runtime/etl | runtime/schema | runtime/cli) echo base ;;
    runtime/decode) echo base etl schema ;;
    runtime/windows) echo "$(allowed runtime/decode)" decode ;;
    runtime/load) echo "$(allowed runtime/windows)" windows libraries ;;
    gen) echo "$(allowed runtime/load)" load cli lua ;;
    runtime/kit | runtime/output | runtime/stacks)
        echo "$(allowed runtime/load)" load output stacks generated
        ;;
    tools) echo "$(allowed runtime/kit)" cli lua ;;
    *) echo "$1 is not a known layer" >&2 && exit 1 ;;
    esac
}

# Turns each include into "FILE:LINE LAYER".
includes() {
    grep -rnE --include='*.[ch]' '^#\s*include' "$1" | sed -nE \
        -e 's,:#\s*include\s*[<"]etw_[a-z_]+\.h.*, generated,p' \
        -e 's,:#\s*include\s*<(libxml/|zlib|curl/|sqlite).*, libraries,p' \
        -e 's,:#\s*include\s*<(lua|lauxlib|lualib)\.h.*, lua,p' \
        -e 's,:#\s*include\s*"([a-z]+|\.\.)/.*, \1,p'
}

status=0
for folder in runtime/*/ gen generated tools; do
    folder=${folder%/}
    layers=$(allowed "$folder")
    layers=$(echo etw "${folder#runtime/}" $layers | tr ' ' '|')
    includes "$folder" | grep -vE " ($layers)\$" |
        sed "s, \(.*\),: error: $folder may not include from \1," | grep . && status=1
done
exit $status
