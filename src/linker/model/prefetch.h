/* Hints to the processor's cache. They change nothing, and a first reading can skip them.
 *
 * A large link spends most of its time waiting for memory, one miss after another. Asking early for
 * what is about to be read lets those waits overlap.
 */
#ifndef LINKER_MODEL_PREFETCH_H
#define LINKER_MODEL_PREFETCH_H

#include "linker/model/link.h"

/* Before going through the relocations of link->files[index]; and those of its debug information.
 */
void file_prefetch(const struct link *link, uint32_t index);
void file_prefetch_strings(const struct input_file *file);

/* Before going through its local symbols. */
void file_prefetch_locals(const struct link *link, uint32_t index);

/* Before reading the section at `index`, in a walk over sections that lie far apart. */
static inline void sections_prefetch(section_vector sections, uint32_t index)
{
    enum { AHEAD = 16 };
    if (index + AHEAD < sections.count) {
        __builtin_prefetch(&sections.items[index + AHEAD]->address);
        __builtin_prefetch(&sections.items[index + AHEAD]->data);
    }
}

/* Before following the relocations of next[0], when those of the others are to follow. */
void section_prefetch_needs(struct section *const *next, uint32_t count);

#endif
