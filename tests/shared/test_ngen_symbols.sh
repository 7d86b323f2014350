# The NGen PDBs in a real .etl.zip, which have no section headers.
. "$(dirname "$0")/../support/script.sh"

# look_up AGE IMAGE_SIZE RVA...
look_up() {
    printf '%s\n' "${@:3}" | "$BUILD/tests/symbolize" "$(shared_traces)/net.4.5.x86.etl.zip" \
        mscorlib.ni.pdb 51e29341-44ba-1562-8ba5-a31be2dae7dc "$1" "$2" >out 2>err
}

test_methods_are_named() {
    look_up 1 0xfbf000 0x30a218 0x3140c8
    expect_equal "$(cut -f 1 out | xargs)" \
        "System.Globalization.CultureInfo.GetFormat System.Globalization.CultureInfo.get_DateTimeFormat"
}

test_another_image_size_is_refused() {
    look_up 1 0x1000000 0x30a218 0x3140c8
    expect_in out "does not add up to the size of the image"
}

test_another_age_is_refused() {
    look_up 2 0xfbf000 0x30a218 0x3140c8
    expect_in out "does not match"
}

run_tests
