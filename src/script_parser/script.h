/* A linker script as a tree.
 *
 * Every dialect is read into this one tree, in GNU ld's terms, so layout knows no dialect and the
 * printer can turn any of them into a GNU script. Each node has the span of the text that it came
 * from, which is how errors and explanations cite a line. The tree holds no result: addresses
 * belong to the linker.
 */
#ifndef SCRIPT_PARSER_SCRIPT_H
#define SCRIPT_PARSER_SCRIPT_H

#include <stdbool.h>

#include "support/source.h"
#include "support/vector.h"

enum expression_kind {
    EXPRESSION_NUMBER,
    EXPRESSION_SYMBOL, /* name */
    EXPRESSION_DOT,    /* the location counter */
    EXPRESSION_SIZEOF_HEADERS,
    EXPRESSION_CONSTANT, /* name: MAXPAGESIZE or COMMONPAGESIZE */

    /* Functions of `name`, which is a symbol, an output section or a region. */
    EXPRESSION_DEFINED,
    EXPRESSION_ADDR,
    EXPRESSION_LOADADDR,
    EXPRESSION_SIZEOF,
    EXPRESSION_ALIGNOF,
    EXPRESSION_ORIGIN,
    EXPRESSION_LENGTH,

    /* One operand. */
    EXPRESSION_NEGATE,
    EXPRESSION_COMPLEMENT,
    EXPRESSION_NOT,
    EXPRESSION_ABSOLUTE,
    EXPRESSION_ALIGN_DOT, /* ALIGN(n) and BLOCK(n) */
    EXPRESSION_NEXT,
    EXPRESSION_LOG2CEIL,
    EXPRESSION_DATA_SEGMENT_END,
    EXPRESSION_SEGMENT_START, /* name, and the default */
    EXPRESSION_ASSERT,        /* the condition; `name` is the message */

    /* Two operands. */
    EXPRESSION_MULTIPLY,
    EXPRESSION_DIVIDE,
    EXPRESSION_REMAINDER,
    EXPRESSION_ADD,
    EXPRESSION_SUBTRACT,
    EXPRESSION_SHIFT_LEFT,
    EXPRESSION_SHIFT_RIGHT,
    EXPRESSION_LESS,
    EXPRESSION_LESS_EQUAL,
    EXPRESSION_GREATER,
    EXPRESSION_GREATER_EQUAL,
    EXPRESSION_EQUAL,
    EXPRESSION_NOT_EQUAL,
    EXPRESSION_AND,
    EXPRESSION_XOR,
    EXPRESSION_OR,
    EXPRESSION_LOGICAL_AND,
    EXPRESSION_LOGICAL_OR,
    EXPRESSION_MIN,
    EXPRESSION_MAX,
    EXPRESSION_ALIGN, /* ALIGN(value, n) */
    EXPRESSION_DATA_SEGMENT_ALIGN,
    EXPRESSION_DATA_SEGMENT_RELRO_END,

    /* Three operands. */
    EXPRESSION_CONDITIONAL,
};

/* Parsers keep a tree's depth below a limit, so code that walks one may recurse. */
struct expression {
    enum expression_kind kind;
    uint32_t depth; /* how many levels of operands hang below */
    struct span span;
    uint64_t number;
    const char *name;
    const struct expression *operands[3]; /* unused ones are NULL */
};

/* name = value;   `x += 1` is stored as `x = x + 1`. */
struct assignment {
    const char *name; /* NULL for the location counter */
    const struct expression *value;
    bool provide; /* only if something wants the name and nothing else defines it */
    bool hidden;
};

/* What fills gaps. A lone hexadecimal literal has as many bytes as it was written with. */
struct fill {
    struct bytes literal;           /* if it is such a literal */
    const struct expression *value; /* otherwise: four bytes, big-endian. Both empty: no fill */
};

enum sort_key { SORT_UNSPECIFIED, SORT_NONE, SORT_BY_NAME, SORT_BY_ALIGNMENT, SORT_BY_PRIORITY };

struct section_pattern {
    const char *wildcard;
    string_vector excluded_files;
    enum sort_key sort, then_sort; /* SORT_BY_NAME(SORT_BY_ALIGNMENT(x)): outer, then inner */
};

/* An input section description: KEEP(*lib.a:uart.o(.text .text.*)) */
struct input_rule {
    const char *file_wildcard;    /* as written: "*", "main.o", "lib.a:uart.o" */
    string_vector excluded_files; /* EXCLUDE_FILE in front of the file's name */
    bool sort_files;
    VECTOR(struct section_pattern) patterns;  /* none: every section of the file */
    uint32_t required_flags, forbidden_flags; /* INPUT_SECTION_FLAGS, as SHF_ bits */
    bool keep;
};

/* BYTE, SHORT, LONG, QUAD and SQUAD */
struct data_item {
    uint8_t size;
    bool is_signed;
    const struct expression *value;
};

typedef VECTOR(const struct statement *) statement_vector;

enum section_type {
    SECTION_NORMAL,
    SECTION_NOLOAD,
    SECTION_UNALLOCATED, /* COPY, INFO, DSECT and OVERLAY */
};

enum section_constraint { CONSTRAINT_NONE, CONSTRAINT_ONLY_IF_RO, CONSTRAINT_ONLY_IF_RW };

/* name address (type) : AT(load) ALIGN(n) SUBALIGN(n) { body } >region AT>region :segment =fill
 * Parts that were not written are NULL. */
struct section_description {
    const char *name; /* "/DISCARD/" throws its inputs away */
    const struct expression *address, *load_address, *alignment, *input_alignment;
    enum section_type type;
    bool read_only;
    uint32_t elf_type; /* TYPE = ..., or 0 */
    bool align_with_input;
    enum section_constraint constraint;
    statement_vector body;
    const char *region, *load_region;
    string_vector segments;
    struct fill fill;
};

/* OVERLAY address : NOCROSSREFS AT(load) { members } >region AT>region :segment =fill */
struct overlay {
    struct section_description shared; /* what is written around the braces; no name, no body */
    statement_vector members;          /* STATEMENT_SECTION */
    bool no_cross_references;
};

enum region_attribute {
    REGION_READ_ONLY = 1,
    REGION_WRITABLE = 2,
    REGION_CODE = 4,
    REGION_ALLOCATED = 8,
    REGION_LOADED = 16,
};

/* One line of MEMORY. */
struct region_description {
    const char *name;
    unsigned attributes, negated_attributes;
    const struct expression *origin, *length;
};

/* One line of PHDRS. */
struct segment_description {
    const char *name;
    uint32_t type;
    bool has_file_header, has_program_headers;
    const struct expression *load_address, *flags;
};

/* One name in INPUT or GROUP. */
struct input_name {
    const char *name; /* without the -l */
    bool is_library;
};

enum statement_kind {
    /* Anywhere. */
    STATEMENT_ASSIGNMENT, /* assignment */
    STATEMENT_ASSERT,     /* assertion: an EXPRESSION_ASSERT */
    STATEMENT_ENTRY,      /* name */

    /* In an output section. CONSTRUCTORS and the like mean nothing in ELF and leave no node. */
    STATEMENT_INPUT_RULE, /* rule */
    STATEMENT_DATA,       /* data */
    STATEMENT_FILL,       /* fill */

    /* In SECTIONS. */
    STATEMENT_SECTION, /* section */
    STATEMENT_OVERLAY, /* overlay */

    /* At the top. INCLUDE leaves no node: the statements of its file stand in its place. */
    STATEMENT_SECTIONS,         /* block */
    STATEMENT_REGION,           /* region */
    STATEMENT_REGION_ALIAS,     /* names: the alias, the region */
    STATEMENT_SEGMENT,          /* segment */
    STATEMENT_INPUT,            /* inputs */
    STATEMENT_GROUP,            /* inputs */
    STATEMENT_STARTUP,          /* name */
    STATEMENT_SEARCH_DIR,       /* name */
    STATEMENT_EXTERN,           /* names */
    STATEMENT_OUTPUT,           /* name */
    STATEMENT_OUTPUT_FORMAT,    /* names: one, or the default, the big and the little one */
    STATEMENT_OUTPUT_ARCH,      /* name */
    STATEMENT_TARGET,           /* name */
    STATEMENT_MAP,              /* name */
    STATEMENT_NOCROSSREFS,      /* names */
    STATEMENT_NOCROSSREFS_TO,   /* names: the target first */
    STATEMENT_INSERT_AFTER,     /* name */
    STATEMENT_INSERT_BEFORE,    /* name */
    STATEMENT_SANE_EXPRESSIONS, /* LD_FEATURE("SANE_EXPR") */
    STATEMENT_FORCE_COMMON_ALLOCATION,
    STATEMENT_INHIBIT_COMMON_ALLOCATION,
    STATEMENT_FORCE_GROUP_ALLOCATION,
};

struct statement {
    enum statement_kind kind;
    struct span span; /* all of a one-line statement; the name of a section or block */
    union {
        const char *name;
        string_vector names;
        struct assignment assignment;
        const struct expression *assertion;
        struct input_rule rule;
        struct data_item data;
        struct fill fill;
        const struct section_description *section;
        const struct overlay *overlay;
        statement_vector block;
        struct region_description region;
        struct segment_description segment;
        VECTOR(struct input_name) inputs;
    };
};

#endif
