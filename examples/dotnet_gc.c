/* Reports each .NET process's garbage collections: pauses by generation and reason, the size of
 * the heap, and allocation by type. It uses libetwkit, so that it opens PerfView's .etl.zip. */
#include <etw/kit.h>
#include <etw_clr.h>

#include "example.h"

enum { GENERATIONS = 3, REASONS = 32, HEAPS = 5, TOP_TYPES = 10, TICKS_PER_MS = 10000 };

typedef struct {
    unsigned count;
    int64_t paused, longest;
} collections;

typedef struct {
    char name[200];
    uint64_t bytes;
} type;

typedef struct process {
    struct process *next;
    uint32_t pid;
    int64_t suspended; /* when the current pause began, or 0 */
    collections *cause, *background, by_kind[GENERATIONS][REASONS];
    uint64_t last_size[HEAPS], peak_size[HEAPS];
    type *types;
    size_t type_count;
} process;

static process *process_of(const etw_record *record, process **link)
{
    while (*link && (*link)->pid != record->pid)
        link = &(*link)->next;
    if (!*link) {
        *link = calloc(1, sizeof **link);
        check(*link ? ETW_OK : ETW_NO_MEMORY);
        (*link)->pid = record->pid;
    }
    return *link;
}

/* A pause belongs to the collection that starts in it. A background collection has a second one. */
static void on_suspend(const etw_record *record, const etw_clr_gc_suspend_ee_begin_v1 *event,
                       void *all)
{
    process *owner = process_of(record, all);
    bool is_second = event->reason == etw_clr_GC_SUSPEND_REASON_SUSPEND_FOR_GC_PREP;
    owner->suspended = record->time;
    owner->cause = is_second ? owner->background : NULL;
}

static void start(process *owner, uint32_t depth, uint32_t reason, uint32_t kind)
{
    if (depth >= GENERATIONS || reason >= REASONS)
        return;
    owner->cause = &owner->by_kind[depth][reason];
    owner->cause->count++;
    if (kind == etw_clr_GC_TYPE_BACKGROUND_GC)
        owner->background = owner->cause;
}

static void on_restart(const etw_record *record, const etw_clr_gc_restart_ee_end_v1 *event,
                       void *all)
{
    (void)event;
    process *owner = process_of(record, all);
    if (owner->cause && owner->suspended) {
        int64_t pause = record->time - owner->suspended;
        owner->cause->paused += pause;
        if (pause > owner->cause->longest)
            owner->cause->longest = pause;
    }
    owner->suspended = 0;
}

static void measure(process *owner, const uint64_t sizes[HEAPS])
{
    for (size_t i = 0; i < HEAPS; i++) {
        owner->last_size[i] = sizes[i];
        if (sizes[i] > owner->peak_size[i])
            owner->peak_size[i] = sizes[i];
    }
}

/* The runtime ticks about every 100 KB, and names the type that crossed the line: a sample. */
static void allocate(process *owner, etw_utf16 type_name, uint64_t bytes)
{
    type sample = {.bytes = 0};
    copy_utf16(type_name, sample.name, sizeof sample.name);
    size_t i = 0;
    while (i < owner->type_count && strcmp(owner->types[i].name, sample.name) != 0)
        i++;
    if (i == owner->type_count) {
        owner->types = grown(owner->types, &owner->type_count, sizeof sample);
        owner->types[i] = sample;
    }
    owner->types[i].bytes += bytes;
}

/* Each version of an event has a struct of its own, so each needs a callback. */
#define ON(name, action)                                                                           \
    static void on_##name(const etw_record *record, const etw_clr_gc_##name *e, void *all)         \
    {                                                                                              \
        process *owner = process_of(record, all);                                                  \
        action;                                                                                    \
    }
#define SIZES e->generation_size0, e->generation_size1, e->generation_size2, e->generation_size3

ON(start_v1, start(owner, e->depth, e->reason, e->type))
ON(start_v2, start(owner, e->depth, e->reason, e->type))
ON(heap_stats_v1, measure(owner, (uint64_t[]){SIZES, 0}))
ON(heap_stats_v2, measure(owner, (uint64_t[]){SIZES, e->generation_size4}))
ON(allocation_tick_v2, allocate(owner, e->type_name, e->allocation_amount64))
ON(allocation_tick_v3, allocate(owner, e->type_name, e->allocation_amount64))
ON(allocation_tick_v4, allocate(owner, e->type_name, e->allocation_amount64))

static const char *reason_name(size_t reason)
{
    const etw_map *map = etw_layout_find(etw_clr_gc_start_v2_descriptor.layout, "Reason")->map;
    for (size_t i = 0; i < map->count; i++)
        if (map->entries[i].value == reason)
            return map->entries[i].label;
    return "Other";
}

static int most_bytes_first(const void *left, const void *right)
{
    const type *a = left, *b = right;
    return a->bytes == b->bytes ? strcmp(a->name, b->name) : a->bytes < b->bytes ? 1 : -1;
}

static void print_process(process *owner)
{
    static const char *const heaps[HEAPS] = {"gen0", "gen1", "gen2", "large", "pinned"};
    printf("process %" PRIu32 "\n", owner->pid);
    for (size_t depth = 0; depth < GENERATIONS; depth++)
        for (size_t reason = 0; reason < REASONS; reason++) {
            const collections *kind = &owner->by_kind[depth][reason];
            if (kind->count)
                printf("  gen%zu %-18s %6u collections, paused %.3f ms, longest %.3f ms\n", depth,
                       reason_name(reason), kind->count, (double)kind->paused / TICKS_PER_MS,
                       (double)kind->longest / TICKS_PER_MS);
        }
    for (size_t i = 0; i < HEAPS; i++)
        if (owner->peak_size[i])
            printf("  heap %-6s %12" PRIu64 " bytes at last, %" PRIu64 " at most\n", heaps[i],
                   owner->last_size[i], owner->peak_size[i]);
    if (owner->types)
        qsort(owner->types, owner->type_count, sizeof *owner->types, most_bytes_first);
    for (size_t i = 0; i < owner->type_count && i < TOP_TYPES; i++)
        printf("  allocated %14" PRIu64 " bytes of %s\n", owner->types[i].bytes,
               owner->types[i].name);
}

int main(int argc, char **argv)
{
    require_arguments(argc == 2, "dotnet_gc TRACE");
    process *all = NULL;
    etw_session *session = talking(etw_kit_session_new());
    check(etw_clr_gc_suspend_ee_begin_v1_subscribe(session, on_suspend, &all));
    check(etw_clr_gc_restart_ee_end_v1_subscribe(session, on_restart, &all));
    check(etw_clr_gc_start_v1_subscribe(session, on_start_v1, &all));
    check(etw_clr_gc_start_v2_subscribe(session, on_start_v2, &all));
    check(etw_clr_gc_heap_stats_v1_subscribe(session, on_heap_stats_v1, &all));
    check(etw_clr_gc_heap_stats_v2_subscribe(session, on_heap_stats_v2, &all));
    check(etw_clr_gc_allocation_tick_v2_subscribe(session, on_allocation_tick_v2, &all));
    check(etw_clr_gc_allocation_tick_v3_subscribe(session, on_allocation_tick_v3, &all));
    check(etw_clr_gc_allocation_tick_v4_subscribe(session, on_allocation_tick_v4, &all));
    check(etw_kit_add_trace(session, argv[1]));
    int status = run(session);
    for (process *owner = all; owner; owner = all) {
        print_process(owner);
        all = owner->next;
        free(owner->types);
        free(owner);
    }
    return status;
}
