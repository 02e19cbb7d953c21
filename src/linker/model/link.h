/* Everything about one link. Each pass fills in a part, and the reports read it all. */
#ifndef LINKER_MODEL_LINK_H
#define LINKER_MODEL_LINK_H

#include "linker/model/data_segment.h"
#include "linker/model/record.h"
#include "linker/options/options.h"
#include "script_parser/parse.h"
#include "support/name_table.h"
#include "support/output_file.h"
#include "support/parallel.h"

/* How far the link has got, and so which facts a report can rely on. */
enum stage {
    STAGE_STARTED,   /* files, symbols and events are there as far as they could be read */
    STAGE_RESOLVED,  /* no more files join */
    STAGE_COLLECTED, /* sections have their rule and their fate */
    STAGE_LAID_OUT,  /* everything has its address, even if a region is full */
    STAGE_RELOCATED, /* allocated output sections have their contents */
};

/* A local symbol in code that the linker made. */
struct label {
    const char *name; /* NULL for a mapping symbol */
    const struct section *section;
    uint32_t offset, size;
    char kind; /* what starts there: 'a' for ARM code, 't' for Thumb, 'd' for data */
};

#define BUILT_IN_SCRIPT "(built-in script)" /* its name in messages */

struct pass_time {
    const char *name;
    uint64_t nanoseconds;
};

struct link {
    struct options options; /* scripts add to these: OUTPUT, ENTRY, FORCE_COMMON_ALLOCATION... */
    struct diagnostics diagnostics;
    enum stage stage;

    /* The processor. Its target is NULL until an input has chosen one. */
    struct processor processor;
    struct bytes attributes; /* those of all inputs, summed up */
    const struct relocation_type *relocation_types[256];
    const struct relocation_type *word_relocation; /* the one that stores S + A in a word */

    /* The scripts. */
    struct script_context scripts;
    statement_vector statements; /* the top-level ones in effect, in order, --defsym aside */
    bool uses_default_script, has_sane_expressions;
    struct span entry_span; /* of the ENTRY in effect; nowhere if -e or nothing named it */

    /* The inputs. */
    VECTOR(struct input_file *) files; /* in the order in which their sections are laid out */
    struct input_file *linker_file;
    VECTOR(struct library *) libraries;
    section_vector frame_tables;   /* their .eh_frame sections */
    string_vector opened_paths;    /* every file that was read, scripts aside */
    bool shares_debug_information; /* a global symbol is defined in a debug section */
    uint32_t file_count, section_count;
    VECTOR(struct symbol *) symbols;     /* in the order in which they were first named */
    VECTOR(struct symbol) compiled_away; /* as they were while an LTO input defined them */
    struct name_table symbols_by_name, groups_by_signature;

    /* The plan. */
    struct step_list plan;
    VECTOR(struct step *) rules;         /* input rules, in the order in which they get to choose */
    struct pattern_trees *pattern_trees; /* their patterns, for layout/match.c */
    section_vector orphans;              /* live sections that no rule takes */
    section_vector
        mergeable_sections;          /* live sections with SHF_MERGE, in the order of the inputs */
    VECTOR(struct region *) regions; /* those declared, in order */
    struct region default_region;
    struct name_table regions_by_name, outputs_by_name;
    VECTOR(struct symbol *) bounds;     /* the __start_NAME and __stop_NAME that are wanted */
    struct name_table bounded_sections; /* for each such NAME, a section_vector */
    uint32_t walk;                      /* counts the walks over the plan */
    struct output_list created;         /* the output sections that exist, empty or not */
    struct data_segment data_segment;

    /* The output. */
    output_vector outputs; /* the sections that are in the file, in its order */
    VECTOR(struct segment) segments;
    bool loads_headers;                /* the script asks for the ELF headers in memory */
    uint32_t headers_size;             /* SIZEOF_HEADERS */
    const struct symbol *entry_symbol; /* NULL if it is not defined, or is a number */
    uint32_t entry;
    uint32_t tls_block, thread_pointer;
    struct got *got;
    VECTOR(struct veneer *) veneers;
    struct veneer_index *veneer_index;
    VECTOR(struct glue) glue;
    const uint32_t *old_gateways_start; /* where --in-implib has them, if it has any */
    VECTOR(struct label) labels;
    VECTOR(struct frame_record *) frames; /* the FDEs that are kept */
    struct section *frame_index;          /* .eh_frame_hdr */
    struct section *build_id;
    string_vector replaceable_paths; /* of the files to make, those that are no inputs */
    VECTOR(struct output_file *) unfinished_files; /* they get their names if all goes well */

    /* The record. */
    bool logs_events;
    VECTOR(struct event) events;
    failure_vector failures;
    uint32_t untolerated_failures;
    VECTOR(struct pass_time) pass_times;
};

#define LOG_EVENT(link, ...)                                                                       \
    do {                                                                                           \
        struct event event_ = {__VA_ARGS__};                                                       \
        if ((link)->logs_events || event_is_always_logged(event_.kind))                            \
            VECTOR_PUSH(&(link)->events, event_);                                                  \
    } while (0)

void link_fail(struct link *link, struct failure failure);

static inline bool link_has_failed(const struct link *link)
{
    return link->diagnostics.error_count || link->untolerated_failures;
}

/* Adds a file to the link, after those that it has. */
struct input_file *link_add_file(struct link *link, enum file_kind kind, const char *name);

/* Adds a section that is not in the file's own table. It is empty so far. */
struct section *link_add_section(struct link *link, struct input_file *file, const char *name,
                                 uint32_t type, uint32_t flags, uint32_t alignment);

/* Opens a file that gets its name only if the link succeeds. NULL after an error. */
FILE *link_open_product(struct link *link, const char *path, bool executable);

/* How many threads are worth starting: one takes as long as a hundred sections do. */
unsigned link_thread_count(const struct link *link);

/* Does the work for each of link->files, by its index there. A large link shares runs of files out
 * between threads, on the terms of support/parallel.h. */
void link_for_each_file(const struct link *link, parallel_work *work, void *context);

uint32_t link_page_size(const struct link *link);

/* "libc.a(puts.o)", and any other file as it was named. */
const char *file_short_name(const struct input_file *file);

#endif
