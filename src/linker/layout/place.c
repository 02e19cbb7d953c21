/* Fills the output sections with their inputs, and finds out what each is like.
 *
 * A script rarely says whether a section is code or data, loaded or not. An output section takes
 * all that from what goes into it: one writable input makes it writable, and one with contents
 * gives the whole of it contents.
 */
#include "linker/layout/layout.h"
#include "linker/layout/parts.h"
#include "linker/model/expression.h"
#include "linker/model/prefetch.h"
#include "script_parser/tree.h"

/* (NOLOAD), (COPY) and (READONLY) have the last word on each part of a section. */
static unsigned as_described(const struct output_section *output, unsigned traits)
{
    const struct section_description *description = output->description;
    if (description->type == SECTION_NOLOAD)
        traits &= ~(TRAIT_LOADED | TRAIT_CONTENTS);
    if (description->type == SECTION_UNALLOCATED)
        traits &= ~TRAIT_ALLOCATED;
    return description->read_only ? traits | TRAIT_READ_ONLY : traits;
}

/* Flags that say something of every byte hold for the output only if they hold for each input. */
static void take_elf_flags(struct output_section *output, const struct section *section)
{
    const uint32_t of_every_byte = SHF_MERGE | SHF_STRINGS;
    const uint32_t of_any = SHF_LINK_ORDER | SHF_EXCLUDE | SHF_ARM_PURECODE;
    if (!output->has_inputs) {
        output->elf_flags = section->flags & (of_every_byte | SHF_GNU_RETAIN);
        output->entry_size = section->entry_size;
    } else if (output->elf_flags & of_every_byte && section->original_size) {
        output->elf_flags &= section->flags | ~of_every_byte;
        if (output->entry_size != section->entry_size)
            output->elf_flags &= ~of_every_byte;
    }
    output->elf_flags |= section->flags & of_any;
    if (!output->has_inputs || (output->is_execute_only && section->original_size))
        output->is_execute_only = section->flags & SHF_ARM_PURECODE;
}

/* The first input gives its type, unless the script has made something else of it. */
static void take_elf_type(struct output_section *output, const struct section *section)
{
    if (output->elf_type >= SHT_INIT_ARRAY && output->elf_type <= SHT_PREINIT_ARRAY)
        return;
    bool is_unchanged =
        output->traits == section_traits(section) && output->description->type != SECTION_NOLOAD;
    output->elf_type = is_unchanged && !section->is_common ? section->type : SHT_NULL;
}

void output_take(struct output_section *output, struct section *section)
{
    unsigned traits = as_described(output, section_traits(section));
    if (!(traits & TRAIT_READ_ONLY))
        output->traits &= ~TRAIT_READ_ONLY;
    output->traits |= output->has_inputs ? traits & ~TRAIT_READ_ONLY : traits;
    if (!output->has_inputs)
        take_elf_type(output, section);
    take_elf_flags(output, section);
    if (section->alignment > output->alignment)
        output->alignment = section->alignment;
    output->has_inputs = true;
    output->is_kept |= section->root && section->root <= ROOT_KEEP;
    section->output = output;
    if (section_is_placeholder(section))
        section->fate = FATE_EMPTIED;
}

static void take_data(struct link *link, struct output_section *output)
{
    const struct section_description *description = output->description;
    unsigned traits = as_described(output, TRAIT_ALLOCATED | TRAIT_LOADED | TRAIT_CONTENTS);
    if (description->type == SECTION_UNALLOCATED)
        traits &= ~TRAIT_LOADED;
    output->traits |= output->exists ? traits : traits | TRAIT_READ_ONLY;
    output->elf_flags &= ~(SHF_MERGE | SHF_STRINGS);
    output_bring_about(link, output);
}

/* A section that an expression asks about has an address, even with nothing in it. */
static void note_expression(struct link *link, const struct expression *expression)
{
    if (!expression)
        return;
    enum expression_kind kind = expression->kind;
    if (kind == EXPRESSION_ADDR || kind == EXPRESSION_LOADADDR) {
        struct output_section *output = output_find(link, expression->name);
        if (output)
            output_bring_about(link, output);
    }
    for (size_t i = 0; i < COUNT_OF(expression->operands); i++)
        note_expression(link, expression->operands[i]);
}

void output_bring_about(struct link *link, struct output_section *output)
{
    if (output->exists)
        return;
    output_create(link, output, link->created.last);
    uint64_t written = 0;
    if (output->description->alignment)
        expression_evaluate(&(struct scope){link, PHASE_RESOLVED}, output->description->alignment,
                            &written);
    if (written <= UINT32_MAX && __builtin_popcount(written) == 1) /* layout rounds up any other */
        output->alignment = written;
    note_expression(link, output->description->address);
    note_expression(link, output->description->load_address);
}

static void fill_steps(struct link *link, struct step_list steps)
{
    FOR_EACH_STEP (step, steps) {
        struct output_section *output = step->output;
        switch (step->kind) {
        case STEP_OUTPUT:
            if (output->is_ruled_out || output->is_discard)
                break;
            fill_steps(link, output->body);
            break;
        case STEP_INPUTS:
            sort_inputs(link, step);
            if (step->inputs.count)
                output_bring_about(link, output);
            FOR_EACH (section, step->inputs) {
                sections_prefetch(step->inputs, section_index);
                output_take(output, section);
            }
            break;
        case STEP_DATA:
            note_expression(link, step->statement->data.value);
            take_data(link, output);
            break;
        case STEP_ASSIGNMENT:
        case STEP_ASSERT:
            if (output)
                output_bring_about(link, output);
            note_expression(link, step->kind == STEP_ASSERT ? step->statement->assertion
                                                            : step->statement->assignment.value);
            break;
        case STEP_FILL: output_bring_about(link, output); break;
        default: break;
        }
    }
}

static bool is_discarded(const struct link *link, const struct section *section)
{
    if (section->rule)
        return section->rule->output->is_discard;
    return link->options.orphan_handling == ORPHANS_DISCARD && !section->is_common;
}

/* An unwind table goes with its code, wherever the script would have put the table. */
static void share_fate(const struct link *link, struct section *section, const struct section *code)
{
    if (code->fate != FATE_LIVE)
        section->fate = code->fate;
    else if (is_discarded(link, code))
        section->fate = FATE_DISCARDED;
}

static void hand_to_rules(struct link *link)
{
    FOR_EACH (file, link->files) {
        FOR_EACH (section, file->sections) {
            if (section->fate == FATE_LIVE && section_described(section))
                share_fate(link, section, section_described(section));
            if (section->fate != FATE_LIVE)
                continue;
            if (section->flags & SHF_MERGE)
                VECTOR_PUSH(&link->mergeable_sections, section);
            if (is_discarded(link, section))
                section->fate = FATE_DISCARDED;
            else if (!section->rule)
                VECTOR_PUSH(&link->orphans, section);
            else
                VECTOR_PUSH(&section->rule->inputs, section);
        }
    }
}

static bool follows_script(const struct link *link, struct named_address start)
{
    for (uint32_t i = 0; i < start.position && !link->uses_default_script; i++) {
        if (link->options.arguments.items[i].kind == ARGUMENT_SCRIPT)
            return true;
    }
    return false;
}

/* Such an option makes its section exist, and so acts at its place on the command line. */
static void apply_section_starts(struct link *link, bool after_script)
{
    FOR_EACH (start, link->options.section_starts) {
        if (follows_script(link, start) != after_script)
            continue;
        struct output_section *output = output_find(link, start.name);
        if (!output)
            output = output_append(link, start.name);
        struct section_description *description =
            arena_copy(output->description, sizeof *description);
        description->address = tree_number(NOWHERE, start.address);
        output->description = description;
        output->address_reason = ADDRESS_FROM_OPTION;
        output_bring_about(link, output);
    }
}

void place_sections(struct link *link)
{
    got_allocate(link);
    hand_to_rules(link);
    apply_section_starts(link, false);
    fill_steps(link, link->plan);
    apply_section_starts(link, true);
    carry_out_inserts(link);
    place_orphans(link);
    regions_attach(link);
    bounds_define(link);
    if (!link->options.relocatable) {
        add_gateways(link);
        add_bx_glue(link);
        frames_reserve_index(link);
    }
}
