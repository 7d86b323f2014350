/* Which modules stayed unnamed, by weight, and why. */
#include <stdlib.h>

#include "stacks/name/frames.h"

bool etw_lists_module(etw_code_module *const *modules, size_t count, const etw_code_module *module)
{
    while (count && modules[count - 1] != module)
        count--;
    return count != 0;
}

static void weigh(etw_code_module *module, uint64_t weight)
{
    uint64_t room = UINT64_MAX - module->unnamed_weight;
    module->unnamed_weight += weight < room ? weight : room;
}

void etw_weigh_unnamed(const etw_stack *inner, const etw_stack *outer, uint64_t weight)
{
    for (size_t i = 0; outer && i < outer->unnamed_count; i++)
        weigh(outer->unnamed[i], weight);
    for (size_t i = 0; inner && i < inner->unnamed_count; i++)
        if (!outer || !etw_lists_module(outer->unnamed, outer->unnamed_count, inner->unnamed[i]))
            weigh(inner->unnamed[i], weight);
}

/* Entries of one dict: ties keep the order in which the modules were met. */
static int by_weight(const void *left, const void *right)
{
    const etw_dict_entry *first = *(const etw_dict_entry *const *)left;
    const etw_dict_entry *second = *(const etw_dict_entry *const *)right;
    const etw_code_module *a = first->value, *b = second->value;
    if (a->unnamed_weight != b->unnamed_weight)
        return a->unnamed_weight > b->unnamed_weight ? -1 : 1;
    return (first > second) - (first < second);
}

bool etw_each_unnamed(const etw_namer *namer, etw_unnamed_fn *visit, void *context)
{
    const etw_dict_entry **sorted = calloc(namer->modules.count + 1, sizeof *sorted);
    if (!sorted)
        return false;
    size_t count = 0;
    for (size_t i = 0; i < namer->modules.count; i++) {
        const etw_code_module *module = namer->modules.entries[i].value;
        if (module && module->unnamed_weight)
            sorted[count++] = &namer->modules.entries[i];
    }
    qsort(sorted, count, sizeof *sorted, by_weight);
    for (size_t i = 0; i < count; i++) {
        const etw_code_module *module = sorted[i]->value;
        visit(module,
              module->symbols ? etw_symbols_why_unnamed(module->symbols)
                              : "the trace has no image or .NET method at these addresses",
              context);
    }
    free(sorted);
    return true;
}
