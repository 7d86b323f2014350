/* Adds up VirtualAlloc and VirtualFree for each process. The same callbacks get 32- and 64-bit
 * events, since a pointer or a size is a uint64_t in both. */
#include <etw_kernel.h>

#include "example.h"

typedef struct {
    uint32_t pid;
    char name[32];
    uint64_t allocs, frees, reserved, committed, freed;
} process;

typedef struct {
    process *items;
    size_t count;
} process_list;

static process *add_process(process_list *all, uint32_t pid)
{
    all->items = grown(all->items, &all->count, sizeof *all->items);
    process *added = &all->items[all->count - 1];
    added->pid = pid;
    return added;
}

/* Windows reuses ids, so the newest process with an id is the one that has it now. */
static process *find_process(process_list *all, uint32_t pid)
{
    for (size_t i = all->count; i-- > 0;)
        if (all->items[i].pid == pid)
            return &all->items[i];
    return add_process(all, pid);
}

/* A process gets a row of its own when it starts. A rundown only names it. */
static void name_process(process_list *all, const etw_record *record, uint32_t pid, etw_text name)
{
    enum { START = 1 };
    process *named = record->opcode == START ? add_process(all, pid) : find_process(all, pid);
    copy_text(name, named->name, sizeof named->name);
}

static void on_process_v3(const etw_record *record, const etw_kernel_process_start_v3 *event,
                          void *all)
{
    name_process(all, record, event->process_id, event->image_file_name);
}

static void on_process_v4(const etw_record *record, const etw_kernel_process_start_v4 *event,
                          void *all)
{
    name_process(all, record, event->process_id, event->image_file_name);
}

/* The payload names the process whose memory it is, which need not be the caller. */
static void on_alloc(const etw_record *record, const etw_kernel_page_fault_virtual_alloc_v2 *event,
                     void *all)
{
    (void)record;
    process *owner = find_process(all, event->process_id);
    owner->allocs++;
    if (event->flags & etw_kernel_PAGE_FAULT_VIRTUAL_FLAGS_MEM_RESERVE)
        owner->reserved += event->region_size;
    if (event->flags & etw_kernel_PAGE_FAULT_VIRTUAL_FLAGS_MEM_COMMIT)
        owner->committed += event->region_size;
}

static void on_free(const etw_record *record, const etw_kernel_page_fault_virtual_free_v2 *event,
                    void *all)
{
    (void)record;
    process *owner = find_process(all, event->process_id);
    owner->frees++;
    owner->freed += event->region_size;
}

static void print_processes(const process_list *all)
{
    printf("%-20s %7s %7s %7s %14s %14s %14s\n", "process", "pid", "allocs", "frees", "reserved",
           "committed", "freed");
    for (size_t i = 0; i < all->count; i++) {
        const process *row = &all->items[i];
        if (row->allocs || row->frees)
            printf("%-20s %7" PRIu32 " %7" PRIu64 " %7" PRIu64 " %14" PRIu64 " %14" PRIu64
                   " %14" PRIu64 "\n",
                   *row->name ? row->name : "?", row->pid, row->allocs, row->frees, row->reserved,
                   row->committed, row->freed);
    }
}

int main(int argc, char **argv)
{
    require_arguments(argc == 2, "virtual_alloc TRACE.etl");
    process_list all = {0};
    etw_session *session = talking(etw_session_new());
    check(etw_kernel_process_start_v3_subscribe(session, on_process_v3, &all));
    check(etw_kernel_process_dc_start_v3_subscribe(session, on_process_v3, &all));
    check(etw_kernel_process_start_v4_subscribe(session, on_process_v4, &all));
    check(etw_kernel_process_dc_start_v4_subscribe(session, on_process_v4, &all));
    check(etw_kernel_page_fault_virtual_alloc_v2_subscribe(session, on_alloc, &all));
    check(etw_kernel_page_fault_virtual_free_v2_subscribe(session, on_free, &all));
    check(etw_session_add_file(session, argv[1]));
    int status = run(session);
    print_processes(&all);
    free(all.items);
    return status;
}
