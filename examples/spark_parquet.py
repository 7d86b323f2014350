"""Decodes a folder of traces in parallel into one Parquet data set.

spark-submit spark_parquet.py TRACES OUTPUT [ETWCAT_OPTION]...
"""
import subprocess
import sys
import tempfile
from pathlib import Path

from pyspark import AccumulatorParam
from pyspark.sql import SparkSession, functions

# A string column takes the JSON text of an object, so `fields` keeps every digit.
KEYS = """time string, provider string, event string, guid string, id int, version int, opcode int,
    level int, keywords string, pid long, tid long, cpu int, activity string,
    related_activity string, stack array<string>, sid string, process string, file string,
    key string, frames array<string>, fields string, rest string, error string"""


class Reports(AccumulatorParam):
    """Messages by trace, so that a task that runs twice reports once."""

    def zero(self, value):
        return {}

    def addInPlace(self, value1, value2):
        return {**value1, **value2}


def decode(folder, trace, options, damaged):
    command = ["etwcat", "--quiet", "--threads=1", "--format=jsonl", *options, folder / trace]
    with tempfile.TemporaryFile() as messages:
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=messages) as etwcat:
            for record, line in enumerate(etwcat.stdout, 1):
                yield trace, record, line.decode()
        messages.seek(0)
        said = messages.read(4096).decode(errors="replace").strip()
    if etwcat.returncode == 1:
        damaged.add({trace: said})
    elif etwcat.returncode != 0:
        raise RuntimeError(f"etwcat ended with status {etwcat.returncode} on {trace}: {said}")


def find_traces(folder):
    """The largest come first, so that none of them starts last."""
    paths = [path for path in folder.rglob("*")
             if path.is_file() and path.name.lower().endswith((".etl", ".etl.zip"))]
    paths.sort(key=lambda path: -path.stat().st_size)
    return [str(path.relative_to(folder)) for path in paths]


def main(folder, output, *options):
    folder = Path(folder).resolve()
    traces = find_traces(folder)
    if not traces:
        sys.exit(f"{folder} has no .etl or .etl.zip files")
    spark = SparkSession.builder.appName("ETW to Parquet").getOrCreate()
    damaged = spark.sparkContext.accumulator({}, Reports())
    lines = spark.sparkContext.parallelize(traces, len(traces)).flatMap(
        lambda trace: decode(folder, trace, options, damaged))
    (spark.createDataFrame(lines, "trace string, record long, line string", verifySchema=False)
        .select("trace", "record", functions.from_json("line", KEYS).alias("keys"))
        .select("trace", "record", "keys.*")
        .withColumn("time_text", functions.col("time"))
        .withColumn("time", functions.try_to_timestamp("time"))
        .write.parquet(output))
    for trace, said in sorted(damaged.value.items()):
        print(f"damaged: {trace}: {said}")
    print(f"{len(traces)} traces, {len(damaged.value)} damaged")
    spark.stop()


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
