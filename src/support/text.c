#include "support/text.h"

#include <libiberty/demangle.h>
#include <stdlib.h>
#include <unistd.h>

#include "support/arena.h"

char *text_vformat(const char *pattern, va_list arguments)
{
    char first_try[256];
    va_list again;
    va_copy(again, arguments);
    /* NOLINTNEXTLINE(clang-analyzer-valist.Uninitialized): the caller started the list */
    size_t length = vsnprintf(first_try, sizeof first_try, pattern, arguments);
    char *text = arena_allocate(length + 1);
    if (length < sizeof first_try)
        memcpy(text, first_try, length);
    else
        vsnprintf(text, length + 1, pattern, again);
    va_end(again);
    return text;
}

char *text_format(const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    char *text = text_vformat(pattern, arguments);
    va_end(arguments);
    return text;
}

char *text_copy(const char *start, size_t length)
{
    return memcpy(arena_allocate(length + 1), start, length);
}

bool text_ends_with(const char *text, const char *suffix)
{
    size_t length = strlen(text), tail = strlen(suffix);
    return length >= tail && text_equal(text + length - tail, suffix);
}

const char *text_base_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *text_grouped(uint64_t number)
{
    if (number < 1000)
        return text_format("%u", (unsigned)number);
    return text_format("%s,%03u", text_grouped(number / 1000), (unsigned)(number % 1000));
}

const char *text_demangled(const char *name)
{
    char *plain =
        name[0] == '_' && name[1] == 'Z' ? cplus_demangle_v3(name, DMGL_PARAMS | DMGL_ANSI) : NULL;
    if (plain)
        name = text_copy(plain, strlen(plain));
    free(plain);
    return name;
}

bool text_has_one_of(const char *text, const char *const *words)
{
    for (; *words; words++) {
        if (strcasestr(text, *words))
            return true;
    }
    return false;
}

/* Looks at eight bytes at once. Adding 1 sets the top bit of 0x7f, and taking 0x20 away sets that
 * of a control byte; a byte that is not ASCII has it in one of the two results. */
bool text_is_plain_ascii(const char *text, size_t length)
{
    const uint64_t ones = 0x0101010101010101;
    uint64_t found = 0, bytes;
    for (size_t at = 0; length >= sizeof bytes && at < length; at += sizeof bytes) {
        size_t last = length - sizeof bytes; /* which may overlap the one before */
        memcpy(&bytes, text + (at < last ? at : last), sizeof bytes);
        found |= (bytes + ones) | (bytes - ones * ' ');
    }
    for (size_t at = 0; length < sizeof bytes && at < length; at++)
        found |= (uint8_t)(text[at] + 1) | (uint8_t)(text[at] - ' ');
    return !(found & ones * 0x80);
}

/* The length of the printable UTF-8 character at `at`, or 0 (Unicode 15, table 3-7). */
static int printable_length(const unsigned char *at)
{
    if (*at < 0x80)
        return *at >= ' ' && *at != 0x7f;
    int length = *at >= 0xf5 || *at < 0xc2 ? 0 : *at >= 0xf0 ? 4 : *at >= 0xe0 ? 3 : 2;
    uint32_t code = *at & (0x7f >> length);
    for (int i = 1; i < length; i++) {
        if ((at[i] & 0xc0) != 0x80)
            return 0;
        code = code << 6 | (at[i] & 0x3f);
    }
    static const uint32_t least[] = {0, 0, 0xa0, 0x800, 0x10000}; /* below 0xa0 lie controls */
    bool surrogate = code >= 0xd800 && code <= 0xdfff;
    return code < least[length] || code > 0x10ffff || surrogate ? 0 : length;
}

const char *text_printable(const char *text)
{
    const unsigned char *at = (const unsigned char *)text;
    for (int length; (length = printable_length(at));)
        at += length;
    if (!*at)
        return text;

    char *safe = arena_allocate(strlen(text) * 4 + 1), *end = safe;
    for (at = (const unsigned char *)text; *at;) {
        int length = printable_length(at);
        end = length ? mempcpy(end, at, length) : end + sprintf(end, "\\x%02x", *at);
        at += length ? length : 1;
    }
    return safe;
}

unsigned text_distance(const char *a, const char *b, unsigned limit)
{
    while (*a && *a == *b)
        a++, b++;
    if (!*a && !*b)
        return 0;
    if (limit == 0)
        return 1;
    /* Try each edit of the first letter that differs. Limits are small, so the tree is too. */
    const char *rests[][2] = {
        {*a ? a + 1 : NULL, b},
        {a, *b ? b + 1 : NULL},
        {*a ? a + 1 : NULL, *b ? b + 1 : NULL},
        {*a && *b && a[0] == b[1] && a[1] == b[0] ? a + 2 : NULL, *b && b[1] ? b + 2 : NULL}};
    unsigned best = limit + 1;
    for (size_t i = 0; i < COUNT_OF(rests) && best > 1; i++) {
        if (rests[i][0] && rests[i][1])
            best = 1 + text_distance(rests[i][0], rests[i][1], best - 2);
    }
    return best;
}

bool text_wants_colour(FILE *stream)
{
    const char *refusal = getenv("NO_COLOR");
    return !(refusal && *refusal) && isatty(fileno(stream));
}

void put_spaces(FILE *out, int count)
{
    for (; count > 0; count--)
        put_char(out, ' ');
}

void put_padded(FILE *out, const char *text, int width)
{
    size_t length = strlen(text);
    fwrite_unlocked(text, 1, length, out);
    put_spaces(out, width - (int)length);
}

void put_hex(FILE *out, uint64_t value, int digits)
{
    int needed = value ? (67 - __builtin_clzll(value)) / 4 : 1;
    for (; digits > needed; digits--)
        put_char(out, '0');
    while (needed--)
        put_char(out, "0123456789abcdef"[value >> 4 * needed & 15]);
}

void put_decimal(FILE *out, uint64_t value, int width)
{
    char digits[20];
    int count = 0;
    do
        digits[count++] = (char)('0' + value % 10);
    while (value /= 10);
    put_spaces(out, width - count);
    while (count)
        put_char(out, digits[--count]);
}
