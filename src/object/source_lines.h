/* From a place in the code to the line that it was compiled from, through the debug information.
 *
 * This is slow next to a link, so nothing is opened until a message or a report needs a line.
 */
#ifndef OBJECT_SOURCE_LINES_H
#define OBJECT_SOURCE_LINES_H

#include <stdbool.h>

#include "support/bytes.h"

struct source_position {
    const char *name; /* as the compiler was given it, to show */
    const char *path; /* with the compiler's folder in front, to open */
    uint32_t line;
};

/* `elf` is an object or a program. NULL if it has no debug information that can be read. */
struct source_lines *source_lines_open(struct bytes elf);
void source_lines_close(struct source_lines *lines);

/* In an object, `offset` counts from the start of the section with that index.
 * In a program it is an address, and `section` is not used. `lines` may be NULL. */
bool source_lines_find(struct source_lines *lines, uint32_t section, uint64_t offset,
                       struct source_position *position);

/* Where the function or variable with this symbol name is defined. */
bool source_lines_find_definition(struct source_lines *lines, const char *name,
                                  struct source_position *position);

/* The file has the body of this external function but no code for it, as C99's `inline` gives. */
bool source_lines_is_inline_only(struct source_lines *lines, const char *name);

#endif
