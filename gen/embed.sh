#!/bin/sh
# Prints the C source of etwgen_embedded_files, holding the files named.
set -eu

echo '#include "gen/embedded.h"'
number=0
for file; do
    echo "static const unsigned char file$((number += 1))[] = {"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g; s/ //g'
    echo '0};'
done

echo 'const etwgen_embedded etwgen_embedded_files[] = {'
number=0
for file; do
    echo "{\"$file\", file$((number += 1)), sizeof file$number - 1},"
done
echo '{NULL, NULL, 0}};'
