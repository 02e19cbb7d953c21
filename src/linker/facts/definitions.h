/* What is at this place? The functions, variables and labels of the inputs, local ones too. */
#ifndef LINKER_FACTS_DEFINITIONS_H
#define LINKER_FACTS_DEFINITIONS_H

#include "linker/facts/facts.h"

/* A name that one file gives to a place in one of its sections. A veneer has one too. Mapping
 * symbols, the assembler's .L labels and symbols that a script sets have none. */
struct definition {
    const char *name; /* not demangled */
    const struct section *section;
    const struct symbol *global; /* NULL for a local one */
    uint32_t offset;             /* in the section as it was read, without the Thumb bit */
    uint32_t size;               /* 0 for a bare label */
    uint8_t type;                /* STT_FUNC, STT_OBJECT... */
    bool is_weak;
    bool is_beaten; /* the name means another definition, though these bytes may be linked */
};

struct definitions {
    const struct definition *items;
    uint32_t count;
};

/* By section and then by offset. Of several names for one place, the most telling is first. */
struct definitions file_definitions(struct facts *facts, const struct input_file *file);
struct definitions section_definitions(struct facts *facts, const struct section *section);

/* It holds more than one function or variable. */
bool section_is_shared(struct facts *facts, const struct section *section);

/* NULL if it holds none. */
const struct definition *section_largest_definition(struct facts *facts,
                                                    const struct section *section);

/* The one whose bytes include this one, or else the bare label before it, or NULL.
 * The section need not be placed. */
const struct definition *definition_covering(struct facts *facts, const struct section *section,
                                             uint32_t offset);

/* Its name, demangled, or else the section's. */
const char *name_at(struct facts *facts, const struct section *section, uint32_t offset);

/* The definition of a global symbol that is in use; NULL if it is in no input section. */
const struct definition *symbol_definition(struct facts *facts, const struct symbol *symbol);

/* The compiler adds to names: count.0 is a static inside a function, and f.part.0 a piece of f.
 * True for those, and for the plain name itself. */
bool is_form_of_name(const char *name, const char *plain);

/* The rest need STAGE_LAID_OUT, and find nothing before it. */

/* Its section must be placed. */
uint32_t definition_address(const struct definition *definition);

typedef VECTOR(const struct definition *) definition_vector;

/* All that take memory in the program, by rising address. Built anew at each call. */
definition_vector definitions_by_address(struct facts *facts);

/* What the program has at an address. Each part is NULL if there is none. */
struct spot {
    const struct output_section *output;
    bool is_load_copy; /* the address is where the bytes lie in the image, not where they run */
    uint32_t address;  /* where they run */
    const struct step *step; /* that made the byte, or the padding */
    const struct section *section;
    const struct definition *definition;
};

struct spot spot_at(struct facts *facts, uint32_t address);

#endif
