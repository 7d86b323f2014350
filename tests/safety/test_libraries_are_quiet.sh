# The libraries cannot exit, print or keep global state, since they have no symbol to do it with.
. "$(dirname "$0")/../support/script.sh"

undefined_in() {
    nm -u "$BUILD/$1" | awk '$1 == "U" { print $2 }' | sort -u
}

test_they_never_exit_or_print() {
    undefined_in libetwkit.a >used
    expect_in used malloc
    local forbidden='_?exit|_Exit|abort|__assert_fail|stdout|stderr|(__)?v?printf(_chk)?|puts|putchar|perror'
    expect_equal "$(grep -xE "$forbidden" used || :)" ""
}

test_only_the_symbol_finder_can_reach_the_network() {
    undefined_in libetwkit.a >used
    expect_equal "$(grep -E '^(socket|connect|getaddrinfo|xmlNano|curl_)' used || :)" ""
    nm -A "$BUILD/libetwkit.a" | grep ' U dlopen' | cut -d : -f 2 | sort >loaders
    expect_equal "$(grep -vE '^(module|http_curl|sqlite.*)\.o$' loaders || :)" ""
}

# Constants that hold addresses are in .data.rel.ro, which is not writable once loaded.
test_they_have_no_writable_globals() {
    objdump -t "$BUILD/libetwkit.a" | grep -E ' O \.(data|bss)' | grep -v '\.data\.rel\.ro' |
        grep -vE '__odr_asan|__gcov' >writable || :
    expect_equal "$(cat writable)" ""
}

run_tests
