/* The global offset table.
 *
 * Code compiled with -fPIC does not hold the addresses of variables. It reads them from a table, so
 * that a loader which moves the program has one place to fix. A static program has no loader, and
 * the linker fills the table in. layout/got.c decides which slots it has.
 */
#ifndef LINKER_MODEL_GOT_H
#define LINKER_MODEL_GOT_H

#include "linker/model/relocation.h"

/* It has no padding, so it can be hashed. */
struct got_key {
    const void *owner; /* a global symbol, the file of a local one, or NULL for SLOT_TLS_MODULE */
    uint32_t local_symbol;
    uint32_t kind; /* enum got_slot */
};

struct got_entry {
    struct got_key key;
    struct referent referent;
    uint32_t offset;
};

struct got {
    struct section *header, *slots; /* .got.plt, which only a loader would use, and .got */
    VECTOR(struct got_entry *) entries;
    struct name_table by_key;
};

static inline bool formula_uses_got(enum formula formula)
{
    return formula >= FORMULA_FROM_GOT && formula <= FORMULA_SLOT_PC_RELATIVE;
}

struct got_key got_key_of(const struct link *link, const struct input_file *file,
                          struct relocation relocation);

/* Sets GOT_ORG and GOT(S). */
void got_fill_terms(const struct link *link, const struct section *section,
                    struct relocation relocation, struct relocation_terms *terms);

#endif
