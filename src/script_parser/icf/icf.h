/* IAR's linker configuration files, *.icf.
 *
 * A GNU script says in which order things lie. An .icf file only states wishes, in any order:
 * "read-only things somewhere in flash, the stack at the end of RAM, copy what is writable". So it
 * is first read into the records below, with every number and condition already worked out. Once
 * the inputs are known, plan.h turns the wishes into an order.
 *
 * Try it: samples/12-iar-script, with --print-script.
 */
#ifndef SCRIPT_PARSER_ICF_ICF_H
#define SCRIPT_PARSER_ICF_ICF_H

#include "script_parser/expression.h"
#include "script_parser/inventory.h"
#include "script_parser/tree.h"

#define ADDRESS_SPACE ((uint64_t)1 << 32)

struct range {
    uint64_t start, end; /* `end` is one past the last byte */
};

struct icf_region {
    const char *name; /* NULL if it is written in place */
    struct span span;
    VECTOR(struct range) ranges; /* in order, none empty, and no two touching */
};

/* A section has one of the first three and one of the last two. A selector allows several. */
enum icf_kind {
    ICF_READ_ONLY = 1,
    ICF_VARIABLES = 2, /* writable, with first values */
    ICF_ZEROS = 4,
    ICF_CODE = 8,
    ICF_DATA = 16,
};

typedef VECTOR(struct icf_selector *) selector_vector;

/* readonly code section .text* object main.o,   or   block CSTACK */
struct icf_selector {
    struct span span;
    uint32_t number; /* counted from 0 through the whole file */
    unsigned kinds;
    const char *section, *object; /* wildcards; NULL for any */
    selector_vector exceptions;   /* from the `except` after its list */
    const char *block_name;
    struct icf_block *block;
    enum { ICF_FIRST, ICF_BETWEEN, ICF_LAST } position;
};

struct icf_block {
    const char *name;
    struct span span;
    uint64_t alignment, size;
    bool has_size, is_placed;
    selector_vector contents; /* the `first` first and the `last` last */
};

struct icf_placement {
    struct span span;
    enum { PLACE_IN, PLACE_AT_ADDRESS, PLACE_AT_START, PLACE_AT_END } where;
    uint64_t address;         /* PLACE_AT_ADDRESS */
    struct icf_region region; /* the others */
    bool region_comes_later;  /* so far only its name is known */
    selector_vector contents;
};

struct icf {
    const struct source *source;
    struct name_table symbols;  /* of struct expression, each a number */
    struct name_table regions;  /* of struct icf_region */
    struct name_table blocks;   /* of struct icf_block */
    struct name_table memories; /* only the names matter */
    VECTOR(struct icf_placement *) placements;
    selector_vector copied, untouched, kept; /* initialize by copy, do not initialize, keep */
    selector_vector all_selectors;
    statement_vector statements; /* what the linker must know before it reads the inputs */
};

extern const struct mode icf_name;

static inline struct icf *icf_of(const struct parser *parser)
{
    return parser->reading->dialect_state;
}

static inline bool icf_accept(struct parser *parser, const char *word)
{
    return parser_accept_word(parser, &icf_name, word);
}

/* directives.c */
const struct script *icf_parse(const struct source *source, struct script_context *context);

/* Enters the name that was just taken in `table`, where it must be new. */
void icf_define(struct parser *parser, struct name_table *table, struct token name,
                const void *value);

/* Fails at the next word: by name if IAR has such a construct, or else as a syntax error. */
_Noreturn void icf_refuse(struct parser *parser, const char *expected);

/* values.c */
const struct expression *icf_read_operand(struct parser *parser);
uint64_t icf_read_value(struct parser *parser);
void icf_skip_memory(struct parser *parser);
struct icf_region icf_read_region(struct parser *parser);
struct icf_region icf_find_region(const struct parser *parser, struct span span, const char *name);

/* selectors.c */
selector_vector icf_read_selectors(struct parser *parser);
void icf_read_block(struct parser *parser, struct token name);

/* Once the whole file is read: finds the block for each name. */
void icf_resolve_blocks(struct parser *parser);

/* lower.c */
statement_vector icf_lower(const struct script *script, script_input_vector inputs,
                           struct script_context *context);

#endif
