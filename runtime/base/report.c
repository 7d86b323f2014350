#include "base/report.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

enum { MAX_LINE = 2048, ESCAPE_SIZE = sizeof "\\xff" - 1 };

const char *etw_status_text(etw_status status)
{
    static const char *const texts[] = {
        [ETW_OK] = "success",
        [ETW_TRUNCATED] = "the payload ends too early",
        [ETW_INVALID] = "invalid input",
        [ETW_LIMIT] = "a limit was exceeded",
        [ETW_NO_MEMORY] = "out of memory",
        [ETW_IO] = "input or output failed",
        [ETW_DAMAGED] = "an input is damaged",
        [ETW_NOT_FOUND] = "not found",
        [ETW_EXISTS] = "already exists",
        [ETW_DENIED] = "access denied",
        [ETW_UNSUPPORTED] = "not supported on this system",
    };
    return (size_t)status < sizeof texts / sizeof *texts ? texts[status] : "unknown status";
}

/* `out` has room for ESCAPE_SIZE bytes for each byte of `line`, and a terminator. */
static void escape(const char *line, char *out)
{
    const uint8_t *at = (const uint8_t *)line, *end = at + strlen(line);
    while (at < end) {
        uint32_t point;
        size_t size = etw_utf8_decode(at, (size_t)(end - at), &point);
        if (size && !etw_is_control(point)) {
            memcpy(out, at, size);
            out += size;
            at += size;
        } else {
            out += snprintf(out, ESCAPE_SIZE + 1, "\\x%02x", *at++);
        }
    }
    *out = '\0';
}

/* Leaves at least half of the line for the cause. */
static int format_heading(char *line, etw_severity severity, etw_place place)
{
    static const char *const words[] = {"note", "warning", "error"};
    if (!place.file)
        return snprintf(line, MAX_LINE, "%s: ", words[severity]);
    if (!place.line)
        return snprintf(line, MAX_LINE, "%.1000s: %s: ", place.file, words[severity]);
    return snprintf(line, MAX_LINE, "%.1000s:%u: %s: ", place.file, place.line, words[severity]);
}

void etw_vreport(etw_reporter *reporter, etw_severity severity, etw_place place, const char *format,
                 va_list arguments)
{
    reporter->errors += severity == ETW_ERROR;
    if (!reporter->callback)
        return;
    if (severity == ETW_ERROR && reporter->errors_are_warnings)
        severity = ETW_WARNING;
    char line[MAX_LINE], escaped[MAX_LINE * ESCAPE_SIZE];
    size_t used = (size_t)format_heading(line, severity, place);
    vsnprintf(line + used, sizeof line - used, format, arguments);
    escape(line, escaped);
    reporter->callback(severity, escaped, reporter->context);
}

void etw_report(etw_reporter *reporter, etw_severity severity, etw_place place, const char *format,
                ...)
{
    va_list arguments;
    va_start(arguments, format);
    etw_vreport(reporter, severity, place, format, arguments);
    va_end(arguments);
}

etw_status etw_fail(etw_reporter *reporter, etw_status status, etw_place place, const char *format,
                    ...)
{
    va_list arguments;
    va_start(arguments, format);
    etw_vreport(reporter, ETW_ERROR, place, format, arguments);
    va_end(arguments);
    return status;
}

etw_status etw_no_memory(etw_reporter *reporter, etw_place place)
{
    return etw_fail(reporter, ETW_NO_MEMORY, place, "%s", etw_status_text(ETW_NO_MEMORY));
}
