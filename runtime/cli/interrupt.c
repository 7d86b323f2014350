#include "cli/interrupt.h"

#ifdef _WIN32

#include <windows.h>

static volatile LONG count;

/* When the console closes, Windows ends the process as soon as this returns, or after about five
 * seconds. Waiting here gives the main thread that time. */
static BOOL WINAPI on_interrupt(DWORD event)
{
    BOOL is_key = event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT;
    InterlockedExchangeAdd(&count, is_key ? 1 : 2);
    if (!is_key)
        Sleep(INFINITE);
    return TRUE;
}

void cli_catch_interrupts(void)
{
    SetConsoleCtrlHandler(on_interrupt, TRUE);
}

int cli_interrupts(void)
{
    return (int)InterlockedExchangeAdd(&count, 0);
}

#else

#include <signal.h>
#include <stdatomic.h>
#include <stddef.h>

static atomic_int count;

static void on_interrupt(int number)
{
    count += number == SIGINT ? 1 : 2;
}

void cli_catch_interrupts(void)
{
    struct sigaction action = {.sa_handler = on_interrupt, .sa_flags = SA_RESTART};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    sigaction(SIGHUP, &action, NULL);
}

int cli_interrupts(void)
{
    return count;
}

#endif
