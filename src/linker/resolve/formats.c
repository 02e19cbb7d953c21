/* OUTPUT_FORMAT and OUTPUT_ARCH.
 *
 * The inputs already tell the processor and its byte order. So these commands choose nothing,
 * unless they name an image format, and only catch a script that was written for another chip.
 */
#include <strings.h>

#include "linker/resolve/resolver.h"

/* With three names, -EB picks the second and -EL the third. */
const char *format_chosen(const struct link *link, string_vector names)
{
    if (names.count < 3 || !link->options.endian)
        return names.items[0];
    return names.items[link->options.endian == ENDIAN_BIG ? 1 : 2];
}

static void refuse(struct link *link, const struct statement *statement, const char *command,
                   const char *given, const char *actual)
{
    struct diagnostic *error =
        report_error_at(&link->diagnostics, statement->span,
                        "%s asks for %s, but the inputs are for %s", command, given, actual);
    diagnostic_fix(error, "use the script for this chip, or write %s(%s)", command, actual);
}

static void check_format(struct link *link, const struct statement *statement)
{
    const char *const *formats = link->processor.target->formats;
    const char *given = format_chosen(link, statement->names);
    enum byte_order order = link->processor.order;
    const char *other = formats[order == ORDER_BIG ? ORDER_LITTLE : ORDER_BIG];
    bool is_overruled = link->options.endian && other && text_equal(given, other);
    if (text_starts_with(given, "elf32-") && !text_equal(given, formats[order]) && !is_overruled)
        refuse(link, statement, "OUTPUT_FORMAT", given, formats[order]);
}

/* A name may go on to say which core it is, as m68k:isa-a does. */
static void check_architecture(struct link *link, const struct statement *statement)
{
    const char *actual = link->processor.target->architecture;
    if (strncasecmp(statement->name, actual, strlen(actual)) != 0)
        refuse(link, statement, "OUTPUT_ARCH", statement->name, actual);
}

void formats_check(struct link *link)
{
    bool has_format = false;
    FOR_EACH (statement, link->statements) {
        if (statement->kind == STATEMENT_OUTPUT_FORMAT && !has_format)
            check_format(link, statement); /* only the first counts */
        has_format |= statement->kind == STATEMENT_OUTPUT_FORMAT;
        if (statement->kind == STATEMENT_OUTPUT_ARCH)
            check_architecture(link, statement);
    }
}
