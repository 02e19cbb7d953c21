#include "support/diagnostics.h"

enum { WIDEST_EXCERPT = 160 };

struct diagnostic *report(struct diagnostics *diagnostics, enum severity severity, struct span span,
                          const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    struct diagnostic *diagnostic = NEW(struct diagnostic);
    *diagnostic = (struct diagnostic){.severity = severity,
                                      .place = span.source ? span_place(span) : NULL,
                                      .span = span,
                                      .text = text_vformat(pattern, arguments)};
    va_end(arguments);
    VECTOR_PUSH(&diagnostics->all, diagnostic);
    diagnostics->error_count += severity == SEVERITY_ERROR;
    return diagnostic;
}

void diagnostic_note(struct diagnostic *diagnostic, const char *label, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    VECTOR_PUSH(&diagnostic->notes, (struct note){label, text_vformat(pattern, arguments)});
    va_end(arguments);
}

/* Part of a line as it is shown. A tab becomes one space, so that the caret can be lined up. */
static const char *excerpt(const char *start, size_t length)
{
    char *text = text_copy(start, strnlen(start, length));
    for (char *tab = text; (tab = strchr(tab, '\t'));)
        *tab = ' ';
    return text_printable(text);
}

static int columns_of(const char *text)
{
    int columns = 0;
    for (; *text; text++)
        columns += (*text & 0xc0) != 0x80; /* UTF-8 continuation bytes take no room */
    return columns;
}

static void print_source_line(FILE *out, struct span span)
{
    const char *line = span_line_text(span);
    size_t column = strnlen(line, span_column(span));
    if (column > WIDEST_EXCERPT * 3 / 4) {
        line += column - WIDEST_EXCERPT / 2;
        column = WIDEST_EXCERPT / 2;
    }
    fprintf(out, "%5u | %s\n", span.line, excerpt(line, WIDEST_EXCERPT));
    if (!span.length)
        return;
    size_t marked = span.length < WIDEST_EXCERPT - column ? span.length : WIDEST_EXCERPT - column;
    fprintf(out, "      | %*s^", columns_of(excerpt(line, column)), "");
    for (int more = columns_of(excerpt(line + column, marked)); more > 1; more--)
        put_char(out, '~');
    put_char(out, '\n');
}

static void print_one(FILE *out, const struct diagnostic *diagnostic, const char *program)
{
    static const char *const plain[] = {"warning:", "error:"};
    static const char *const coloured[] = {"\033[1;35mwarning:\033[0m", "\033[1;31merror:\033[0m"};
    fprintf(out, "%s: %s %s", text_printable(diagnostic->place ? diagnostic->place : program),
            (text_wants_colour(out) ? coloured : plain)[diagnostic->severity],
            text_printable(diagnostic->text));
    if (diagnostic->name)
        fprintf(out, " [%s]", diagnostic->name);
    put_char(out, '\n');
    if (diagnostic->span.source)
        print_source_line(out, diagnostic->span);
    FOR_EACH (note, diagnostic->notes)
        fprintf(out, "  %-6s %s\n", text_format("%s:", note.label), text_printable(note.text));
}

void diagnostics_print(struct diagnostics *diagnostics, FILE *out, const char *program)
{
    uint32_t seen[] = {[SEVERITY_WARNING] = 0, [SEVERITY_ERROR] = 0};
    while (diagnostics->printed_count < diagnostics->all.count) {
        const struct diagnostic *diagnostic = diagnostics->all.items[diagnostics->printed_count++];
        if (++seen[diagnostic->severity] <= DIAGNOSTICS_SHOWN)
            print_one(out, diagnostic, program);
    }
    for (size_t severity = 0; severity < COUNT_OF(seen); severity++) {
        if (seen[severity] > DIAGNOSTICS_SHOWN)
            fprintf(out, "%s: and %s more %s(s), not shown\n", program,
                    text_grouped(seen[severity] - DIAGNOSTICS_SHOWN),
                    severity == SEVERITY_ERROR ? "error" : "warning");
    }
}
