/* The passes that turn a layout into files. */
#ifndef LINKER_OUTPUT_OUTPUT_H
#define LINKER_OUTPUT_OUTPUT_H

#include "linker/model/link.h"

/* relocate.c: gives each allocated output section its finished bytes. */
void apply_relocations(struct link *link);

/* products.c: writes the program, and the other files that are asked for, under no name yet. */
void write_products(struct link *link);

/* protect.c: settles the names of the outputs, and refuses one that would replace an input. */
void protect_inputs(struct link *link);

/* products.c: gives the files their names, or, after a failure, leaves none of them. */
void finish_products(struct link *link);

#endif
