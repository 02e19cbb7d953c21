#include "linker/model/plan.h"

#include "linker/model/link.h"

struct step *step_new(enum step_kind kind, const struct statement *statement,
                      struct output_section *output)
{
    struct step *step = NEW(struct step);
    *step = (struct step){.kind = kind, .statement = statement, .output = output};
    return step;
}

/* The ELF standard and custom give these names, and NAME.anything, a type and flags. */
static void heed_name(struct output_section *output)
{
    enum { A = SHF_ALLOC, WA = SHF_WRITE | A, AX = A | SHF_EXECINSTR, WAT = WA | SHF_TLS };
    static const struct {
        const char *name;
        uint32_t type, flags;
    } known[] = {
        {".text", SHT_PROGBITS, AX},         {".init", SHT_PROGBITS, AX},
        {".fini", SHT_PROGBITS, AX},         {".rodata", SHT_PROGBITS, A},
        {".data", SHT_PROGBITS, WA},         {".bss", SHT_NOBITS, WA},
        {".tdata", SHT_PROGBITS, WAT},       {".tbss", SHT_NOBITS, WAT},
        {".persistent", SHT_PROGBITS, WA},   {".noinit", SHT_NOBITS, WA},
        {".init_array", SHT_INIT_ARRAY, WA}, {".fini_array", SHT_FINI_ARRAY, WA},
        {".got", SHT_PROGBITS, WA},          {".preinit_array", SHT_PREINIT_ARRAY, WA},
        {".comment", SHT_PROGBITS},          {".debug_info", SHT_PROGBITS},
    };
    if (text_starts_with(output->name, ".note"))
        output->elf_type = SHT_NOTE;
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        size_t length = strlen(known[i].name);
        if (text_starts_with(output->name, known[i].name) && strchr(".", output->name[length])) {
            output->elf_type = known[i].type;
            output->elf_flags = known[i].flags;
        }
    }
}

struct output_section *output_new(struct link *link, const struct section_description *description,
                                  const struct statement *statement)
{
    struct output_section *output = NEW(struct output_section);
    *output = (struct output_section){.name = description->name,
                                      .description = description,
                                      .step = step_new(STEP_OUTPUT, statement, output),
                                      .is_discard = text_equal(description->name, "/DISCARD/"),
                                      .alignment = 1};
    heed_name(output);
    void **place = name_table_place(&link->outputs_by_name, output->name);
    struct output_section *earlier = *place;
    if (!earlier) {
        *place = output;
        return output;
    }
    while (earlier->namesake)
        earlier = earlier->namesake;
    return earlier->namesake = output;
}

void output_create(struct link *link, struct output_section *output,
                   struct output_section *previous)
{
    struct output_section **place = previous ? &previous->next_in_table : &link->created.first;
    if (output->exists)
        return;
    output->exists = true;
    output->next_in_table = *place;
    *place = output;
    if (!output->next_in_table)
        link->created.last = output;
}

void output_relist(struct link *link, struct output_section *output,
                   struct output_section *previous)
{
    struct output_section **place = &link->created.first, *before = NULL;
    for (; *place != output; place = &before->next_in_table)
        before = *place;
    *place = output->next_in_table;
    if (!*place)
        link->created.last = before;
    output->exists = false;
    output_create(link, output, previous);
}

struct output_section *output_find(const struct link *link, const char *name)
{
    struct output_section *output = name_table_find(&link->outputs_by_name, name);
    while (output && output->is_ruled_out)
        output = output->namesake;
    return output;
}

void output_close(struct link *link, struct output_section *output)
{
    output->is_closed = true;
    for (struct output_section *earlier = name_table_find(&link->outputs_by_name, output->name);
         earlier; earlier = earlier->namesake) {
        if (earlier->namesake == output)
            earlier->namesake = NULL;
    }
}

struct span output_span(const struct output_section *output)
{
    return output->step->statement ? output->step->statement->span : NOWHERE;
}

uint32_t output_elf_flags(const struct output_section *output)
{
    return output->elf_flags | (output_has(output, TRAIT_ALLOCATED) ? SHF_ALLOC : 0) |
           (output_has(output, TRAIT_READ_ONLY) ? 0 : SHF_WRITE) |
           (output_has(output, TRAIT_CODE) ? SHF_EXECINSTR : 0) |
           (output_has(output, TRAIT_THREAD_LOCAL) ? SHF_TLS : 0);
}

unsigned section_traits(const struct section *section)
{
    unsigned traits = section->type == SHT_NOBITS ? 0 : TRAIT_CONTENTS;
    if (section_is_allocated(section))
        traits |= traits ? TRAIT_ALLOCATED | TRAIT_LOADED : TRAIT_ALLOCATED;
    if (!(section->flags & SHF_WRITE))
        traits |= TRAIT_READ_ONLY;
    if (section->flags & SHF_EXECINSTR)
        traits |= TRAIT_CODE;
    else if (traits & TRAIT_LOADED && section->root != ROOT_LINKER)
        traits |= TRAIT_DATA;
    if (section->flags & SHF_TLS)
        traits |= TRAIT_THREAD_LOCAL;
    return section->is_debug ? traits | TRAIT_DEBUG : traits;
}

struct region *region_find(const struct link *link, const char *name)
{
    return name_table_find(&link->regions_by_name, name);
}

const struct region *region_at(const struct link *link, uint64_t address)
{
    FOR_EACH (region, link->regions) {
        if (region->statement && address >= region->origin &&
            address - region->origin < region->length)
            return region;
    }
    return NULL;
}
