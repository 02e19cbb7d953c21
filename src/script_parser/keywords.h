/* Tables that give a word of a script its meaning. The printer reads them the other way round. */
#ifndef SCRIPT_PARSER_KEYWORDS_H
#define SCRIPT_PARSER_KEYWORDS_H

#include "script_parser/parser.h"

/* A table ends with a row of zeros. Of two words for one value, the first is printed. */
struct keyword {
    const char *word;
    uint32_t value;
};

/* Each returns NULL if the table has no such row. */
const struct keyword *keyword_find(const struct keyword *table, struct token token);
const char *keyword_for(const struct keyword *table, uint32_t value);

/* Takes the next word if the table has it. */
const struct keyword *keyword_accept(struct parser *parser, const struct mode *mode,
                                     const struct keyword *table);

#endif
