# make install, uninstall and dist, and programs built against what was installed.
. "$(dirname "$0")/../support/script.sh"

run_make() {
    env -u MAKEFLAGS make -s -C "$ROOT" BUILD="$BUILD" "$@" >made
}

# The name has what a shell, pkg-config or CMake could trip over.
install_here() {
    prefix="$PWD/José's tools"
    run_make "${1:-install}" PREFIX="$prefix"
    export PKG_CONFIG_PATH=$prefix/lib/pkgconfig
    "$BUILD/tests/make_trace" a.etl
}

# compile SOURCE FLAGS, where FLAGS is what pkg-config printed
compile() {
    eval "$CC $SANITIZERS \"\$ROOT/examples/\$1\" $2 -o program"
}

test_destdir_stages_and_uninstall_removes_only_our_files() {
    mkdir -p stage/opt/etw/include && touch stage/opt/etw/include/other.h
    run_make install DESTDIR="$PWD/stage" PREFIX=/opt/etw
    (cd stage/opt/etw && ls -L bin/etwgen bin/etwcat include/etw/etw.h include/etw_kernel.h \
        lib/libetw{,kit}.{a,so,so.0} lib/cmake/etw/etw-config.cmake share/man/man1/etwcat.1 \
        share/etwgen/etwgen.mk share/etwgen/schemas/kernel-io.mof >/dev/null)
    expect_in stage/opt/etw/lib/pkgconfig/etw.pc libdir=/opt/etw/lib
    run_make uninstall DESTDIR="$PWD/stage" PREFIX=/opt/etw
    expect_equal "$(find stage ! -type d -o -name 'etw?*')" stage/opt/etw/include/other.h
}

test_relative_prefix_is_refused() {
    expect_status 2 run_make install PREFIX=here
    expect_in err "not an absolute path"
}

test_libetw_installs_alone_and_links_shared() {
    install_here install-libetw
    [ ! -e "$prefix/bin" ]
    compile disk_reads.c "$(pkg-config --cflags --libs etw)"
    readelf -d program >dynamic
    expect_in dynamic "[libetw.so.0]"
    LD_LIBRARY_PATH=$prefix/lib ./program a.etl >out
    expect_in out "4096 bytes at 1048576"
}

test_libetwkit_links_shared_and_static() {
    install_here
    compile print_field.c "$(pkg-config --cflags --libs etwkit)"
    expect_equal "$(LD_LIBRARY_PATH=$prefix/lib ./program TransferSize a.etl)" 0x1000
    rm "$prefix"/lib/*.so*
    compile print_field.c "$(pkg-config --cflags --libs --static etwkit)"
    expect_equal "$(./program TransferSize a.etl)" 0x1000
}

test_cmake_example_builds_against_a_prefix_that_has_moved() {
    install_here
    mv "$prefix" "moved prefix"
    env -u MAKEFLAGS CXXFLAGS="$SANITIZERS" cmake -S "$ROOT/examples/cmake" -B sizes \
        -DCMAKE_PREFIX_PATH="$PWD/moved prefix" >log
    env -u MAKEFLAGS cmake --build sizes >log
    "$BUILD/examples/arena_record" arena.etl
    expect_equal "$(sizes/sizes arena.etl | xargs)" "2 x 48 bytes 2 x 256 bytes 1 x 2048 bytes"
}

test_tarball_has_the_sources_and_the_same_bytes_each_time() {
    run_make dist BUILD="$PWD/first"
    run_make dist BUILD="$PWD/second"
    cmp first/etwgen-*.tar.gz second/etwgen-*.tar.gz
    tar -tf first/etwgen-*.tar.gz | sed 's|^etwgen-[0-9.]*/|./|' >members
    expect_in members ./Makefile
    expect_in members ./generated/etw_kernel.c
    expect_not_in members ./build/
}

run_tests
