#include "windows/win32.h"

#ifdef _WIN32
#include <windows.h>

/* Wine's loggers only pretend to start, and its TDH aborts the process. */
static bool is_wine(void)
{
    HMODULE ntdll = GetModuleHandleW(L"ntdll.dll");
    return ntdll && GetProcAddress(ntdll, "wine_get_version");
}
#endif

const etw_win32 *etw_win32_system(void)
{
#ifdef _WIN32
    return is_wine() ? NULL : &etw_win32_native;
#else
    return NULL;
#endif
}
