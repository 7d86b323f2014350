#include "program.h"

#include <stdlib.h>
#include <string.h>

#ifdef _WIN32

#include <windows.h>

#include "base/system.h"
#include "windows/wide.h"

/* The C library halves backslashes before a quote, and takes the quote as text if one is left. */
static void add_argument(etw_buffer *line, const char *text)
{
    if (*text && !strpbrk(text, " \t\n\v\"")) {
        etw_buffer_add_string(line, text);
        return;
    }
    etw_buffer_add_string(line, "\"");
    for (;;) {
        size_t backslashes = strspn(text, "\\");
        etw_buffer_add(line, text, backslashes);
        if (!text[backslashes] || text[backslashes] == '"')
            etw_buffer_add(line, text, backslashes);
        text += backslashes;
        if (!*text)
            break;
        etw_buffer_add_string(line, *text == '"' ? "\\" : "");
        etw_buffer_add(line, text++, 1);
    }
    etw_buffer_add_string(line, "\"");
}

bool etwrecord_program_start(etwrecord_program *program, char **arguments)
{
    etw_buffer line = {0};
    for (char **argument = arguments; *argument; argument++) {
        etw_buffer_add_string(&line, argument == arguments ? "" : " ");
        add_argument(&line, *argument);
    }
    wchar_t *wide = etw_buffer_string(&line) ? etw_system_widen(line.bytes) : NULL;
    STARTUPINFOW startup = {.cb = sizeof startup};
    PROCESS_INFORMATION made;
    DWORD error = ERROR_NOT_ENOUGH_MEMORY;
    if (wide)
        error = CreateProcessW(NULL, wide, NULL, NULL, TRUE, 0, NULL, NULL, &startup, &made)
                    ? 0
                    : GetLastError();
    free(wide);
    etw_buffer_free(&line);
    if (error) {
        etw_win_fail(&etw_win32_native, cli_reporter(), error,
                     error == ERROR_ACCESS_DENIED ? "access denied" : NULL, "run '%s'", *arguments);
        return false;
    }
    CloseHandle(made.hThread);
    program->process = (intptr_t)made.hProcess;
    return true;
}

bool etwrecord_program_has_ended(etwrecord_program *program)
{
    HANDLE process = (HANDLE)program->process;
    if (process && WaitForSingleObject(process, 0) != WAIT_TIMEOUT) {
        GetExitCodeProcess(process, &program->exit_status);
        CloseHandle(process);
        program->process = 0;
    }
    return !program->process;
}

#else

#include <spawn.h>
#include <sys/wait.h>

extern char **environ;

bool etwrecord_program_start(etwrecord_program *program, char **arguments)
{
    pid_t child;
    int error = posix_spawnp(&child, *arguments, NULL, NULL, arguments, environ);
    if (error)
        cli_say("error: cannot run '%s': %s", *arguments, strerror(error));
    else
        program->process = child;
    return !error;
}

bool etwrecord_program_has_ended(etwrecord_program *program)
{
    int status = 0;
    if (program->process && waitpid((pid_t)program->process, &status, WNOHANG) != 0) {
        program->exit_status =
            (unsigned long)(WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status));
        program->process = 0;
    }
    return !program->process;
}

#endif
