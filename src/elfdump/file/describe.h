/* Words for the numbers in ELF's tables. A number that has no word is shown in hexadecimal. */
#ifndef ELFDUMP_DESCRIBE_H
#define ELFDUMP_DESCRIBE_H

#include "elfdump/file/elf_file.h"

const char *describe_file_type(const struct elf_file *file); /* "EXEC" */
const char *describe_file_kind(const struct elf_file *file); /* "a program" */
const char *describe_machine(const struct elf_file *file);
const char *describe_file_flags(const struct elf_file *file); /* may be NULL */
const char *describe_segment_type(const struct elf_file *file, uint32_t type);
const char *describe_section_type(const struct elf_file *file, uint32_t type);
const char *describe_section_purpose(const struct section *section); /* "code"; may be NULL */
const char *describe_symbol_type(const struct symbol *symbol);
const char *describe_binding(const struct symbol *symbol);

/* What the sections of a file take, counted as GNU size counts. */
struct footprint {
    uint64_t text, data, bss;
};

struct footprint footprint_of(const struct elf_file *file);

/* An m68k file for a ColdFire core, and not for one of the 68000 family. */
bool file_is_coldfire(const struct elf_file *file);

#endif
