/* What --gc-sections removed, and the program needed all the same. */
#include <fnmatch.h>

#include "linker/check/boot.h"
#include "script_parser/print.h"

/* `name` starts with ".i", and a look at two letters spares most patterns the slow fnmatch. */
static bool rule_takes_all(const struct input_rule *rule, const char *name)
{
    FOR_EACH (pattern, rule->patterns) {
        if (strspn(pattern.wildcard, ".*") && strchr("i*", pattern.wildcard[1]) &&
            fnmatch(pattern.wildcard, name, 0) == 0)
            return text_equal(rule->file_wildcard, "*");
    }
    return false;
}

/* Most scripts do, which spares a look at every section. */
static bool script_keeps(const struct link *link, const char *name)
{
    FOR_EACH (rule, link->rules) {
        if (rule_takes_all(&rule->statement->rule, name))
            return !rule->output->is_discard &&
                   (rule->statement->rule.keep || !link->options.gc_sections);
    }
    return !link->options.gc_sections;
}

static bool is_in_use(const struct input_file *file)
{
    FOR_EACH (section, file->sections) {
        if (section_is_placed(section) && section_is_allocated(section) && section->size)
            return true;
    }
    return false;
}

static const struct section *lost_constructors(const struct input_file *file)
{
    FOR_EACH (section, file->sections) {
        if (section->type == SHT_INIT_ARRAY && section->size &&
            (section->fate == FATE_UNUSED || section->fate == FATE_DISCARDED))
            return is_in_use(file) && !file_is_toolchains(file) ? section : NULL;
    }
    return NULL;
}

void check_constructors_collected(struct inspection *inspection)
{
    const struct link *link = inspection->link;
    if (script_keeps(link, ".init_array") && script_keeps(link, ".init_array.00101"))
        return;
    const struct section *first = NULL;
    string_vector files = {0};
    FOR_EACH (file, link->files) {
        const struct section *lost = lost_constructors(file);
        first = first ? first : lost;
        if (lost)
            VECTOR_PUSH(&files, file_label(inspection->facts, file));
    }
    if (!first)
        return;
    const struct statement *rule = placing_rule(first);
    bool is_discarded = rule && first->rule->output->is_discard;
    struct diagnostic *message =
        boot_report(inspection, rule ? rule->span : NOWHERE,
                    "section %s of %s was removed, so global objects there will not be constructed",
                    first->name, list_text(files));
    diagnostic_cause(message, "it lists the functions to run before main, %s",
                     is_discarded
                         ? "and the script discards it"
                         : "but no symbol in it is used, so --gc-sections found no need for it");
    if (rule && !is_discarded)
        diagnostic_fix(message, "write KEEP(%s)", statement_text(rule));
    else
        diagnostic_fix(message,
                       "put KEEP(*(SORT(.init_array.*) .init_array)) in the flash, between "
                       "__init_array_start and __init_array_end, and call each at start-up");
}

static bool has_removed_code(const struct link *link)
{
    FOR_EACH (file, link->files) {
        FOR_EACH (section, file->sections) {
            if (section->fate == FATE_UNUSED && section->flags & SHF_EXECINSTR && section->size)
                return true;
        }
    }
    return link->compiled_away.count;
}

void check_empty_image(struct inspection *inspection)
{
    const struct link *link = inspection->link;
    FOR_EACH (output, link->outputs) {
        if (output->size && output_has(output, TRAIT_ALLOCATED | TRAIT_LOADED) &&
            output->elf_type != SHT_NOTE)
            return;
    }
    /* With a vector table among the inputs, the loss of that is the cause, and is reported. */
    bool has_lost_table =
        inspection->table.section && inspection->table.section->fate == FATE_UNUSED;
    if (!link->options.gc_sections || has_lost_table || !has_removed_code(link))
        return;
    struct diagnostic *message = boot_report(
        inspection, link->entry_span, "the program is empty: --gc-sections removed everything");
    diagnostic_cause(message, "it keeps only what the entry point or a KEEP leads to, and %s",
                     link->options.entry && !link->entry_symbol
                         ? text_format("the entry symbol %s is not defined", link->options.entry)
                         : "there is neither");
    diagnostic_fix(message, "link the start-up file, name its reset handler in ENTRY, and KEEP its "
                            "vector table");
}
