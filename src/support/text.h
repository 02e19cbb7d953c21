/* Making strings, and printing them for people.
 *
 * Strings that are returned live in the arena. The put_ functions do what fprintf would, several
 * times faster, which matters in listings of a million lines.
 */
#ifndef SUPPORT_TEXT_H
#define SUPPORT_TEXT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#define PRINTF_LIKE(pattern, first) __attribute__((format(printf, pattern, first)))

PRINTF_LIKE(1, 2) char *text_format(const char *pattern, ...);
PRINTF_LIKE(1, 0) char *text_vformat(const char *pattern, va_list arguments);
char *text_copy(const char *start, size_t length);

static inline bool text_equal(const char *a, const char *b)
{
    return strcmp(a, b) == 0;
}

static inline bool text_starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

bool text_ends_with(const char *text, const char *suffix);

/* It holds one of the words, in either case. NULL ends the list. */
bool text_has_one_of(const char *text, const char *const *words);

/* What follows the last slash. */
const char *text_base_name(const char *path);

/* 1234567 as "1,234,567". */
const char *text_grouped(uint64_t number);

/* A C++ name as the source spells it. Any other name is returned as it is. */
const char *text_demangled(const char *name);

/* Valid UTF-8 that cannot steer a terminal: control and stray bytes become \xNN.
 * Returns `text` itself if it is fine already. */
const char *text_printable(const char *text);

/* A quick way to tell that text_printable would change nothing, and that each byte is a column. */
bool text_is_plain_ascii(const char *text, size_t length);

/* How many letters must be inserted, removed, changed or swapped to turn `a` into `b`.
 * Gives up, and returns limit + 1, as soon as that is more than `limit`. */
unsigned text_distance(const char *a, const char *b, unsigned limit);

/* True on a terminal, unless NO_COLOR is set. */
bool text_wants_colour(FILE *stream);

static inline void put_char(FILE *out, char c)
{
    putc_unlocked(c, out);
}

static inline void put_text(FILE *out, const char *text)
{
    fputs_unlocked(text, out);
}

void put_spaces(FILE *out, int count);                   /* nothing if count <= 0 */
void put_padded(FILE *out, const char *text, int width); /* "%-*s" */
void put_hex(FILE *out, uint64_t value, int digits);     /* "%0*x" */
void put_decimal(FILE *out, uint64_t value, int width);  /* "%*u" */

#endif
