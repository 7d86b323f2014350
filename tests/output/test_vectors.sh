source "$(dirname "$0")/../support/script.sh"

test_vector_formatters_agree_with_portable_ones() {
    "$BUILD/tests/print_values_portable" >portable
    [ "$(wc -l <portable)" -ge 20000 ]
    "$BUILD/tests/print_values" | cmp - portable
    "$BUILD/tests/print_values" wide | cmp - portable
}

run_tests
