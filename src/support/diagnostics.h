/* Errors and warnings.
 *
 * They are collected and not printed at once: one run can then report every independent mistake,
 * a later pass can add the cause, and the JSON record holds the same messages as the terminal.
 *
 *     main.c:12: error: undefined reference to `uart_init' [library-order]
 *        12 |     uart_init(115200);
 *       cause: libhal.a(uart.o) defines it, but libhal.a was searched before main.o asked for it
 *       fix:   move -lhal after main.o
 */
#ifndef SUPPORT_DIAGNOSTICS_H
#define SUPPORT_DIAGNOSTICS_H

#include "support/source.h"
#include "support/text.h"
#include "support/vector.h"

enum severity { SEVERITY_WARNING, SEVERITY_ERROR };

struct note {
    const char *label; /* "cause", "fix", or another short word */
    const char *text;
};

struct diagnostic {
    enum severity severity;
    const char *place; /* what the first line starts with; NULL for the program's name */
    struct span span;  /* if it has a source, that line is shown */
    const char *text;
    const char *name; /* the stable name of the mistake, shown in brackets; may be NULL */
    VECTOR(struct note) notes;
};

struct diagnostics {
    VECTOR(struct diagnostic *) all;
    uint32_t error_count;
    uint32_t printed_count;
};

PRINTF_LIKE(4, 5)
struct diagnostic *report(struct diagnostics *diagnostics, enum severity severity, struct span span,
                          const char *pattern, ...);

#define NOWHERE ((struct span){0})
#define report_error(diagnostics, ...) report(diagnostics, SEVERITY_ERROR, NOWHERE, __VA_ARGS__)
#define report_warning(diagnostics, ...) report(diagnostics, SEVERITY_WARNING, NOWHERE, __VA_ARGS__)
#define report_error_at(diagnostics, ...) report(diagnostics, SEVERITY_ERROR, __VA_ARGS__)
#define report_warning_at(diagnostics, ...) report(diagnostics, SEVERITY_WARNING, __VA_ARGS__)

PRINTF_LIKE(3, 4)
void diagnostic_note(struct diagnostic *diagnostic, const char *label, const char *pattern, ...);

#define diagnostic_cause(diagnostic, ...) diagnostic_note(diagnostic, "cause", __VA_ARGS__)
#define diagnostic_fix(diagnostic, ...) diagnostic_note(diagnostic, "fix", __VA_ARGS__)

/* Past this many errors, or warnings, only their number is printed. */
enum { DIAGNOSTICS_SHOWN = 20 };

/* Prints those that were not printed yet. Control bytes in them are escaped. */
void diagnostics_print(struct diagnostics *diagnostics, FILE *out, const char *program);

#endif
