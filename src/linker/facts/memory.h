/* What uses the memory? Every byte of each region is given to one use, so the figures add up. */
#ifndef LINKER_FACTS_MEMORY_H
#define LINKER_FACTS_MEMORY_H

#include "linker/facts/facts.h"

enum use {
    USE_CODE,
    USE_CONSTANTS,
    USE_DATA,   /* variables with a first value */
    USE_ZEROED, /* variables that have no bytes in the image */
    USE_STACK,
    USE_HEAP,
    USE_RESERVED, /* other room that the script sets aside by moving dot */
    USE_PADDING,  /* for alignment, inside output sections and between them */
    USE_GAP,      /* unused, but below something that is used */
    USE_COUNT,
};

/* "code", "constants", "data", "zeroed", "stack"... NULL ends them. */
extern const char *const use_names[USE_COUNT + 1];

/* Of a placed section. */
enum use section_use(const struct section *section);

/* `flash` counts the bytes in the image, and `ram` those that are written or copied at run time. */
struct footprint {
    uint64_t flash, ram;
};

/* Nothing if it is not in the program. */
struct footprint section_footprint(const struct section *section);

/* A run of bytes in an output section: an input, a data item, reserved room or padding. */
struct stretch {
    enum use use;
    uint64_t address, size;        /* where it runs */
    const struct step *step;       /* that made it */
    const struct section *section; /* NULL unless it is an input */
    const struct section *aligned; /* of padding: the input that needs it; NULL if the step does */
};

/* In order, and covering the output section exactly. None is empty. Needs STAGE_LAID_OUT. */
typedef void stretch_visitor(void *context, const struct stretch *stretch);
void output_visit_stretches(const struct output_section *output, stretch_visitor *visit,
                            void *context);
void step_visit_stretches(const struct step *step, stretch_visitor *visit, void *context);

/* An output section in a region. One that is copied at start-up is a tenant of two. */
struct tenant {
    const struct output_section *output;
    uint64_t address;
    bool is_load_copy;
};

struct region_use {
    const char *name;
    const struct region *region; /* NULL for "flash" and "RAM", which stand in where MEMORY does
                                    not say. Those have no length, and no gaps are counted. */
    uint64_t used;               /* from the origin to the last byte: sum of `bytes` - `shared` */
    uint64_t bytes[USE_COUNT];
    uint64_t shared;               /* counted twice, as overlays share their addresses */
    VECTOR(struct tenant) tenants; /* by rising address */
};

/* An object, a member, or a whole library. */
struct module_use {
    const struct input_file *file; /* NULL for a whole library, and for the script */
    const struct library *library;
    uint64_t bytes[USE_COUNT];
    struct footprint footprint;
};

/* The modules and the script add up to the total. So do the regions, if the padding and gaps
 * between output sections are left out, and a load copy is counted as flash. */
struct memory_use {
    VECTOR(struct region_use) regions; /* all declared ones in order, then any stand-ins */
    VECTOR(struct module_use) modules; /* objects and libraries that take room, in link order */
    struct module_use *files;          /* by file id, members too */
    struct module_use script;          /* padding, reserved room and data items */
    struct module_use total;
};

/* All empty before STAGE_LAID_OUT. */
struct memory_use memory_use_of(const struct link *link);

/* The declared region in which it runs, or in which its bytes are stored; NULL if there is none. */
const struct region *output_run_region(const struct link *link,
                                       const struct output_section *output);
const struct region *output_load_region(const struct link *link,
                                        const struct output_section *output);

/* It is in RAM, where start-up code copies it or clears it. */
bool output_is_made_at_start(const struct output_section *output);

/* Its bytes are stored at one address and used at another. */
static inline bool output_is_copied(const struct output_section *output)
{
    return output_has(output, TRAIT_ALLOCATED | TRAIT_LOADED) &&
           output->load_address != output->address;
}

#endif
