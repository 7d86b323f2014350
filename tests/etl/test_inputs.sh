# The forms in which etwcat takes traces, with archives made by Info-ZIP.
. "$(dirname "$0")/../support/script.sh"
PATH=$BUILD/bench:$PATH

make_trace() {
    many-kinds a.etl a.man 5 "${1:-3000}"
    etwcat a.etl >wanted 2>err
}

expect_all() {
    expect_status 0 etwcat "$@"
    cmp out wanted
}

test_archives_stored_deflated_zip64_and_streamed() {
    make_trace
    mkdir 'my földer'
    cp a.etl 'my földer/A.ETL'
    echo notes >LogFile.txt
    for option in -0 -6 -fz; do
        zip -q "$option" "a$option.etl.zip" LogFile.txt 'my földer/A.ETL'
        expect_all "a$option.etl.zip"
    done
    zip -q - a.etl | cat >streamed
    expect_all streamed
}

test_a_cut_archive_yields_every_whole_record() {
    make_trace
    zip -q -0 -X stored.zip a.etl
    head -c 200035 stored.zip >cut.zip
    head -c 200000 a.etl >cut.etl
    expect_status 1 etwcat cut.etl
    mv out wanted
    expect_status 1 etwcat cut.zip
    cmp out wanted
    expect_in err 'cut.zip/a.etl: error: offset 200000: the file is cut off'

    zip -q deflated.zip a.etl
    head -c -30 deflated.zip >cut.zip
    expect_status 1 etwcat cut.zip
    expect_equal "$(wc -l <out)" 3001
}

test_archives_that_cannot_serve_say_why() {
    make_trace
    zip -q none.zip a.man
    expect_status 1 etwcat none.zip
    expect_in err 'none.zip: error: the archive holds no .etl file'
    zip -q -P secret locked.zip a.etl
    expect_status 1 etwcat locked.zip
    expect_in err 'locked.zip/a.etl: error: it is encrypted'
}

test_pipes() {
    make_trace
    cat a.etl | expect_all -
    expect_all <(cat a.etl)
    zip -q - a.etl | expect_all -
    expect_status 1 etwcat - </dev/null
    expect_in err 'standard input: error: this is an empty file'
}

test_a_large_pipe_goes_through_a_file_with_no_name() {
    make_trace 60000
    mkdir spool
    cat a.etl | TMPDIR=spool expect_all -
    expect_equal "$(ls -A spool)" ''
    TMPDIR=missing expect_status 1 etwcat - <a.etl
    expect_in err 'cannot copy it to a temporary file'
}

test_a_folder_gives_its_traces_merged() {
    make_trace 10
    mkdir -p logs/old empty
    cp a.etl logs/a.ETL
    cp a.etl logs/old/a.etl.001
    zip -q logs/b.etl.zip a.etl
    echo junk | tee logs/._a.etl >logs/notes.txt
    etwcat a.etl a.etl a.etl >wanted 2>err
    expect_all logs

    echo junk >logs/bad.etl
    expect_status 1 etwcat logs
    cmp out wanted
    expect_in err 'bad.etl: error: not an .etl trace'
    expect_status 1 etwcat empty
    expect_in err 'the folder holds no .etl'
}

test_the_repeater_makes_a_sound_trace_that_goes_on_in_time() {
    make_trace
    repeat-trace a.etl long.etl compressed 3 8
    expect_status 0 etwcat long.etl
    expect_equal "$(wc -l <out)" 18001
    expect_equal "$(tail -n 1 out | jq -r .time)" 2020-01-01T00:00:00.0008999Z
    cut -c 1-37 out | sort -c
}

run_tests
