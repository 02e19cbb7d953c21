/* The JSON form of a page. Jansson encodes the strings. The brackets round them are written here,
 * as they come, because a tree of a large disassembly would take hundreds of megabytes.
 */
#include <jansson.h>

#include "elfdump/page/page.h"

static void put_string(FILE *out, const char *text)
{
    json_t *string = json_string_nocheck(text_printable(text));
    json_dumpf(string, out, JSON_ENCODE_ANY);
    json_decref(string);
}

static void put_names(FILE *out, const string_vector *names)
{
    put_char(out, '[');
    FOR_EACH (name, *names) {
        put_text(out, name_index ? ", " : "");
        put_string(out, name);
    }
    put_char(out, ']');
}

static void put_value(FILE *out, struct value value)
{
    switch (value.kind) {
    case VALUE_NONE:
    case VALUE_BAR: put_text(out, "null"); break;
    case VALUE_WORD:
    case VALUE_TEXT:
    case VALUE_SYMBOL: value.text ? put_string(out, value.text) : put_text(out, "null"); break;
    case VALUE_NUMBER:
    case VALUE_BYTES:
    case VALUE_HEX: put_decimal(out, value.number, 0); break;
    case VALUE_CHANGE: fprintf(out, "%lld", (long long)value.number); break;
    case VALUE_FLAG: put_text(out, value.text ? "true" : "false"); break;
    case VALUE_NAMES: put_names(out, value.names); break;
    }
}

static void put_key(FILE *out, const char *key, const char *suffix)
{
    if (!key)
        return;
    put_char(out, '"');
    put_text(out, key);
    put_text(out, suffix);
    put_text(out, "\": ");
}

/* A program wants the name that the linker uses, so the C++ spelling gets a key of its own. */
static void put_member(FILE *out, const char *key, struct value value)
{
    put_key(out, key, "");
    put_value(out, value);
    const char *plain =
        value.kind == VALUE_SYMBOL && value.text ? text_demangled(value.text) : NULL;
    if (key && plain && plain != value.text) {
        put_text(out, ", ");
        put_key(out, key, "_demangled");
        put_string(out, plain);
    }
}

static void begin_line(struct page *page)
{
    if (page->depth)
        put_text(page->out, page->needs_comma ? ",\n" : "\n");
    put_spaces(page->out, page->depth);
    page->needs_comma = true;
}

static void open_bracket(struct page *page, const char *key, const char *brackets)
{
    if (!page->is_json)
        return;
    begin_line(page);
    put_key(page->out, key, "");
    put_char(page->out, brackets[0]);
    page->closers[page->depth++] = brackets[1];
    page->needs_comma = false;
}

void page_open(struct page *page, const char *key)
{
    open_bracket(page, key, "{}");
}

void page_open_list(struct page *page, const char *key)
{
    open_bracket(page, key, "[]");
}

void page_close(struct page *page)
{
    if (!page->is_json)
        return;
    page->depth--;
    if (page->needs_comma) {
        put_char(page->out, '\n');
        put_spaces(page->out, page->depth);
    }
    put_char(page->out, page->closers[page->depth]);
    if (!page->depth)
        put_char(page->out, '\n');
    page->needs_comma = true;
}

void page_fact(struct page *page, const char *key, struct value value)
{
    if (!page->is_json)
        return;
    begin_line(page);
    put_member(page->out, key, value);
}

void json_row(struct page *page, const struct value *row)
{
    begin_line(page);
    const char *separator = "{";
    for (int i = 0; i < page->table.column_count; i++) {
        if (!page->table.columns[i].key)
            continue;
        put_text(page->out, separator);
        put_member(page->out, page->table.columns[i].key, row[i]);
        separator = ", ";
    }
    put_char(page->out, '}');
}
