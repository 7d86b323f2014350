# Sourced by the tests of etwgen.
source "$(dirname "${BASH_SOURCE[0]}")/../support/script.sh"

STRICT=(-Wall -Wextra -Wconversion -pedantic -Werror "-I$ROOT/runtime/include")

# manifest NAME NUMBER prints a manifest around the provider's content, which is on stdin.
# The GUID ends in NUMBER, and the content starts on line 4.
manifest() {
    echo '<instrumentationManifest xmlns="http://schemas.microsoft.com/win/2004/08/events"'
    echo '    xmlns:x="urn:etwgen:1"><instrumentation><events>'
    printf '<provider name="%s" guid="{00000000-0000-0000-0000-%012d}">\n' "$1" "$2"
    cat
    echo '</provider></events></instrumentation></instrumentationManifest>'
}

# one_event NAME NUMBER FIELD... prints a manifest whose event 1, Open, has fields like Size:UInt32.
one_event() {
    local name=$1 number=$2 field
    shift 2
    {
        echo '<events><event value="1" symbol="Open" template="T"/></events>'
        echo '<templates><template tid="T">'
        for field; do
            echo "<data name=\"${field%%:*}\" inType=\"win:${field#*:}\"/>"
        done
        echo '</template></templates>'
    } | manifest "$name" "$number"
}

# compiles_quietly DIR COMPILER... checks all of DIR's sources in one run of the compiler.
compiles_quietly() {
    local folder=$1
    shift
    (cd "$folder" && printf '#include "%s"\n' *.c) | "$@" "${STRICT[@]}" -iquote "$folder" -fsyntax-only -
}

compiles_as_c_and_cpp() {
    compiles_quietly "$1" $CC -x c -std=c11
    compiles_quietly "$1" $CXX -x c++ -std=c++11
}

# Builds main.c, which is on stdin, with the sources in `gen` and nothing to link, and runs it.
run_program() {
    cat >main.c
    $CC -std=c11 "${STRICT[@]}" $SANITIZERS -Igen main.c $(ls gen/*.c | grep -v 'all\.c$') "$@" -o main
    ./main
}
SANITIZERS=${SANITIZERS:-}
