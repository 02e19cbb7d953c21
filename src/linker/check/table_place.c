/* Where is the vector table, and is that where the core looks for it? */
#include "linker/check/chip.h"
#include "linker/check/vector_table.h"
#include "linker/facts/facts.h"

enum { VTOR_ALIGNMENT = 128 };

uint32_t table_address(const struct vector_table *table)
{
    return table->section->address + table->reset_offset - WORD;
}

uint32_t table_load_address(const struct vector_table *table)
{
    return section_load_address(table->section) + table->reset_offset - WORD;
}

uint32_t table_code_address(const struct vector_table *table)
{
    const struct section *code = table->handlers.items[0].code;
    return section_is_placed(code) ? section_load_address(code) : table_load_address(table);
}

uint32_t table_word(const struct link *link, const struct section *part, uint32_t relocation)
{
    struct relocation_result result = relocation_prepare(link, part, relocation);
    return relocation_evaluate(result.relocation.type, &result.terms);
}

bool table_is_variable(const struct link *link, const struct vector_table *table)
{
    const struct section *section = table->section;
    /* An IAR script picks sections by kind, so there even .intvec may be swept up as data. */
    bool is_swept_up =
        text_starts_with(section->name, ".data") || text_equal(section->name, ".intvec");
    if (!(section->flags & SHF_WRITE) || !is_swept_up)
        return false;
    if (!section_is_placed(section))
        return text_starts_with(section->name, ".data");
    const struct region *stored_in = region_at(link, table_load_address(table));
    bool is_stored_first = stored_in && stored_in->origin == table_load_address(table) &&
                           !is_ram(link, stored_in->origin);
    return !is_stored_first && is_ram(link, table_address(table)) &&
           !is_ram(link, table_code_address(table));
}

bool table_is_copied_to_flash(const struct link *link, const struct vector_table *table)
{
    uint32_t runs_at = table_address(table), stored_at = table_load_address(table);
    return runs_at != stored_at && is_same_memory(link, runs_at, stored_at) &&
           !is_ram(link, runs_at);
}

/* A loader or an image header may come first on purpose. It then has a line of its own in the
 * script, while plain code is swept up by one like *(.text*). */
static bool is_plain(const struct section *section)
{
    const struct statement *statement = placing_rule(section);
    bool has_plain_name =
        text_starts_with(section->name, ".text") || text_starts_with(section->name, ".rodata");
    if (!statement || section->type == SHT_NOTE)
        return has_plain_name || section->type == SHT_NOTE;
    if (!has_plain_name || !text_equal(statement->rule.file_wildcard, "*"))
        return false;
    FOR_EACH (pattern, statement->rule.patterns) {
        const char *rest = strpbrk(pattern.wildcard + (*pattern.wildcard == '.'), ".*");
        if (!rest || !rest[strspn(rest, ".*")])
            return true;
    }
    return false;
}

/* The first plain section of the output that is stored below `limit`. */
static const struct section *first_plain(const struct output_section *output, uint64_t limit)
{
    FOR_EACH_STEP (step, output->body) {
        FOR_EACH (section, step->inputs) {
            if (section_load_address(section) >= limit)
                return NULL;
            if (section->size && is_plain(section))
                return section;
        }
    }
    return NULL;
}

const struct section *table_usurper(const struct link *link, const struct vector_table *table)
{
    const struct section *section = table->section, *lowest = NULL;
    if (text_starts_with(section->name, ".data"))
        return NULL; /* in a program that is all in RAM, and must then set VTOR itself */
    uint32_t stored_at = table_load_address(table);
    bool is_stored = output_has(section->output, TRAIT_ALLOCATED | TRAIT_LOADED);
    bool is_stray = !is_stored || !placing_rule(section);
    uint32_t home = is_stray ? table_code_address(table) : stored_at;
    uint64_t limit = is_stored && is_same_memory(link, home, stored_at) ? stored_at : UINT64_MAX;
    FOR_EACH (output, link->outputs) {
        if (!output_has(output, TRAIT_ALLOCATED | TRAIT_LOADED) || output->load_address >= limit ||
            !is_same_memory(link, home, output->load_address))
            continue;
        const struct section *plain = first_plain(output, limit);
        if (plain) {
            lowest = plain;
            limit = section_load_address(plain);
        }
    }
    /* Aligned as VTOR needs, and behind a header: some loader knows where to find it. */
    const struct region *region = region_at(link, home);
    bool is_pointed_at = lowest && region && limit > region->origin && !is_stray &&
                         !table_is_copied_to_flash(link, table) &&
                         section->output->alignment >= VTOR_ALIGNMENT;
    return is_pointed_at ? NULL : lowest;
}
