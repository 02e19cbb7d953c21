/* From the wishes of an .icf file to a GNU script, in four steps:
 *
 *   classify.c   Which selector gets each input section, and is it copied, cleared or kept?
 *   outputs.c    Which output sections does that make?
 *   addresses.c  In which order do they lie, around those that have a fixed address?
 *   lower.c      Write that down as MEMORY and SECTIONS, with tables for the start-up code.
 *
 * The sizes here are estimates, which leave out what --gc-sections is likely to drop. They choose
 * only the order. The addresses are left to the linker, as with any other script.
 */
#ifndef SCRIPT_PARSER_ICF_PLAN_H
#define SCRIPT_PARSER_ICF_PLAN_H

#include "script_parser/icf/icf.h"

/* What an output section holds. One selector's sections are laid out in this order: what
 * stays in flash, and from CONTENTS_COPIED on what lives in RAM. */
enum contents {
    CONTENTS_NOTHING, /* a selector that matches no input */
    CONTENTS_CODE,
    CONTENTS_CONSTANTS,
    CONTENTS_UNWIND_INDEX,
    CONTENTS_CONSTRUCTORS,
    CONTENTS_TABLES, /* what to copy and what to clear */
    CONTENTS_IMAGES, /* the first values of what is copied */
    CONTENTS_COPIED,
    CONTENTS_LOADED, /* writable, but nothing copies it: a debugger must load it in place */
    CONTENTS_CLEARED,
    CONTENTS_UNTOUCHED,
    CONTENTS_COUNT,
};

/* The start-up code copies and clears whole words. */
enum { WORD_SIZE = 4 };

static inline bool has_table_row(enum contents contents)
{
    return contents == CONTENTS_COPIED || contents == CONTENTS_CLEARED;
}

/* The sections that one selector won. */
struct share {
    struct group *groups[CONTENTS_COUNT]; /* NULL where it has none */
};

struct piece {
    enum { PIECE_GROUP, PIECE_BLOCK_START, PIECE_BLOCK_END } kind;
    const struct group *group;
    const struct icf_block *block;
};

struct output {
    const char *name;
    struct span span;
    enum contents contents;
    VECTOR(struct piece) pieces;
    uint64_t asked_alignment; /* by its blocks and its table row */
    uint64_t alignment;       /* by those and its inputs */
    struct unit *unit;
};

/* One range of a region, which becomes a line of MEMORY. */
struct bank {
    const char *name;
    struct span span;
    struct range range;
    unsigned attributes;
};

/* Output sections that must lie back to back: one, or those of a block with mixed contents. */
struct unit {
    const struct icf_placement *placement;
    VECTOR(struct output *) outputs;
    uint64_t size, alignment;
    bool size_is_exact;

    struct bank *bank;                /* NULL for a fixed address outside every region */
    const struct expression *address; /* NULL: at the next free address of the bank */
    uint64_t rank;                    /* about where it lies; units are sorted by this */
    uint32_t number;                  /* and then by this */
};

typedef VECTOR(struct unit *) unit_vector;

struct plan {
    const struct icf *icf;
    struct script_context *context;
    struct inventory *inventory;
    struct share *shares;                 /* by selector number */
    const struct icf_selector *read_only; /* the one that gets the tables */
    bool *stays;                          /* by section id; NULL if everything does */
    unit_vector units;                    /* in the end, in the order of their addresses */
    struct unit *images;                  /* where the first values of what is copied lie */
    VECTOR(struct bank *) banks;
};

static inline bool banks_overlap(const struct bank *a, const struct bank *b)
{
    return a && b && a->range.start < b->range.end && b->range.start < a->range.end;
}

/* Each step reports its own mistakes. */
void icf_classify(struct plan *plan);
void icf_make_outputs(struct plan *plan);
void icf_choose_addresses(struct plan *plan);

#endif
