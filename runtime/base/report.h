/* Messages for people. The libraries never print: they hand lines to the caller's callback. */
#ifndef ETW_BASE_REPORT_H
#define ETW_BASE_REPORT_H

#include <stdarg.h>

#include "etw/etw.h"

#if defined(__MINGW32__) && !defined(__clang__)
#define ETW_PRINTF(string, first) __attribute__((format(gnu_printf, string, first)))
#elif defined(__GNUC__)
#define ETW_PRINTF(string, first) __attribute__((format(printf, string, first)))
#else
#define ETW_PRINTF(string, first)
#endif

/* A file, with a line if that is not 0. With no file, a message has no place. */
typedef struct {
    const char *file;
    unsigned line;
} etw_place;

typedef struct {
    etw_message_fn *callback; /* may be NULL */
    void *context;
    size_t errors;            /* reported so far */
    bool errors_are_warnings; /* for schemas whose faults cost only their own events */
} etw_reporter;

/* Reports "FILE:LINE: error: TEXT", with control characters and ill-formed UTF-8 escaped, so that
 * arguments may be anything that an input held. It allocates nothing. */
void etw_report(etw_reporter *reporter, etw_severity severity, etw_place place, const char *format,
                ...) ETW_PRINTF(4, 5);
void etw_vreport(etw_reporter *reporter, etw_severity severity, etw_place place, const char *format,
                 va_list arguments) ETW_PRINTF(4, 0);

/* Reports an error and returns `status`. */
etw_status etw_fail(etw_reporter *reporter, etw_status status, etw_place place, const char *format,
                    ...) ETW_PRINTF(4, 5);

/* Reports that memory has run out, and returns ETW_NO_MEMORY. */
etw_status etw_no_memory(etw_reporter *reporter, etw_place place);

static inline etw_place etw_in_file(const char *file)
{
    return (etw_place){file, 0};
}

#endif
