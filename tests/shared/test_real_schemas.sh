#!/usr/bin/env bash
# The front ends and export, on real manifests, MOF files and compiled manifests.
. "$(dirname "$0")/../support/script.sh"
SCHEMAS=$SHARED/schemas
PATH=$BUILD/tests:$PATH

count_events() {
    describe_schema --layouts "$@" 2>/dev/null | wc -l || true
}

test_only_the_two_ill_formed_files_have_errors() {
    expect_status 1 describe_schema --layouts "$SCHEMAS"/{manifests,mof,eventsource}/*
    expect_equal "$(grep ': error: ' err | sed 's|.*/\([^/]*:[0-9]*\): error: ill-formed.*|\1|' | xargs)" \
        "ese--Microsoft-ETW-ESE.mc:8 msdocs--defining-event-data-templates.man:12"
}

test_no_event_is_lost() {
    local folder
    for folder in manifests eventsource; do
        expect_equal "$(count_events "$SCHEMAS/$folder"/*)" \
            "$(grep "^$folder/" "$SCHEMAS/INDEX.tsv" | awk -F '\t' '{ n += $8 } END { print n }')"
    done
    expect_equal "$(count_events "$SCHEMAS"/mof/kernel-win11*)" 512
    expect_equal "$(count_events "$SCHEMAS"/mof/perfview--kernel*)" 256
    expect_equal "$(count_events "$SCHEMAS"/mof/wpf*)" 333
}

# same_layouts COMPILED SOURCE EVENTS
same_layouts() {
    describe_schema --layouts "$SCHEMAS/wevt/$1" | sort >compiled
    describe_schema --layouts "$SCHEMAS/manifests/$2" | sort | diff - compiled
    expect_equal "$(wc -l <compiled)" "$3"
}

test_compiled_manifests_agree_with_their_sources() {
    same_layouts etwprof--MB.crim etwprof--MB.man 6
    same_layouts jonmon--jonmon.crim jonmon--jonmon.man 27
    same_layouts jonmon--jonmon.dll jonmon--jonmon.man 27
    same_layouts openssh--events.crim openssh--Openssh-events.man 5
    same_layouts osquery--osquery.crim osquery--osquery.man 5
    same_layouts wpf--wpf-etw.crim wpf--wpf-etw.man 333
}

test_a_message_table_gives_the_labels_of_the_source() {
    describe_schema "$SCHEMAS/wevt/wpf--wpf-etw.crim" | grep ^map >compiled
    describe_schema "$SCHEMAS/manifests/wpf--wpf-etw.man" | grep ^map | diff - compiled
}

test_a_folder_of_compiled_manifests_loads_whole() {
    expect_status 0 describe_schema --layouts "$SCHEMAS/wevt"
    expect_equal "$(wc -l <out) $(cat err)" "709 "
}

test_everything_survives_export() {
    describe_schema --round-trip "$SCHEMAS"/{manifests,mof,eventsource,wevt}/* >out
    describe_schema --round-trip "$(shared_traces)"/*.etl >out
}

test_the_windows_dumps_lose_only_events_that_they_declare_twice() {
    tar xf "$SCHEMAS/windows/win11-25H2-26200.tar.xz"
    tar xf "$SCHEMAS/windows/win10-1803-17134.tar.xz"
    expect_status 1 describe_schema --layouts win11* win10*
    expect_equal "$(grep -c 'error: event .* is declared again' err)" $((5 + 27))
    expect_equal "$(grep -c 'error: ill-formed XML' err)" 4
    expect_equal "$(grep -c ': error: ' err)" 36
    expect_equal "$(describe_schema --round-trip win11*/*)" "968 providers"
    expect_equal "$(describe_schema --round-trip win10*/*)" "864 providers"
}

run_tests
