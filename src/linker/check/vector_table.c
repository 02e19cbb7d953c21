/* No flag marks a vector table, and every vendor has another name for it. So it is known by its
 * shape: a word that could be a stack pointer, the address of the reset code, and then addresses of
 * code and zeros. Names only add weight. The usual places are tried first, and only a program whose
 * table is not in order pays for a search of all its data.
 */
#include "linker/check/vector_table.h"

#include <strings.h>

#include "linker/check/chip.h"
#include "linker/facts/definitions.h"
#include "linker/facts/facts.h"
#include "linker/model/reach.h"
#include "target/arm/architecture.h"

enum { MOST_SLOTS = 512, ENOUGH_EVIDENCE = 3 };

struct search {
    const struct link *link;
    const struct symbol *entry;
    struct vector_table best;
    int best_rank;
    bool is_settled; /* the best is where the core will look */
};

static const struct section *target_section(struct referent target)
{
    return target.global ? symbol_home(target.global) : target.section;
}

static bool is_code(const struct section *section)
{
    return section && section->flags & SHF_EXECINSTR;
}

/* Near enough to tell which exceptions the core has. */
static enum architecture architecture_of(const struct processor *processor)
{
    if (!processor->has_unaligned_access)
        return ARCH_V6M;
    return processor->has_security_extension ? ARCH_V8M_MAIN : ARCH_V7;
}

/* The core never reads these slots, so vendors keep a checksum, a length or a pointer to a header
 * there. Some go on using slot 7 that way, although ARMv8-M has given it to SecureFault. */
static bool is_reserved(const struct link *link, uint32_t slot, const struct section *target)
{
    return link->processor.is_microcontroller && slot <= 13 &&
           ((slot == 7 && !is_code(target)) || (slot >= 8 && slot <= 10) || slot == 13 ||
            architecture_lacks_exception(architecture_of(&link->processor), slot));
}

/* A table that shares its section with other data ends where its variable does. */
static uint64_t end_of_table(const struct vector_table *table)
{
    const struct section *section = table->section;
    const struct input_file *file = section->file;
    bool is_shared = text_equal(section->name, ".rodata") || text_equal(section->name, ".data");
    for (uint32_t i = 1; is_shared && i < file->elf.symbol_count; i++) {
        const elf_symbol *symbol = &file->elf.symbols[i];
        if (symbol->st_value + WORD == table->reset_offset && symbol->st_size &&
            elf_object_section_of(&file->elf, i) == section->index)
            return (uint64_t)symbol->st_value + symbol->st_size;
    }
    return section->original_size;
}

/* Returns how many slots look like those of a table, or MOST_SLOTS if all of the section does. */
static uint32_t read_handlers(const struct link *link, struct vector_table *table, uint32_t next)
{
    const struct section *section = table->section;
    uint64_t end = end_of_table(table);
    for (uint32_t slot = 1; slot < MOST_SLOTS; slot++) {
        uint64_t offset = table->reset_offset + (slot - 1ULL) * WORD;
        if (offset + WORD > end || offset + WORD > section->original_size)
            break;
        struct relocation relocation = {UINT32_MAX};
        if (next < section->relocation_count)
            relocation = section_relocation(link, section, next);
        bool is_address = relocation.offset == offset;
        next += is_address;
        const struct section *code =
            is_address ? target_section(file_referent(link, section->file, relocation.symbol))
                       : NULL;
        if (is_reserved(link, slot, code))
            continue;
        if (!is_address) {
            if (is_code(section) && load32(section->data + offset, link->processor.order))
                return slot;
            continue;
        }
        if (relocation.type != link->word_relocation || (code && !is_code(code)))
            return slot;
        VECTOR_PUSH(&table->handlers, (struct vector_slot){slot, section, next - 1, code});
    }
    return MOST_SLOTS;
}

/* The LONG() just before the section, as in `LONG(_estack) KEEP(*(.vectors))`. */
static const struct step *word_before(const struct section *section)
{
    if (!section_is_placed(section))
        return NULL;
    FOR_EACH_STEP (step, section->output->body) {
        if (step->kind == STEP_DATA && step->statement->data.size == WORD &&
            step->dot_after == section->address)
            return step;
    }
    return NULL;
}

enum stack_evidence { NO_STACK = -100, ANY_WORD = 0, LIKELY_STACK = 2 };

static enum stack_evidence weigh_stack(const struct link *link, struct vector_table *table,
                                       uint32_t reset)
{
    const struct section *section = table->section;
    if (table->reset_offset < WORD) {
        table->stack_step = word_before(section);
        return table->stack_step ? LIKELY_STACK : NO_STACK;
    }
    uint32_t offset = table->reset_offset - WORD;
    struct relocation before = section_relocation(link, section, reset - (reset > 0));
    if (before.offset != offset) {
        uint32_t value = load32(section->data + offset, link->processor.order);
        const struct region *region = region_at(link, value - 1);
        bool is_likely =
            is_usual_ram_address(value) || (region && value == region->origin + region->length);
        return is_likely ? LIKELY_STACK : ANY_WORD;
    }
    table->stack_relocation = reset - 1;
    struct referent top = file_referent(link, section->file, before.symbol);
    const struct section *stack = target_section(top);
    if (before.type != link->word_relocation || is_code(stack))
        return NO_STACK;
    if (!stack || strcasestr(stack->name, "stack") ||
        (stack->flags & SHF_WRITE &&
         top.value + relocation_addend(link, section, reset - 1) == stack->original_size))
        return LIKELY_STACK;
    return stack->flags & SHF_WRITE ? ANY_WORD : NO_STACK;
}

static int weigh_names(const struct section *section, const char *handler)
{
    handler += strspn(handler, "_");
    bool is_reset = strncasecmp(handler, "reset", strlen("reset")) == 0;
    bool is_vectors = strcasestr(section->name, "vect") || strcasestr(section->name, "intvec");
    bool is_named_by_compiler = text_starts_with(section->name, ".rodata") ||
                                text_starts_with(section->name, ".data") ||
                                text_starts_with(section->name, ".text.");
    return is_reset + (is_vectors ? 2 - is_named_by_compiler : 0);
}

static bool starts_region(const struct link *link, const struct vector_table *table)
{
    if (!table_is_linked(table) || !output_has(table->section->output, TRAIT_ALLOCATED))
        return false;
    const struct region *region = region_at(link, table_load_address(table));
    return table_load_address(table) == (region ? region->origin : 0) &&
           !table_is_variable(link, table);
}

/* Of several tables, the one that the core will use, or was most likely meant to. */
static void rank(struct search *search, const struct vector_table *table, int evidence)
{
    bool is_variable = table_is_variable(search->link, table);
    bool is_in_place =
        table_is_linked(table) && !is_variable && !table_usurper(search->link, table);
    int rank = 2 * evidence + 3 * !is_variable + 4 * (table_is_linked(table) && !is_variable) +
               100 * is_in_place;
    if (rank > search->best_rank) {
        search->best = *table;
        search->best_rank = rank;
        search->is_settled = is_in_place;
    }
}

/* Could this relocation be that of slot 1? */
static void consider(struct search *search, const struct section *section, uint32_t index)
{
    const struct link *link = search->link;
    struct relocation relocation = section_relocation(link, section, index);
    if (relocation.type != link->word_relocation || relocation.offset % WORD)
        return;
    struct referent reset = file_referent(link, section->file, relocation.symbol);
    struct vector_table table = {section, relocation.offset, NO_RELOCATION};
    int evidence = is_code(target_section(reset)) ? weigh_stack(link, &table, index) : NO_STACK;
    if (evidence < 0)
        return;
    const struct symbol *entry = search->entry;
    uint32_t value = (reset.value + relocation_addend(link, section, index)) & ~1U;
    if (entry &&
        (entry == reset.global || (entry->section == reset.section && entry->value == value)))
        evidence += 2;
    evidence += weigh_names(section, file_symbol_name(section->file, relocation.symbol));
    if (evidence < ENOUGH_EVIDENCE - 1)
        return;

    uint32_t length = read_handlers(link, &table, index);
    if (!table.handlers.count)
        return;
    bool is_first = starts_region(link, &table);
    evidence += is_first;
    /* A first program in assembly has just two words, and then its code. */
    bool is_short = length < 4 && !(is_first && is_code(section));
    /* In the midst of code, two such words are more likely a function's constants. */
    bool is_among_code = is_code(section) && relocation.offset > WORD;
    if (is_among_code ? evidence > ENOUGH_EVIDENCE && table.handlers.count >= 3
                      : evidence >= ENOUGH_EVIDENCE + is_short)
        rank(search, &table, evidence);
}

static void consider_start(struct search *search, const struct section *section)
{
    for (uint32_t i = 0; i < 2 && i < section->relocation_count; i++) {
        if (section_relocation(search->link, section, i).offset <= WORD)
            consider(search, section, i);
    }
}

static void search_usual_places(struct search *search)
{
    FOR_EACH (output, search->link->outputs) {
        if (!output_has(output, TRAIT_ALLOCATED | TRAIT_LOADED))
            continue;
        FOR_EACH_STEP (step, output->body) {
            if (step->inputs.count)
                consider_start(search, step->inputs.items[0]);
        }
    }
}

static void search_everywhere(struct search *search)
{
    FOR_EACH (file, search->link->files) {
        bool has_entry = search->entry && search->entry->file == file;
        FOR_EACH (section, file->sections) {
            if (section->is_debug || section->fate == FATE_DUPLICATE ||
                section_is_unwind_table(section))
                continue;
            if (is_code(section) && !has_entry)
                consider_start(search, section);
            else
                for (uint32_t i = 0; i < section->relocation_count; i++)
                    consider(search, section, i);
        }
    }
}

static void read_part(const struct link *link, struct vector_table *table,
                      const struct section *part)
{
    for (uint32_t i = 0; i < part->relocation_count; i++) {
        struct relocation relocation = section_relocation(link, part, i);
        const struct section *code =
            target_section(file_referent(link, part->file, relocation.symbol));
        uint32_t slot = (part->address + relocation.offset - table_address(table)) / WORD;
        if (relocation.type == link->word_relocation && slot < MOST_SLOTS && is_code(code) &&
            !is_reserved(link, slot, code))
            VECTOR_PUSH(&table->handlers, (struct vector_slot){slot, part, i, code});
    }
}

/* The core's vectors and the chip's may come from two files, as .vectors.0 and .vectors.1. */
static void read_further_parts(const struct link *link, struct vector_table *table)
{
    const struct section *last = table->section;
    const char *stem = text_copy(last->name, *last->name ? 1 + strcspn(last->name + 1, ".") : 0);
    if (!strcasestr(stem, "vect"))
        return;
    FOR_EACH_STEP (step, last->output->body) {
        FOR_EACH (part, step->inputs) {
            if (part->address != last->address + last->size)
                continue;
            if (is_code(part) || !is_form_of_name(part->name, stem))
                return;
            read_part(link, table, part);
            last = part;
        }
    }
}

struct vector_table vector_table_of(const struct link *link)
{
    struct search search = {link};
    if (!link->processor.is_microcontroller && link->processor.target != &m68k_target)
        return search.best;
    search.entry = link->options.entry ? symbol_find(link, link->options.entry) : NULL;
    if (search.entry && !search.entry->section && !search.entry->scripted)
        search.entry = NULL;
    search_usual_places(&search);
    if (!search.is_settled)
        search_everywhere(&search);
    if (table_is_linked(&search.best))
        read_further_parts(link, &search.best);
    return search.best;
}
