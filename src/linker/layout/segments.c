/* Segments: the program as a loader sees it.
 *
 * A debugger or a flashing tool does not care about sections. It reads the program headers, each
 * of which says: copy these bytes of the file to this address. Neighbouring sections share one.
 *
 * Where there is room below the first section, GNU ld stretches the first segment down to hold the
 * ELF header, and a flashing tool then writes that over the bootloader. glassld loads the header
 * only if the script asks for it, with FILEHDR or SIZEOF_HEADERS.
 */
#include "linker/layout/parts.h"
#include "linker/model/expression.h"

static uint64_t loaded_size(const struct output_section *output)
{
    return output_has(output, TRAIT_LOADED) ? output->size : 0;
}

static bool goes_last(const struct output_section *output)
{
    return !(output->traits & (TRAIT_LOADED | TRAIT_THREAD_LOCAL)) && output->size;
}

static int compare_for_loading(const void *left, const void *right)
{
    const struct output_section *a = *(struct output_section *const *)left;
    const struct output_section *b = *(struct output_section *const *)right;
    if (a->load_address != b->load_address)
        return COMPARE(a->load_address, b->load_address);
    if (a->address != b->address)
        return COMPARE(a->address, b->address);
    if (goes_last(a) != goes_last(b))
        return COMPARE(goes_last(a), goes_last(b));
    return loaded_size(a) != loaded_size(b) ? COMPARE(loaded_size(a), loaded_size(b))
                                            : COMPARE(a->index, b->index);
}

static struct segment *add_segment(struct link *link, uint32_t type)
{
    VECTOR_PUSH(&link->segments, (struct segment){type});
    return &VECTOR_LAST(link->segments);
}

/* Of sections with one name, GNU ld asks the first for its region. */
static const struct region *region_of(const struct link *link, const struct output_section *output)
{
    const struct output_section *first = output_find(link, output->name);
    if (first)
        output = first;
    return output_stands_apart(output) ? NULL : output->region;
}

static bool starts_segment(const struct link *link, const struct segment *segment,
                           const struct output_section *next)
{
    const struct output_section *last = VECTOR_LAST(segment->sections);
    bool is_paged = link->options.paging == PAGED;
    uint64_t page = link_page_size(link);
    uint64_t end = last->load_address + (output_is_thread_zeros(last) ? 0 : last->size);
    if ((uint32_t)(last->load_address - last->address) !=
            (uint32_t)(next->load_address - next->address) ||
        next->load_address < end || region_of(link, last) != region_of(link, next))
        return true;
    if (is_paged && (end - 1) / page == next->load_address / page)
        return false;
    if (align_up(end, page) + page <= next->load_address)
        return true;
    if (!(last->traits & (TRAIT_LOADED | TRAIT_THREAD_LOCAL)) &&
        next->traits & (TRAIT_LOADED | TRAIT_THREAD_LOCAL))
        return true; /* or the zeros would have to be in the file */
    if (is_paged && link->options.separate_code &&
        output_has(next, TRAIT_CODE) != !!(segment->flags & PF_X))
        return true;
    if (!is_paged || output_has(next, TRAIT_READ_ONLY))
        return false;
    FOR_EACH (output, segment->sections) {
        if (!output_has(output, TRAIT_READ_ONLY))
            return false;
    }
    return true; /* it is the first that is writable */
}

static void add_to(struct segment *segment, struct output_section *output)
{
    VECTOR_PUSH(&segment->sections, output);
    if (segment->description && segment->description->flags)
        return;
    uint32_t flags = output_elf_flags(output);
    segment->flags |= PF_R | (flags & SHF_EXECINSTR ? PF_X : 0) | (flags & SHF_WRITE ? PF_W : 0);
}

static void add_load_segments(struct link *link, output_vector sorted)
{
    struct segment *segment = NULL;
    FOR_EACH (output, sorted) {
        if (!segment || starts_segment(link, segment, output))
            segment = add_segment(link, PT_LOAD);
        bool was_execute_only = !segment->sections.count || segment->flags == PF_X;
        add_to(segment, output);
        if (output->is_execute_only && was_execute_only)
            segment->flags = PF_X;
        if (output_index == 0 && link->loads_headers &&
            output->load_address % link_page_size(link) >= link->headers_size)
            segment->has_file_header = segment->has_program_headers = true;
    }
}

/* An object says with an empty section whether it runs code on the stack, and one that is silent is
 * taken to. Only an operating system cares. Returns 0 if nobody has said anything. */
static uint32_t stack_flags(const struct link *link)
{
    bool is_stated = link->options.stack || link->options.stack_size, runs_code = false;
    FOR_EACH (file, link->files) {
        const struct section *note = file->stack_note;
        is_stated |= note != NULL;
        runs_code |= file->kind == FILE_OBJECT && (!note || note->flags & SHF_EXECINSTR);
    }
    if (link->options.stack)
        runs_code = link->options.stack == STACK_EXECUTABLE;
    return is_stated ? PF_R | PF_W | (runs_code ? PF_X : 0) : 0;
}

/* Segments that load nothing, and only point out where something is. */
static void add_signposts(struct link *link, output_vector sorted)
{
    const struct output_section *previous = NULL;
    FOR_EACH (output, sorted) {
        if (output->elf_type == SHT_NOTE && output_has(output, TRAIT_LOADED)) {
            if (!previous || previous->load_address + previous->size != output->load_address)
                add_segment(link, PT_NOTE);
            add_to(&VECTOR_LAST(link->segments), output);
            previous = output;
        }
    }
    struct segment *thread_block = NULL;
    FOR_EACH (output, sorted) {
        if (output_has(output, TRAIT_THREAD_LOCAL)) {
            add_to(thread_block ? thread_block : (thread_block = add_segment(link, PT_TLS)),
                   output);
            thread_block->flags = PF_R;
        }
    }
    if (link->frame_index && link->frame_index->size && link->frame_index->output)
        add_to(add_segment(link, PT_GNU_EH_FRAME), link->frame_index->output);
    uint32_t stack = stack_flags(link);
    if (stack)
        add_segment(link, PT_GNU_STACK)->flags = stack;
}

static void declare_segment(struct link *link, const struct segment_description *description)
{
    struct segment *segment = add_segment(link, description->type);
    const struct scope scope = {link, PHASE_TRIAL};
    uint64_t value = 0;
    segment->description = description;
    segment->has_file_header = description->has_file_header;
    segment->has_program_headers = description->has_program_headers || description->type == PT_PHDR;
    link->loads_headers |= description->has_file_header;
    if (description->flags && expression_evaluate(&scope, description->flags, &value))
        segment->flags = value;
    segment->has_load_address =
        description->load_address && expression_evaluate(&scope, description->load_address, &value);
    segment->load_address = value;
}

static void join_declared(struct link *link, struct output_section *output, string_vector names)
{
    FOR_EACH (name, names) {
        for (uint32_t i = 0; i < link->segments.count; i++) {
            struct segment *segment = &link->segments.items[i];
            bool is_inherited = !output->description->segments.count;
            if (segment->description && text_equal(segment->description->name, name) &&
                !(is_inherited && segment->type == PT_INTERP) &&
                (segment->type != PT_LOAD || output_has(output, TRAIT_ALLOCATED)))
                add_to(segment, output);
        }
    }
}

/* With PHDRS, a section without `:name` stays in the segments of the one before it. */
static void fill_declared(struct link *link)
{
    string_vector names = {0};
    FOR_EACH_STEP (step, link->plan) {
        if (step->kind == STEP_OUTPUT && !names.count)
            names = step->output->description->segments;
    }
    FOR_EACH_STEP (step, link->plan) {
        struct output_section *output = step->output;
        if (step->kind != STEP_OUTPUT || output->is_ruled_out)
            continue;
        const struct section_description *description = output->description;
        if (description->segments.count)
            names = description->segments;
        else if (description->type == SECTION_NOLOAD || !output_has(output, TRAIT_ALLOCATED))
            continue;
        if (!output->is_dropped)
            join_declared(link, output, names);
    }
}

void build_segments(struct link *link)
{
    link->segments.count = 0;
    output_vector sorted = {0};
    FOR_EACH (output, link->outputs) {
        if (output_has(output, TRAIT_ALLOCATED))
            VECTOR_PUSH(&sorted, output);
    }
    VECTOR_SORT(&sorted, compare_for_loading);

    bool declares_unwind_segment = false, declares_any = false;
    FOR_EACH (statement, link->statements) {
        declares_any |= statement->kind == STATEMENT_SEGMENT;
        declares_unwind_segment |=
            statement->kind == STATEMENT_SEGMENT && statement->segment.type == PT_ARM_EXIDX;
    }
    struct output_section *unwind_table = output_find(link, ".ARM.exidx");
    if (unwind_table && !unwind_table->is_dropped && output_has(unwind_table, TRAIT_LOADED) &&
        !declares_unwind_segment)
        add_to(add_segment(link, PT_ARM_EXIDX), unwind_table);
    if (!declares_any) {
        add_load_segments(link, sorted);
        add_signposts(link, sorted);
        return;
    }
    FOR_EACH (statement, link->statements) {
        if (statement->kind == STATEMENT_SEGMENT)
            declare_segment(link, &statement->segment);
    }
    fill_declared(link);
    for (uint32_t i = 0; i < link->segments.count; i++)
        VECTOR_SORT(&link->segments.items[i].sections, compare_for_loading);
}
