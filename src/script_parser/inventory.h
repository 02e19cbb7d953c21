/* From "this section goes there" to GNU's input rules.
 *
 * In a GNU script the first rule that matches takes a section. The vendors choose otherwise: by
 * flags, by source file, by whichever selector is the most specific. So a dialect first sorts the
 * real input sections into groups by its own rules. Then it asks here, in the order of its output,
 * for rules that take exactly one group. They use a wildcard wherever that catches no section which
 * is still waiting for a later rule, and name files and sections only where they must.
 */
#ifndef SCRIPT_PARSER_INVENTORY_H
#define SCRIPT_PARSER_INVENTORY_H

#include "script_parser/parser.h"
#include "support/name_table.h"

/* Every section is held against every selector, so their number has a limit. */
enum { MOST_SELECTORS = 1000 };

/* Fails if `count` selectors stand before this one, and that is the limit. */
void check_selector_count(const struct parser *parser, struct span selector, uint32_t count);

struct stock_file {
    const struct script_input_file *input;
    uint32_t stamp; /* scratch, for inventory.c */
};

/* One input section. */
struct stock {
    struct stock_file *file;
    struct script_input_section section;
    struct group *group; /* NULL if the script has no place for it */
    struct stock *twin;  /* round a ring of the sections with this name in this file */
    bool keep;
    bool is_taken; /* a rule for it has been written */
};

typedef VECTOR(struct stock *) stock_vector;

/* The sections that go to one place. */
struct group {
    struct span span;
    stock_vector members;
    string_vector names; /* whole names or wildcards that get a rule even if nothing matches */
    uint32_t alignment;  /* the largest among the members */
    bool by_file;        /* the script chose files, so the rules should name them too */
    bool keep;           /* KEEP a rule that matches nothing today */
    uint64_t align_each; /* if not 0, a rule for each member, with this alignment before it */
};

struct inventory {
    struct diagnostics *diagnostics;
    stock_vector all;
    struct name_table by_name, by_whole_name; /* of stock_vector */
    uint32_t stamp;
};

struct inventory *inventory_take(script_input_vector inputs, struct diagnostics *diagnostics);

/* GCC splits what the vendors keep whole: the whole name of `.text.main` is `.text`. */
const char *whole_name(const char *section_name);

bool is_wildcard(const char *pattern);

/* Does a vendor's pattern take that section? */
bool name_matches(const char *pattern, const char *section_name);

/* Does it take that file, or the library that the file is in? Folders do not count. */
bool file_matches(const char *pattern, const struct script_input_file *file);

/* "main.o" or "libc.a(puts.o)" */
const char *stock_file_name(const struct stock *stock);

void group_add(struct group *group, struct stock *stock);

/* The group's own names, and then the whole names of the members that those do not match. */
string_vector group_names(const struct group *group);

/* Is no section of that name in another group? */
bool group_has_all(struct inventory *inventory, const struct group *group, const char *name);

/* The alignment of the first section that this name matches, or 1. */
uint32_t inventory_first_alignment(const struct inventory *inventory, const char *name);

/* Appends rules for those members of the group that one of its names matches. */
void group_write_rules(struct inventory *inventory, const struct group *group, const char *name,
                       statement_vector *out);

#endif
