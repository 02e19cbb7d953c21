/* One description of a view, two forms of output.
 *
 * A view states each fact once, with a key for programs and a label for people. The page turns
 * that into aligned text or into JSON, so the two cannot drift apart. Both are written as they
 * come: a listing of a million lines takes no more memory than a short one.
 */
#ifndef ELFDUMP_PAGE_H
#define ELFDUMP_PAGE_H

#include "support/text.h"
#include "support/vector.h"

struct value {
    enum {
        VALUE_NONE,   /* blank, or null */
        VALUE_WORD,   /* our own text: ASCII, so it needs no check */
        VALUE_TEXT,   /* text from a file */
        VALUE_SYMBOL, /* the same, and demangled */
        VALUE_NUMBER,
        VALUE_BYTES,  /* a number, with its thousands marked */
        VALUE_CHANGE, /* a number with its sign */
        VALUE_HEX,
        VALUE_FLAG,  /* a word, or blank; true or false */
        VALUE_BAR,   /* a share of BAR_WIDTH, drawn */
        VALUE_NAMES, /* a list of sections or symbols */
    } kind;
    int digits; /* of VALUE_HEX */
    union {
        uint64_t number;
        const char *text; /* may be NULL, which is as VALUE_NONE */
        const string_vector *names;
    };
};

enum { BAR_WIDTH = 24 };

#define NONE ((struct value){VALUE_NONE})
#define WORD(word) ((struct value){VALUE_WORD, .text = (word)})
#define TEXT(string) ((struct value){VALUE_TEXT, .text = (string)})
#define SYMBOL(name) ((struct value){VALUE_SYMBOL, .text = (name)})
#define NUMBER(count) ((struct value){VALUE_NUMBER, .number = (count)})
#define BYTES(count) ((struct value){VALUE_BYTES, .number = (count)})
#define CHANGE(count) ((struct value){VALUE_CHANGE, .number = (count)})
#define HEX(bits, width) ((struct value){VALUE_HEX, (width), .number = (bits)})
#define FLAG(is_set, word) ((struct value){VALUE_FLAG, .text = (is_set) ? (word) : NULL})
#define NAMES(list) ((struct value){VALUE_NAMES, .names = (list)})

struct value page_bar(uint64_t part, uint64_t whole);

struct column {
    const char *key;   /* NULL: not in the JSON */
    const char *label; /* NULL: not in the text */
    int least_width;   /* keeps a table straight that is too long to be measured first */
};

enum { MOST_COLUMNS = 12, ROWS_MEASURED = 64, DEEPEST_JSON = 16 };

/* Rows wait here until the width of each column is known. */
struct table {
    const struct column *columns;
    int column_count;
    uint64_t row_count;
    uint64_t limit; /* the text leaves out the rows past this; at most ROWS_MEASURED; 0: none */
    struct value *waiting;
    int widths[MOST_COLUMNS]; /* 0 for a column that is left out */
    bool to_right[MOST_COLUMNS];
    int width; /* of all of them, with the gaps */
};

struct page {
    FILE *out;
    bool is_json;
    bool has_colour;
    bool is_started;   /* text has been written, so a heading needs a blank line before it */
    const char *title; /* of a file; it waits until there is something to put under it */
    struct table table;

    int depth;                  /* of open JSON objects and lists */
    char closers[DEEPEST_JSON]; /* what ends each of them */
    bool needs_comma;
};

/* These shape the JSON and do nothing to the text. Inside a list, `key` is NULL. */
void page_open(struct page *page, const char *key);
void page_open_list(struct page *page, const char *key);
void page_close(struct page *page);
void page_fact(struct page *page, const char *key, struct value value);

/* These write text and do nothing to the JSON. A sentence must hold no fact that is only there. */
PRINTF_LIKE(2, 3) void page_heading(struct page *page, const char *pattern, ...);
PRINTF_LIKE(2, 3) void page_say(struct page *page, const char *pattern, ...);
void page_gap(struct page *page);

/* Writes the waiting title, if there is one. A heading does so by itself. */
void page_put_title(struct page *page);

/* A line of its own: label, value and, unless it is NULL, a remark. Nothing for a blank value. */
void page_field(struct page *page, const char *key, const char *label, struct value value,
                const char *remark);

/* Rows may be written as late as the end of the table, so what they point to must last until then.
 */
void page_begin_table(struct page *page, const char *key, const struct column *columns, int count,
                      uint64_t limit);
void page_add_row(struct page *page, const struct value *row);
void page_end_table(struct page *page);

#define page_table(page, key, columns) page_begin_table(page, key, columns, COUNT_OF(columns), 0)
#define page_short_table(page, key, columns, limit)                                                \
    page_begin_table(page, key, columns, COUNT_OF(columns), limit)
#define page_row(page, ...) page_add_row(page, (const struct value[]){__VA_ARGS__})

/* "1 section", "1,200 sections" */
const char *counted(uint64_t count, const char *noun);

/* Two digits for each byte, with a space after every `group` of them. */
const char *hex_text(const uint8_t *bytes, size_t count, size_t group);

/* For table.c, from json.c. */
void json_row(struct page *page, const struct value *row);

#endif
