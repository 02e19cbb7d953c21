/* The text form of a page: headings, sentences and fields. */
#include "elfdump/page/cell.h"

enum { LABEL_WIDTH = 18, LINE_WIDTH = 100 };

const char *counted(uint64_t count, const char *noun)
{
    return text_format("%s %s%s", text_grouped(count), noun, count == 1 ? "" : "s");
}

const char *hex_text(const uint8_t *bytes, size_t count, size_t group)
{
    char *text = arena_allocate(count * 3 + 1), *end = text;
    for (size_t i = 0; i < count; i++) {
        if (i && i % group == 0)
            *end++ = ' ';
        *end++ = "0123456789abcdef"[bytes[i] >> 4];
        *end++ = "0123456789abcdef"[bytes[i] & 15];
    }
    return text;
}

struct value page_bar(uint64_t part, uint64_t whole)
{
    uint64_t length =
        part < whole ? (uint64_t)((double)part / (double)whole * BAR_WIDTH) : BAR_WIDTH;
    return (struct value){VALUE_BAR, .number = length ? length : 1};
}

void page_gap(struct page *page)
{
    if (page->is_started)
        put_char(page->out, '\n');
}

static void put_heading(struct page *page, const char *text)
{
    page_gap(page);
    fprintf(page->out, page->has_colour ? "\033[1m%s\033[0m\n" : "%s\n", text_printable(text));
    page->is_started = true;
}

void page_put_title(struct page *page)
{
    if (page->title && !page->is_json)
        put_heading(page, text_format("==== %s ====", page->title));
    page->title = NULL;
}

void page_heading(struct page *page, const char *pattern, ...)
{
    if (page->is_json)
        return;
    va_list arguments;
    va_start(arguments, pattern);
    page_put_title(page);
    put_heading(page, text_vformat(pattern, arguments));
    va_end(arguments);
}

void page_say(struct page *page, const char *pattern, ...)
{
    if (page->is_json)
        return;
    va_list arguments;
    va_start(arguments, pattern);
    fprintf(page->out, "%*s%s\n", INDENT, "", text_printable(text_vformat(pattern, arguments)));
    va_end(arguments);
    page->is_started = true;
}

/* Names may hold spaces, so they are parted by commas, and a line breaks only between two. */
static void put_wrapped(FILE *out, const string_vector *names)
{
    int start = INDENT + LABEL_WIDTH, column = start;
    FOR_EACH (name, *names) {
        struct cell cell = cell_of_text(text_demangled(name));
        int width = (int)cell.width + 2;
        if (name_index && column + width > LINE_WIDTH) {
            fprintf(out, ",\n%*s", start, "");
            column = start;
        } else if (name_index) {
            put_text(out, ", ");
        }
        put_text(out, cell.text);
        column += width;
    }
    if (!names->count)
        put_text(out, "(none)");
}

void page_field(struct page *page, const char *key, const char *label, struct value value,
                const char *remark)
{
    if (page->is_json) {
        page_fact(page, key, value);
        return;
    }
    char room[CELL_ROOM];
    struct cell cell = cell_of(value.kind == VALUE_NAMES ? &NONE : &value, room);
    if (value.kind != VALUE_NAMES && !cell.length)
        return;
    fprintf(page->out, "%*s%-*s", INDENT, "", LABEL_WIDTH, label);
    if (value.kind == VALUE_NAMES)
        put_wrapped(page->out, value.names);
    else
        fwrite(cell.text, 1, cell.length, page->out);
    if (remark)
        fprintf(page->out, " %s", text_printable(remark));
    put_char(page->out, '\n');
    page->is_started = true;
}
