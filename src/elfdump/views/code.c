/* -d and --source: the code, in the tab-separated columns of objdump -d. */
#include <inttypes.h>

#include "elfdump/code/listing.h"
#include "elfdump/file/source_text.h"
#include "elfdump/views/view.h"

struct printer {
    struct page *page;
    struct listing listing;
    bool with_source;
    struct source_position position; /* of the instruction before */
};

/* Of aliases the listing shows a few: a default handler can have a hundred. */
enum { MOST_ALIASES = 3 };

static void print_labels(struct page *page, const struct elf_file *file, struct label *labels,
                         uint32_t count)
{
    FILE *out = page->out;
    put_char(out, '\n');
    put_hex(out, labels->address, file->address_digits);
    put_text(out, page->has_colour ? " <\033[1m" : " <");
    put_text(out, label_text(labels));
    put_text(out, page->has_colour ? "\033[0m>:" : ">:");
    for (uint32_t i = 1; i < count && i <= MOST_ALIASES; i++) {
        put_text(out, i == 1 ? "\t@ also " : ", ");
        put_text(out, label_text(&labels[i]));
    }
    if (count > MOST_ALIASES + 1)
        fprintf(out, " and %u more", count - MOST_ALIASES - 1);
    put_char(out, '\n');
}

static void print_line(FILE *out, uint64_t address, const struct line *line)
{
    put_spaces(out, 8 - (67 - __builtin_clzll(address | 1)) / 4);
    put_hex(out, address, 1);
    put_char(out, ':');
    put_char(out, '\t');
    put_padded(out, line->encoding, 10);
    put_char(out, '\t');
    put_text(out, line->mnemonic);
    if (line->operands[0] || line->comment) {
        put_char(out, '\t');
        put_text(out, line->operands);
    }
    if (line->comment) {
        put_text(out, "\t@ ");
        put_text(out, line->comment);
    }
    put_char(out, '\n');
}

/* True if this instruction is the first of a run that came from one line. */
static bool starts_source_line(struct printer *printer, const struct instruction *instruction)
{
    struct source_position position, *before = &printer->position;
    if (!printer->with_source || instruction->state == STATE_DATA ||
        !source_lines_find(file_lines(printer->listing.file), printer->listing.section->index,
                           instruction->address, &position) ||
        (position.line == before->line && text_equal(position.path, before->path)))
        return false;
    *before = position;
    return true;
}

static void show_instruction(struct printer *printer, const struct instruction *instruction,
                             struct label *labels, uint32_t label_count)
{
    struct page *page = printer->page;
    struct line line;
    listing_annotate(&printer->listing, instruction, &line);
    if (labels)
        printer->position.line = 0;
    const char *place = NULL, *text = NULL;
    if (starts_source_line(printer, instruction)) {
        place = source_place_text(&printer->position);
        text = source_line_text(printer->listing.file, &printer->position);
    }
    if (page->is_json) {
        page_row(page, NUMBER(instruction->address), labels ? SYMBOL(labels->symbol->name) : NONE,
                 WORD(line.encoding), WORD(line.mnemonic), TEXT(line.operands), TEXT(line.comment),
                 instruction->reference && !line.relocation ? NUMBER(instruction->target) : NONE,
                 WORD(line.relocation ? relocation_type_text(line.relocation) : NULL), TEXT(place),
                 TEXT(text));
        return;
    }
    if (labels)
        print_labels(page, printer->listing.file, labels, label_count);
    if (place)
        fprintf(page->out, page->has_colour ? "\033[36m%s%s%s\033[0m\n" : "%s%s%s\n",
                text_printable(place), text ? "  " : "", text ? text_printable(text) : "");
    print_line(page->out, instruction->address, &line);
}

static void show_range(const struct request *request, struct decoder *decoder,
                       const struct section *section, uint64_t start, uint64_t end)
{
    static const struct column columns[] = {
        {"address"}, {"label"},  {"encoding"},   {"mnemonic"}, {"operands"},
        {"comment"}, {"target"}, {"relocation"}, {"source"},   {"source_text"}};
    struct page *page = request->page;
    struct printer printer = {page, listing_open(request->file, section, decoder),
                              request->with_source};
    listing_seek(&printer.listing, start, end);
    page_heading(page, "Disassembly of section %s:", section->name);
    page_open(page, NULL);
    page_fact(page, "section", TEXT(section->name));
    page_fact(page, "section_index", NUMBER(section->index));
    page_table(page, "lines", columns);
    label_vector labels = map_labels(request->file, section);
    uint32_t next = labels_below(labels, start);
    for (struct instruction instruction; listing_next(&printer.listing, &instruction);) {
        uint32_t first = next;
        while (next < labels.count && labels.items[next].address <= instruction.address)
            next++;
        show_instruction(&printer, &instruction, next > first ? &labels.items[first] : NULL,
                         next - first);
    }
    page_end_table(page);
    page_close(page);
}

static bool show_function(const struct request *request, struct decoder *decoder, const char *name)
{
    bool is_found = false;
    FOR_EACH (section, request->file->sections) {
        label_vector labels = map_labels(request->file, section);
        for (uint32_t i = 0; section_is_code(section) && i < labels.count; i++) {
            struct label *label = &labels.items[i];
            if (!label_is_called(label, name))
                continue;
            uint32_t next = labels_below(labels, label->address + 1), later = next;
            while (later < labels.count && labels.items[later].symbol->type == STT_NOTYPE &&
                   labels.items[later].symbol->binding == STB_LOCAL)
                later++;
            show_range(request, decoder, section, label->address,
                       label->symbol->size    ? label->address + label->symbol->size
                       : later < labels.count ? labels.items[later].address
                                              : UINT64_MAX);
            is_found = true;
            i = next - 1;
        }
    }
    return is_found;
}

void view_code(const struct request *request)
{
    struct elf_file *file = request->file;
    struct decoder *decoder = decoder_open(file);
    page_open_list(request->page, "disassembly");
    bool has_shown = false;
    FOR_EACH (name, request->arguments) {
        if (show_function(request, decoder, name))
            has_shown = request->found[name_index] = true;
    }
    FOR_EACH (section, file->sections) {
        if (section_is_code(section) && !request->arguments.count) {
            show_range(request, decoder, section, section_start(file, section), UINT64_MAX);
            has_shown = true;
        }
    }
    page_close(request->page);
    if (!has_shown && !request->arguments.count)
        page_heading(request->page, "No code");
    if (has_shown && request->with_source && !file_lines(file))
        report_warning(file->diagnostics, "%s: no source lines: compile with -g", file->name);
    decoder_close(decoder);
}
