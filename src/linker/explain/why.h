/* --why: why.c finds what the question is about, and the rest tell its story from shared rows. */
#ifndef LINKER_EXPLAIN_WHY_H
#define LINKER_EXPLAIN_WHY_H

#include "linker/explain/wording.h"
#include "linker/facts/nearest.h"

/* why_symbol.c */
void why_symbol(struct printer *printer, const struct symbol *symbol);
void why_definition(struct printer *printer, const struct definition *definition);
void why_idle_provide(struct printer *printer, const struct statement *provide);

/* why_place.c */
void why_address(struct printer *printer, uint32_t address);
void why_section(struct printer *printer, const struct section *section);
void why_output(struct printer *printer, const struct output_section *output);
void why_file(struct printer *printer, const struct input_file *file);
void why_library(struct printer *printer, const struct library *library);

/* why_rows.c. Each prints nothing if it has nothing to say. `definition` may be NULL. */
void row_taken(struct printer *printer, const struct input_file *file);
void row_kept(struct printer *printer, const struct section *section,
              const struct definition *definition);
void row_statement(struct printer *printer, const char *label, const struct statement *statement);
void row_placed(struct printer *printer, const struct section *section);
void row_nearest(struct printer *printer, const struct nearest *nearest);

/* Who refers to the global symbol, or else to the definition, or else to the section. */
void row_users(struct printer *printer, const struct symbol *global, const struct section *section,
               const struct definition *definition);

/* All the rows about a section, whether it is in the program or not. */
void rows_of_section(struct printer *printer, const struct section *section,
                     const struct definition *definition);

/* "24 bytes of FLASH at 0x00000040", or as much of it as is known. */
const char *extent_text(const struct link *link, const struct section *section, uint32_t offset,
                        uint32_t size);

#endif
