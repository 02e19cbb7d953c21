/* Do the start-up code's loops write to RAM? Flash is read like memory, but a store to it is lost,
 * or faults. */
#include "linker/check/boot.h"
#include "linker/check/chip.h"
#include "linker/facts/memory.h"

/* The region that the vector table is in, if its name and its place say flash. Its use cannot
 * tell, since a region that holds variables is otherwise taken for RAM. */
static const struct region *certain_flash(const struct inspection *inspection)
{
    if (!table_is_linked(&inspection->table))
        return NULL;
    const struct region *region = region_at(inspection->link, table_address(&inspection->table));
    bool is_flash = region && !is_usual_ram_address(region->origin) &&
                    text_has_one_of(region->name, (const char *const[]){"flash", "rom", NULL}) &&
                    !strcasestr(region->name, "ram");
    return is_flash ? region : NULL;
}

/* Of several, the one at the usual address. */
static const struct region *other_ram(const struct link *link, const struct region *flash)
{
    const struct region *ram = NULL;
    FOR_EACH (region, link->regions) {
        if (region != flash && region->statement && is_ram(link, region->origin) &&
            (!ram || region->origin == MAIN_RAM))
            ram = region;
    }
    return ram;
}

/* A section with a name of its own, such as .data_flash, may be in flash on purpose. */
static bool has_plain_variables(const struct output_section *output)
{
    FOR_EACH_STEP (step, output->body) {
        FOR_EACH (section, step->inputs) {
            if (section->size &&
                (is_form_of_name(section->name, ".data") || is_form_of_name(section->name, ".bss")))
                return true;
        }
    }
    return false;
}

void check_variables_in_flash(struct inspection *inspection)
{
    const struct link *link = inspection->link;
    const struct region *flash = certain_flash(inspection);
    if (!flash)
        return;
    FOR_EACH (range, inspection->start_up.ranges) {
        const struct output_section *output = range.output;
        if (range_is_empty(&range) || region_at(link, output->address) != flash ||
            !has_plain_variables(output))
            continue;
        const struct region *ram = other_ram(link, flash);
        if (!ram)
            return;
        struct diagnostic *message =
            boot_report(inspection, output_span(output),
                        "%s runs in %s, at 0x%08llx, so its variables cannot be written",
                        output->name, flash->name, (unsigned long long)output->address);
        diagnostic_cause(message, "a section runs in the region that `>' names, and a store to "
                                  "flash is lost, or faults");
        diagnostic_fix(message, "end the section with `> %s%s'", ram->name,
                       range.is_copied ? text_format(" AT> %s", flash->name) : "");
        return;
    }
}

/* The code that uses a symbol for the section's end. NULL if there is none, or if a symbol for its
 * start is in use too. */
static const struct section *user_of_end_alone(const struct start_up *start_up,
                                               const struct output_section *output)
{
    const struct section *user = NULL;
    FOR_EACH (symbol, start_up->symbols) {
        if (symbol.value >= output->address && symbol.value < output->address + output->size)
            return NULL;
        if (symbol.value == output->address + output->size && !user)
            user = symbol.user;
    }
    return user;
}

/* In the script's text: orphans may have come between. */
static bool stands_just_before(const struct step *step, const struct output_section *output)
{
    while (step && (step->kind == STEP_ASSIGNMENT || !step->statement))
        step = step->next;
    return step && step->kind == STEP_OUTPUT && step->output == output;
}

/* `_sidata = .;` stands in the same place and is right, so the loop must have a source as well. */
static void check_start(struct inspection *inspection, const struct output_section *output)
{
    const struct section *user = user_of_end_alone(&inspection->start_up, output);
    struct script_value start = {0}, source = {0};
    FOR_EACH (symbol, inspection->start_up.symbols) {
        if (symbol.user != user ||
            !is_same_memory(inspection->link, symbol.value, output->load_address))
            continue;
        const char *name = symbol.symbol->name;
        enum expression_kind kind = symbol.step->statement->assignment.value->kind;
        if (strcasestr(name, "data") && !is_named_as_source(name) &&
            (kind == EXPRESSION_DOT || kind == EXPRESSION_ALIGN_DOT) &&
            stands_just_before(symbol.step, output) && !start.step)
            start = symbol;
        else if (symbol.value == output->load_address)
            source = symbol;
    }
    if (!start.step || !source.step)
        return;
    struct diagnostic *message = boot_report(
        inspection, start.step->statement->span,
        "`%s' is 0x%08x, in the flash, so the start-up code will copy %s there and not to RAM",
        start.symbol->name, start.value, output->name);
    diagnostic_cause(message,
                     "between two sections, dot is the end of the one before; it moves to "
                     "0x%08llx only inside the braces of %s",
                     (unsigned long long)output->address, output->name);
    diagnostic_fix(message, "move the line inside those braces, or write `%s = ADDR(%s);'",
                   start.symbol->name, output->name);
}

void check_start_in_flash(struct inspection *inspection)
{
    FOR_EACH (output, inspection->link->outputs) {
        if (output->size && output_is_copied(output) && output_gathers(output, ".data") &&
            !is_same_memory(inspection->link, output->address, output->load_address))
            check_start(inspection, output);
    }
}
