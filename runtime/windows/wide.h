/* Text for and from Win32, and its errors as messages. */
#ifndef ETW_WINDOWS_WIDE_H
#define ETW_WINDOWS_WIDE_H

#include "base/report.h"
#include "windows/win32.h"

enum { ETW_WIN_MAX_NAME_UTF8 = 3 * ETW_WIN_MAX_NAME };

/* Converts UTF-8. Returns the number of units before the terminator, or SIZE_MAX if the text is
 * ill-formed or `room` is too small. */
size_t etw_widen(const char *text, etw_wchar *out, size_t room);

/* The text up to its terminator, or all `room` units. */
etw_utf16 etw_wide_text(const etw_wchar *text, size_t room);

/* The terminated text at an offset in a block from Win32; false if it is not inside the block. */
bool etw_wide_text_at(etw_blob block, uint32_t offset, etw_utf16 *text);

/* Reports "cannot ACTION: CAUSE", and returns the status for a Win32 error. With a NULL `cause`,
 * that is Windows' own text. */
etw_status etw_win_fail(const etw_win32 *win, etw_reporter *reporter, uint32_t error,
                        const char *cause, const char *action, ...) ETW_PRINTF(5, 6);

/* Reports that this system has no ETW. */
etw_status etw_win_unsupported(etw_reporter *reporter);

#endif
