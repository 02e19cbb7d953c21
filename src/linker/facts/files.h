/* Whose file is it, and what is the shortest name that tells it from the others? */
#ifndef LINKER_FACTS_FILES_H
#define LINKER_FACTS_FILES_H

#include "linker/facts/facts.h"

/* The C and C++ libraries, the compiler's helpers and the start files: what gcc adds unasked. */
bool path_is_toolchains(const char *path);
bool library_is_toolchains(const struct library *library);
bool file_is_toolchains(const struct input_file *file);

/* "main.o" or "libc.a(puts.o)", with only as many folders as it takes to be the only one.
 * Not yet made printable. */
const char *file_label(struct facts *facts, const struct input_file *file);

/* "libc.a" */
const char *library_label(const struct library *library);

#endif
