#include "linker/check/spelling.h"

#include <ctype.h>

#include "support/text.h"
#include "support/vector.h"

enum { SHORTEST_NAME = 6, ACRONYM = 4, HASHES = 1024 };

struct spelling spelling_of(const char *name)
{
    char *letters = arena_allocate(strlen(name) + 1);
    uint32_t length = 0;
    for (const char *at = name; *at; at++) {
        if (*at != '_')
            letters[length++] = (char)tolower((unsigned char)*at);
    }
    return (struct spelling){name, letters, length};
}

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

/* The A of GPIOA, PortA or Timer0A. */
static bool is_port_letter(const char *letters, size_t at)
{
    const char *before = text_copy(letters, at);
    return at &&
           (is_digit(letters[at - 1]) || text_ends_with(before, "io") ||
            text_ends_with(before, "port")) &&
           letters[at] >= 'a' && letters[at] <= 'q' && letters[at] != 'i';
}

/* One letter turns a short word into another peripheral's name: RTC and RCC, TX and RX. */
static bool is_in_acronym(struct spelling spelling, size_t at)
{
    const char *word = spelling.name;
    for (size_t length; (length = strcspn(word, "_")) <= at; word += length + 1)
        at -= length;
    size_t length = strcspn(word, "_0123456789");
    return strchr(word, '_') && (at + 1 == length || (at < length && length <= ACRONYM));
}

/* The C of HardFault_Handler_C, which names a helper of the handler. */
static bool has_tag(struct spelling spelling, size_t at)
{
    return at + 1 == spelling.length && spelling.name[strlen(spelling.name) - 2] == '_';
}

/* The two are one edit apart. Is that edit what tells one peripheral from the next? */
static bool names_a_sibling(struct spelling a, struct spelling b)
{
    if (a.length < b.length)
        return names_a_sibling(b, a);
    size_t at = 0;
    while (a.letters[at] == b.letters[at])
        at++;
    char ours = a.letters[at], theirs = b.letters[at];
    if (a.length > b.length)
        return is_digit(ours) || is_port_letter(a.letters, at) || has_tag(a, at);
    if (text_starts_with(a.letters, "vector") && isxdigit((unsigned char)ours) &&
        isxdigit((unsigned char)theirs))
        return true;                        /* numbered in hexadecimal, as VectorB0 is */
    if (is_digit(ours) || is_digit(theirs)) /* O for 0 and l for 1 are slips */
        return (is_digit(ours) && is_digit(theirs)) ||
               !strchr("oli", is_digit(ours) ? theirs : ours);
    bool is_swap = a.letters[at + 1] != b.letters[at + 1];
    return !is_swap && (is_port_letter(a.letters, at) || is_in_acronym(b, at));
}

/* Up to an underscore. IRQHandler counts as two words. */
static size_t word_length(const char *name)
{
    return text_starts_with(name, "IRQH") ? strlen("IRQ") : strcspn(name, "_");
}

static const char *next_word(const char *name)
{
    name += word_length(name);
    return name + strspn(name, "_");
}

static bool starts_with_same_word(const char *a, const char *b)
{
    return *a == *b && word_length(a) == word_length(b) && strncmp(a, b, word_length(a)) == 0;
}

/* Its words all stand in the longer name, in order, and both end alike. They must also start alike,
 * or HAL_FLASH_IRQHandler would pass for FLASH_IRQHandler. But a vector that two peripherals share
 * may be mistaken for that of the second, as TIM10_IRQHandler for TIM1_UP_TIM10_IRQHandler. */
static bool leaves_out_words(const char *shorter, const char *longer, bool may_start_later)
{
    if (!*next_word(shorter) || (!starts_with_same_word(shorter, longer) &&
                                 !(may_start_later && is_digit(shorter[word_length(shorter) - 1]))))
        return false;
    for (; *shorter && *longer; longer = next_word(longer)) {
        if (starts_with_same_word(shorter, longer))
            shorter = next_word(shorter);
    }
    return !*shorter && !*longer;
}

enum likeness spelling_likeness(struct spelling function, struct spelling handler)
{
    if (function.length < SHORTEST_NAME || handler.length < SHORTEST_NAME || *function.name == '_')
        return UNLIKE;
    bool is_near = function.length <= handler.length + 1 && handler.length <= function.length + 1;
    unsigned distance = is_near ? text_distance(function.letters, handler.letters, 1) : 2;
    if (distance == 0)
        return SAME_LETTERS;
    bool lacks_words = function.length < handler.length
                           ? leaves_out_words(function.name, handler.name, true)
                           : leaves_out_words(handler.name, function.name, false);
    if (distance == 1 && !lacks_words)
        return names_a_sibling(function, handler) ? UNLIKE : ONE_LETTER_OFF;
    return lacks_words ? OTHER_WORDS : UNLIKE;
}

/* Of up to three letters, whatever their case. */
static unsigned hash_letters(const char *letters, size_t count)
{
    unsigned hash = 0;
    for (size_t i = 0; i < count && letters[i]; i++)
        hash = hash * 37 + (letters[i] & 31);
    return hash % HASHES;
}

static unsigned hash_end(const char *name)
{
    size_t length = strlen(name);
    return hash_letters(name + (length > 3 ? length - 3 : 0), 3);
}

void sieve_add(struct name_sieve *sieve, const char *name)
{
    unsigned start = hash_letters(name, 2), end = hash_end(name);
    sieve->starts[start / 64] |= (uint64_t)1 << start % 64;
    sieve->ends[end / 64] |= (uint64_t)1 << end % 64;
}

bool sieve_passes(const struct name_sieve *sieve, const char *name)
{
    unsigned start = hash_letters(name, 2), end = hash_end(name);
    return (sieve->starts[start / 64] >> start % 64 | sieve->ends[end / 64] >> end % 64) & 1;
}
