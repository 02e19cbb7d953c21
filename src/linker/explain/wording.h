/* What the explanations call things. None of these prints. */
#ifndef LINKER_EXPLAIN_WORDING_H
#define LINKER_EXPLAIN_WORDING_H

#include "linker/explain/printer.h"
#include "linker/facts/definitions.h"
#include "linker/facts/files.h"
#include "linker/facts/memory.h"

/* The strings, one after another. Quicker than text_format, and plainer than a row of %s. */
#define JOINED(...) joined((const char *const[]){__VA_ARGS__, NULL})
const char *joined(const char *const *pieces);

/* "1 byte", "2,048 bytes". The noun must take a plain s. */
const char *counted(uint64_t count, const char *noun);

/* "120 bytes of flash and 8 of RAM" */
const char *footprint_text(struct footprint footprint);

/* "weak", "COMMON" or "strong" */
const char *strength_text(enum symbol_state state);

/* Its details are left out, unless --explain-libraries asks for them. */
bool file_is_folded(const struct printer *printer, const struct input_file *file);

/* Demangled. */
const char *name_text(const struct printer *printer, const char *name);
const char *file_text(const struct printer *printer, const struct input_file *file);

/* The one function or variable that it holds, or else its own name. */
const char *section_text(const struct printer *printer, const struct section *section);

/* What a relocation is about: a name, a string in quotes, or a place in a section. */
const char *target_text(const struct printer *printer, const struct section *section,
                        uint32_t relocation);

/* Its name and address, and what it does. */
const char *veneer_text(const struct printer *printer, const struct veneer *veneer);

/* Whether to look up source lines in this file: yes for the first few files that are asked about.
 */
bool shows_source_lines(struct printer *printer, const struct input_file *file);

/* "board.ld:14" */
const char *line_text(struct span span);

/* True for IAR's and CodeWarrior's scripts, whose statements were not written as the tree has
 * them. */
bool span_is_translated(struct span span);

/* The script's line, without its indentation. */
const char *quoted_line(struct span span);

/* A statement of one line, in the script's own dialect. */
const char *written_text(const struct statement *statement);

/* ".data > RAM AT > FLASH" */
const char *output_text(const struct link *link, const struct output_section *output);

/* Why a section that no rule takes went where it did. */
const char *orphan_text(const struct output_section *output);

#endif
