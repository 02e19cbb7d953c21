/* The plan of the output: the scripts' statements in the order in which layout walks them.
 *
 * A script's tree is never changed. The plan is a list of steps that point into it. Orphans and
 * INSERT splice further steps in, and each step keeps what it did, for the map and --explain.
 */
#ifndef LINKER_MODEL_PLAN_H
#define LINKER_MODEL_PLAN_H

#include "linker/model/input.h"
#include "script_parser/script.h"

enum step_kind {
    STEP_ASSIGNMENT,
    STEP_ASSERT,
    STEP_OUTPUT, /* only at the top */
    STEP_INSERT, /* only at the top, and only until it is carried out */
    STEP_INPUTS, /* from here on, only inside an output section */
    STEP_DATA,
    STEP_FILL,
};

typedef VECTOR(struct section *) section_vector;

struct step {
    enum step_kind kind;
    const struct statement *statement; /* NULL for an orphan's steps */
    struct step *next;
    struct output_section *output; /* of STEP_OUTPUT: itself; of the others: the one around it */
    section_vector inputs;         /* of STEP_INPUTS, in their order in the output */

    /* What it did in the last walk. */
    uint64_t dot_before, dot_after;
    uint64_t value;    /* the address assigned, or the number stored */
    struct bytes fill; /* the pattern for gaps that it leaves; empty for zeros */
    bool is_active;    /* false for a PROVIDE that nothing wants */
    bool is_measured;  /* its inputs have addresses, which hold as long as dot_before does */
};

struct step_list {
    struct step *first, *last;
};

/* What an output section is like: the union of what its inputs are like, and what the script says.
 * ELF packs these into a type and flags, but the rules of layout are plainer this way. */
enum trait {
    TRAIT_ALLOCATED = 1 << 0, /* takes memory when the program runs */
    TRAIT_LOADED = 1 << 1,    /* its bytes are in the image */
    TRAIT_CONTENTS = 1 << 2,  /* its bytes are in the file */
    TRAIT_READ_ONLY = 1 << 3,
    TRAIT_CODE = 1 << 4,
    TRAIT_DATA = 1 << 5,
    TRAIT_THREAD_LOCAL = 1 << 6,
    TRAIT_DEBUG = 1 << 7,
};

/* A range of memory from MEMORY. */
struct region {
    const char *name;
    const struct statement *statement; /* NULL for the default region and an undeclared one */
    uint64_t origin, length;
    uint64_t cursor;                   /* its next free address; after layout, how full it is */
    const struct output_section *last; /* the last here with no AT>, whose distance others keep */
    bool is_full;                      /* something did not fit */
};

/* Why a section got its address. */
enum address_reason {
    ADDRESS_GIVEN,       /* by the script */
    ADDRESS_FROM_OPTION, /* -Ttext, --section-start */
    ADDRESS_IN_REGION,   /* the next free one of its region */
    ADDRESS_AT_DOT,      /* it has no region */
};

enum load_reason {
    LOAD_AT_ADDRESS,    /* where it runs */
    LOAD_GIVEN,         /* AT(...) */
    LOAD_IN_REGION,     /* AT>region, its own or that of the section above */
    LOAD_SAME_DISTANCE, /* as far from its address as the last section in its region */
};

/* Why an orphan stands where it does. */
enum orphan_reason {
    ORPHAN_NOT,
    ORPHAN_AFTER_NAME, /* after .text, .rodata, .data or .bss, whichever is its kind */
    ORPHAN_AFTER_KIND, /* after the last section that is most like it */
    ORPHAN_FIRST,      /* nothing is like it */
};

struct output_section {
    const char *name;
    const struct section_description *description; /* an orphan's is made up */
    struct step *step;                             /* its place in the plan */
    struct step_list body;
    struct output_section *namesake;      /* the next section of the same name */
    struct output_section *next_in_table; /* see output_create */
    const struct overlay *overlay;        /* if it is a member of one */
    bool is_discard;                      /* /DISCARD/ */
    bool is_ruled_out;                    /* its ONLY_IF_RO or ONLY_IF_RW does not hold */
    bool is_closed;                       /* made for one input alone, as under --unique */
    enum orphan_reason orphan_reason;
    const struct output_section *follows; /* of an orphan: the section that it was put after */

    unsigned traits; /* enum trait */
    uint32_t elf_type, elf_flags, entry_size;
    uint64_t alignment;
    bool exists;          /* it has an input, an assignment or data, or an expression names it */
    bool has_inputs;      /* even empty ones */
    bool is_execute_only; /* all its inputs are; one is enough for the flag in its header */
    bool is_kept;         /* stays in the output even if it is empty */
    bool is_dropped;      /* empty, and left out of the output */
    bool is_ignored;      /* dropped, and defines no symbol, so it does not even move dot */
    const struct output_section *stand_in; /* if dropped: the neighbour that lists its symbols */
    const struct output_section *higher_stand_in; /* if set, it lists those from its address on */

    struct region *region, *load_region; /* the first is never NULL after layout */
    bool has_address;
    uint64_t address, load_address, size;
    enum address_reason address_reason;
    enum load_reason load_reason;

    uint32_t index; /* in the output's section table; 0 if it is not there */
    uint32_t file_offset;
    uint8_t *contents; /* its finished bytes, if it has any and they are not streamed */
    bool is_streamed;  /* large debug information, which is patched on its way into the file */
};

typedef VECTOR(struct output_section *) output_vector;

struct output_list {
    struct output_section *first, *last;
};

/* A program header: a run of sections that a loader copies as one piece. */
struct segment {
    uint32_t type, flags;
    const struct segment_description *description; /* if PHDRS declared it */
    output_vector sections;
    bool has_file_header, has_program_headers;
    bool has_load_address;
    uint32_t load_address;
};

#define FOR_EACH_STEP(name, list)                                                                  \
    for (struct step *name = (list).first; name; name = name->next) /* NOLINT */

#define FOR_EACH_CREATED(name, link)                                                               \
    for (struct output_section *name = (link)->created.first; name; /* NOLINT */                   \
         (name) = (name)->next_in_table)

static inline void step_append(struct step_list *list, struct step *step)
{
    *(list->last ? &list->last->next : &list->first) = step;
    list->last = step;
}

/* Adds a step for `statement` to the body of `output`, or to `list` at the top. */
struct step *step_new(enum step_kind kind, const struct statement *statement,
                      struct output_section *output);

struct link;

/* Makes the section and its step. The caller puts that into the plan. */
struct output_section *output_new(struct link *link, const struct section_description *description,
                                  const struct statement *statement);

/* Makes it exist, and lists it for the section table: right after `previous`, or at the start if
 * that is NULL. The table has the order of the plan, but for a section that ADDR names in advance,
 * or that only orphans fill. */
void output_create(struct link *link, struct output_section *output,
                   struct output_section *previous);

/* Moves one that exists to another place in that table. */
void output_relist(struct link *link, struct output_section *output,
                   struct output_section *previous);

/* The first section of that name that is not ruled out, or NULL. */
struct output_section *output_find(const struct link *link, const char *name);

/* Lets nothing else join the newest section. Of many with one name, only the first is found. */
void output_close(struct link *link, struct output_section *output);

/* The line that describes it; nowhere for an orphan. */
struct span output_span(const struct output_section *output);

static inline bool output_has(const struct output_section *output, unsigned traits)
{
    return (output->traits & traits) == traits;
}

/* --section-start has made it up. It stands apart: it is in no region, and moves no cursor. */
static inline bool output_stands_apart(const struct output_section *output)
{
    return output->address_reason == ADDRESS_FROM_OPTION && !output->step->statement;
}

/* .tbss is only a pattern for each thread's variables: it has addresses but takes no room. */
static inline bool output_is_thread_zeros(const struct output_section *output)
{
    return (output->traits & (TRAIT_THREAD_LOCAL | TRAIT_LOADED)) == TRAIT_THREAD_LOCAL;
}

static inline bool output_takes_room(const struct output_section *output)
{
    return output_has(output, TRAIT_ALLOCATED) && !output_is_thread_zeros(output);
}

/* Where a placed section lies in its output's contents; NULL if that has none. */
static inline uint8_t *section_finished_bytes(const struct section *section)
{
    const struct output_section *output = section->output;
    return output->contents ? output->contents + (section->address - output->address) : NULL;
}

/* Its traits as SHF_ flags, with those that its inputs or its name bring. */
uint32_t output_elf_flags(const struct output_section *output);

unsigned section_traits(const struct section *section);

/* By its name or an alias; NULL if there is none. */
struct region *region_find(const struct link *link, const char *name);

/* The first declared region that holds the address, or NULL. */
const struct region *region_at(const struct link *link, uint64_t address);

#endif
