/* One table says what each option is called, what it does, and how --help describes it. */
#ifndef LINKER_OPTIONS_TABLE_H
#define LINKER_OPTIONS_TABLE_H

#include "linker/options/options.h"

/* The command line while it is being read. */
struct reading {
    struct options *options;
    struct diagnostics *diagnostics;
    const struct option_row *row; /* the option at hand */
    struct input_mode mode;
    VECTOR(struct input_mode) saved_modes; /* --push-state */
    unsigned open_groups;
};

struct option_row {
    /* Its spellings, and after "=" what it takes: "-T --script=FILE", "--explain[=STEP]".
     * A row without one is a heading. */
    const char *usage;
    void (*act)(struct reading *reading, const char *argument);
    uint16_t field, field_size; /* in struct options, for the actions that store something */
    int value;                  /* what to store, or another number for the action */
    const char *text;           /* a default, a list of choices, or the reason for a refusal */
    const char *help;           /* NULL: --help lists only the spellings */
};

extern const struct option_row option_rows[];
extern const size_t option_row_count;

/* What an option can do. They are defined in actions.c. */
typedef void option_action(struct reading *reading, const char *argument);
option_action set_value, set_text, add_text, add_image, set_number, set_choice, add_argument,
    ignore, refuse, start_group, end_group, set_whole_archive, set_input_format, push_state,
    pop_state, add_just_symbols, set_section_start, set_segment_start, set_entry, set_explain,
    set_unique, set_unresolved, set_keyword, count_trace, only_none;

/* A word that is no option. */
void add_file(struct reading *reading, const char *path);

#endif
