/* The text of a source line, if its file is still where the compiler found it. */
#ifndef ELFDUMP_SOURCE_TEXT_H
#define ELFDUMP_SOURCE_TEXT_H

#include "elfdump/file/elf_file.h"
#include "object/source_lines.h"

/* "main.c:14" */
const char *source_place_text(const struct source_position *position);

/* Without its indentation, or NULL. */
const char *source_line_text(struct elf_file *file, const struct source_position *position);

#endif
