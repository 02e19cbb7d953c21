/* Why is it here? Two chains answer that: of the files that pulled a member out of its library,
 * and of the references that lead from a root to a section. */
#ifndef LINKER_FACTS_CHAINS_H
#define LINKER_FACTS_CHAINS_H

#include "linker/facts/definitions.h"

typedef VECTOR(const struct input_file *) file_chain;

/* Ends with the file itself. Each file was taken for its `taken_for` by the one before it. The
 * first is an object, or a member that an option, a script or --whole-archive asked for. */
file_chain chain_of_members(const struct input_file *file);

/* A member is taken for one name, but it may be another of its functions that has the next need.
 * This is that function, if the file before uses it too, and else the name it was taken for. */
const struct symbol *member_go_between(struct facts *facts, const struct input_file *member,
                                       const struct symbol *needed);

/* Whether a relocation of `user` refers to the global symbol, or else to the definition, or else to
 * the section. Any of the three may be NULL. */
bool relocation_is_about(const struct link *link, const struct section *user, uint32_t index,
                         const struct symbol *global, const struct section *section,
                         const struct definition *definition);

/* What keeps one section. If the link had no --gc-sections then everything stays anyway, and this
 * is what would keep it. Before STAGE_COLLECTED nothing is reached. */
struct keeper {
    const struct section *section; /* NULL for a root */
    uint32_t relocation;           /* of that section; NO_RELOCATION if a tie keeps it */
    uint8_t root;                  /* enum root */
    bool is_reached;
};

struct keeper section_keeper(struct facts *facts, const struct section *section);

/* The first reference to the symbol in the file's part of the program; without a section if none.
 */
struct keeper file_first_use(const struct link *link, const struct input_file *file,
                             const struct symbol *symbol);

typedef VECTOR(const struct section *) section_chain;

/* A shortest chain from a root to the section, both included; empty if no root reaches it. */
section_chain chain_of_keepers(struct facts *facts, const struct section *section);

/* "the entry point", "KEEP in the script"... */
const char *root_text(enum root root);

#endif
