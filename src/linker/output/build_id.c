/* The build id is a hash of the program's bytes and of every input, so that it also tells apart
 * builds that differ only in their debug information. The style sets just its length: nothing can
 * check it against the file, so it is xxHash, which is far quicker than SHA-1. */
#define XXH_INLINE_ALL
#include <xxhash.h>

#include "linker/output/parts.h"

enum { HEADER_SIZE = 16 };

void build_id_store(struct link *link)
{
    const struct section *note = link->build_id;
    if (!section_is_placed(note) || !note->output->contents)
        return;
    XXH3_state_t state;
    XXH3_INITSTATE(&state);
    XXH3_128bits_reset(&state);
    FOR_EACH (file, link->files) {
        if (file->kind == FILE_OBJECT)
            XXH3_128bits_update(&state, file->elf.contents.data, file->elf.contents.size);
    }
    FOR_EACH (output, link->outputs) {
        if (output->contents && output_has(output, TRAIT_ALLOCATED))
            XXH3_128bits_update(&state, output->contents, output->size);
    }
    XXH128_canonical_t hash[2];
    XXH128_canonicalFromHash(&hash[0], XXH3_128bits_digest(&state));
    XXH128_canonicalFromHash(&hash[1], XXH3_128bits(&hash[0], sizeof hash[0]));
    memcpy(section_finished_bytes(note) + HEADER_SIZE, hash, note->size - HEADER_SIZE);
}
