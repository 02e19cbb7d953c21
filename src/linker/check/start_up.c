#include "linker/check/start_up.h"

#include "linker/check/chip.h"
#include "linker/model/reach.h"
#include "script_parser/print.h"

/* Start-up code is short and shallow, and these keep the search so. */
enum { MOST_SECTIONS = 48, DEEPEST_CALL = 3, MOST_SYMBOLS = 256, MOST_PADDING = 8 };

const char *script_value_name(struct script_value value)
{
    return value.symbol ? value.symbol->name : expression_text(value.step->statement->data.value);
}

bool is_named_as_source(const char *name)
{
    static const char *const words[] = {"sidata", "_idata", "_ldata",   "_la_", "load",
                                        "lma",    "source", "textdata", NULL};
    return text_equal(name, "__etext") ||
           (strcasestr(name, "data") && text_has_one_of(name, words));
}

struct walk {
    const struct section *sections[MOST_SECTIONS];
    uint32_t count;
};

static void walk_to(struct walk *walk, const struct section *section)
{
    if (!section || !section_is_placed(section) || !section->relocation_count)
        return;
    for (uint32_t i = 0; i < walk->count; i++) {
        if (walk->sections[i] == section)
            return;
    }
    if (walk->count < MOST_SECTIONS)
        walk->sections[walk->count++] = section;
}

/* Constructors and thread-local variables are also bounded by symbols, whose values may match by
 * chance. */
static bool bounds_other_table(const char *name)
{
    static const char *const words[] = {"init_array", "fini_array", "exidx",
                                        "tors_",      "_tdata",     NULL};
    return text_has_one_of(name, words) || strstr(name, "TOR_");
}

static void add_symbol(struct start_up *start_up, const struct symbol *symbol,
                       const struct section *user)
{
    FOR_EACH (known, start_up->symbols) {
        if (known.symbol == symbol && known.user == user)
            return;
    }
    const struct step *step = symbol->scripted->step;
    if (step && step->statement && start_up->symbols.count < MOST_SYMBOLS &&
        !bounds_other_table(symbol->name))
        VECTOR_PUSH(&start_up->symbols,
                    (struct script_value){symbol_address(symbol), symbol, step, user});
}

/* Goes breadth first from the reset handler, but not into main. */
static void gather_symbols(const struct link *link, const struct vector_table *table,
                           struct start_up *start_up)
{
    struct walk walk = {0};
    const struct symbol *main_function = symbol_find(link, "main");
    if (table_is_linked(table))
        walk_to(&walk, table->handlers.items[0].code);
    if (link->entry_symbol)
        walk_to(&walk, symbol_home(link->entry_symbol));
    for (uint32_t at = 0, depth = 0, depth_end = walk.count; at < walk.count; at++) {
        if (at == depth_end) {
            depth++;
            depth_end = walk.count;
        }
        const struct section *section = walk.sections[at];
        for (uint32_t i = 0; i < section->relocation_count; i++) {
            struct referent target =
                file_referent(link, section->file, section_relocation(link, section, i).symbol);
            const struct section *next =
                target.global ? symbol_home(target.global) : target.section;
            if (target.global && target.global->scripted && !next)
                add_symbol(start_up, target.global, section);
            else if (depth < DEEPEST_CALL && next != table->section &&
                     (!target.global || target.global != main_function))
                walk_to(&walk, next);
        }
    }
}

static uint32_t position_of(struct script_value symbol)
{
    return symbol.step->statement->span.offset;
}

/* Several symbols often have one value, as the end of .data and the start of .bss do. The one that
 * is assigned inside the section is its own, and of two such the first is its start. */
static bool is_better_bound(struct script_value one, struct script_value other,
                            const struct output_section *output)
{
    if (!other.step || one.value != other.value)
        return !other.step || one.value < other.value;
    if ((one.step->output == output) != (other.step->output == output))
        return one.step->output == output;
    if (is_named_as_source(one.symbol->name) != is_named_as_source(other.symbol->name))
        return is_named_as_source(other.symbol->name);
    return position_of(one) < position_of(other);
}

/* Such a symbol ends the section, even if orphans have joined it and lie behind. */
static bool follows_inputs(const struct step *step)
{
    for (; step; step = step->next) {
        if (step->kind == STEP_INPUTS && step->statement)
            return false;
    }
    return true;
}

static struct script_value find_start(const struct start_up *start_up,
                                      const struct output_section *output)
{
    struct script_value start = {0};
    FOR_EACH (symbol, start_up->symbols) {
        bool is_inside = symbol.step->output == output && !follows_inputs(symbol.step) &&
                         symbol.value >= output->address &&
                         symbol.value < output->address + output->size + !output->size;
        bool is_just_before = !symbol.step->output && symbol.value == output->address;
        if ((is_inside || is_just_before) && is_better_bound(symbol, start, output))
            start = symbol;
    }
    return start;
}

/* A range to clear may start at a symbol from before the padding that aligns the section. And
 * libopencm3 has no symbol for it at all: it clears on from where its copy ended. */
static struct script_value find_start_before(const struct start_up *start_up,
                                             const struct output_section *output)
{
    struct script_value start = {0};
    FOR_EACH (symbol, start_up->symbols) {
        if (symbol.step->output != output && symbol.value <= output->address &&
            output->address - symbol.value < output->alignment &&
            (!start.step || position_of(symbol) > position_of(start)))
            start = symbol;
    }
    FOR_EACH (range, start_up->ranges) {
        if (start.symbol == range.end.symbol)
            start.value = output->address;
    }
    return start;
}

/* Of what the script itself put there. Orphans may have joined the section behind that. */
static uint64_t end_of_inputs(const struct output_section *output)
{
    uint64_t end = output->address;
    FOR_EACH_STEP (step, output->body) {
        if (step->statement && step->inputs.count)
            end = (uint64_t)VECTOR_LAST(step->inputs)->address + VECTOR_LAST(step->inputs)->size;
    }
    return end;
}

/* A range may go on over later sections, so it ends at the first symbol past those inputs. */
static struct script_value find_end(const struct start_up *start_up,
                                    const struct output_section *output, struct script_value start)
{
    struct script_value end = {0};
    uint64_t least = end_of_inputs(output);
    FOR_EACH (symbol, start_up->symbols) {
        bool is_size = symbol.value && symbol.value < start.value &&
                       symbol.value == output->address + output->size - start.value;
        if (is_size)
            symbol.value += start.value;
        bool is_later = symbol.value > start.value ||
                        (symbol.value == start.value && position_of(symbol) > position_of(start));
        if (is_later && symbol.value >= least && is_better_bound(symbol, end, output))
            end = symbol;
    }
    return end;
}

static bool is_word(const struct step *step)
{
    return step && step->kind == STEP_DATA && step->statement->data.size == 4;
}

static struct script_value word_at(const struct step *step, const struct section *user)
{
    return (struct script_value){step->value, NULL, step, user};
}

struct script_value word_behind(struct script_value label)
{
    const struct step *next = label.step->next;
    bool is_label = is_word(next) && next->dot_before == label.value;
    return is_label ? word_at(next, label.user) : (struct script_value){0};
}

/* The length in a row may count bytes or words, or be the end. */
static bool is_length_of(const struct output_section *output, uint64_t length)
{
    return length == output->address + output->size ||
           (length <= output->size + 3 && length + MOST_PADDING > output->size) ||
           (length <= output->size / 4 + 1 && length * 4 + MOST_PADDING > output->size);
}

/* Looks for the section's row: its source if it is copied, its address, and its length. */
static bool find_row(struct script_value label, struct ram_range *range)
{
    const struct step *before = NULL;
    for (const struct step *step = label.step->next;
         step && step->kind != STEP_INPUTS && step->kind != STEP_OUTPUT;
         before = step, step = step->next) {
        if (is_word(step) && step->value == range->output->address && is_word(step->next) &&
            is_length_of(range->output, step->next->value) &&
            (!range->is_copied || is_word(before))) {
            range->start = word_at(step, label.user);
            range->end = word_at(step->next, label.user);
            range->end.value = range->output->address + range->output->size;
            if (range->is_copied)
                range->source = word_at(before, label.user);
            return true;
        }
    }
    return false;
}

static void find_range(struct start_up *start_up, const struct output_section *output)
{
    struct ram_range range = {output};
    if (output_has(output, TRAIT_LOADED) || !output->size)
        range.is_copied = output_gathers(output, ".data") ||
                          (output->size && output->load_address != output->address);
    if (range.is_copied && output_gathers(output, ".text") &&
        output->load_address == output->address)
        return; /* one section holds the whole program */
    if (!range.is_copied && !output_gathers(output, ".bss") && !output_gathers(output, "COMMON"))
        return;
    bool is_found = false;
    FOR_EACH (label, start_up->symbols)
        is_found = is_found || (label.step->output && find_row(label, &range));
    if (!is_found) {
        range.start = find_start(start_up, output);
        bool is_unsure = !range.start.step && !range.is_copied;
        if (is_unsure)
            range.start = find_start_before(start_up, output);
        range.end = range.start.step ? find_end(start_up, output, range.start) : range.start;
        if (is_unsure && range.end.value > output->address + output->size + MOST_PADDING)
            return;
    }
    if (range.end.step)
        VECTOR_PUSH(&start_up->ranges, range);
}

struct start_up start_up_of(const struct link *link, const struct vector_table *table)
{
    struct start_up start_up = {0};
    gather_symbols(link, table, &start_up);
    FOR_EACH_STEP (step, link->plan) {
        if (start_up.symbols.count && step->kind == STEP_OUTPUT && step->statement &&
            !step->output->is_discard && step->output->has_address)
            find_range(&start_up, step->output);
    }
    return start_up;
}
