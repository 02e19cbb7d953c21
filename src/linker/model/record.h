/* What the passes write down for the reports: the story of resolution, and what went wrong.
 *
 * An explanation comes from the real link and never from a second simulation. Reasons that cost
 * nothing to keep, like who took a member or what keeps a section alive, are fields of the things
 * themselves. The rest is here.
 */
#ifndef LINKER_MODEL_RECORD_H
#define LINKER_MODEL_RECORD_H

#include "linker/model/plan.h"
#include "linker/model/symbol.h"

enum event_kind {
    EVENT_ROOT,       /* symbol: wanted from the start; text says by what, span where */
    EVENT_OPEN,       /* text: the path of an object, a library or a script among the inputs */
    EVENT_FILE,       /* file joins the link; the events of its symbols follow */
    EVENT_SEARCH,     /* library is searched, or, if number is 1, linked whole */
    EVENT_PASS,       /* library: pass `number` over its index starts, and has names to look at */
    EVENT_SEARCH_END, /* library */
    EVENT_GROUP,      /* round `number` of a group starts */
    EVENT_GROUP_END,
    EVENT_SYMBOL,            /* file mentions symbol */
    EVENT_SCRIPT_NEED,       /* an expression at span puts symbol on the undefined list */
    EVENT_SCRIPT_DEFINITION, /* the assignment at span defines symbol */
    EVENT_DUPLICATE_GROUP,   /* the COMDAT group `text` of file is dropped for that of other_file */
    EVENT_COMPILED,          /* the plugin has compiled the LTO inputs; its files follow */
};

/* These are few, and the map lists them. */
static inline bool event_is_always_logged(enum event_kind kind)
{
    return kind == EVENT_OPEN || kind == EVENT_GROUP || kind == EVENT_GROUP_END;
}

/* One step of resolution. Most are only logged if a report will need them. */
struct event {
    enum event_kind kind;
    uint8_t offered;       /* enum symbol_state: what the file says the symbol is */
    uint8_t before, after; /* enum symbol_state: of the symbol */
    bool wins;             /* the file's definition is now the one in use */
    uint32_t number;       /* of a definition: its size */
    struct symbol *symbol;
    const struct input_file *file;
    const struct input_file *other_file; /* whose definition was in use before */
    union {
        const struct library *library;
        const char *text;
    };
    const struct span *span;
};

enum failure_kind {
    FAILURE_UNDEFINED,        /* symbol, used at section + offset; one failure for each use */
    FAILURE_REQUIRED,         /* symbol: --require-defined */
    FAILURE_SCRIPT_UNDEFINED, /* symbol, in the expression at span */
    FAILURE_NO_ENTRY,         /* options.entry is not defined; always tolerated */
    FAILURE_DUPLICATE,        /* symbol, defined again by file at section + offset, with size */
    FAILURE_REMOVED_TARGET,   /* relocation of section leads into a section that is not linked */
    FAILURE_RELOCATION,       /* relocation of section cannot be applied */
    FAILURE_CROSS_REFERENCE,  /* relocation of section leads to other_output, against NOCROSSREFS */
    FAILURE_REGION_FULL,      /* output is the first that does not fit region */
    FAILURE_OUTSIDE_REGION,   /* output was given an address that region does not hold */
    FAILURE_LOAD_OVERLAP,     /* output and other_output, which starts lower, share flash */
    FAILURE_RUN_OVERLAP,      /* they share addresses */
};

/* A reason why there can be no program. check/ finds its cause, and puts it into words. */
struct failure {
    enum failure_kind kind;
    uint32_t relocation, offset, size;
    const struct symbol *symbol;
    const struct input_file *file, *first_file; /* the latter had a duplicate's name before */
    const struct section *section;
    const struct output_section *output, *other_output;
    const struct region *region;
    struct span span;
    bool is_tolerated; /* an option has made it a warning */
};

typedef VECTOR(struct failure) failure_vector;

#endif
