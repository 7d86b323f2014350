#include "etl/clock.h"
#include "tests/etl/reading.h"

static int64_t time_of(etl_options options, int64_t raw_time)
{
    etl_writer *writer = etl_writer_new(&options);
    etl_add(writer, &(etl_event){.raw_time = raw_time});
    return read_file(file_from(writer))->records[1].time;
}

TEST(a_counter_counts_from_the_file_header_and_not_from_boot)
{
    ck_assert_int_eq(time_of((etl_options){.start_raw_time = 5000000}, 15000000),
                     ETL_START_TIME + 10000000);
    ck_assert_int_eq(time_of((etl_options){.start_raw_time = 9, .frequency = 3}, 8),
                     ETL_START_TIME - 3333334);
}
END_TEST

TEST(system_time_is_taken_as_it_is)
{
    etl_options options = {.clock = ETL_CLOCK_SYSTEM, .frequency = 3, .start_raw_time = 1};
    ck_assert_int_eq(time_of(options, 132223104000000000), 132223104000000000);
}
END_TEST

TEST(cycles_do_not_overflow_in_a_year)
{
    int64_t year = 365 * 86400, rate = 4700000000;
    ck_assert_int_eq(
        time_of((etl_options){.clock = ETL_CLOCK_CYCLES, .frequency = rate}, year * rate + 939),
        ETL_START_TIME + year * 10000000 + 1);
}
END_TEST

static const int64_t rates[] = {1,        3,          1818300,    3579545,      10000000,
                                14318180, 2399999987, 3000000000, 999999999989, 1000000000000};

TEST_EACH(multiplying_gives_exactly_what_dividing_does, ETW_COUNT_OF(rates))
{
    int64_t rate = rates[_i], ticks = 0;
    etw_clock clock = etw_clock_new(rate, 12345, ETL_START_TIME);
    uint64_t random = 1;
    for (int i = 0; i < 200000; i++) {
        uint64_t step = test_random(&random) >> test_random(&random) % 64;
        ticks = (ticks + (int64_t)(step % (uint64_t)(rate * 100000))) % (rate * 1000000);
        int64_t wanted = (ticks / rate - 7) * 10000000 +
                         (int64_t)((uint64_t)(ticks % rate) * 10000000 / (uint64_t)rate);
        if (etw_clock_time(&clock, 12345 + ticks - 7 * rate) != ETL_START_TIME + wanted)
            ck_abort_msg("wrong at %lld ticks", (long long)ticks);
    }
}
END_TEST

TEST(a_clock_of_no_frequency_is_reported_and_guessed)
{
    fake_file *file = numbered_trace((etl_options){0}, 5, 1, 8);
    etl_store(bytes_of(file) + 104 + 256, 0, 8);
    reading *read = read_file(file);
    ck_assert_int_eq(read->status, ETW_DAMAGED);
    ck_assert_contains(read->messages.text, "a clock of 0 Hz");
    ck_assert_int_eq(read->records[5].time, ETL_START_TIME + 5);
}
END_TEST
