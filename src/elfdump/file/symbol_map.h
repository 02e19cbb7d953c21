/* From an address to what lies there.
 *
 * A place is a section and an address. The address alone will not do: in an object every section
 * starts at 0, and in a program overlays share their addresses.
 */
#ifndef ELFDUMP_SYMBOL_MAP_H
#define ELFDUMP_SYMBOL_MAP_H

#include "elfdump/file/elf_file.h"

struct label {
    uint64_t address;
    const struct symbol *symbol;
    const struct label *enclosing; /* an earlier label whose size reaches over this one */
    const char *shown;             /* see label_text */
};

typedef VECTOR(struct label) label_vector;

/* Both by address. Of several labels at one address, the one that names it best is first. */
label_vector map_labels(struct elf_file *file, const struct section *section);
label_vector map_marks(struct elf_file *file, const struct section *section);

/* How many of the labels lie below `address`: the index of the first that does not. */
uint32_t labels_below(label_vector labels, uint64_t address);

/* The section of a program that holds this address when it runs, or NULL. */
const struct section *map_section_at(struct elf_file *file, uint64_t address);

/* The label at this place, or of what the place is part of. NULL if there is none. */
struct label *map_label_at(struct elf_file *file, const struct section *section, uint64_t address);

/* A symbol with just this value that labels no byte, such as the end of RAM. */
struct label *map_boundary_at(struct elf_file *file, uint64_t address);

/* The label's name, demangled and safe to print. */
const char *label_text(struct label *label);

/* `name` may also be a C++ name as the source has it, with or without its parameters. */
bool label_is_called(struct label *label, const char *name);

/* "main+0x1a", or NULL. */
const char *map_place_text(struct elf_file *file, const struct section *section, uint64_t address);

/* The name of the entry point, or NULL. For one look the map is not worth making. */
const char *map_entry_text(struct elf_file *file);

/* The functions and variables that take room, one name for each, the largest first. */
symbol_list map_largest(struct elf_file *file);

struct namesake {
    const struct symbol *symbol;
    const struct namesake *next;
};

/* The defined symbols of this name, a global one first. */
const struct namesake *map_namesakes(struct elf_file *file, const char *name);

/* Only the static ones that came from this source file, or else those whose file is not known. */
const struct namesake *map_statics(struct elf_file *file, const char *source, const char *name);

/* False if the file was stripped of its static symbols, and so of the names of its sources. */
bool map_knows_sources(struct elf_file *file);

#endif
