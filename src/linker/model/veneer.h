/* A veneer is a few instructions that the linker adds where a branch cannot get there by itself:
 * the target is too far, as RAM is from flash, or in the other instruction set.
 * layout/veneers.c decides where they are needed.
 */
#ifndef LINKER_MODEL_VENEER_H
#define LINKER_MODEL_VENEER_H

#include "linker/model/relocation.h"

/* Branches share a veneer if all of this is the same. It has no padding, so it can be hashed. */
struct veneer_key {
    const struct section *host; /* the veneers of a stretch of code follow this section */
    const struct veneer_type *type;
    const struct symbol *global;
    const struct section *section; /* of a local target */
    uint64_t value;
};

struct veneer {
    struct veneer_key key;
    const char *name; /* "__in_ram_veneer" */
    struct referent target;
    struct section *section; /* its block of veneers */
    uint32_t offset;

    /* The first branch that needed it. */
    const struct section *caller;
    uint32_t relocation;
};

struct veneer_index {
    struct section **host_of; /* by the id of a section with branches */
    struct name_table by_key, blocks_by_host;
};

/* The veneer that this branch needs, as far as addresses are known; its type is NULL if none. */
struct veneer_choice veneer_choose(const struct link *link, const struct section *caller,
                                   const struct relocation_result *branch);

struct veneer_key veneer_key_of(const struct link *link, const struct section *caller,
                                const struct relocation_result *branch,
                                const struct veneer_type *type);

/* If the branch goes through a veneer, aims its terms at that. */
void veneer_redirect(const struct link *link, const struct section *caller,
                     struct relocation_result *branch);

static inline uint32_t veneer_address(const struct veneer *veneer)
{
    return veneer->section->address + veneer->offset;
}

#endif
