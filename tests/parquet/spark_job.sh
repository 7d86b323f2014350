source "$(dirname "$0")/compare.sh"

export JAVA_HOME=$SPARK_PREFIX/lib/jvm PYSPARK_PYTHON=$SPARK_PREFIX/bin/python
export SPARK_LOCAL_IP=127.0.0.1 SPARK_LOCAL_HOSTNAME=127.0.0.1 SPARK_DAEMON_MEMORY=512m
SPARK_HOME=$SPARK_PREFIX/lib/python3.12/site-packages/pyspark
export SPARK_HOME SPARK_SCALA_VERSION=2.13
sessions=()

# start NAME CLASS ARGUMENT... runs a daemon in a session of its own, which its children share.
start() {
    setsid "$SPARK_HOME/bin/spark-class" "org.apache.spark.deploy.$2" --host 127.0.0.1 --port 0 \
        --webui-port 0 --properties-file spark.conf "${@:3}" >"$1.log" 2>&1 &
    sessions+=($!)
}

cluster_processes() {
    local IFS=,
    ps -o pid=,stat= --sid "${sessions[*]}" | awk '$2 !~ /Z/ { print $1 }'
}

stop_cluster() {
    local tries pids
    for ((tries = 0; tries < 40; tries++)); do
        pids=$(cluster_processes || :)
        [ -n "$pids" ] || return 0
        kill "-$((tries < 30 ? 15 : 9))" $pids 2>/dev/null || :
        sleep 1
    done
}

# await NAME TEXT
await() {
    local tries
    for ((tries = 0; tries < 180; tries++)); do
        ! grep -qF "$2" "$1.log" || return 0
        sleep 1
    done
    fail "$1 did not start: $(tail "$1.log")"
}

start_cluster() {
    printf '%s\n' 'spark.master.rest.enabled false' 'spark.ui.enabled false' \
        'spark.driver.host 127.0.0.1' 'spark.driver.bindAddress 127.0.0.1' \
        'spark.executor.memory 1g' 'spark.scheduler.minRegisteredResourcesRatio 1' \
        'spark.scheduler.maxRegisteredResourcesWaitingTime 180s' 'spark.cores.max 2' >spark.conf
    export SPARK_LOCAL_DIRS=$PWD/local
    trap stop_cluster EXIT
    trap 'exit 1' INT TERM
    start master master.Master
    await master "I have been elected leader"
    master=$(grep -om 1 'spark://127.0.0.1:[0-9]*' master.log)
    local worker
    for worker in worker1 worker2; do
        start $worker worker.Worker --cores 1 --memory 1g --work-dir "$PWD/$worker" "$master"
    done
    await worker1 "Successfully registered"
    await worker2 "Successfully registered"
}

write_traces() {
    mkdir -p "traces/é more"
    write_extremes "traces/é more/extremes.ETL"
    trace traces/long.etl "guid=$UNKNOWN times=20000 : 01*40"
    head -c 500000 traces/long.etl >traces/cut.etl
    echo "not a trace" >traces/junk.etl
    [ ! -f "$REAL_TRACE" ] || cp "$REAL_TRACE" traces
}

expect_same_records() {
    local path
    for path in traces/*.etl* traces/*/*; do
        etwcat --quiet --names "$path" 2>/dev/null >dump.jsonl || :
        sed -E 's/^\{"time":"([^"]*)".*/\1/' dump.jsonl >times
        ask "SELECT time_text FROM 'events/*.parquet' WHERE trace = '${path#traces/}'
            ORDER BY record" | cmp - times
    done
    expect_equal "$(ask "SELECT fields ->> 'N', keywords, pid, time FROM 'events/*.parquet'
        WHERE event = 'E'")" "18446744073709551615|0xffffffffffffffff|4294967294|2020-01-01 00:00:00"
}

test_a_folder_of_traces_becomes_one_data_set() {
    write_traces
    start_cluster
    expect_status 0 "$SPARK_HOME/bin/spark-submit" --master "$master" --properties-file spark.conf \
        "$ROOT/examples/spark_parquet.py" traces "$PWD/events" --names
    cat out
    expect_in out "damaged: cut.etl: "
    expect_in out "damaged: junk.etl: "
    expect_in out "traces, 2 damaged"
    grep -q "Finished task" worker1/*/*/stderr
    grep -q "Finished task" worker2/*/*/stderr
    expect_same_records
    stop_cluster
    expect_equal "$(cluster_processes || :)" ""
}

run_tests
