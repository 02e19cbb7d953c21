/* The text form of a page: headings, fields and tables. */
#include "elfdump/page.h"

enum {
    INDENT = 2,
    COLUMN_GAP = 2,
    LABEL_WIDTH = 18,
    WIDEST_COLUMN = 48, /* a longer cell pushes its own row aside, and no other */
    LINE_WIDTH = 100,
};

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
    return (struct value){VALUE_BAR, .number = length ? length * (part > 0) : 1};
}

static const char *name_text(const char *name)
{
    return text_printable(text_demangled(name));
}

static const char *joined(const string_vector *names)
{
    string_vector shown = {0};
    size_t size = 1;
    FOR_EACH (name, *names) {
        VECTOR_PUSH(&shown, name_text(name));
        size += strlen(VECTOR_LAST(shown)) + 2;
    }
    char *text = arena_allocate(size), *end = text;
    FOR_EACH (name, shown)
        end = stpcpy(stpcpy(end, name_index ? ", " : ""), name);
    return text;
}

/* Brings a value down to VALUE_NUMBER, VALUE_HEX, or text that is safe to print. */
static struct value simplified(struct value value)
{
    static const char bar[BAR_WIDTH + 1] = "########################";
    switch (value.kind) {
    case VALUE_NUMBER:
    case VALUE_HEX: return value;
    case VALUE_NONE: return WORD("");
    case VALUE_WORD:
    case VALUE_FLAG: return WORD(value.text ? value.text : "");
    case VALUE_TEXT: return WORD(value.text ? text_printable(value.text) : "");
    case VALUE_SYMBOL: return WORD(value.text ? name_text(value.text) : "");
    case VALUE_BYTES: return WORD(text_grouped(value.number));
    case VALUE_BAR: return WORD(bar + BAR_WIDTH - value.number);
    case VALUE_NAMES: return WORD(joined(value.names));
    case VALUE_CHANGE: break;
    }
    bool is_negative = (int64_t)value.number < 0;
    return WORD(text_format("%s%s",
                            is_negative    ? "-"
                            : value.number ? "+"
                                           : "",
                            text_grouped(is_negative ? -value.number : value.number)));
}

static int width_of(struct value simple)
{
    int width = 0;
    if (simple.kind == VALUE_WORD) {
        for (const char *at = simple.text; *at; at++)
            width += (*at & 0xc0) != 0x80; /* UTF-8 continuation bytes take no room */
    } else if (simple.kind == VALUE_NUMBER) {
        do
            width++;
        while (simple.number /= 10);
    } else {
        width = (67 - __builtin_clzll(simple.number | 1)) / 4;
        width = 2 + (width > simple.digits ? width : simple.digits);
    }
    return width;
}

static void put_simple(FILE *out, struct value simple)
{
    if (simple.kind == VALUE_WORD) {
        put_text(out, simple.text);
    } else if (simple.kind == VALUE_NUMBER) {
        put_decimal(out, simple.number, 0);
    } else {
        put_char(out, '0');
        put_char(out, 'x');
        put_hex(out, simple.number, simple.digits);
    }
}

void page_gap(struct page *page)
{
    if (page->is_started)
        put_char(page->out, '\n');
}

void page_heading(struct page *page, const char *pattern, ...)
{
    if (page->is_json)
        return;
    va_list arguments;
    va_start(arguments, pattern);
    page_gap(page);
    fprintf(page->out, page->has_colour ? "\033[1m%s\033[0m\n" : "%s\n",
            text_printable(text_vformat(pattern, arguments)));
    va_end(arguments);
    page->is_started = true;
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
        const char *shown = name_text(name);
        int width = width_of(WORD(shown)) + 2;
        if (name_index && column + width > LINE_WIDTH) {
            fprintf(out, ",\n%*s", start, "");
            column = start;
        } else if (name_index) {
            put_text(out, ", ");
        }
        put_text(out, shown);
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
    if (value.kind != VALUE_NAMES && !width_of(value = simplified(value)))
        return;
    fprintf(page->out, "%*s%-*s", INDENT, "", LABEL_WIDTH, label);
    if (value.kind == VALUE_NAMES)
        put_wrapped(page->out, value.names);
    else
        put_simple(page->out, value);
    if (remark)
        fprintf(page->out, " %s", text_printable(remark));
    put_char(page->out, '\n');
    page->is_started = true;
}

void page_begin_table(struct page *page, const char *key, const struct column *columns, int count,
                      uint64_t limit)
{
    page_open_list(page, key);
    struct value *waiting = page->table.waiting;
    if (!waiting && !page->is_json)
        waiting = NEW_ARRAY(struct value, ROWS_MEASURED * MOST_COLUMNS);
    page->table = (struct table){columns, count, .limit = limit, .waiting = waiting};
}

/* Spaces are owed until something follows them, so that no line ends in one. */
static void put_row(const struct page *page, const struct value *row)
{
    const struct table *table = &page->table;
    int owed = INDENT;
    for (int i = 0; i < table->column_count; i++) {
        if (!table->widths[i])
            continue;
        int width = width_of(row[i]), spare = table->widths[i] - width;
        if (table->to_right[i]) {
            owed += spare;
            spare = 0;
        }
        if (width) {
            put_spaces(page->out, owed > 1 ? owed : 1);
            put_simple(page->out, row[i]);
            owed = owed > 1 ? 0 : owed - 1;
        }
        owed += spare + COLUMN_GAP;
    }
    put_char(page->out, '\n');
}

/* Settles the widths. A column that is blank from top to bottom is left out. */
static void put_waiting_rows(struct page *page, uint64_t count, bool more_follow)
{
    struct table *table = &page->table;
    struct value labels[MOST_COLUMNS];
    bool has_labels = false;
    for (int i = 0; i < table->column_count; i++) {
        const struct column *column = &table->columns[i];
        labels[i] = WORD(column->label ? column->label : "");
        int widest = more_follow ? column->least_width + 1 : 0;
        for (uint64_t row = 0; row < count; row++) {
            int width = width_of(table->waiting[row * table->column_count + i]);
            width = width < WIDEST_COLUMN ? width : WIDEST_COLUMN;
            widest = width > widest ? width : widest;
        }
        if (column->label && widest)
            table->widths[i] = widest > width_of(labels[i]) ? widest : width_of(labels[i]);
        has_labels |= labels[i].text[0] != 0;
    }
    if (has_labels)
        put_row(page, labels);
    for (uint64_t row = 0; row < count; row++)
        put_row(page, &table->waiting[row * table->column_count]);
    page->is_started = true;
}

void page_add_row(struct page *page, const struct value *row)
{
    struct table *table = &page->table;
    uint64_t number = table->row_count++;
    if (page->is_json) {
        json_row(page, row);
        return;
    }
    if (table->limit && number >= table->limit)
        return;
    if (number == ROWS_MEASURED)
        put_waiting_rows(page, number, true);
    struct value *kept = &table->waiting[number < ROWS_MEASURED ? number * table->column_count : 0];
    for (int i = 0; i < table->column_count; i++) {
        kept[i] = table->columns[i].label ? simplified(row[i]) : WORD("");
        table->to_right[i] |= row[i].kind >= VALUE_NUMBER && row[i].kind <= VALUE_HEX;
    }
    if (number >= ROWS_MEASURED)
        put_row(page, kept);
}

void page_end_table(struct page *page)
{
    page_close(page);
    struct table *table = &page->table;
    uint64_t shown =
        table->limit && table->limit < table->row_count ? table->limit : table->row_count;
    if (!page->is_json && shown && shown <= ROWS_MEASURED)
        put_waiting_rows(page, shown, false);
    if (shown < table->row_count)
        page_say(page, "... and %s more (--json has them all)",
                 text_grouped(table->row_count - shown));
}
