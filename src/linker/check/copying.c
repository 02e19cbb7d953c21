/* Does the start-up code copy from the right place, and can the core do the copying? */
#include "linker/check/boot.h"
#include "linker/check/chip.h"
#include "linker/facts/memory.h"
#include "linker/model/expression.h"

/* Where the first values of the range really are. */
static uint32_t image_of(const struct ram_range *range)
{
    return range->output->load_address + (range->start.value - range->output->address);
}

static bool is_image_of_another(const struct link *link, const struct ram_range *range,
                                struct script_value symbol)
{
    const struct expression *written = symbol.step->statement->assignment.value;
    const struct output_section *named =
        written->kind == EXPRESSION_LOADADDR ? output_find(link, written->name) : NULL;
    if (named && named != range->output && named->load_address != named->address)
        return output_has(named, TRAIT_LOADED) || !named->size;
    FOR_EACH (output, link->outputs) {
        if (output != range->output && output->size && output_is_copied(output) &&
            output->load_address == symbol.value)
            return true;
    }
    return false;
}

static bool is_used_with_start(const struct start_up *start_up, const struct ram_range *range,
                               struct script_value symbol)
{
    FOR_EACH (other, start_up->symbols) {
        if (other.symbol == range->start.symbol && other.user == symbol.user)
            return true;
    }
    return false;
}

static bool is_behind_code(const struct link *link, struct script_value symbol, uint32_t image)
{
    bool is_in_flash =
        is_same_memory(link, symbol.value, image) ||
        (is_same_memory(link, symbol.value, symbol.user->address) && !is_ram(link, symbol.value));
    return is_in_flash && symbol.value > symbol.user->address;
}

/* Many chips show their flash at a second address too, some megabytes away. */
static bool reaches_image(uint32_t source, const struct ram_range *range)
{
    return (source - image_of(range)) % (1 << 21) == 0 &&
           is_usual_ram_address(source) == is_usual_ram_address(image_of(range));
}

/* The symbol that the loop copies from. It has no step if that is in doubt. */
static struct script_value find_source(const struct inspection *inspection,
                                       const struct ram_range *range)
{
    const struct link *link = inspection->link;
    struct script_value right = {0}, named = {0}, in_flash = {0};
    uint32_t count_in_flash = 0;
    FOR_EACH (symbol, inspection->start_up.symbols) {
        if (symbol.symbol == range->start.symbol || symbol.symbol == range->end.symbol)
            continue;
        if (reaches_image(symbol.value, range)) {
            if (!right.step || is_named_as_source(symbol.symbol->name))
                right = symbol;
        } else if (is_used_with_start(&inspection->start_up, range, symbol) &&
                   !is_image_of_another(link, range, symbol)) {
            if (is_named_as_source(symbol.symbol->name))
                named = symbol;
            /* What else would a copy loop want with an address behind the code, or with
             * `_etext = ADDR(.data)`? */
            bool has_slipped = symbol.value == range->start.value &&
                               strstr(symbol.symbol->name, "etext") &&
                               symbol.step->statement->assignment.value->kind == EXPRESSION_ADDR;
            if (output_is_copied(range->output) && symbol.symbol != in_flash.symbol &&
                (has_slipped || is_behind_code(link, symbol, image_of(range)))) {
                in_flash = symbol;
                count_in_flash++;
            }
        }
    }
    if (right.step && (!named.step || strcasestr(right.symbol->name, "data") ||
                       strcasestr(right.symbol->name, "text")))
        return right;
    return named.step || count_in_flash != 1 ? named : in_flash;
}

static struct script_value source_of(const struct inspection *inspection,
                                     const struct ram_range *range)
{
    if (range->source.step)
        return range->source;
    struct script_value symbol = find_source(inspection, range);
    /* After `config = .; LONG(LOADADDR(.data))`, the code reads its source from that word. */
    struct script_value word = symbol.step ? word_behind(symbol) : symbol;
    if (!word.step || reaches_image(symbol.value, range))
        return symbol;
    if (is_behind_code(inspection->link, word, image_of(range)))
        return word;
    return is_named_as_source(symbol.symbol->name) ? symbol : (struct script_value){0};
}

/* A symbol that the script already sets to LOADADDR of the section, or NULL. */
static const char *name_of_image(const struct link *link, const struct output_section *output)
{
    FOR_EACH_STEP (step, link->plan) {
        const struct expression *value = step->kind == STEP_ASSIGNMENT && step->statement
                                             ? step->statement->assignment.value
                                             : NULL;
        if (value && value->kind == EXPRESSION_LOADADDR && text_equal(value->name, output->name))
            return step->statement->assignment.name;
    }
    return NULL;
}

static void advise_source(const struct link *link, struct diagnostic *message,
                          const struct ram_range *range, struct script_value source)
{
    const struct output_section *output = range->output;
    uint32_t skipped = range->start.value - output->address;
    const char *right =
        text_format("LOADADDR(%s)%s", output->name, skipped ? text_format(" + %u", skipped) : "");
    const char *ready = skipped ? NULL : name_of_image(link, output);
    if (!source.symbol)
        diagnostic_fix(message, "write `LONG(%s)'", right);
    else if (ready && !text_equal(ready, source.symbol->name))
        diagnostic_fix(message, "make the start-up code copy from `%s', which is %s", ready, right);
    else if (expression_names(output->description->load_address, EXPRESSION_SYMBOL,
                              source.symbol->name))
        /* With the AT left as it is, each would be made from the other. */
        diagnostic_fix(
            message, "replace the AT(...) of %s by `AT> %s' after its region, and write `%s = %s;'",
            output->name, region_name_at(link, output->load_address), source.symbol->name, right);
    else
        diagnostic_fix(message, "write `%s = %s;'", source.symbol->name, right);
}

void check_copy_source(struct inspection *inspection)
{
    FOR_EACH (range, inspection->start_up.ranges) {
        const struct output_section *output = range.output;
        if (!range.is_copied || range_is_empty(&range) || lacks_image(inspection, output))
            continue;
        struct script_value source = source_of(inspection, &range);
        bool is_row_in_other_order = !source.symbol && !output_is_copied(output);
        if (!source.step || reaches_image(source.value, &range) || is_row_in_other_order ||
            (source.symbol && !output_gathers(output, ".data")))
            continue;
        struct diagnostic *message = boot_report(
            inspection, source.step->statement->span,
            "the start-up code copies %s from the wrong place, so its variables will start with "
            "wrong values",
            output->name);
        diagnostic_cause(message,
                         "it copies from `%s', which is 0x%08x, but the first values are "
                         "stored at 0x%08x",
                         script_value_name(source), source.value, image_of(&range));
        advise_source(inspection->link, message, &range, source);
        return;
    }
}

/* The library's memcpy and memset take any address. */
static bool calls_library(const struct link *link, const struct ram_range *range)
{
    const struct section *code = range->start.user;
    for (uint32_t i = 0; i < code->relocation_count; i++) {
        const char *name = file_symbol_name(code->file, section_relocation(link, code, i).symbol);
        if (range->is_copied ? text_equal(name, "memcpy") || text_equal(name, "memmove")
                             : text_equal(name, "memset"))
            return true;
    }
    return false;
}

void check_copy_misaligned(struct inspection *inspection)
{
    const struct link *link = inspection->link;
    if (!link->processor.is_microcontroller || link->processor.has_unaligned_access)
        return;
    FOR_EACH (range, inspection->start_up.ranges) {
        if (range_is_empty(&range))
            continue;
        struct script_value culprit = range.start;
        bool is_source = range.is_copied && range.start.value % 4 == 0;
        if (is_source)
            culprit = source_of(inspection, &range);
        if (!culprit.step || culprit.value % 4 == 0 || calls_library(link, &range) ||
            (is_source && !reaches_image(culprit.value, &range)))
            continue;
        const char *verb = range.is_copied ? "copies" : "clears";
        struct diagnostic *message = boot_report(
            inspection, culprit.step->statement->span,
            "`%s' is 0x%08x, which is not a multiple of 4: if the start-up code %s %s by words, it "
            "will fault",
            script_value_name(culprit), culprit.value, verb, range.output->name);
        diagnostic_cause(message, "this core, like the Cortex-M0 and M23, cannot load or store a "
                                  "word at such an address");
        if (is_source)
            diagnostic_fix(message, "end the section that is stored before %s with `. = ALIGN(4);'",
                           range.output->name);
        else
            diagnostic_fix(message, "write `%s : ALIGN(4)', and set the symbol inside that section",
                           range.output->name);
    }
}
