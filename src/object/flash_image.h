/* Flash images: the bytes for the chip, without the names and tables of an ELF file.
 *
 * A raw binary is just those bytes, and leaves it to the user to know where they go. Intel HEX and
 * Motorola S-records are lines of text, each with an address, a few bytes and a checksum.
 * What is written here is what GNU objcopy writes.
 */
#ifndef OBJECT_FLASH_IMAGE_H
#define OBJECT_FLASH_IMAGE_H

#include "support/bytes.h"
#include "support/text.h"
#include "support/vector.h"

struct flash_piece {
    const char *name; /* of its section */
    uint32_t address; /* where it is loaded */
    struct bytes bytes;
};

struct flash_image {
    const char *name;
    uint32_t entry;
    VECTOR(struct flash_piece) pieces; /* by rising address; none is empty */
};

struct flash_format {
    const char *name;          /* as --oformat and objcopy call it */
    const char *extensions[6]; /* unused ones are NULL */
    bool fills_gaps;           /* it has no addresses, so its pieces must not overlap either */
    void (*write)(FILE *out, const struct flash_image *image);
};

/* Each returns NULL if there is no such format. */
const struct flash_format *flash_format_named(const char *name);
const struct flash_format *flash_format_for_path(const char *path);

static inline uint64_t flash_piece_end(struct flash_piece piece)
{
    return (uint64_t)piece.address + piece.bytes.size;
}

#endif
