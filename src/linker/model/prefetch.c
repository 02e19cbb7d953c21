#include "linker/model/prefetch.h"

#include "linker/model/merged.h"

static void prefetch_range(const void *start, size_t size)
{
    enum { CACHE_LINE = 64, MOST = 32 << 10 };
    for (size_t at = 0; at < size && at < MOST; at += CACHE_LINE)
        __builtin_prefetch((const char *)start + at);
}

void file_prefetch(const struct link *link, uint32_t index)
{
    const struct input_file *file = link->files.items[index];
    for (uint32_t i = 0; i + file->elf.first_global < file->elf.symbol_count; i++)
        __builtin_prefetch(file->globals[i]->section);
    if (index + 1 == link->files.count)
        return;
    const struct input_file *next = link->files.items[index + 1];
    prefetch_range(next->elf.symbols, next->elf.symbol_count * sizeof(elf_symbol));
    prefetch_range(next->section_by_index, next->elf.section_count * sizeof(struct section *));
    for (uint32_t i = 0; i + next->elf.first_global < next->elf.symbol_count; i++)
        __builtin_prefetch(&next->globals[i]->section);
}

void file_prefetch_locals(const struct link *link, uint32_t index)
{
    if (index + 1 == link->files.count)
        return;
    const struct input_file *next = link->files.items[index + 1];
    prefetch_range(next->elf.symbols, next->elf.first_global * sizeof(elf_symbol));
    prefetch_range(next->elf.symbol_names, next->elf.symbol_names_size / 2);
    prefetch_range(next->section_by_index, next->elf.section_count * sizeof(struct section *));
}

void file_prefetch_strings(const struct input_file *file)
{
    FOR_EACH (section, file->sections) {
        const struct merged_section *merged = section->merged;
        if (!merged || !section->is_debug)
            continue;
        prefetch_range(merged->starts, section->original_size / 32 * sizeof *merged->starts);
        for (uint32_t i = 0; i < merged->piece_count; i++)
            __builtin_prefetch(&merged->pieces[i].pooled->owner);
    }
}

/* A local symbol leads to its entry and then to its section; a global one to a pointer and then to
 * its struct symbol. */
static inline void prefetch_symbols(const struct section *section, bool is_second_step)
{
    enum { MOST = 16 };
    const struct input_file *file = section->file;
    uint32_t count = section->has_explicit_addends ? 0 : section->relocation_count;
    for (uint32_t i = 0; i < count && i < MOST; i++) {
        uint32_t symbol = ELF32_R_SYM(((const elf_relocation *)section->relocations)[i].r_info);
        if (symbol >= file->elf.symbol_count)
            continue;
        if (symbol < file->elf.first_global && is_second_step)
            __builtin_prefetch(&file->section_by_index[elf_object_section_of(&file->elf, symbol)]);
        else if (symbol < file->elf.first_global)
            __builtin_prefetch(&file->elf.symbols[symbol]);
        else if (is_second_step)
            __builtin_prefetch(&file->globals[symbol - file->elf.first_global]->section);
        else
            __builtin_prefetch(&file->globals[symbol - file->elf.first_global]);
    }
}

void section_prefetch_needs(struct section *const *next, uint32_t count)
{
    if (count <= 16)
        return;
    __builtin_prefetch(&next[16]->relocation_count);
    __builtin_prefetch(&next[16]->ties);
    __builtin_prefetch(next[12]->relocations);
    __builtin_prefetch(&next[12]->file->elf.symbols);
    __builtin_prefetch(&next[12]->file->globals);
    prefetch_symbols(next[8], false);
    prefetch_symbols(next[4], true);
}
