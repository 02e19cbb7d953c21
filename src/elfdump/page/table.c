/* Tables as text. The first rows wait until their columns are measured; the rest follow at once. */
#include "elfdump/page/cell.h"

enum {
    COLUMN_GAP = 2,
    WIDEST_COLUMN = 48, /* a longer cell pushes its own row aside, and no other */
    LONGEST_COPY = 64,  /* of one cell; a longer one is written out by itself */
    ROW_ROOM = 2 * MOST_COLUMNS * (LONGEST_COPY + WIDEST_COLUMN + COLUMN_GAP) + INDENT + 1,
};

void page_begin_table(struct page *page, const char *key, const struct column *columns, int count,
                      uint64_t limit)
{
    page_open_list(page, key);
    struct value *waiting = page->table.waiting;
    if (!waiting && !page->is_json)
        waiting = NEW_ARRAY(struct value, ROWS_MEASURED * MOST_COLUMNS);
    page->table = (struct table){columns, count, .limit = limit, .waiting = waiting};
}

/* The cells are copied onto a line of spaces, which ends with the last one that is not blank. */
static void put_row(const struct page *page, const struct value *row)
{
    const struct table *table = &page->table;
    char line[ROW_ROOM], room[CELL_ROOM], *end = line;
    memset(line, ' ', table->width);
    int owed = INDENT; /* spaces before the next column; less if a cell was too wide */
    for (int i = 0; i < table->column_count; i++) {
        int width = table->widths[i];
        if (!width)
            continue;
        struct cell cell = cell_of(&row[i], room);
        int spare = width - (int)cell.width, before = table->to_right[i] ? spare : 0;
        if (cell.length) {
            int spaces = owed + before > 1 ? owed + before : 1;
            owed -= spaces;
            end += spaces;
            if (cell.length > LONGEST_COPY) {
                fwrite_unlocked(line, 1, end - line, page->out);
                fwrite_unlocked(cell.text, 1, cell.length, page->out);
                end = memset(line, ' ', end - line);
            } else {
                end = mempcpy(end, cell.text, cell.length);
            }
            if (spare < 0 || cell.length != cell.width)
                memset(end, ' ', table->width);
        }
        owed += spare + COLUMN_GAP;
    }
    *end++ = '\n';
    fwrite_unlocked(line, 1, end - line, page->out);
}

static void measure_column(struct table *table, int i, uint64_t count, bool more_follow)
{
    uint32_t widest = more_follow ? table->columns[i].least_width + 1 : 0;
    for (uint64_t row = 0; row < count; row++) {
        char room[CELL_ROOM];
        const struct value *value = &table->waiting[row * table->column_count + i];
        uint32_t width = cell_of(value, room).width;
        widest = width > widest ? width : widest;
        table->to_right[i] |= value->kind >= VALUE_NUMBER && value->kind <= VALUE_HEX;
    }
    uint32_t label_width = strlen(table->columns[i].label);
    if (widest) /* a column that is blank from top to bottom is left out */
        table->widths[i] = (int)(widest < label_width     ? label_width
                                 : widest < WIDEST_COLUMN ? widest
                                                          : WIDEST_COLUMN);
    table->width += table->widths[i] + COLUMN_GAP;
}

static void put_waiting_rows(struct page *page, uint64_t count, bool more_follow)
{
    struct table *table = &page->table;
    struct value labels[MOST_COLUMNS];
    bool has_labels = false;
    table->width = INDENT;
    for (int i = 0; i < table->column_count; i++) {
        labels[i] = WORD(table->columns[i].label);
        if (labels[i].text)
            measure_column(table, i, count, more_follow);
        has_labels |= labels[i].text && labels[i].text[0];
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
    } else if (number < ROWS_MEASURED) {
        memcpy(&table->waiting[number * table->column_count], row,
               table->column_count * sizeof *row);
    } else if (!table->limit) {
        if (number == ROWS_MEASURED)
            put_waiting_rows(page, number, true);
        put_row(page, row);
    }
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
