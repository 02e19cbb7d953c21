#include "script_parser/keywords.h"

const struct keyword *keyword_find(const struct keyword *table, struct token token)
{
    char first = token.span.source->text[token.span.offset];
    for (; table->word; table++) {
        if (*table->word == first && token_is(token, table->word))
            return table;
    }
    return NULL;
}

const char *keyword_for(const struct keyword *table, uint32_t value)
{
    while (table->word && table->value != value)
        table++;
    return table->word;
}

const struct keyword *keyword_accept(struct parser *parser, const struct mode *mode,
                                     const struct keyword *table)
{
    struct token token = parser_peek(parser, mode);
    const struct keyword *keyword = keyword_find(table, token);
    if (keyword)
        parser_take(parser, token.span);
    return keyword;
}
