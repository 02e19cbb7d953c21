/* Reading a relocation, finding what it refers to, and carrying it out.
 *
 * Nothing here changes the link. The explanations call the very functions that made the program,
 * so they cannot disagree with it.
 */
#ifndef LINKER_MODEL_RELOCATION_H
#define LINKER_MODEL_RELOCATION_H

#include "linker/model/link.h"
#include "linker/model/merged.h"

struct relocation {
    uint32_t offset; /* of the place to patch, in its section */
    uint32_t symbol; /* an index in its file's symbol table */
    uint32_t number; /* its type, as the file gives it */
    const struct relocation_type *type;
};

/* Stands for the type of a relocation whose place or symbol does not exist. */
extern const struct relocation_type damaged_relocation;

static inline struct relocation section_relocation(const struct link *link,
                                                   const struct section *section, uint32_t index)
{
    size_t size = section->has_explicit_addends ? sizeof(Elf32_Rela) : sizeof(Elf32_Rel);
    const elf_relocation *entry = (const void *)((const char *)section->relocations + index * size);
    struct relocation relocation = {entry->r_offset, ELF32_R_SYM(entry->r_info),
                                    ELF32_R_TYPE(entry->r_info)};
    relocation.type = link->relocation_types[relocation.number];
    uint64_t end =
        (uint64_t)relocation.offset + (relocation.type->field ? relocation.type->field->size : 0);
    if (relocation.symbol >= section->file->elf.symbol_count || end > section->original_size)
        return (struct relocation){0, 0, relocation.number, &damaged_relocation};
    return relocation;
}

/* A: from the entry if it has one (RELA), else from the bytes to be patched (REL). */
int32_t relocation_addend(const struct link *link, const struct section *section, uint32_t index);

/* What a symbol in a file's table stands for, now that names are resolved. */
struct referent {
    struct symbol *global;   /* NULL for a local symbol */
    struct section *section; /* NULL if it is absolute, undefined, or the script's */
    uint32_t value;          /* in that section, without the Thumb bit */
    uint8_t type;            /* STT_FUNC, STT_SECTION... */
    bool is_thumb;
};

static inline bool elf_symbol_is_thumb(const struct link *link, const elf_symbol *symbol)
{
    return ELF32_ST_TYPE(symbol->st_info) == STT_FUNC && symbol->st_value & 1 &&
           link->processor.target->has_thumb_bit;
}

static inline struct referent file_referent(const struct link *link, const struct input_file *file,
                                            uint32_t symbol)
{
    if (symbol >= file->elf.first_global) {
        struct symbol *global = file->globals[symbol - file->elf.first_global];
        return (struct referent){global, global->section, global->value, global->type,
                                 global->is_thumb};
    }
    const elf_symbol *local = &file->elf.symbols[symbol];
    bool is_thumb = elf_symbol_is_thumb(link, local);
    return (struct referent){NULL,
                             file->section_by_index[elf_object_section_of(&file->elf, symbol)],
                             local->st_value - is_thumb, ELF32_ST_TYPE(local->st_info), is_thumb};
}

/* S, for a referent that is in the program. The assembler names a merged string as its section's
 * symbol plus an addend, so there the addend picks the string. */
static inline uint32_t referent_address(struct referent referent, int32_t addend)
{
    if (!referent.section)
        return referent.global ? symbol_address(referent.global) : referent.value;
    if (referent.type == STT_SECTION)
        return section_address_of(referent.section, referent.value + addend) - addend;
    return section_address_of(referent.section, referent.value);
}

/* The symbol's name, or its section's if it has none. Not demangled. */
const char *file_symbol_name(const struct input_file *file, uint32_t symbol);

enum relocation_fault {
    FAULT_NONE,
    FAULT_UNSUPPORTED, /* the type is unknown or not implemented, or the entry is damaged */
    FAULT_UNDEFINED,   /* patched as if the symbol were 0 */
    FAULT_REMOVED,     /* the symbol's section is not linked; the field is cleared */
    FAULT_PATCH,       /* see patch.outcome */
};

struct relocation_result {
    struct relocation relocation;
    struct referent referent;
    struct relocation_terms terms;
    const struct veneer *veneer; /* if the branch goes through one; `terms` then aim at it */
    struct patch patch;
    enum relocation_fault fault;
};

/* The terms of a relocation in a placed section, before any veneer. Nothing is patched. */
struct relocation_result relocation_prepare(const struct link *link, const struct section *section,
                                            uint32_t index);

/* `place` is a copy of the bytes at the relocation's offset, and is patched. */
struct relocation_result relocation_perform(const struct link *link, const struct section *section,
                                            uint32_t index, uint8_t *place);

#endif
