# Generated code under the compilers that `make test` does not ask for.
source "$(dirname "$0")/common.sh"
source "$(dirname "$0")/awkward.sh"
source "$(dirname "$0")/corpus.sh"

WINDOWS=(-include winsock2.h -include windows.h -include evntprov.h -include evntrace.h)

test_awkward_and_random_schemas_give_clean_code() {
    write_awkward_schemas schemas
    "$BUILD/tests/print_schema" 1 150 >schemas/random.man
    etwgen generate --writers -o gen schemas
    compiles_quietly gen clang -x c -std=c11
    compiles_quietly gen clang -x c++ -std=c++11
    compiles_quietly gen x86_64-w64-mingw32-gcc -x c -Igen "${WINDOWS[@]}"
    compiles_quietly gen clang --target=x86_64-w64-mingw32 -x c++ -Igen "${WINDOWS[@]}"
}

test_real_schemas_give_clean_code() {
    generate_corpus gen
    compiles_quietly gen x86_64-w64-mingw32-gcc -x c "${WINDOWS[@]}"
}

test_the_sink_for_windows_links() {
    x86_64-w64-mingw32-gcc "${STRICT[@]}" "${WINDOWS[@]}" -x c -o sink.exe - -ladvapi32 <<'END'
#include <etw/writer.h>
_Static_assert(sizeof(etw_event_values) == sizeof(EVENT_DESCRIPTOR), "");
_Static_assert(offsetof(etw_event_values, task) == offsetof(EVENT_DESCRIPTOR, Task), "");
_Static_assert(offsetof(etw_event_values, level) == offsetof(EVENT_DESCRIPTOR, Level), "");
etw_event_sink sink = {etw_event_write, NULL, NULL, 0, sizeof(void *)};
int main(void) { return 0; }
END
}

run_tests
