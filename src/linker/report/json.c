#include "linker/report/json.h"

#include <jansson.h>

/* Inside a page, `</script>` in a name would end the record, so no `<` is written as itself. */
static void put_escaped(FILE *out, const char *text)
{
    json_t *string = json_string_nocheck(text_printable(text));
    char *quoted = json_dumps(string, JSON_ENCODE_ANY);
    for (const char *at = quoted ? quoted : "null"; *at; at++) {
        if (*at == '<')
            put_text(out, "\\u003c");
        else
            put_char(out, *at);
    }
    free(quoted);
    json_decref(string);
}

/* Keys and most values have a few letters, and a call to fputs costs as much as twenty. */
static void put_quoted(FILE *out, const char *text)
{
    put_char(out, '"');
    for (; *text; text++)
        put_char(out, *text);
    put_char(out, '"');
}

/* Nearly every name is plain, and is ten times quicker copied than escaped. */
static void put_string(FILE *out, const char *text)
{
    const char *end = text;
    while (*end >= ' ' && *end <= '~' && *end != '"' && *end != '\\' && *end != '<')
        end++;
    if (*end)
        put_escaped(out, text);
    else
        put_quoted(out, text);
}

static void put_comma(struct json *json)
{
    if (json->needs_comma)
        put_char(json->out, ',');
    json->needs_comma = true;
}

/* Writes what stands before a value. Returns whether there is to be one. */
static inline bool start_value(struct json *json, const char *key, const char *const *words,
                               bool applies)
{
    bool is_cell = json->is_in_cells && key;
    if (is_cell && json->row_count == 1)
        VECTOR_PUSH(&json->columns, (struct json_column){key, words});
    json->empty_cells += is_cell && !applies;
    if (!applies)
        return false;
    for (; json->empty_cells; json->empty_cells--) {
        put_comma(json);
        put_text(json->out, "null");
    }
    put_comma(json);
    if (key && !is_cell) {
        put_quoted(json->out, key);
        put_char(json->out, ':');
    }
    return true;
}

void json_open(struct json *json, const char *key, char bracket)
{
    start_value(json, key, NULL, true);
    put_char(json->out, bracket);
    json->needs_comma = false;
}

void json_close(struct json *json, char bracket)
{
    put_char(json->out, bracket);
    json->needs_comma = true;
}

void json_open_table(struct json *json, const char *key)
{
    put_comma(json);
    fprintf(json->out, "\n\"%s\":%s[", key, json->is_compact ? "{\"rows\":" : "");
    json->row_count = json->columns.count = 0;
}

/* Each row has a line of its own, for grep and diff. */
void json_next_row(struct json *json)
{
    if (json->row_count)
        put_text(json->out, json->is_compact ? "]," : "},");
    put_text(json->out, json->is_compact ? "\n[" : "\n{");
    json->needs_comma = false;
    json->empty_cells = 0;
    json->is_in_cells = json->is_compact;
    if (!json->is_compact)
        json_number(json, "id", json->row_count);
    json->row_count++;
}

static void write_columns(struct json *json)
{
    json_open(json, "columns", '[');
    FOR_EACH (column, json->columns) {
        json_open(json, NULL, '{');
        json_text(json, "name", column.key);
        string_vector words = {0};
        for (const char *const *word = column.words; word && *word; word++)
            VECTOR_PUSH(&words, *word);
        json_texts(json, "words", words);
        json_close(json, '}');
    }
    json_close(json, ']');
}

void json_close_table(struct json *json)
{
    if (json->row_count)
        json_close(json, json->is_compact ? ']' : '}');
    json_close(json, ']');
    json->is_in_cells = false;
    json->empty_cells = 0;
    if (json->is_compact) {
        write_columns(json);
        json_close(json, '}');
    }
}

void json_text(struct json *json, const char *key, const char *text)
{
    if (start_value(json, key, NULL, text) && text)
        put_string(json->out, text);
}

void json_texts(struct json *json, const char *key, string_vector texts)
{
    if (!texts.count) {
        json_text(json, key, NULL);
        return;
    }
    json_open(json, key, '[');
    FOR_EACH (text, texts)
        json_text(json, NULL, text);
    json_close(json, ']');
}

void json_number_if(struct json *json, const char *key, bool applies, int64_t number)
{
    if (!start_value(json, key, NULL, applies))
        return;
    if (number < 0)
        put_char(json->out, '-');
    put_decimal(json->out, number < 0 ? -(uint64_t)number : (uint64_t)number, 0);
}

void json_flag(struct json *json, const char *key, bool is_set)
{
    if (start_value(json, key, NULL, is_set))
        put_text(json->out, "true");
}

void json_word(struct json *json, const char *key, const char *const *words, int index)
{
    if (!start_value(json, key, words, index >= 0))
        return;
    if (json->is_compact)
        put_decimal(json->out, index, 0);
    else
        put_quoted(json->out, words[index]);
}
