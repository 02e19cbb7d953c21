/* The look that all explanations share: headings, labelled rows, and lists that wrap.
 *
 * Names come from the user's files, so all that is printed here goes through text_printable.
 */
#ifndef LINKER_EXPLAIN_PRINTER_H
#define LINKER_EXPLAIN_PRINTER_H

#include "linker/facts/facts.h"

enum { PAGE_WIDTH = 100 };

struct printer {
    FILE *out;
    const struct link *link;
    struct facts *facts;
    bool has_colour;
    bool has_printed;        /* so the next heading needs a blank line above it */
    int indent, label_width; /* of rows and lists */

    /* Source lines are slow to find, so they are shown for only so many files. */
    struct name_table files_with_lines;
};

enum style { STYLE_PLAIN, STYLE_STRONG, STYLE_LABEL, STYLE_BAD };

/* The columns that printable text takes. */
int width_of(const char *text);

/* A column's width once it holds the text too. A text wider than `most` is left to stick out. */
int widened(int width, const char *text, int most);

/* Padded to `width` columns. Returns how many it took. */
int put_cell(struct printer *printer, enum style style, const char *text, int width);

/* With commas, and ending in column `width`. */
void put_number(struct printer *printer, uint64_t number, int width);
void put_address(struct printer *printer, uint64_t address);

/* Each of these ends its line, and wraps if that is too long. */
PRINTF_LIKE(2, 3) void put_heading(struct printer *printer, const char *pattern, ...);
PRINTF_LIKE(2, 3) void put_line(struct printer *printer, const char *pattern, ...);
PRINTF_LIKE(3, 4)
void put_row(struct printer *printer, const char *label, const char *pattern, ...);
void put_plain_row(struct printer *printer, const char *label, const char *text);

/* The start of a row, for a caller that writes the rest. */
void put_label(struct printer *printer, const char *label);

/* A row of names. Start with {printer, label, limit}. An empty list prints nothing. */
struct list {
    struct printer *printer;
    const char *label;
    uint32_t limit; /* past so many, the rest are only counted; 0 for no limit */
    uint32_t count;
    int column;
};

void list_add(struct list *list, const char *text);
void list_end(struct list *list);

/* Returns false, having said so, if the link failed before it got there. */
bool require_stage(struct printer *printer, enum stage stage);

#endif
