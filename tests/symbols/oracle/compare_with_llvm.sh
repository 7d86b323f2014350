# Links sample.cpp for Windows, and compares what we read in its PDB with what LLVM's tools do.
. "$(dirname "$0")/../../support/script.sh"
PATH=$BUILD/tests:$PATH

# build ARCHITECTURE FLAG... makes sample.exe, sample.pdb and `addresses`: one for each byte of code.
build() {
    cp "$ROOT/tests/symbols/oracle/sample.cpp" .
    clang --target="$1-pc-windows-msvc" -std=c++17 -fno-rtti -fno-exceptions -w "${@:2}" -c sample.cpp \
        -o sample.obj
    lld-link /debug /nodefaultlib /entry:start /subsystem:console /opt:noicf /ignore:4210 sample.obj
    llvm-readobj --file-headers --sections --coff-debug-directory sample.exe >headers
    local start
    start=$(($(header BaseOfCode)))
    seq "$start" $((start + $(header VirtualSize) - 1)) >addresses
}

header() {
    sed -n "s/^ *$1: //p" headers | head -n 1
}

our_names() {
    local guid
    guid=$(llvm-pdbutil dump -summary sample.pdb | sed -n 's/.*GUID: //p')
    symbolize . 'C:\out\SAMPLE.pdb' "$guid" "$(header PDBAge)" "$(header SizeOfImage)" <addresses
}

# Like ours: of inlined calls, the outermost function and its line.
llvm_names() {
    llvm-symbolizer --obj=sample.exe --relative-address "$@" <addresses |
        awk 'BEGIN { RS = ""; FS = "\n" } { sub(/:[0-9]+$/, "", $NF); print $(NF - 1) "\t" $NF }'
}

compare_procedures_and_lines() {
    build "$@" -g -gcodeview
    paste <(llvm_names --functions=short --no-demangle) <(our_names) >both
    awk -F '\t' '$2 !~ /:0$/' both >compared # padding has no line
    [ "$(wc -l <compared)" -gt 800 ] || fail "LLVM gave too few lines"
    expect_in compared 'other file.h:501'
    expect_equal "$(awk -F '\t' '$1 != $3 || $2 != $4' compared | sed 10q)" ""
}

test_procedures_and_lines_x64() { compare_procedures_and_lines x86_64 -O0; }
test_procedures_and_lines_x64_optimized() { compare_procedures_and_lines x86_64 -O2; }
test_procedures_and_lines_x86() { compare_procedures_and_lines i686 -O1 -ffunction-sections; }
test_procedures_and_lines_arm64() { compare_procedures_and_lines aarch64 -O1; }

# llvm-symbolizer 14 loses its way in such a function, so the source is the oracle here.
test_function_with_lines_in_two_files() {
    build x86_64 -O0 -g -gcodeview -DSPLIT
    expect_equal "$(our_names | sed -n 's,^standard\t.*/,,p' | uniq | xargs)" \
        "other file.h:501 other file.h:502 third.h:701 third.h:702"
}

# Without debug information the PDB has only public symbols, and the static function has none.
test_public_symbols() {
    build x86_64 -O1 -ffunction-sections
    our_names | cut -f 1 >ours
    llvm_names --no-demangle | cut -f 1 | symbolize | paste - ours >both
    expect_equal "$(awk -F '\t' '$2 != "??" && $1 != $2' both | sed 10q)" ""
    expect_in ours '??'
    llvm-nm sample.obj | sed -n 's/^[0-9a-f]* T //p' | symbolize | sort -u >exported
    expect_equal "$(grep -v '^??' ours | sort -u | comm -3 - exported)" ""
}

# Leaves out what only llvm-undname prints, and evens out the spelling.
plain() {
    sed -E 's/\b(class|struct|union|enum|__cdecl|__thiscall|public:|virtual)( |\b)//g; s/ //g
        s/dtor/destructor/g'
}

compare_demangling() {
    build "$1" -O0
    llvm-nm -j --defined-only sample.obj | grep '^?' >names
    symbolize <names >ours
    expect_equal "$(grep '^?' ours || true)" ""
    # Not compared: symbols within symbols, which llvm-undname prints with their types or refuses.
    paste ours names | grep -vE 'value<|reference<|lambda' >compared
    cut -f 2 compared | llvm-undname | awk 'NR % 3 == 2' | paste <(cut -f 1 compared) - | plain >both
    [ "$(wc -l <both)" -gt 30 ] || fail "too few names"
    expect_equal "$(awk -F '\t' '!index($2, $1)' both)" ""
    expect_in ours 'value<&store::Key::method>'
    expect_in ours 'reference<sink>'
    expect_in ours "call<\`instantiate'::\`1'::<lambda_"
}

test_demangling_x64() { compare_demangling x86_64; }
test_demangling_x86() { compare_demangling i686; }

run_tests
