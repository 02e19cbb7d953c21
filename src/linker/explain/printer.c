#include "linker/explain/printer.h"

int width_of(const char *text)
{
    int width = 0;
    for (; *text; text++)
        width += (*text & 0xc0) != 0x80; /* all but the later bytes of a UTF-8 character */
    return width;
}

int widened(int width, const char *text, int most)
{
    int needed = width_of(text);
    return needed > width && needed <= most ? needed : width;
}

static void set_style(struct printer *printer, enum style style)
{
    static const char *const codes[] = {"\033[0m", "\033[1m", "\033[36m", "\033[1;31m"};
    if (printer->has_colour)
        put_text(printer->out, codes[style]);
}

/* Nearly every name is plain ASCII, which needs no escapes and takes a column for each byte. */
static const char *measure(const char *text, int *width)
{
    const char *end = text;
    while (*end >= ' ' && *end <= '~')
        end++;
    *width = (int)(end - text);
    if (*end) {
        text = text_printable(text);
        *width = width_of(text);
    }
    return text;
}

int put_cell(struct printer *printer, enum style style, const char *text, int width)
{
    int taken;
    text = measure(text, &taken);
    if (style && taken)
        set_style(printer, style);
    put_text(printer->out, text);
    if (style && taken)
        set_style(printer, STYLE_PLAIN);
    put_spaces(printer->out, width - taken);
    return taken > width ? taken : width;
}

void put_number(struct printer *printer, uint64_t number, int width)
{
    if (number < 1000) {
        put_decimal(printer->out, number, width);
        return;
    }
    put_number(printer, number / 1000, width - 4);
    put_char(printer->out, ',');
    for (unsigned unit = 100; unit; unit /= 10)
        put_char(printer->out, (char)('0' + number / unit % 10));
}

void put_address(struct printer *printer, uint64_t address)
{
    put_text(printer->out, "0x");
    put_hex(printer->out, address, 8);
}

/* Breaks at spaces. The line has reached `margin` already, and later lines start there too. */
static void put_wrapped(struct printer *printer, const char *text, int margin)
{
    size_t room = PAGE_WIDTH - margin;
    int width;
    text = measure(text, &width);
    for (size_t left = strlen(text); left > room;) {
        const char *space = memrchr(text, ' ', room + 1);
        space = space ? space : strchr(text + room, ' ');
        if (!space)
            break;
        const char *end = space, *rest = space + strspn(space, " ");
        while (end > text && end[-1] == ' ')
            end--;
        fwrite_unlocked(text, 1, end - text, printer->out);
        put_char(printer->out, '\n');
        put_spaces(printer->out, margin);
        left -= rest - text;
        text = rest;
    }
    put_text(printer->out, text);
}

void put_heading(struct printer *printer, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    if (printer->has_printed)
        put_char(printer->out, '\n');
    printer->has_printed = true;
    put_cell(printer, STYLE_STRONG, text_vformat(pattern, arguments), 0);
    put_char(printer->out, '\n');
    va_end(arguments);
}

void put_line(struct printer *printer, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    put_wrapped(printer, text_vformat(pattern, arguments), 0);
    put_char(printer->out, '\n');
    va_end(arguments);
}

void put_label(struct printer *printer, const char *label)
{
    put_spaces(printer->out, printer->indent);
    put_cell(printer, STYLE_LABEL, label, printer->label_width);
}

void put_plain_row(struct printer *printer, const char *label, const char *text)
{
    put_label(printer, label);
    put_wrapped(printer, text, printer->indent + printer->label_width);
    put_char(printer->out, '\n');
}

void put_row(struct printer *printer, const char *label, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    put_plain_row(printer, label, text_vformat(pattern, arguments));
    va_end(arguments);
}

static void list_put(struct list *list, const char *text)
{
    struct printer *printer = list->printer;
    int width;
    text = measure(text, &width);
    if (list->column && list->column + 2 + width <= PAGE_WIDTH) {
        put_spaces(printer->out, 2);
        list->column += 2;
    } else {
        if (list->column)
            put_char(printer->out, '\n');
        put_label(printer, list->column ? "" : list->label);
        list->column = printer->indent + printer->label_width;
    }
    put_text(printer->out, text);
    list->column += width;
}

void list_add(struct list *list, const char *text)
{
    if (list->count++ < list->limit || !list->limit)
        list_put(list, text);
}

void list_end(struct list *list)
{
    if (list->limit && list->count > list->limit)
        list_put(list, text_format("and %s more", text_grouped(list->count - list->limit)));
    if (list->count)
        put_char(list->printer->out, '\n');
}

bool require_stage(struct printer *printer, enum stage stage)
{
    if (printer->link->stage < stage)
        put_line(printer, "The link stopped at an error before this step.");
    return printer->link->stage >= stage;
}
