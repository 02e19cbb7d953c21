/* The command line. One table says what each option is called, what it does and what it needs. */
#ifndef ELFDUMP_OPTIONS_H
#define ELFDUMP_OPTIONS_H

#include "elfdump/views/view.h"

/* Views are shown in this order, however they were asked for. */
enum option_id {
    OPTION_HEADER,
    OPTION_SEGMENTS,
    OPTION_SECTIONS,
    OPTION_GROUPS,
    OPTION_SYMBOLS,
    OPTION_RELOCATIONS,
    OPTION_ATTRIBUTES,
    OPTION_NOTES,
    OPTION_HEX,
    OPTION_STRINGS,
    OPTION_CODE,
    OPTION_SOURCE,
    OPTION_ALL,
    OPTION_NM,
    OPTION_SIZE,
    OPTION_LISTS,
    OPTION_VECTORS,
    OPTION_MEMORY,
    OPTION_AT,
    OPTION_STACK,
    OPTION_AGAINST,
    OPTION_DIFF,
    OPTION_JSON,
    OPTION_WIDE,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT
};

enum option_trait {
    IN_ALL = 1,
    NEEDS_TARGET = 2, /* it must know the processor */
    NEEDS_PROGRAM = 4,
    NEEDS_OBJECT = 8,
    NAMES_FILE = 16,        /* it says itself which file it is about */
    ARGUMENT_OPTIONAL = 32, /* only the long form takes one */
};

struct option_row {
    const char *short_form; /* "-h"; NULL if it has only the long form */
    const char *name;
    const char *argument; /* NULL if it takes none */
    const char *help;
    void (*view)(const struct request *request); /* NULL if it is no view of one file */
    unsigned traits;
    const char *group; /* starts a paragraph of --help */
};

extern const struct option_row option_table[OPTION_COUNT];

struct options {
    bool given[OPTION_COUNT];
    string_vector arguments[OPTION_COUNT];
    string_vector paths;
};

/* Reports what is wrong with the command line. */
void options_parse(struct options *options, int count, char **words,
                   struct diagnostics *diagnostics);
void options_print_help(FILE *out);

#endif
