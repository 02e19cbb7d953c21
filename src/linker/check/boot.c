/* The link succeeded. Will the board boot?
 *
 * A linker does as it is told, even if that leaves out the vector table. The program is then a
 * valid ELF file and a dead board. But the linker knows enough to notice, and these checks do.
 * They run at every link, so they look at little until they have a suspect.
 *
 * Try it: samples/10-dead-board and samples/11-wrong-values.
 */
#include "linker/check/boot.h"

#include "linker/check/check.h"
#include "linker/check/spelling.h"
#include "linker/facts/nearest.h"

static const struct check {
    const char *name;
    void (*run)(struct inspection *inspection);
} checks[] = {
    {ENTRY_CHECK, NULL},
    {"empty-image", check_empty_image},
    {"vectors-collected", check_vectors_collected},
    {"vectors-not-first", check_vectors_not_first},
    {"vectors-not-const", check_vectors_not_const},
    {"thumb-bit", check_thumb_bit},
    {"odd-vector", check_odd_vector},
    {"stack-outside-ram", check_stack_outside_ram},
    {"stack-misaligned", check_stack_misaligned},
    {"data-without-at", check_data_without_at},
    {"variables-in-flash", check_variables_in_flash},
    {"start-in-flash", check_start_in_flash},
    {"copy-source", check_copy_source},
    {"copy-misaligned", check_copy_misaligned},
    {"orphan-not-copied", check_orphan_not_copied},
    {"common-sizes", check_common_sizes},
    {"constructors-collected", check_constructors_collected},
    {"handler-misspelled", check_handler_misspelled},
    {"handler-mangled", check_handler_mangled},
    {"handler-in-archive", check_handler_in_archive},
    {"weak-call-in-archive", check_weak_call_in_archive},
    {"arm-state-library", check_arm_state_library},
    {"branch-to-next", check_branch_to_next},
};

bool check_is_on(const struct link *link, const char *name)
{
    FOR_EACH (disabled, link->options.disabled_checks) {
        if (text_equal(disabled, name))
            return false;
    }
    return link->options.checks != CHECKS_OFF;
}

enum severity check_severity(const struct link *link)
{
    return link->options.checks == CHECKS_ERROR ? SEVERITY_ERROR : SEVERITY_WARNING;
}

static void refuse_unknown_name(const char *name, struct diagnostics *diagnostics)
{
    struct nearest nearest = {name, .takes_longer = true};
    const char *all = NULL;
    for (size_t i = 0; i < COUNT_OF(checks); i++) {
        if (text_equal(checks[i].name, name))
            return;
        nearest_offer(&nearest, checks[i].name);
        all = all ? text_format("%s, %s", all, checks[i].name) : checks[i].name;
    }
    struct diagnostic *error =
        report_error(diagnostics, "--no-check=%s: there is no check of that name", name);
    if (nearest.count)
        diagnostic_fix(error, "the nearest: %s",
                       list_text((string_vector){nearest.names, nearest.count}));
    else
        diagnostic_fix(error, "name one of %s", all);
}

void verify_check_names(const struct options *options, struct diagnostics *diagnostics)
{
    FOR_EACH (name, options->disabled_checks)
        refuse_unknown_name(name, diagnostics);
}

struct diagnostic *boot_report(struct inspection *inspection, struct span span, const char *pattern,
                               ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    struct diagnostic *message = report(inspection->diagnostics, check_severity(inspection->link),
                                        span, "%s", text_vformat(pattern, arguments));
    va_end(arguments);
    message->name = inspection->check;
    return message;
}

struct usage usage_of(struct inspection *inspection, const struct symbol *symbol)
{
    if (!inspection->usages)
        inspection->usages = find_usages(inspection->link, NULL);
    return inspection->usages[symbol->id];
}

static void pick_out_symbols(struct inspection *inspection)
{
    const struct link *link = inspection->link;
    struct name_sieve sieve = {0};
    FOR_EACH (name, inspection->default_handlers)
        sieve_add(&sieve, name);
    bool has_defaults = inspection->default_handlers.count;

    FOR_EACH (symbol, link->symbols) {
        bool is_function = symbol->state == SYMBOL_STRONG && symbol->type == STT_FUNC;
        inspection->has_commons |= symbol->state == SYMBOL_COMMON;
        if (symbol->state == SYMBOL_UNDEFINED_WEAK && symbol->offers)
            VECTOR_PUSH(&inspection->passed_over, symbol);
        if (has_defaults && (is_function || symbol->is_compiled_away) && !symbol->is_referenced &&
            sieve_passes(&sieve, symbol->name))
            VECTOR_PUSH(&inspection->unwanted, symbol);
        /* A label in assembly may have no type, as _start in the C library's crt0.o has none. */
        if (link->processor.is_microcontroller && !symbol->is_thumb &&
            (symbol->type == STT_FUNC || symbol->type == STT_NOTYPE) && symbol->section &&
            symbol->section->flags & SHF_EXECINSTR && section_is_placed(symbol->section))
            VECTOR_PUSH(&inspection->not_thumb, symbol);
    }
}

void check_boot(const struct link *link, struct diagnostics *diagnostics)
{
    struct facts facts = {link};
    struct inspection inspection = {link, &facts, diagnostics};
    inspection.table = vector_table_of(link);
    inspection.start_up = start_up_of(link, &inspection.table);
    inspection.default_handlers = find_default_handlers(link, &inspection.table);
    pick_out_symbols(&inspection);
    for (size_t i = 0; i < COUNT_OF(checks); i++) {
        inspection.check = checks[i].name;
        if (checks[i].run && check_is_on(link, checks[i].name))
            checks[i].run(&inspection);
    }
    facts_close(&facts);
}
