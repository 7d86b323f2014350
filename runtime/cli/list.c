#include "cli/list.h"

#include <stdlib.h>

#include "cli/cli.h"

void cli_list_add(cli_list *list, const char *item)
{
    if (!ETW_GROW(list->items, list->capacity, list->count + 1)) {
        cli_say("%s", etw_status_text(ETW_NO_MEMORY));
        exit(CLI_FAILED);
    }
    list->items[list->count++] = item;
}

bool cli_add_each(etw_session *session, const cli_list *paths,
                  etw_status (*add)(etw_session *session, const char *path))
{
    bool all_added = true;
    for (size_t i = 0; i < paths->count; i++)
        all_added &= add(session, paths->items[i]) == ETW_OK;
    return all_added;
}
