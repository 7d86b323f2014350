/* What the programs need of the system: console_posix.c and console_windows.c each implement this,
 * and cli_is_terminal. */
#ifndef ETW_CLI_CONSOLE_H
#define ETW_CLI_CONSOLE_H

#include "cli/cli.h"

void cli_console_start(int *argc, char ***argv);

/* Has Ctrl-C, or a request to terminate, remove this file first. NULL ends that. The path must
 * stay valid until then. */
void cli_remove_on_interrupt(const char *path);

#endif
