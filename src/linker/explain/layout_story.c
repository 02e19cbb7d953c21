/* --explain=layout: the script, line by line, with the location counter beside each. */
#include "linker/explain/stories.h"
#include "script_parser/print.h"

enum { BYTES_WIDTH = 10, ADDRESS_WIDTH = 10, WIDEST_PLACE = 60, WIDEST_FILE = 30 };

static const uint64_t NO_NUMBER = UINT64_MAX;

struct walk {
    struct printer *printer;
    int place_width, file_width;
    bool *is_folded;       /* by file id */
    struct span last_line; /* that was cited */

    /* The run of folded inputs that has not been printed yet. */
    const struct input_file *run_file;
    uint64_t run_start, run_size, run_count;
};

/* The three columns, and the indentation of the text that is to follow them. */
static void put_columns(struct walk *walk, const char *place, uint64_t address, uint64_t size,
                        int depth)
{
    struct printer *printer = walk->printer;
    put_cell(printer, STYLE_LABEL, place, walk->place_width);
    put_spaces(printer->out, 2);
    if (address == NO_NUMBER)
        put_spaces(printer->out, ADDRESS_WIDTH);
    else
        put_address(printer, address);
    if (size == NO_NUMBER)
        put_spaces(printer->out, BYTES_WIDTH);
    else
        put_number(printer, size, BYTES_WIDTH);
    put_spaces(printer->out, 2 + 2 * depth);
}

static void put_rest(struct walk *walk, enum style style, const char *text)
{
    put_cell(walk->printer, style, text, 0);
    put_char(walk->printer->out, '\n');
}

static void put_remark(struct walk *walk, const char *text)
{
    put_columns(walk, "", NO_NUMBER, NO_NUMBER, 1);
    put_rest(walk, STYLE_PLAIN, text);
}

/* What stands in the first column. A line of another dialect becomes several statements, so it is
 * quoted once above them. */
static const char *cite(struct walk *walk, struct span span, int depth)
{
    bool is_new = span.source != walk->last_line.source || span.line != walk->last_line.line;
    walk->last_line = span;
    if (!span_is_translated(span))
        return line_text(span);
    if (is_new) {
        put_columns(walk, line_text(span), NO_NUMBER, NO_NUMBER, depth);
        put_rest(walk, STYLE_LABEL, quoted_line(span));
    }
    return "";
}

static void end_run(struct walk *walk)
{
    const struct input_file *file = walk->run_file;
    if (!file)
        return;
    put_columns(walk, "", walk->run_start, walk->run_size, 2);
    put_cell(walk->printer, STYLE_PLAIN,
             file->library ? library_label(file->library) : file_text(walk->printer, file),
             walk->file_width);
    put_rest(walk, STYLE_PLAIN, text_format("  %s", counted(walk->run_count, "section")));
    walk->run_file = NULL;
}

static bool joins_run(const struct walk *walk, const struct section *section)
{
    const struct input_file *file = walk->run_file;
    return file && section &&
           (file->library ? file->library == section->file->library : file == section->file);
}

/* A section called .text.main needs no more words. One called .text does. */
static void put_contents(struct printer *printer, const struct section *section)
{
    enum { MOST_NAMES = 3 };
    const char *last_dot = strrchr(section->name, '.');
    if (last_dot && text_starts_with(last_dot, "._Z") && !printer->link->options.no_demangle)
        put_cell(printer, STYLE_PLAIN, text_format(": %s", name_text(printer, last_dot + 1)), 0);
    if (last_dot && last_dot != section->name && section->file->kind != FILE_LINKER)
        return;
    struct definitions all = section_definitions(printer->facts, section);
    for (uint32_t i = 0; i < all.count && i < MOST_NAMES; i++) {
        put_text(printer->out, i ? ", " : ": ");
        put_cell(printer, STYLE_PLAIN, name_text(printer, all.items[i].name), 0);
    }
    if (all.count > MOST_NAMES)
        fprintf(printer->out, " and %u more", all.count - MOST_NAMES);
}

static void put_input(struct walk *walk, const struct section *section)
{
    struct printer *printer = walk->printer;
    put_columns(walk, "", section->address, section->size, 2);
    put_cell(printer, STYLE_PLAIN, file_text(printer, section->file), walk->file_width);
    put_spaces(printer->out, 2);
    put_cell(printer, STYLE_PLAIN, section->name, 0);
    put_contents(printer, section);
    if (section->merged && section->size < section->original_size) {
        put_text(printer->out, " (merged: it was ");
        put_number(printer, section->original_size, 0);
        put_char(printer->out, ')');
    }
    if (section->file->kind == FILE_LINKER && section->flags & SHF_EXECINSTR)
        put_text(printer->out, " (veneers)");
    put_char(printer->out, '\n');
}

static void tell_stretch(void *context, const struct stretch *stretch)
{
    struct walk *walk = context;
    const struct section *section = stretch->section;
    if (joins_run(walk, section ? section : stretch->aligned)) {
        walk->run_size += stretch->size;
        walk->run_count += section != NULL;
        return;
    }
    end_run(walk);
    if (section && walk->is_folded[section->file->id]) {
        walk->run_file = section->file;
        walk->run_start = stretch->address;
        walk->run_size = stretch->size;
        walk->run_count = 1;
    } else if (section) {
        put_input(walk, section);
    } else {
        put_columns(walk, "", stretch->address, stretch->size, 2);
        put_text(walk->printer->out, "padding");
        if (stretch->aligned) {
            put_text(walk->printer->out, ", to align the next section to ");
            put_number(walk->printer, stretch->aligned->alignment, 0);
        }
        put_char(walk->printer->out, '\n');
    }
}

static void tell_inputs(struct walk *walk, const struct step *step)
{
    const struct statement *rule = step->statement;
    bool is_empty = step->dot_after == step->dot_before;
    if (rule && span_is_translated(rule->span)) {
        if (!is_empty)
            cite(walk, rule->span, 1);
    } else if (rule) {
        put_columns(walk, cite(walk, rule->span, 1), NO_NUMBER, NO_NUMBER, 1);
        put_rest(walk, STYLE_PLAIN,
                 text_format("%s%s", written_text(rule), is_empty ? "   takes nothing" : ""));
    } else if (!step->output->orphan_reason && !is_empty) {
        put_remark(walk, text_format("orphans: no rule takes these, so they go at the end of %s",
                                     step->output->name));
    }
    step_visit_stretches(step, tell_stretch, walk);
    end_run(walk);
}

static void note_use(void *context, const struct stretch *stretch)
{
    *(enum use *)context = stretch->use;
}

static const char *dot_move_text(const struct step *step)
{
    enum use use = USE_GAP;
    if (step->dot_after == step->dot_before)
        return "";
    if (!step->output)
        return text_format("   moves dot to 0x%08llx", (unsigned long long)step->dot_after);
    step_visit_stretches(step, note_use, &use);
    return use == USE_PADDING    ? "   padding"
           : use == USE_RESERVED ? "   sets room aside"
                                 : text_format("   sets room aside for the %s", use_names[use]);
}

/* The second column has the value of a symbol, and otherwise the location counter. */
static void tell_statement(struct walk *walk, const struct step *step, int depth)
{
    const struct statement *statement = step->statement;
    uint64_t address = step->dot_before, size = NO_NUMBER;
    const char *remark = "";
    if (step->kind == STEP_ASSIGNMENT && statement->assignment.name) {
        if (!step->is_active && span_is_translated(statement->span))
            return;
        address = step->is_active ? (uint32_t)step->value : NO_NUMBER;
        remark = step->is_active ? "" : "   not needed";
    } else if (step->kind == STEP_ASSIGNMENT) {
        remark = dot_move_text(step);
        if (step->output && *remark)
            size = step->dot_after - step->dot_before;
    } else if (step->kind == STEP_DATA) {
        size = statement->data.size;
        remark = text_format("   stores 0x%llx", (unsigned long long)step->value);
    } else {
        address = NO_NUMBER;
    }
    put_columns(walk, cite(walk, statement->span, depth), address, size, depth);
    put_rest(walk, STYLE_PLAIN, text_format("%s%s", statement_text(statement), remark));
}

static const char *address_text(const struct output_section *output)
{
    const char *aligned = output->alignment > 1
                              ? text_format(", aligned to %s", text_grouped(output->alignment))
                              : "";
    switch (output->address_reason) {
    case ADDRESS_GIVEN: return "starts where the script says";
    case ADDRESS_FROM_OPTION: return "starts where the command line says";
    case ADDRESS_IN_REGION:
        return text_format("starts at the next free address of %s%s", output->region->name,
                           aligned);
    default: return text_format("starts at the location counter (dot)%s", aligned);
    }
}

static void tell_addresses(struct walk *walk, const struct output_section *output)
{
    const struct link *link = walk->printer->link;
    if (output->orphan_reason)
        put_remark(walk, text_format("no rule takes it: %s", orphan_text(output)));
    put_remark(walk, address_text(output));
    if (output_is_copied(output)) {
        const struct region *region = output_load_region(link, output);
        put_remark(walk, text_format("is copied from its load address, 0x%08llx%s%s",
                                     (unsigned long long)output->load_address, region ? " in " : "",
                                     region ? region->name : ""));
    }
    FOR_EACH (failure, link->failures) {
        if (failure.output != output)
            continue;
        put_columns(walk, "", NO_NUMBER, NO_NUMBER, 1);
        put_rest(walk, STYLE_BAD,
                 failure.region         ? text_format("does not fit in %s", failure.region->name)
                 : failure.other_output ? text_format("overlaps %s", failure.other_output->name)
                                        : "is at fault");
    }
}

static void tell_discarded(struct walk *walk, const struct output_section *output)
{
    put_columns(walk, cite(walk, output_span(output), 0), NO_NUMBER, NO_NUMBER, 0);
    put_rest(walk, STYLE_STRONG, output->name);
    FOR_EACH (file, walk->printer->link->files) {
        FOR_EACH (section, file->sections) {
            if (section->fate != FATE_DISCARDED || !section->size || walk->is_folded[file->id] ||
                !section_is_allocated(section) || !section->rule || section->rule->output != output)
                continue;
            put_columns(walk, "", NO_NUMBER, section->size, 2);
            put_cell(walk->printer, STYLE_PLAIN, file_text(walk->printer, file), walk->file_width);
            put_rest(walk, STYLE_PLAIN, text_format("  %s is thrown away", section->name));
        }
    }
}

static bool is_only_in_file(const struct output_section *output)
{
    return !output->is_dropped && !output_has(output, TRAIT_ALLOCATED) && !output->address;
}

static void tell_output(struct walk *walk, const struct output_section *output)
{
    struct span span = output_span(output);
    if (is_only_in_file(output) || output->is_ruled_out ||
        (output->is_ignored &&
         (!span.source || walk->printer->link->uses_default_script ||
          text_starts_with(output->name, ".debug") || text_starts_with(output->name, ".stab"))))
        return;
    put_char(walk->printer->out, '\n');
    if (output->is_discard) {
        tell_discarded(walk, output);
        return;
    }
    const char *place = span.source ? cite(walk, span, 0) : "(orphan)";
    if (output->is_ignored) {
        put_columns(walk, place, NO_NUMBER, NO_NUMBER, 0);
        put_rest(walk, STYLE_PLAIN, text_format("%s is empty, and left out", output->name));
        return;
    }
    put_columns(walk, place, output->address, output->size, 0);
    put_rest(walk, STYLE_STRONG, output_text(walk->printer->link, output));
    tell_addresses(walk, output);
    FOR_EACH_STEP (step, output->body) {
        if (step->kind == STEP_INPUTS)
            tell_inputs(walk, step);
        else
            tell_statement(walk, step, 1);
    }
}

static void measure_columns(struct walk *walk)
{
    struct printer *printer = walk->printer;
    walk->place_width = width_of("(orphan)");
    FOR_EACH_STEP (step, printer->link->plan) {
        const struct step *last = step->kind == STEP_OUTPUT ? step->output->body.last : NULL;
        last = last && last->statement ? last : step;
        if (last->statement)
            walk->place_width =
                widened(walk->place_width, line_text(last->statement->span), WIDEST_PLACE);
    }
    walk->is_folded = NEW_ARRAY(bool, printer->link->file_count);
    FOR_EACH (file, printer->link->files) {
        bool is_folded = walk->is_folded[file->id] = file_is_folded(printer, file);
        walk->file_width = widened(walk->file_width,
                                   is_folded && file->library ? library_label(file->library)
                                                              : file_text(printer, file),
                                   WIDEST_FILE);
    }
}

static void tell_regions(struct walk *walk)
{
    FOR_EACH (region, walk->printer->link->regions) {
        if (!region->statement)
            continue;
        put_columns(walk, line_text(region->statement->span), region->origin,
                    region->length < 100000000 ? region->length : NO_NUMBER, 0);
        put_rest(walk, STYLE_PLAIN, text_format("the memory region %s", region->name));
    }
}

void explain_layout(struct printer *printer)
{
    const struct link *link = printer->link;
    put_heading(printer, "Layout: follow the script, and give each section its address");
    if (!require_stage(printer, STAGE_LAID_OUT))
        return;
    if (link->uses_default_script)
        put_line(printer,
                 "No -T names a script, so this is the built-in one: --print-script shows it.");
    struct walk walk = {printer};
    measure_columns(&walk);
    put_char(printer->out, '\n');
    put_cell(printer, STYLE_PLAIN, "line", walk.place_width);
    fprintf(printer->out, "  %-*s%*s\n", ADDRESS_WIDTH, "address", BYTES_WIDTH, "bytes");
    tell_regions(&walk);
    FOR_EACH_STEP (step, link->plan) {
        if (step->kind == STEP_OUTPUT)
            tell_output(&walk, step->output);
        else if (step->kind != STEP_INSERT)
            tell_statement(&walk, step, 0);
    }
    printer->indent = 2;
    printer->label_width = 0;
    struct list list = {printer, ""};
    FOR_EACH (output, link->outputs) {
        if (!is_only_in_file(output))
            continue;
        if (!list.count)
            put_text(printer->out, "\nOnly for tools such as the debugger, and in no memory:\n");
        list_add(&list, output->name);
    }
    list_end(&list);
}
