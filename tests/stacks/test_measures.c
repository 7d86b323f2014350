/* What each kind of profile counts. */
#include "tests/stacks/fixture.h"

enum { READY = 1, TERMINATED = 4, WAITING = 5, COMMIT = 0x1000, RESERVE = 0x2000 };

static void expect_profile(scene *s, etw_profiler_options options, const char *wanted)
{
    const char *from_file = profile_with(s, options, NULL);
    ck_assert_str_eq(from_file, wanted);
    options.stacks.live_delay = ETW_USUAL_LIVE_DELAY;
    const char *live = profile_with(s, options, NULL);
    ck_assert_str_eq(live, wanted);
}

static void walk_to(scene *s, int64_t target, uint64_t offset)
{
    scene_walk(s, target, APP, APP_THREAD, FRAMES(APP_BASE + offset));
}

TEST(idle_samples_count_only_in_a_dpc_or_an_isr)
{
    scene *s = app_scene(8);
    static const uint8_t flags[] = {0, 1, 2, 0xF8};
    for (size_t i = 0; i < sizeof flags; i++)
        scene_sample(s, 0, flags[i]);
    scene_sample(s, APP_THREAD, 0);
    expect_profile(s, (etw_profiler_options){.of = "CPU"}, "Idle (0) 2\napp.exe (100) 1\n");
    scene_free(s);
}
END_TEST

TEST(allocations_weigh_their_bytes_under_their_type)
{
    scene *s = app_scene(8);
    walk_to(s, scene_allocation(s, APP, APP_THREAD, UINT64_C(5) << 30, "Größe[]"), 1);
    walk_to(s, scene_allocation(s, APP, APP_THREAD, 7, "Größe[]"), 1);
    scene_allocation(s, APP, APP_THREAD, 9, "System.String");
    expect_profile(s, (etw_profiler_options){.of = "allocations"},
                   "app.exe (100);System.String 9\napp.exe (100);app!0x1;Größe[] 5368709127\n");
    scene_free(s);
}
END_TEST

TEST_EACH(virtual_alloc_weighs_what_is_committed_under_the_process_that_gets_it, 2)
{
    scene *s = app_scene(_i ? 4 : 8);
    scene_process(s, SCENE_START, 200, "child.exe");
    walk_to(s, scene_virtual_alloc(s, APP, APP_THREAD, APP, 1 << 30, RESERVE), 1);
    walk_to(s, scene_virtual_alloc(s, APP, APP_THREAD, APP, 4096, COMMIT), 2);
    walk_to(s, scene_virtual_alloc(s, APP, APP_THREAD, APP, 8192, RESERVE | COMMIT), 2);
    walk_to(s, scene_virtual_alloc(s, APP, APP_THREAD, 200, 65536, COMMIT), 3);
    expect_profile(s, (etw_profiler_options){.of = "virtual-alloc"},
                   "app.exe (100);app!0x2 12288\nchild.exe (200);app!0x3 65536\n");
    scene_free(s);
}
END_TEST

static int64_t switch_at(scene *s, int64_t time, uint32_t old_tid, uint8_t state, uint32_t new_tid)
{
    s->now = time - s->step;
    return scene_switch(s, old_tid, state, new_tid);
}

TEST(a_wait_lasts_from_blocking_until_the_thread_runs_again)
{
    scene *s = app_scene(8);
    walk_to(s, switch_at(s, 2000, 0, WAITING, APP_THREAD), 9); /* began before the trace */
    switch_at(s, 3000, APP_THREAD, WAITING, 0);
    s->cpu = 1;
    walk_to(s, switch_at(s, 3500, 0, WAITING, APP_THREAD), 1);
    switch_at(s, 4000, APP_THREAD, READY, 8); /* preempted */
    walk_to(s, switch_at(s, 5000, 8, READY, APP_THREAD), 9);
    switch_at(s, 6000, APP_THREAD, WAITING, 0);
    switch_at(s, 6070, 0, READY, APP_THREAD);
    switch_at(s, 7000, APP_THREAD, TERMINATED, 0);
    walk_to(s, switch_at(s, 8000, 0, READY, APP_THREAD), 9);
    expect_profile(s, (etw_profiler_options){.of = "waits"},
                   "app.exe (100) 7000\napp.exe (100);app!0x1 50000\n");
    expect_profile(s,
                   (etw_profiler_options){.of = "waits",
                                          .period = {ETL_START_TIME + 3100, ETL_START_TIME + 3300}},
                   "app.exe (100);app!0x1 20000\n");
    scene_free(s);
}
END_TEST

static void start_batch(scene *s, int64_t first_time)
{
    etl_put_u64(&s->payload, (uint64_t)first_time);
    for (uint32_t i = 0; i < 16; i++)
        etl_put_u32(&s->payload, i == 3 ? APP_THREAD : 500 + i);
    etl_put_bytes(&s->payload, (uint8_t[16]){0}, 16);
}

static void end_batch(scene *s, uint16_t cpu)
{
    s->cpu = cpu;
    scene_add(
        s,
        (etl_event){.header = ETL_PERFINFO, .group = ETL_GROUP_THREAD, .opcode = 37, .version = 2});
}

TEST(compact_switches_are_put_in_order_across_processors)
{
    enum { USER_REQUEST = 6, PREEMPTED = 39 + READY, INDEX = 3 };
    scene *s = app_scene(8);
    s->now = 100000;
    start_batch(s, 2000);
    etl_put_u16(&s->payload, 700 << 2); /* runs from 2700 */
    etl_put_u32(&s->payload, 2 | INDEX << 2 | PREEMPTED << 9 | 100 << 15);
    etl_put_u32(&s->payload, 1 | 200 << 2); /* runs from 3000 */
    etl_put_u32(&s->payload, 2 | INDEX << 2 | USER_REQUEST << 9 | 100 << 15);
    etl_put_u8(&s->payload, 3); /* cut short */
    end_batch(s, 1);
    start_batch(s, 2000);
    etl_put_u64(&s->payload, 3 | 100 << 2 | (uint64_t)(INDEX | USER_REQUEST << 4) << 32);
    etl_put_u16(&s->payload, 1005 << 2); /* runs from 3105 */
    end_batch(s, 0);
    start_batch(s, 3200);
    etl_put_u32(&s->payload, 2 | INDEX << 2 | USER_REQUEST << 9);
    end_batch(s, 0);
    expect_profile(s, (etw_profiler_options){.of = "waits"}, "app.exe (100) 60500\n");
    scene_free(s);
}
END_TEST

TEST(processes_and_a_period_select_events)
{
    scene *s = app_scene(8);
    scene_process(s, SCENE_START, 200, "other.exe");
    scene_thread(s, SCENE_START, 200, 204);
    scene_sample(s, 204, 0);
    int64_t second = ETL_START_TIME + scene_sample(s, APP_THREAD, 0);
    scene_sample(s, APP_THREAD, 0);
    const char *processes[] = {"nothing", "APP"};
    expect_profile(s, (etw_profiler_options){"", "cpu", processes, 2, ETW_ALWAYS, {0}},
                   "app.exe (100) 2\n");
    expect_profile(s, (etw_profiler_options){.of = "cpu", .period = {0, second}},
                   "app.exe (100) 1\nother.exe (200) 1\n");
    scene_free(s);
}
END_TEST
