#include "elfdump/page/cell.h"

#include <libiberty/demangle.h>

struct cell cell_of_text(const char *text)
{
    uint32_t length = text ? strlen(text) : 0;
    if (text_is_plain_ascii(text, length))
        return (struct cell){text, length, length};
    struct cell cell = {text_printable(text)};
    for (; cell.text[cell.length]; cell.length++)
        cell.width +=
            (cell.text[cell.length] & 0xc0) != 0x80; /* UTF-8 continuations take no room */
    return cell;
}

struct gathered {
    char *room;
    size_t length;
};

static void gather(const char *text, size_t length, void *context)
{
    struct gathered *gathered = context;
    if (gathered->length + length <= CELL_ROOM)
        memcpy(gathered->room + gathered->length, text, length);
    gathered->length += length;
}

/* Demangling is most of the time that a C++ symbol table takes. Each name is wanted only for its
 * own row, so it is made in `room` if it can be, and is not kept as text_demangled would keep it.
 */
struct cell cell_of_symbol(const char *name, char room[CELL_ROOM])
{
    struct gathered plain = {room};
    if (!name || name[0] != '_' || name[1] != 'Z' ||
        !cplus_demangle_v3_callback(name, DMGL_PARAMS | DMGL_ANSI, gather, &plain))
        return cell_of_text(name);
    if (plain.length <= CELL_ROOM && text_is_plain_ascii(room, plain.length))
        return (struct cell){room, plain.length, plain.length};
    return cell_of_text(text_demangled(name));
}

static const char *joined(const string_vector *names)
{
    string_vector shown = {0};
    size_t size = 1;
    FOR_EACH (name, *names) {
        VECTOR_PUSH(&shown, text_demangled(name));
        size += strlen(VECTOR_LAST(shown)) + 2;
    }
    char *text = arena_allocate(size), *end = text;
    FOR_EACH (name, shown)
        end = stpcpy(stpcpy(end, name_index ? ", " : ""), name);
    return text;
}

static const char *change_text(uint64_t change)
{
    if ((int64_t)change < 0)
        return text_format("-%s", text_grouped(-change));
    return change ? text_format("+%s", text_grouped(change)) : "0";
}

struct cell cell_of_rare_value(const struct value *value)
{
    static const char bar[BAR_WIDTH + 1] = "########################";
    switch (value->kind) {
    case VALUE_BYTES: return cell_of_text(text_grouped(value->number));
    case VALUE_CHANGE: return cell_of_text(change_text(value->number));
    case VALUE_BAR: return cell_of_text(bar + BAR_WIDTH - value->number);
    case VALUE_NAMES: return cell_of_text(joined(value->names));
    default: return (struct cell){0};
    }
}
