/* Link-time optimisation, through the compiler's plugin. A first reading can skip it. */
#ifndef LINKER_RESOLVE_LTO_H
#define LINKER_RESOLVE_LTO_H

#include "linker/resolve/resolver.h"

/* The object holds the compiler's own code, and the plugin can still take it. */
bool lto_would_claim(const struct resolver *resolver, const struct elf_object *elf);

/* If the file holds the compiler's own code, enters its symbols and returns true. */
bool lto_claim(struct resolver *resolver, struct input_file *file);

/* Has all such files compiled together, and links the result in their place. */
void lto_compile(struct resolver *resolver);

/* The files from `first` on are members that a repeated search of `entry` has just taken. */
void lto_place_members(struct resolver *resolver, struct search_entry *entry, uint32_t first);

#endif
