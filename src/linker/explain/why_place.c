/* --why for what is not a name: an address, a section, a file or a library. */
#include "linker/explain/why.h"
#include "linker/facts/chains.h"
#include "linker/facts/lines.h"
#include "linker/facts/members.h"

enum { MOST_LISTED = 12 };

void why_section(struct printer *printer, const struct section *section)
{
    bool is_placed = section_is_placed(section);
    put_heading(printer, "%s: %san input section, %s, from %s", section->name,
                is_placed || section->fate == FATE_LIVE ? "" : "not in the program; ",
                section->merged ? text_format("%s once merged", counted(section->size, "byte"))
                                : extent_text(printer->link, section, 0,
                                              is_placed ? section->size : section->original_size),
                file_text(printer, section->file));
    struct definitions all = section_definitions(printer->facts, section);
    struct list list = {printer, "holds", MOST_LISTED};
    for (uint32_t i = 0; i < all.count; i++)
        list_add(&list, name_text(printer, all.items[i].name));
    list_end(&list);
    rows_of_section(printer, section, NULL);
}

static void why_unused_address(struct printer *printer, uint32_t address)
{
    const struct region *region = region_at(printer->link, address);
    const struct output_section *below = NULL;
    uint64_t end = 0;
    FOR_EACH (output, printer->link->outputs) {
        uint64_t starts[] = {output->address,
                             output_is_copied(output) ? output->load_address : output->address};
        for (size_t i = 0; i < COUNT_OF(starts) && output_takes_room(output); i++) {
            if (starts[i] <= address && starts[i] + output->size >= end &&
                region_at(printer->link, starts[i]) == region) {
                below = output;
                end = starts[i] + output->size;
            }
        }
    }
    put_heading(printer, "0x%08x: the program has nothing there; it is %s%s", address,
                region ? "free memory in " : "in no region of MEMORY", region ? region->name : "");
    if (below)
        put_row(printer, "below it", "%s ends at 0x%08llx, %s lower", below->name,
                (unsigned long long)end, counted(address - end, "byte"));
    struct list list = {printer, "named", MOST_LISTED};
    FOR_EACH (symbol, printer->link->symbols) {
        if (symbol_is_in_program(symbol) && symbol_address(symbol) == address)
            list_add(&list, name_text(printer, symbol->name));
    }
    list_end(&list);
}

struct search {
    uint32_t address;
    struct stretch found;
};

static void find_stretch(void *context, const struct stretch *stretch)
{
    struct search *search = context;
    if (search->address - stretch->address < stretch->size)
        search->found = *stretch;
}

static void why_scripts_bytes(struct printer *printer, uint32_t address, struct spot spot)
{
    struct search search = {spot.address, {USE_PADDING}};
    output_visit_stretches(spot.output, find_stretch, &search);
    struct stretch found = search.found;
    put_heading(printer, "0x%08x: %s, %s from 0x%08llx, in %s", address, use_names[found.use],
                counted(found.size, "byte"), (unsigned long long)found.address,
                output_text(printer->link, spot.output));
    if (found.aligned)
        put_row(printer, "aligns", "%s of %s to %u", found.aligned->name,
                file_text(printer, found.aligned->file), found.aligned->alignment);
    if (found.step && found.step->statement)
        row_statement(printer, "placed by", found.step->statement);
}

void why_address(struct printer *printer, uint32_t address)
{
    if (printer->link->stage < STAGE_LAID_OUT) {
        put_heading(printer, "0x%08x: the link stopped at an error before it chose addresses",
                    address);
        return;
    }
    struct spot spot = spot_at(printer->facts, address);
    const struct section *section = spot.section;
    if (!spot.output) {
        why_unused_address(printer, address);
        return;
    }
    if (!section) {
        why_scripts_bytes(printer, address, spot);
        return;
    }
    const struct definition *definition = spot.definition;
    uint32_t start = definition ? definition_address(definition) : section->address;
    const char *line = section->flags & SHF_EXECINSTR && shows_source_lines(printer, section->file)
                           ? position_text(place_position(printer->facts, section,
                                                          spot.address - section->address))
                           : NULL;
    put_heading(
        printer, "0x%08x: %s%s %s%s%s", address, spot.is_load_copy ? "the stored copy of " : "",
        spot.address == start ? "the start of" : text_format("byte %u of", spot.address - start),
        definition ? name_text(printer, definition->name) : section->name,
        line ? ", compiled from " : "", line ? line : "");
    if (definition)
        why_definition(printer, definition);
    else
        why_section(printer, section);
}

struct share {
    const struct input_file *file;
    uint64_t bytes;
};

static int compare_shares(const void *left, const void *right)
{
    const struct share *a = left, *b = right;
    return a->bytes != b->bytes ? COMPARE(b->bytes, a->bytes) : COMPARE(a->file->id, b->file->id);
}

static void row_shares(struct printer *printer, const struct output_section *output)
{
    const struct link *link = printer->link;
    VECTOR(struct share) shares = {0};
    FOR_EACH (file, link->files) {
        struct share share = {file};
        FOR_EACH (section, file->sections)
            share.bytes += section->output == output ? section->size : 0;
        if (share.bytes)
            VECTOR_PUSH(&shares, share);
    }
    VECTOR_SORT(&shares, compare_shares);
    struct list list = {printer, "filled by", MOST_LISTED};
    FOR_EACH (share, shares)
        list_add(&list,
                 text_format("%s (%s)", file_text(printer, share.file), text_grouped(share.bytes)));
    list_end(&list);
}

void why_output(struct printer *printer, const struct output_section *output)
{
    const struct link *link = printer->link;
    struct span span = output_span(output);
    if (link->stage < STAGE_LAID_OUT || output->is_dropped)
        put_heading(printer, "%s: an output section%s", output->name,
                    output->is_dropped ? " that is empty, and left out" : "");
    else
        put_heading(printer, "%s: an output section, %s at 0x%08llx", output_text(link, output),
                    counted(output->size, "byte"), (unsigned long long)output->address);
    if (span.source)
        put_row(printer, "placed by", "%s   %s", line_text(span), quoted_line(span));
    else if (output->orphan_reason)
        put_row(printer, "placed by", "no rule of the script: it is an orphan, and %s",
                orphan_text(output));
    if (link->stage >= STAGE_LAID_OUT && output_is_copied(output))
        put_row(printer, "stored at", "0x%08llx, from where start-up code copies it",
                (unsigned long long)output->load_address);
    row_shares(printer, output);
}

/* The section by which the program first gets into the file. */
static const struct section *way_in(struct printer *printer, const struct input_file *file)
{
    const struct section *best = NULL;
    uint32_t shortest = UINT32_MAX;
    FOR_EACH (section, file->sections) {
        struct keeper keeper = section_keeper(printer->facts, section);
        if (!keeper.is_reached || !section_is_allocated(section) ||
            (keeper.section && keeper.section->file == file))
            continue;
        uint32_t length = chain_of_keepers(printer->facts, section).count;
        if (length < shortest) {
            best = section;
            shortest = length;
        }
    }
    return best;
}

void why_file(struct printer *printer, const struct input_file *file)
{
    const struct link *link = printer->link;
    const char *kind = file->library ? "a library member" : "an input file";
    if (file->kind == FILE_LTO_INPUT)
        put_heading(printer, "%s: %s compiled with -flto; its code is in the compiler's output",
                    file_text(printer, file), kind);
    else if (link->stage < STAGE_LAID_OUT)
        put_heading(printer, "%s: %s", file_text(printer, file), kind);
    else
        put_heading(printer, "%s: %s, which takes %s", file_text(printer, file), kind,
                    footprint_text(memory_use_of(link).files[file->id].footprint));
    if (!file->library)
        put_row(printer, "taken", "as every object file is that the linker is given");
    row_taken(printer, file);
    const struct section *first = way_in(printer, file);
    if (first)
        row_kept(printer, first, NULL);
    for (int wants_placed = 1; wants_placed >= 0 && link->stage >= STAGE_COLLECTED;
         wants_placed--) {
        struct list list = {printer, wants_placed ? "linked" : "removed", MOST_LISTED};
        FOR_EACH (section, file->sections) {
            if (section_is_allocated(section) && section->size &&
                section_is_placed(section) == wants_placed)
                list_add(&list, text_format("%s (%s)", section_text(printer, section),
                                            text_grouped(section->size)));
        }
        list_end(&list);
    }
    if (first && section_is_placed(first))
        row_placed(printer, first);
}

void why_library(struct printer *printer, const struct library *library)
{
    struct footprint footprint = {0};
    struct memory_use memory = memory_use_of(printer->link);
    FOR_EACH (module, memory.modules)
        footprint = module.library == library ? module.footprint : footprint;
    put_heading(printer, "%s: a library, which gives %s and takes %s", library_label(library),
                counted(library->members.count, "member"), footprint_text(footprint));
    put_row(printer, "found at", "%s", library->archive.path);
    struct list taken = {printer, "taken", 2 * MOST_LISTED},
                left = {printer, "left out", MOST_LISTED};
    FOR_EACH (member, library->members) {
        bool is_inner = member->taken_by && member->taken_by->library == library;
        if (member->taken_for && !(is_inner && file_is_folded(printer, member)))
            list_add(&taken, text_format("%s (for %s)", text_base_name(member->path),
                                         name_text(printer, member->taken_for->name)));
    }
    list_end(&taken);
    if (taken.count < library->members.count)
        put_row(printer, taken.count ? "" : "taken", "%s %s",
                counted(library->members.count - taken.count, "member"),
                taken.count ? "that those need" : "under --whole-archive");
    string_vector names = library_left_out(library);
    FOR_EACH (name, names)
        list_add(&left, text_base_name(name));
    list_end(&left);
}
