/* The line of source behind a place. Opening a file's debug information takes about as long as
 * linking ten files, so ask only about what is going to be shown. */
#ifndef LINKER_FACTS_LINES_H
#define LINKER_FACTS_LINES_H

#include "linker/facts/definitions.h"
#include "object/source_lines.h"

/* Opened once. NULL if the file has no debug information, which source_lines_find accepts. */
struct source_lines *file_source_lines(struct facts *facts, const struct input_file *file);

/* Gives back what libdw holds for that file. Answers that were given stay good. */
void file_close_source_lines(struct facts *facts, const struct input_file *file);

/* The line that code was compiled from; in data, the line that defines the variable.
 * `line` is 0 if it is not known. */
struct source_position place_position(struct facts *facts, const struct section *section,
                                      uint32_t offset);

struct source_position definition_position(struct facts *facts,
                                           const struct definition *definition);

/* "main.c:14", without folders; NULL if it is not known. */
const char *position_text(struct source_position position);

#endif
