/* One ELF file, read through libelf: of any processor, 32 or 64 bits, and perhaps damaged.
 *
 * An inspector is most needed when a file is wrong, so reading never stops at a fault. The fault
 * is reported, the part that it spoils is left empty, and the views can trust all that remains.
 */
#ifndef ELFDUMP_ELF_FILE_H
#define ELFDUMP_ELF_FILE_H

#include <gelf.h>

#include "support/name_table.h"
#include "target/target.h"

struct symbol {
    const char *name;        /* of a section symbol without one: its section's */
    struct section *section; /* NULL if it is undefined, absolute or common */
    uint64_t value, size;
    uint16_t stored_index; /* st_shndx, which tells those three apart */
    uint8_t type, binding, visibility;
    bool is_thumb; /* bit 0 of the value is no part of the address */
};

typedef VECTOR(struct symbol) symbol_vector;
typedef VECTOR(const struct symbol *) symbol_list;

struct relocation {
    uint64_t offset;
    uint32_t number;
    const struct relocation_type *type; /* NULL if it is not known */
    const struct symbol *symbol;        /* NULL if it has none */
    int64_t addend;
    bool has_addend; /* false if it lies in a field that cannot be read */
};

typedef VECTOR(struct relocation) relocation_vector;

struct section {
    uint32_t index;
    const char *name;
    GElf_Shdr header;
    struct bytes contents; /* as much as the file holds: none of .bss */
    uint64_t load_address; /* where a program keeps those bytes before it starts */
    VECTOR(struct section *) relocation_tables; /* those that patch this section */

    relocation_vector relocations; /* their entries: see file_relocations_in */
    symbol_vector symbols;         /* if it is a symbol table: see file_symbol_table */
};

typedef VECTOR(struct section *) section_list;

struct segment {
    GElf_Phdr header;
    section_list sections; /* those that it holds, in the file's order */
};

struct elf_file {
    const char *path;   /* of the file, or of the archive that holds it */
    const char *member; /* NULL outside an archive */
    const char *name;   /* "libc.a(puts.o)" */
    struct bytes contents;
    struct diagnostics *diagnostics;

    Elf *elf;
    GElf_Ehdr header;
    enum byte_order order;
    int address_digits;
    bool is_object;
    const struct target *target; /* NULL for a foreign processor */

    section_list sections; /* without the null section, so the first has index 1 */
    VECTOR(struct segment) segments;
    struct section *symbol_table; /* .symtab; NULL if the file was stripped */
    struct section *attributes;   /* NULL if it has none, or its processor has no such thing */

    struct name_table sources;     /* the lines of each source file that was read */
    struct name_table faults;      /* those reported so far, so that none is reported twice */
    struct symbol_map *map;        /* made on first use */
    struct byte_index *byte_index; /* the same */
    struct source_lines *lines;    /* the same */
    bool has_opened_lines;
};

/* NULL, with an error reported, if not even the header can be read. */
struct elf_file *file_open(const char *path, const char *member, struct bytes contents,
                           struct diagnostics *diagnostics);
struct elf_file *file_open_path(const char *path, struct diagnostics *diagnostics);
void file_close(struct elf_file *file);

/* Reports an error about this file. */
PRINTF_LIKE(2, 3) void file_fault(struct elf_file *file, const char *pattern, ...);

/* NULL if there is no such section. */
struct section *file_section(const struct elf_file *file, uint64_t index);
struct section *file_section_of_type(const struct elf_file *file, uint32_t type);

/* For file_open (segments.c). Finds the sections of each segment, and so their load addresses. */
void segments_read(struct elf_file *file);

/* A section that holds a table, in the host's byte order and alignment. May be NULL. */
Elf_Data *file_table(struct elf_file *file, const struct section *section);

/* Reads symbols one at a time, for a view that has no need to keep them. `table` may be NULL. */
struct symbol_reader {
    struct elf_file *file;
    Elf_Data *entries, *large_indexes;
    struct bytes names;
    uint32_t next, count;
};

struct symbol_reader symbols_open(struct elf_file *file, const struct section *table);
bool symbols_next(struct symbol_reader *reader, struct symbol *symbol);

/* The symbols of one table, with the null symbol first, and those of .symtab. */
symbol_vector file_symbol_table(struct elf_file *file, struct section *table);
symbol_vector file_symbols(struct elf_file *file);

/* The entries of one relocation table as stored, and all that patch a section, by offset. */
relocation_vector file_relocation_table(struct elf_file *file, const struct section *table);
relocation_vector file_relocations_in(struct elf_file *file, const struct section *section);

/* "R_ARM_ABS32", or "type 4" if it has no name here. */
const char *relocation_type_text(const struct relocation *relocation);

/* For source_lines.h. NULL without debug information. */
struct source_lines *file_lines(struct elf_file *file);

static inline bool section_takes_memory(const struct section *section)
{
    bool is_thread_bss =
        section->header.sh_type == SHT_NOBITS && section->header.sh_flags & SHF_TLS;
    return section->header.sh_flags & SHF_ALLOC && section->header.sh_size && !is_thread_bss;
}

static inline bool section_is_code(const struct section *section)
{
    return section->header.sh_flags & SHF_EXECINSTR && section->contents.size;
}

/* In an object every section starts at 0, whatever its header says, as its symbols assume. */
static inline uint64_t section_start(const struct elf_file *file, const struct section *section)
{
    return file->is_object ? 0 : section->header.sh_addr;
}

static inline uint64_t symbol_address(const struct symbol *symbol)
{
    return symbol->value - symbol->is_thumb;
}

static inline bool symbol_is_undefined(const struct symbol *symbol)
{
    return symbol->stored_index == SHN_UNDEF;
}

/* ARM's mapping symbols ($t, $d.8) and the like: notes for tools, which name nothing. */
bool symbol_is_mark(const struct elf_file *file, const struct symbol *symbol);

#define ADDRESS(file, address) HEX(address, (file)->address_digits)

#endif
