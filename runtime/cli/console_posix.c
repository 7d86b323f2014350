#include "cli/console.h"

#ifndef _WIN32

#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

static _Atomic(const char *) unfinished_file;

/* Past a limit on file size, a write should fail and be reported, as on a full disk. */
void cli_console_start(int *argc, char ***argv)
{
    (void)argc;
    (void)argv;
    signal(SIGXFSZ, SIG_IGN);
}

bool cli_is_terminal(FILE *stream)
{
    return isatty(fileno(stream));
}

static void remove_and_die(int number)
{
    const char *path = unfinished_file;
    if (path)
        unlink(path);
    signal(number, SIG_DFL);
    raise(number);
}

/* A signal that is ignored, as under nohup, or that the program handles itself, is left alone. */
void cli_remove_on_interrupt(const char *path)
{
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP};
    unfinished_file = path;
    for (size_t i = 0; path && i < ETW_COUNT_OF(numbers); i++) {
        struct sigaction action;
        if (sigaction(numbers[i], NULL, &action) != 0 || action.sa_handler != SIG_DFL)
            continue;
        action.sa_handler = remove_and_die;
        sigaction(numbers[i], &action, NULL);
    }
}

#endif
