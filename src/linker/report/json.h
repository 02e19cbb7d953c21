/* Writing JSON one value at a time, so that a record of any size needs no memory.
 *
 * A table is written in one of two forms by the same calls. In full it is a list of objects:
 *
 *     [{"id":0,"name":"main","state":"strong"}]
 *
 * In the compact form the keys, and the words that a column can hold, stand only once:
 *
 *     {"rows":[["main",5]],"columns":[{"name":"name"},{"name":"state","words":[...]}]}
 *
 * So every row must give every key, in the same order. What does not apply is given as NULL,
 * NO_ROW or false, and is then left out.
 */
#ifndef LINKER_REPORT_JSON_H
#define LINKER_REPORT_JSON_H

#include "support/text.h"
#include "support/vector.h"

#define NO_ROW UINT32_MAX

struct json_column {
    const char *key;
    const char *const *words;
};

struct json {
    FILE *out;
    bool is_compact;
    bool needs_comma;
    bool is_in_cells;     /* of a compact row, which have no keys */
    uint32_t empty_cells; /* written only if a value follows them */
    uint32_t row_count;
    VECTOR(struct json_column) columns;
};

/* `bracket` is { or [. The key is NULL inside a list. */
void json_open(struct json *json, const char *key, char bracket);
void json_close(struct json *json, char bracket);

void json_open_table(struct json *json, const char *key);
void json_next_row(struct json *json);
void json_close_table(struct json *json);

/* Any bytes will do: those that are not printable UTF-8 are spelled \xNN. */
void json_text(struct json *json, const char *key, const char *text);
void json_texts(struct json *json, const char *key, string_vector texts);

void json_number_if(struct json *json, const char *key, bool applies, int64_t number);
void json_flag(struct json *json, const char *key, bool is_set);

/* `words` ends with NULL. A negative index does not apply. */
void json_word(struct json *json, const char *key, const char *const *words, int index);

static inline void json_number(struct json *json, const char *key, int64_t number)
{
    json_number_if(json, key, true, number);
}

/* A reference to a row of some table. */
static inline void json_row(struct json *json, const char *key, uint32_t row)
{
    json_number_if(json, key, row != NO_ROW, row);
}

#endif
