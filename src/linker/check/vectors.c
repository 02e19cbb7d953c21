/* Is the vector table where the core looks for it? Only the hardware uses the table, so nothing in
 * the program misses it if it is removed or put elsewhere. */
#include "linker/check/boot.h"
#include "linker/check/chip.h"
#include "linker/facts/memory.h"
#include "script_parser/print.h"

static const char *table_text(struct inspection *inspection)
{
    const struct vector_table *table = &inspection->table;
    const struct definition *definition =
        definition_covering(inspection->facts, table->section, table->reset_offset);
    const char *place =
        text_format("section %s of %s", table->section->name,
                    origin_label(inspection->facts, table->section, table->reset_offset));
    if (!definition)
        return text_format("in %s", place);
    return text_format("`%s' (%s)", symbol_display_name(inspection->link, definition->name), place);
}

static bool suggests_vectors(const char *name)
{
    return strcasestr(name, "vec") || strcasestr(name, "isr") || strcasestr(name, "interrupt");
}

/* A short name has to be closer: .ctors is only two letters from .vectors. */
static bool nearly_matches(const char *pattern, const char *name)
{
    unsigned most = strlen(name) > strlen(".vectors") ? 2 : 1;
    return text_distance(pattern, name, most) <= most;
}

/* A line of the script that waits for a vector table, and has got nothing. */
static const struct statement *idle_vector_rule(const struct link *link, const char *section_name)
{
    FOR_EACH (rule, link->rules) {
        if (rule->inputs.count || rule->output->is_discard)
            continue;
        FOR_EACH (pattern, rule->statement->rule.patterns) {
            if (suggests_vectors(pattern.wildcard) ||
                (section_name && nearly_matches(pattern.wildcard, section_name)))
                return rule->statement;
        }
    }
    return NULL;
}

/* For a table that the line meant for it does not take. */
static void advise_placing(struct inspection *inspection, struct diagnostic *message)
{
    const struct section *section = inspection->table.section;
    const struct statement *idle = idle_vector_rule(inspection->link, section->name);
    if (idle) {
        point_at_script(message, idle->span);
        diagnostic_note(message, "near", "%s matches nothing, as the table's section is called %s",
                        statement_text(idle), section->name);
    }
    if (table_is_variable(inspection->link, &inspection->table))
        diagnostic_fix(message, "declare the table `const', in a section that the script puts "
                                "first with KEEP");
    else if (text_equal(section->name, ".text") || text_equal(section->name, ".rodata"))
        diagnostic_fix(message, "give the table a section of its own, such as .vectors, and put "
                                "KEEP(*(.vectors)) first in the flash");
    else
        diagnostic_fix(message, "put KEEP(*(%s)) first in the flash", section->name);
}

/* KEEP binds the linker, but not the compiler, which under -flto sees that nothing uses the table.
 */
static void check_compiled_away(struct inspection *inspection)
{
    const struct link *link = inspection->link;
    const struct statement *idle = link->compiled_away.count ? idle_vector_rule(link, NULL) : NULL;
    if (!idle || !link->processor.is_microcontroller ||
        (!idle->rule.keep && link->rules.items[0]->statement != idle))
        return;
    FOR_EACH (former, link->compiled_away) {
        if (former.is_referenced ||
            !text_has_one_of(former.name, (const char *const[]){"vector", "exception_table", NULL}))
            continue;
        struct diagnostic *message =
            boot_report(inspection, idle->span,
                        "the vector table `%s' of %s was removed, so the board will not boot",
                        former.name, file_label(inspection->facts, former.file));
        diagnostic_cause(message, "under -flto the compiler drops what no code refers to, before "
                                  "KEEP has a say");
        diagnostic_fix(message, "mark the table __attribute__((used))%s",
                       idle->rule.keep ? ""
                                       : text_format(", and write KEEP(%s)", statement_text(idle)));
        return;
    }
}

/* For a table that is stored behind `usurper`. */
static void advise_moving(struct inspection *inspection, struct diagnostic *message,
                          const struct section *usurper)
{
    const struct link *link = inspection->link;
    const struct section *section = inspection->table.section;
    const struct statement *rule = placing_rule(section), *ahead = placing_rule(usurper);
    if (!output_has(section->output, TRAIT_ALLOCATED)) {
        diagnostic_fix(message, "mark the section as taking memory: .section %s, \"a\"",
                       section->name);
        if (!rule)
            advise_placing(inspection, message);
    } else if (link->uses_default_script) {
        diagnostic_fix(message, "give the board's script with -T; this link has none");
    } else if (output_is_copied(section->output) && text_ends_with(script_text(link), ".icf")) {
        diagnostic_fix(message,
                       "take %s out of `initialize by copy', and place it first in the flash",
                       section->name);
    } else if (table_is_copied_to_flash(link, &inspection->table)) {
        diagnostic_fix(message, "take the AT away from %s", section->output->name);
    } else if (usurper->type == SHT_NOTE) {
        diagnostic_fix(message, "give %s a place in the script, after the table", usurper->name);
    } else if (rule && rule != ahead && !text_equal(section->name, ".rodata")) {
        diagnostic_fix(message, "move this before %s",
                       ahead ? text_format("the pattern that takes %s (%s)", usurper->name,
                                           span_place(ahead->span))
                             : "the code");
    } else {
        advise_placing(inspection, message);
    }
}

void check_vectors_collected(struct inspection *inspection)
{
    const struct section *section = inspection->table.section;
    if (!section)
        check_compiled_away(inspection);
    if (!section || section->fate != FATE_UNUSED)
        return;
    const struct statement *rule = placing_rule(section);
    if (rule && section->rule->output->is_discard)
        return;
    struct diagnostic *message = boot_report(
        inspection, rule ? rule->span : NOWHERE,
        "the vector table %s was removed, so the board will not boot", table_text(inspection));
    diagnostic_cause(message, "only the hardware reads the table, so --gc-sections found nothing "
                              "that needs it");
    if (rule && idle_vector_rule(inspection->link, section->name) == rule &&
        !inspection->link->uses_default_script)
        diagnostic_fix(message, "write KEEP(%s)", statement_text(rule));
    else
        advise_placing(inspection, message);
}

void check_vectors_not_first(struct inspection *inspection)
{
    const struct link *link = inspection->link;
    const struct vector_table *table = &inspection->table;
    const struct section *usurper = table_is_linked(table) && !table_is_variable(link, table)
                                        ? table_usurper(link, table)
                                        : NULL;
    if (!usurper)
        return;
    const struct section *section = table->section;
    const struct statement *rule = placing_rule(section);
    const char *where = text_format("at 0x%08x and not first", table_address(table));
    if (!output_has(section->output, TRAIT_ALLOCATED))
        where = "not in the image";
    else if (output_is_copied(section->output))
        where = text_format("stored at 0x%08x, to be copied to 0x%08x, and not first",
                            table_load_address(table), table_address(table));
    struct diagnostic *message = boot_report(
        inspection, rule ? rule->span : NOWHERE,
        "the vector table %s is %s, so the board will not boot", table_text(inspection), where);
    diagnostic_cause(message,
                     "the core reads its stack pointer and reset address from the start of the "
                     "image, but section %s of %s comes before the table, at 0x%08x",
                     usurper->name, file_label(inspection->facts, usurper->file),
                     section_load_address(usurper));
    advise_moving(inspection, message, usurper);
}

void check_vectors_not_const(struct inspection *inspection)
{
    const struct vector_table *table = &inspection->table;
    if (!table_is_linked(table) || !table_is_variable(inspection->link, table))
        return;
    struct diagnostic *message = boot_report(
        inspection, NOWHERE, "the vector table %s is in RAM, at 0x%08x, so the board will not boot",
        table_text(inspection), table_address(table));
    point_at_definition(inspection->facts, message, table->section, table->reset_offset);
    diagnostic_cause(message, "without `const' it is a variable, and RAM holds nothing at reset, "
                              "when the core reads the table from the start of the flash");
    const struct statement *idle = idle_vector_rule(inspection->link, NULL);
    const char *wanted = idle ? idle->rule.patterns.items[0].wildcard : ".rodata";
    if (text_starts_with(wanted, ".rodata") || text_equal(table->section->name, ".intvec"))
        diagnostic_fix(message, "declare the table `const'");
    else
        diagnostic_fix(message, "declare the table `const', and in section %s, which %s puts first",
                       wanted, span_place(idle->span));
}
