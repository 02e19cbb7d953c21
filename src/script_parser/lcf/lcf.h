/* CodeWarrior's linker command files, *.lcf, for ColdFire and Kinetis.
 *
 * They look like GNU scripts, and most lines become the same node. What differs needs the inputs:
 * files go by the name of their source, and an alignment may depend on what is aligned. So the file
 * is read into the records below, and lower.c makes the tree once the inputs are known.
 *
 * Try it: samples/13-coldfire, with --print-script.
 */
#ifndef SCRIPT_PARSER_LCF_LCF_H
#define SCRIPT_PARSER_LCF_LCF_H

#include "script_parser/expression.h"
#include "script_parser/inventory.h"
#include "script_parser/tree.h"

enum { MOST_SEGMENTS = 256 };

/* One line of MEMORY. */
struct lcf_segment {
    struct region_description region; /* its origin is NULL with AFTER, and its length if it is 0 */
    struct span span;
    uint32_t number;                    /* counted from 0 */
    VECTOR(struct lcf_segment *) after; /* ORIGIN = AFTER(these) */
    uint32_t section_count;             /* how many sections go in it */
};

/* `* (.text)`, `main.c (.text)`, `OBJECT(f, main.c)` or STATICINIT */
struct lcf_selector {
    struct span span;
    uint32_t number;  /* counted from 0 */
    const char *file; /* NULL for any */
    const char *name; /* of a section; with OBJECT, of a function or variable */
    bool is_object;
    bool is_constructors; /* STATICINIT */
    uint64_t alignment;   /* from the last ALIGNALL above it, or 0 */
};

/* One line inside SECTIONS. Just one member is set. */
struct lcf_line {
    const struct statement *statement; /* an assignment or data */
    const struct lcf_selector *selector;
    const struct lcf_section *section;
};

typedef VECTOR(struct lcf_line) line_vector;

struct lcf_section {
    const char *name;
    struct span span;
    const struct expression *load_address;
    line_vector lines;
    struct lcf_segment *segment; /* NULL if it has only a load address */
};

struct lcf {
    struct span span; /* of the word SECTIONS */
    VECTOR(struct lcf_segment *) segments;
    line_vector lines;
    VECTOR(const struct lcf_selector *) selectors;
    string_vector kept_sections;
    statement_vector statements; /* what the linker must know before it reads the inputs */
};

const struct script *lcf_parse(const struct source *source, struct script_context *context);
statement_vector lcf_lower(const struct script *script, script_input_vector inputs,
                           struct script_context *context);

/* Sorts the inputs into a group for each selector, and returns those by its number. */
struct group *lcf_classify(const struct lcf *lcf, struct inventory *inventory);

#endif
