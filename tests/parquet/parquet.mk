# The recipes for Parquet, run with the real DuckDB and Spark.

CONDA_CACHE ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/etwgen
PARQUET_INPUTS := $(BUILD)/etwcat $(BUILD)/tests/write_records
PARQUET_ENV = $(TEST_ENV) PATH="$(CONDA_CACHE)/duckdb/bin:$$PATH"

.PHONY: duckdb-setup check-duckdb check-spark
duckdb-setup:
	@sh tests/parquet/install.sh duckdb $(CONDA_CACHE)/duckdb duckdb-cli

check-duckdb: $(PARQUET_INPUTS) duckdb-setup ## Run the DuckDB recipe of docs/parquet.md
	@$(PARQUET_ENV) bash tests/parquet/duckdb_recipe.sh

check-spark: $(PARQUET_INPUTS) duckdb-setup ## Run the Spark example on a master and two workers
	@sh tests/parquet/install.sh spark-submit $(CONDA_CACHE)/spark pyspark=4.1 openjdk=21 python=3.12
	@$(PARQUET_ENV) SPARK_PREFIX=$(CONDA_CACHE)/spark bash tests/parquet/spark_job.sh
