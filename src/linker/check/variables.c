/* Will each variable have its first value, and room of its own? */
#include "linker/check/boot.h"
#include "linker/check/chip.h"
#include "linker/facts/memory.h"
#include "linker/model/expression.h"

bool lacks_image(const struct inspection *inspection, const struct output_section *output)
{
    const struct link *link = inspection->link;
    if (!table_is_linked(&inspection->table) || !output->size ||
        !output_has(output, TRAIT_ALLOCATED | TRAIT_LOADED) ||
        (output_has(output, TRAIT_READ_ONLY) && !output_gathers(output, ".data")))
        return false;
    uint32_t code = table_code_address(&inspection->table);
    return !is_same_memory(link, output->load_address, code) &&
           is_ram(link, output->load_address) && !is_ram(link, code) &&
           (output_gathers(output, ".data") || !may_be_option_bytes(link, output->load_address));
}

static bool is_all_zeros(const struct output_section *output)
{
    for (uint64_t i = 0; output->contents && i < output->size; i++) {
        if (output->contents[i])
            return false;
    }
    return true;
}

void check_data_without_at(struct inspection *inspection)
{
    const struct output_section *first = NULL;
    string_vector names = {0};
    FOR_EACH (output, inspection->link->outputs) {
        /* A table that strays into RAM has a message of its own. */
        if (lacks_image(inspection, output) &&
            !(output->orphan_reason && output == inspection->table.section->output)) {
            first = first ? first : output;
            VECTOR_PUSH(&names, output->name);
        }
    }
    if (!first)
        return;
    uint32_t code = table_code_address(&inspection->table);
    struct diagnostic *message =
        boot_report(inspection, output_span(first),
                    "%s %s no copy in flash, so the first values there are lost at power-off",
                    list_text(names), names.count > 1 ? "have" : "has");
    diagnostic_cause(message,
                     "%s is stored where it runs, in RAM at 0x%08llx: only a debugger can load "
                     "that, and a .bin file must span the %s bytes from the code to there",
                     first->name, (unsigned long long)first->load_address,
                     text_grouped(llabs((int64_t)(first->load_address - code))));
    const char *flash = region_name_at(inspection->link, code);
    if (is_all_zeros(first) && !output_gathers(first, ".data"))
        diagnostic_fix(message,
                       "write `%s (NOLOAD) :' if it is a buffer that needs no first "
                       "value; else add `AT> %s', and copy it at start-up",
                       first->name, flash);
    else if (region_at(inspection->link, code))
        diagnostic_fix(message,
                       "add `AT> %s' after the section's closing brace and region, and "
                       "copy it at start-up from LOADADDR(%s)",
                       flash, first->name);
    else
        diagnostic_fix(message,
                       "give it an address in flash with AT(...), and copy it at start-up "
                       "from LOADADDR(%s)",
                       first->name);
}

static bool is_left_alone_on_purpose(const struct section *section)
{
    const char *name = section->name;
    if (text_has_one_of(name, (const char *const[]){"noinit", "no_init", "uninit", NULL}))
        return true;
    /* The compiler names a section after its variable, and .bss.stack_depth is an ordinary one. */
    return !text_starts_with(name, ".data.") && !text_starts_with(name, ".bss.") &&
           text_has_one_of(
               name, (const char *const[]){"persist", "retain", "backup", "stack", "heap", NULL});
}

static bool names_output(const struct expression *expression, const struct output_section *output)
{
    return expression_names(expression, EXPRESSION_ADDR, output->name) ||
           expression_names(expression, EXPRESSION_LOADADDR, output->name);
}

/* The program has a symbol for where it starts, and so can set it up by itself. */
static bool has_own_bounds(const struct inspection *inspection, const struct section *orphan)
{
    const struct symbol *bound =
        symbol_find(inspection->link, text_format("__start_%s", orphan->name));
    if (bound && bound->is_referenced)
        return true;
    FOR_EACH_STEP (step, inspection->link->plan) {
        if (orphan->output->orphan_reason && step->kind == STEP_ASSIGNMENT && step->statement &&
            names_output(step->statement->assignment.value, orphan->output))
            return true;
    }

    FOR_EACH (symbol, inspection->start_up.symbols) {
        bool is_other = symbol.value == orphan->address && orphan->type == SHT_PROGBITS;
        FOR_EACH (range, inspection->start_up.ranges)
            is_other &= symbol.symbol != range.start.symbol && symbol.symbol != range.end.symbol &&
                        range.start.symbol;
        if (is_other)
            return true;
    }
    return false;
}

static bool needs_copying(const struct section *section)
{
    return section->type == SHT_PROGBITS && output_is_copied(section->output);
}

static bool needs_clearing(const struct section *section)
{
    return section->is_common ||
           (section->type == SHT_NOBITS && text_starts_with(section->name, ".bss"));
}

/* The range that was meant to take the orphan in; NULL if it is in one, or there is no such. */
static const struct ram_range *missed_range(const struct inspection *inspection,
                                            const struct section *orphan, bool is_copied)
{
    const struct ram_range *missed = NULL;
    for (uint32_t i = 0; i < inspection->start_up.ranges.count; i++) {
        const struct ram_range *range = &inspection->start_up.ranges.items[i];
        if (orphan->address >= range->start.value && orphan->address < range->end.value &&
            (range->is_copied || !is_copied))
            return NULL;
        if (range->is_copied == is_copied && (!missed || range->start.value <= orphan->address))
            missed = range;
    }
    return missed;
}

static const char *bounds_text(const struct ram_range *range)
{
    if (!range->start.symbol)
        return text_format("from %s, by the row at %s", script_value_name(range->start),
                           span_place(range->start.step->statement->span));
    return text_format("%s to %s", script_value_name(range->start), script_value_name(range->end));
}

static void report_orphans(struct inspection *inspection, section_vector orphans,
                           const struct ram_range *range)
{
    struct facts *facts = inspection->facts;
    const struct section *first = orphans.items[0];
    const char *done = range->is_copied ? "copied" : "cleared";
    struct diagnostic *message =
        boot_report(inspection, output_span(range->output),
                    "section %s of %s is not %s at start-up, so `%s' will start with garbage",
                    first->name, origin_label(facts, first, 0), done, name_at(facts, first, 0));
    diagnostic_cause(message,
                     "no line of the script names it, so the linker put it at 0x%08x, and only "
                     "0x%08x to 0x%08x is %s (%s)",
                     first->address, range->start.value, range->end.value, done,
                     bounds_text(range));
    string_vector others = {0};
    for (uint32_t i = 1; i < orphans.count; i++)
        VECTOR_PUSH(&others, orphans.items[i]->name);
    if (others.count)
        diagnostic_note(message, "also", "%s", list_text(others));
    const char *pattern = text_starts_with(first->name, ".bss")    ? ".bss*"
                          : text_starts_with(first->name, ".data") ? ".data*"
                                                                   : first->name;
    diagnostic_fix(message, "add *(%s) to %s, inside that range", pattern, range->output->name);
}

static void check_orphans(struct inspection *inspection, bool is_copied)
{
    const struct link *link = inspection->link;
    section_vector strays = {0};
    FOR_EACH (orphan, link->orphans) {
        if (!orphan->size || !section_is_placed(orphan) || !section_is_allocated(orphan) ||
            orphan->flags & SHF_TLS || orphan == inspection->table.section ||
            !(is_copied ? needs_copying(orphan) : needs_clearing(orphan)))
            continue;
        /* The compiler's start files have a few bytes that bare-metal programs never use. */
        bool is_start_file = orphan->file->kind == FILE_LINKER ||
                             (!orphan->file->library && file_is_toolchains(orphan->file));
        if (!is_start_file && orphan->flags & SHF_WRITE && !is_left_alone_on_purpose(orphan) &&
            missed_range(inspection, orphan, is_copied) && !has_own_bounds(inspection, orphan))
            VECTOR_PUSH(&strays, orphan);
    }
    if (strays.count)
        report_orphans(inspection, strays, missed_range(inspection, strays.items[0], is_copied));
}

void check_orphan_not_copied(struct inspection *inspection)
{
    check_orphans(inspection, true);
    check_orphans(inspection, false);
}

static void report_common(struct inspection *inspection, const struct symbol *symbol,
                          const struct input_file *smaller, uint32_t size)
{
    struct facts *facts = inspection->facts;
    struct diagnostic *message = boot_report(
        inspection, NOWHERE, "`%s' has %s bytes in %s and %s in %s, and the two share their memory",
        symbol->name, text_grouped(symbol->size), file_label(facts, symbol->file),
        text_grouped(size), file_label(facts, smaller));
    message->place = file_label(facts, smaller);
    diagnostic_cause(message, "under -fcommon, variables of one name without a first value (COMMON "
                              "symbols) become one, so each file overwrites the other's data");
    diagnostic_fix(message, "make each `static'; or, if they are meant to be one, declare it "
                            "`extern' in a header; -fno-common makes this an error");
}

void check_common_sizes(struct inspection *inspection)
{
    if (!inspection->has_commons)
        return;
    bool *is_told = NEW_ARRAY(bool, inspection->link->symbols.count);
    FOR_EACH (file, inspection->link->files) {
        for (uint32_t i = file->elf.first_global; i < file->elf.symbol_count; i++) {
            const elf_symbol *entry = &file->elf.symbols[i];
            const struct symbol *symbol = file->globals[i - file->elf.first_global];
            if (entry->st_shndx == SHN_COMMON && symbol->state == SYMBOL_COMMON &&
                entry->st_size != symbol->size && symbol_is_in_program(symbol) &&
                !is_told[symbol->id]) {
                is_told[symbol->id] = true;
                report_common(inspection, symbol, file, entry->st_size);
            }
        }
    }
}
