# Runs each answer in docs/cookbook.md, and puts the same question to the plain, full dump with jq.
source "$(dirname "$0")/../support/script.sh"
source "$ROOT/tests/support/page.sh"

TRACES=$(shared_traces)
BOTH="net.4.5.2.x64.etl.zip net.4.5.x86.etl.zip"
DUMPS=$(mktemp -d)
trap 'rm -r "$DUMPS"' EXIT

HELPERS='
def ticks: (.[:19] + "Z" | fromdate % 86400) * 1e7 + (.[20:27] | tonumber);
def of($event): .[] | select(.event // "" | test("^(" + $event + ")$"));
def process_names: [of("Process/(DC)?Start").fields | {key: "\(.ProcessId)", value: .ImageFileName}] |
    from_entries;
def volumes: [of("SysConfig/VolumeMapping").fields] | sort_by(-(.NtPath | length));
def on_drive($volumes): . as $path | first(($volumes[] | select(.NtPath as $nt | $path | startswith($nt)) |
    .DosPath + $path[.NtPath | length:]), $path);
'

# answer NUMBER TRACE leaves the cookbook's answer in the file `answer`.
answer() {
    dump=$DUMPS/$2
    [ -f "$dump" ] || etwcat --quiet "$TRACES/$2" >"$dump"
    ln -sf "$TRACES/$2" trace.etl
    code_in cookbook.md "$1. " lua >script
    [ ! -s script ] || mv script "$(sed -n '1s/^-- //p' script)"
    bash -eo pipefail <(code_in cookbook.md "$1. " sh) >answer 2>err || fail "$(cat err)"
    expect_not_in err "etwcat: warning"
    [ -s answer ] || fail "question $1 has no answer in $2"
}

# ask EVENTS PROGRAM gives jq an array of the events whose names match. grep only saves it time.
ask() {
    LC_ALL=C grep -E "\"event\":\"($1)\"" "$dump" | jq -rs "$HELPERS $2"
}

test_every_question_is_tested() {
    expect_equal "$(grep -c '^## ' "$ROOT/docs/cookbook.md")" "$(compgen -A function | grep -c '^test_[0-9]')"
}

test_1_what_the_trace_holds() {
    answer 1 net.4.5.2.x64.etl.zip
    expect_equal "$(jq .records answer)" "$(wc -l <"$dump")"
    cut -d , -f 3 "$dump" | cut -d : -f 2 | sort | uniq -c | awk '{ print $2, $1 }' | sort >wanted
    jq -r '.events | group_by(.event)[] | "\(.[0].event | tojson) \(map(.records) | add)"' answer |
        sort | diff wanted -
}

test_2_command_lines() {
    for trace in $BOTH; do
        answer 2 "$trace"
        ask 'Process/(DC)?Start' '.[] | .fields as $f |
            "\(.event)\t\($f.ProcessId)\t\($f.ParentId)\t\($f.CommandLine)"' | diff - answer
    done
}

test_3_failed_processes() {
    answer 3 ShutdownPerfDiagLogger.etl
    ask Process/End '.[].fields | select(.ExitStatus != 0) |
        "\(.ImageFileName) (\(.ProcessId)) exited with \(.ExitStatus)"' | diff - answer
}

test_4_samples_by_process() {
    answer 4 net.4.5.x86.etl.zip
    ask 'PerfInfo/SampleProfile|(Thread|Process)/(DC)?(Start|End)' 'process_names as $names |
        ([of("Thread/.*").fields | {key: "\(.TThreadId)", value: .ProcessId}] | from_entries) as $owners |
        [.[] | select(.event == "PerfInfo/SampleProfile") | $owners["\(.fields.ThreadId)"]] |
        group_by(.)[] | select(.[0] != 0) | "\(length) \($names["\(.[0])"]) (\(.[0]))"' |
        sort | diff - <(sort answer)
}

test_5_loaded_images() {
    for trace in $BOTH; do
        answer 5 "$trace"
        ask 'Image/Load|Process/(DC)?Start|SysConfig/VolumeMapping' 'process_names as $names |
            volumes as $volumes | of("Image/Load").fields |
            select($names["\(.ProcessId)"] | test("^test"; "i")) | .FileName | on_drive($volumes)' |
            diff - answer
    done
}

# A pointer has the name that it is next closed under, or else the one that it was last given.
test_6_files_read_most() {
    for trace in $BOTH; do
        answer 6 "$trace"
        ask 'DiskIo/Read|FileIo/File[A-Za-z]*|SysConfig/VolumeMapping' 'volumes as $volumes |
            [[of("DiskIo/.*|FileIo/.*")] | group_by(.fields.FileObject)[] |
                map(select(.fields.FileName)) as $names | .[] | select(.fields.TransferSize) | .time as $time |
                {size: .fields.TransferSize, file: (first(
                    ($names[] | select(.time >= $time and .event != "FileIo/FileCreate")),
                    ($names | reverse[] | select(.time <= $time)), {}).fields.FileName // "")}] |
            group_by(.file) | map([(map(.size) | add), length, (.[0].file | on_drive($volumes))]) |
            sort_by(-.[0], .[2])[:10][] | join("|")' | diff - answer
    done
}

test_7_large_reads_in_a_span() {
    answer 7 net.4.5.2.x64.etl.zip
    ask 'DiskIo/Read|EventTrace/Header' '(.[0].fields.StartTime | ticks) as $start | .[1:][] |
        select((.time | ticks) - $start | . >= 2e7 and . <= 4.5e7) | select(.fields.TransferSize >= 32768) |
        "\(.time)|\(.fields.TransferSize)|\(.fields.FileObject)"' >wanted
    [ -s wanted ]
    sqlite3 :memory: '.import --csv answer t' 'SELECT time, TransferSize, FileObject FROM t' | diff wanted -
}

test_8_network_peers() {
    for trace in $BOTH; do
        answer 8 "$trace"
        ask '(Tcp|Udp)Ip/(Send|Recv)[^"]*|Process/(DC)?Start' 'process_names as $names |
            [of("...Ip/.*") | (.event | startswith("UdpIp/Recv")) as $is_from | .fields |
                {size, peer: ("\($names["\(.PID)"] // "?") (\(.PID))\t" +
                    if $is_from then "\(.saddr)\t\(.sport)" else "\(.daddr)\t\(.dport)" end)}] |
            group_by(.peer) | map([(map(.size) | add), .[0].peer]) | sort_by(-.[0], .[1])[] | join("\t")' |
            diff - answer
    done
}

test_9_collection_pauses() {
    for trace in $BOTH gcevents.etl.zip; do
        answer 9 "$trace"
        ask 'GCSuspendEEBegin|GCRestartEEEnd' 'group_by(.pid)[] | .[0].pid as $pid |
            [[.[:-1], .[1:]] | transpose[] | select((.[0].fields.Reason | IN(1, 6)) and .[1].event == "GCRestartEEEnd") |
                (.[1].time | ticks) - (.[0].time | ticks)] |
            select(length > 0) | "\($pid) \(length) \(add / 1e4) \(max / 1e4)"' |
            LC_ALL=C awk '{ printf "process %d: %d pauses, %.4f ms in all, longest %.4f ms\n", $1, $2, $3, $4 }' |
            diff - answer
    done
}

test_10_warnings() {
    for trace in net.4.5.2.x64.etl.zip ebpforwindows.etl; do
        answer 10 "$trace"
        { grep -E '"level":[123],' "$dump" || :; } | jq -r 'select(.level | IN(1, 2, 3)) | .time' |
            diff - <(cut -d ' ' -f 1 answer)
    done
}

run_tests
