/* Mapping symbols: $a, $t and $d mark where ARM code, Thumb code and data start in a section.
 *
 * Instructions and literal pools lie side by side, and nothing else tells them apart.
 */
#ifndef LINKER_MODEL_MAPPING_H
#define LINKER_MODEL_MAPPING_H

#include "linker/model/link.h"

struct mapping {
    const struct section *section;
    uint32_t offset;
    char kind;    /* 'a', 't' or 'd' */
    uint32_t end; /* the offset of the next one, or the section's size */
};

typedef VECTOR(struct mapping) mapping_vector;

/* 'a', 't' or 'd' for a mapping symbol's name, such as "$t" or "$d.12"; else 0. */
static inline char mapping_kind(const char *name)
{
    bool is_mapping = name[0] == '$' && (name[1] == 'a' || name[1] == 't' || name[1] == 'd') &&
                      (!name[2] || name[2] == '.');
    return (char)(is_mapping ? name[1] : 0);
}

/* Those of a file's live sections, by section and then by offset. */
mapping_vector file_mappings(const struct link *link, const struct input_file *file);

#endif
