/* The parts that many messages share: where a thing is, and how to name it for a person. */
#ifndef LINKER_CHECK_WORDING_H
#define LINKER_CHECK_WORDING_H

#include "linker/facts/files.h"
#include "linker/facts/lines.h"
#include "linker/facts/members.h"
#include "linker/model/relocation.h"

/* The latest message of that severity will be printed, so it is worth looking into. */
bool will_be_shown(const struct diagnostics *diagnostics, enum severity severity);

/* Makes the message start with the line of source behind a place, and show it. Without debug
 * information it starts with the file, section and offset, as GNU ld's does. */
void point_at_place(struct facts *facts, struct diagnostic *message, const struct section *section,
                    uint32_t offset);

/* The same for the function or variable that starts there; failing that, just its file. */
void point_at_definition(struct facts *facts, struct diagnostic *message,
                         const struct section *section, uint32_t offset);

void point_at_script(struct diagnostic *message, struct span span);

/* The assignment that gives the symbol its value; nowhere if there is none. */
struct span symbol_span(const struct symbol *symbol);

/* Who defines the name, or would: "clock.o", "board.ld:12" or "libhal.a(uart.o)". */
const char *definer_text(struct facts *facts, const struct symbol *symbol);

/* The file that has the function or variable there. Under -flto that is the one which was handed
 * to the compiler, where it is known: the user has never seen the compiler's output. */
const char *origin_label(struct facts *facts, const struct section *section, uint32_t offset);

/* For a library's member, adds a note on how the user's own code came to need it.
 * `needed`, if not NULL, is the name that the member lacks in turn. */
void note_why_taken(struct facts *facts, struct diagnostic *message, const struct input_file *file,
                    const struct symbol *needed);

/* "a, b and c". Only the first few are named, and the rest are counted. */
const char *list_text(string_vector items);

/* "FLASH (0x00000000 to 0x00040000)" */
const char *region_text(const struct region *region);

/* The script's name if there is one, to say where a line should be added. */
const char *script_text(const struct link *link);

#endif
