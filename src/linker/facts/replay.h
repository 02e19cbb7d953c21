/* What did a relocation do? There are too many to record, so the function that patched the program
 * is run again, on a copy of the bytes. */
#ifndef LINKER_FACTS_REPLAY_H
#define LINKER_FACTS_REPLAY_H

#include "linker/model/relocation.h"

enum { LARGEST_FIELD = 8 };

struct replay {
    struct relocation_result result;
    uint8_t after[LARGEST_FIELD]; /* the bytes at the place, patched */
};

/* The section must be placed. */
static inline struct replay relocation_replay(const struct link *link,
                                              const struct section *section, uint32_t index)
{
    struct relocation relocation = section_relocation(link, section, index);
    struct replay replay = {0};
    if (relocation.type->field)
        memcpy(replay.after, section->data + relocation.offset, relocation.type->field->size);
    replay.result = relocation_perform(link, section, index, replay.after);
    return replay;
}

#endif
