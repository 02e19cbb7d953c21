/* Patches every hole that the compiler left, now that each symbol has an address.
 *
 * This is also where an undefined symbol becomes an error: not for being undefined, but for being
 * used by a section that is in the program.
 *
 * Try it: any sample, with --explain=relocs.
 */
#include "linker/model/relocation.h"
#include "linker/output/output.h"
#include "linker/output/parts.h"

static bool is_tolerated_by_name(const struct link *link, const struct symbol *symbol)
{
    FOR_EACH (name, link->options.tolerated_undefined) {
        if (text_equal(name, symbol->name))
            return true;
    }
    return link->options.ignore_unresolved;
}

/* These only describe code, and may go on describing what has been removed. */
static bool may_refer_to_removed(const struct section *section)
{
    return section->is_debug || text_equal(section->name, ".eh_frame") ||
           text_equal(section->name, ".gcc_except_table");
}

static void record_fault(const struct link *link, const struct section *section, uint32_t index,
                         const struct relocation_result *result, failure_vector *failures)
{
    struct failure failure = {FAILURE_RELOCATION,
                              index,
                              result->relocation.offset,
                              .symbol = result->referent.global,
                              .file = section->file,
                              .section = section,
                              .is_tolerated = link->options.write_despite_errors};
    if (result->fault == FAULT_UNDEFINED) {
        if (is_tolerated_by_name(link, failure.symbol))
            return;
        failure.kind = FAILURE_UNDEFINED;
        failure.is_tolerated |= link->options.warn_unresolved;
    } else if (result->fault == FAULT_REMOVED) {
        if (may_refer_to_removed(section))
            return;
        failure.kind = FAILURE_REMOVED_TARGET;
    }
    VECTOR_PUSH(failures, failure);
}

/* Nine relocations in ten are in debug information, and just add an address to a word. This does
 * those from `index` on, and returns the index of the first that is anything else. */
static uint32_t patch_plain_words(const struct link *link, const struct section *section,
                                  uint32_t index, uint8_t *restrict bytes)
{
    const struct input_file *file = section->file;
    const elf_relocation *entries = section->relocations;
    uint32_t plain_word = link->processor.target->word_relocation;
    enum byte_order order = link->processor.order;
    if (section->has_explicit_addends)
        return index;
    for (; index < section->relocation_count; index++) {
        uint32_t offset = entries[index].r_offset, symbol = ELF32_R_SYM(entries[index].r_info);
        if (ELF32_R_TYPE(entries[index].r_info) != plain_word || symbol >= file->elf.symbol_count ||
            (uint64_t)offset + sizeof(Elf32_Word) > section->original_size)
            break;
        struct referent referent = file_referent(link, file, symbol);
        if (!referent.section || !section_is_placed(referent.section))
            break;
        uint32_t addend = load32(section->data + offset, order);
        store32(bytes + offset, order,
                (referent_address(referent, (int32_t)addend) + addend) | referent.is_thumb);
    }
    return index;
}

void section_relocate(const struct link *link, const struct section *section, uint8_t *bytes,
                      failure_vector *failures)
{
    for (uint32_t i = 0;
         (i = patch_plain_words(link, section, i, bytes)) < section->relocation_count; i++) {
        uint8_t *place = bytes + section_relocation(link, section, i).offset;
        struct relocation_result result = relocation_perform(link, section, i, place);
        if (result.fault)
            record_fault(link, section, i, &result, failures);
    }
}

void apply_relocations(struct link *link)
{
    write_synthetic_sections(link);
    render_sections(link);
    write_glue(link);
    write_frame_index(link);
    if (link->options.target.be8 && !link->options.relocatable)
        swap_code_for_be8(link);
    if (link->build_id)
        build_id_store(link);
    if (link->options.checksum && !link_has_failed(link))
        store_checksum(link);
}
