#include "cli/interrupt.h"

static int most_caught;

#ifdef _WIN32

#include <windows.h>

static volatile LONG count;

/* When the console closes, Windows ends the process as soon as this returns, or after about five
 * seconds. Waiting here gives the main thread that time. */
static BOOL WINAPI on_interrupt(DWORD event)
{
    BOOL is_key = event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT;
    if (InterlockedExchangeAdd(&count, is_key ? 1 : 2) >= most_caught)
        return FALSE;
    if (!is_key)
        Sleep(INFINITE);
    return TRUE;
}

void cli_catch_interrupts(int most)
{
    most_caught = most;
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

enum { SIGNALS = 3 };
static const int numbers[SIGNALS] = {SIGINT, SIGTERM, SIGHUP};
static struct sigaction earlier[SIGNALS];
static atomic_int count;

static void on_interrupt(int number)
{
    count += number == SIGINT ? 1 : 2;
    for (size_t i = 0; count >= most_caught && i < SIGNALS; i++)
        sigaction(numbers[i], &earlier[i], NULL);
}

void cli_catch_interrupts(int most)
{
    struct sigaction action = {.sa_handler = on_interrupt, .sa_flags = SA_RESTART};
    most_caught = most;
    for (size_t i = 0; i < SIGNALS; i++)
        sigaction(numbers[i], &action, &earlier[i]);
}

int cli_interrupts(void)
{
    return count;
}

#endif
