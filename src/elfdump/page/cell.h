/* A value as text. A symbol table has a million of these, so the common kinds are made inline. */
#ifndef ELFDUMP_CELL_H
#define ELFDUMP_CELL_H

#include "elfdump/page/page.h"

enum { INDENT = 2, CELL_ROOM = 512 };

/* Safe to print. */
struct cell {
    const char *text;
    uint32_t length; /* in bytes */
    uint32_t width;  /* in letters */
};

/* The same for the kinds that cell_of does not make itself, and for text from a file. */
struct cell cell_of_rare_value(const struct value *value);
struct cell cell_of_text(const char *text);
struct cell cell_of_symbol(const char *name, char room[CELL_ROOM]);

/* A number is written into `room`, backwards from its end, and has no zero byte after it. */
static inline struct cell cell_of(const struct value *value, char room[CELL_ROOM])
{
    char *end = room + CELL_ROOM, *start = end;
    uint64_t number = value->number;
    switch (value->kind) {
    case VALUE_BYTES:
        if (number >= 1000)
            return cell_of_rare_value(value);
        __attribute__((fallthrough));
    case VALUE_NUMBER:
        do
            *--start = (char)('0' + number % 10);
        while (number /= 10);
        break;
    case VALUE_HEX:
        for (const char *least = end - value->digits; number || start > least; number >>= 4)
            *--start = "0123456789abcdef"[number & 15];
        *--start = 'x';
        *--start = '0';
        break;
    case VALUE_WORD:
    case VALUE_FLAG: {
        uint32_t length = value->text ? strlen(value->text) : 0;
        return (struct cell){value->text, length, length};
    }
    case VALUE_TEXT: return cell_of_text(value->text);
    case VALUE_SYMBOL: return cell_of_symbol(value->text, room);
    default: return cell_of_rare_value(value);
    }
    return (struct cell){start, end - start, end - start};
}

#endif
