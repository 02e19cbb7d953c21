/* Each file's symbols are sorted by place, the first time that anything asks about the file. */
#include "linker/facts/definitions.h"

#include "linker/model/mapping.h"
#include "linker/model/relocation.h"

struct file_definitions {
    VECTOR(struct definition) all;
};

/* A name with a size says more than a label, and Default_Handler more than its weak aliases.
 * Of printf and iprintf, which are one function, the reader knows the one that a file asked for. */
static int dullness(const struct definition *definition)
{
    return definition->is_beaten * 16 + !definition->size * 8 + definition->is_weak * 4 +
           (!definition->global ? 2 : !definition->global->is_referenced);
}

static int compare_definitions(const void *left, const void *right)
{
    const struct definition *a = left, *b = right;
    return a->section != b->section     ? COMPARE(a->section->id, b->section->id)
           : a->offset != b->offset     ? COMPARE(a->offset, b->offset)
           : dullness(a) != dullness(b) ? COMPARE(dullness(a), dullness(b))
                                        : strcmp(a->name, b->name);
}

static void add_entry(const struct link *link, const struct input_file *file, uint32_t index,
                      struct file_definitions *found)
{
    const elf_symbol *entry = &file->elf.symbols[index];
    const struct symbol *global =
        index >= file->elf.first_global ? file->globals[index - file->elf.first_global] : NULL;
    struct definition definition = {
        elf_object_symbol_name(&file->elf, index),
        file->section_by_index[elf_object_section_of(&file->elf, index)],
        global,
        entry->st_value - elf_symbol_is_thumb(link, entry),
        entry->st_size,
        ELF32_ST_TYPE(entry->st_info),
        ELF32_ST_BIND(entry->st_info) == STB_WEAK};
    if (entry->st_shndx == SHN_COMMON && global && global->file == file) {
        definition.section = global->section;
        definition.offset = global->value;
        definition.type = STT_OBJECT;
    }
    if (!definition.section || definition.type == STT_SECTION || !*definition.name ||
        mapping_kind(definition.name) || text_starts_with(definition.name, ".L"))
        return;
    definition.is_beaten = global && global->section != definition.section;
    VECTOR_PUSH(&found->all, definition);
}

static void collect(const struct link *link, const struct input_file *file,
                    struct file_definitions *found)
{
    for (uint32_t i = 1; i < file->elf.symbol_count && file->sections.count; i++)
        add_entry(link, file, i, found);
    for (uint32_t i = 0; file->kind == FILE_BINARY && i < link->symbols.count; i++) {
        const struct symbol *symbol = link->symbols.items[i];
        if (symbol->file == file && symbol->section)
            VECTOR_PUSH(&found->all,
                        (struct definition){symbol->name, symbol->section, symbol, symbol->value,
                                            symbol->section->size - symbol->value, STT_OBJECT});
    }
    for (uint32_t i = 0; file == link->linker_file && i < link->labels.count; i++) {
        const struct label *label = &link->labels.items[i];
        if (label->name && *label->name)
            VECTOR_PUSH(&found->all, (struct definition){label->name, label->section, NULL,
                                                         label->offset, label->size, STT_FUNC});
    }
    VECTOR_SORT(&found->all, compare_definitions);
}

struct definitions file_definitions(struct facts *facts, const struct input_file *file)
{
    if (!facts->definitions)
        facts->definitions = NEW_ARRAY(struct file_definitions *, facts->link->file_count);
    struct file_definitions **found = &facts->definitions[file->id];
    if (!*found) {
        *found = NEW(struct file_definitions);
        collect(facts->link, file, *found);
    }
    return (struct definitions){(*found)->all.items, (*found)->all.count};
}

/* How many of them stand before that place. */
static uint32_t count_before(struct definitions definitions, uint32_t section_id, uint64_t offset)
{
    uint32_t low = 0, high = definitions.count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        const struct definition *definition = &definitions.items[middle];
        if (definition->section->id != section_id ? definition->section->id < section_id
                                                  : definition->offset < offset)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

struct definitions section_definitions(struct facts *facts, const struct section *section)
{
    struct definitions all = file_definitions(facts, section->file);
    uint32_t first = count_before(all, section->id, 0), end = count_before(all, section->id + 1, 0);
    return first < end ? (struct definitions){all.items + first, end - first}
                       : (struct definitions){0};
}

const struct definition *section_largest_definition(struct facts *facts,
                                                    const struct section *section)
{
    struct definitions all = section_definitions(facts, section);
    const struct definition *largest = all.items;
    for (uint32_t i = 1; i < all.count; i++)
        largest = all.items[i].size > largest->size ? &all.items[i] : largest;
    return largest;
}

const struct definition *definition_covering(struct facts *facts, const struct section *section,
                                             uint32_t offset)
{
    enum { MOST_INNER_LABELS = 16 };
    struct definitions all = file_definitions(facts, section->file);
    const struct definition *label = NULL;
    uint64_t limit = (uint64_t)offset + 1;
    for (int i = 0; i < MOST_INNER_LABELS; i++) { /* back through the labels inside a function */
        uint32_t before = count_before(all, section->id, limit);
        if (!before || all.items[before - 1].section != section)
            break;
        limit = all.items[before - 1].offset;
        const struct definition *best = &all.items[count_before(all, section->id, limit)];
        if (best->size)
            return offset - best->offset < best->size ? best : label;
        label = label ? label : best;
    }
    return label;
}

const char *name_at(struct facts *facts, const struct section *section, uint32_t offset)
{
    const struct definition *definition = definition_covering(facts, section, offset);
    return definition ? symbol_display_name(facts->link, definition->name) : section->name;
}

const struct definition *symbol_definition(struct facts *facts, const struct symbol *symbol)
{
    if (!symbol->section)
        return NULL;
    struct definitions all = file_definitions(facts, symbol->section->file);
    for (uint32_t i = count_before(all, symbol->section->id, symbol->value); i < all.count; i++) {
        if (all.items[i].global == symbol)
            return &all.items[i];
    }
    return NULL;
}

bool is_form_of_name(const char *name, const char *plain)
{
    if (*name != *plain)
        return false;
    size_t length = strlen(plain);
    return strncmp(name, plain, length) == 0 && (!name[length] || name[length] == '.');
}

uint32_t definition_address(const struct definition *definition)
{
    return section_address_of(definition->section, definition->offset);
}

static int compare_addresses(const void *left, const void *right)
{
    const struct definition *a = *(const void *const *)left, *b = *(const void *const *)right;
    uint32_t first = definition_address(a), second = definition_address(b);
    return first != second ? COMPARE(first, second) : compare_definitions(a, b);
}

definition_vector definitions_by_address(struct facts *facts)
{
    definition_vector placed = {0};
    if (facts->link->stage < STAGE_LAID_OUT)
        return placed;
    FOR_EACH (file, facts->link->files) {
        struct definitions all = file_definitions(facts, file);
        for (uint32_t i = 0; i < all.count; i++) {
            const struct output_section *output = all.items[i].section->output;
            if (output && output_has(output, TRAIT_ALLOCATED))
                VECTOR_PUSH(&placed, &all.items[i]);
        }
    }
    VECTOR_SORT(&placed, compare_addresses);
    return placed;
}

/* Strings move about when they are merged, so only a name with a size is of any use there. */
static const struct definition *merged_definition_at(struct facts *facts, struct spot spot)
{
    struct definitions all = section_definitions(facts, spot.section);
    for (uint32_t i = 0; i < all.count; i++) {
        if (spot.address - definition_address(&all.items[i]) < all.items[i].size)
            return &all.items[i];
    }
    return NULL;
}

static struct spot spot_inside(struct facts *facts, struct spot spot)
{
    FOR_EACH_STEP (step, spot.output->body) {
        if (spot.address < step->dot_before || spot.address >= step->dot_after)
            continue;
        spot.step = step;
        FOR_EACH (section, step->inputs) {
            if (spot.address - section->address < section->size)
                spot.section = section;
        }
    }
    if (spot.section)
        spot.definition =
            spot.section->merged
                ? merged_definition_at(facts, spot)
                : definition_covering(facts, spot.section, spot.address - spot.section->address);
    return spot;
}

struct spot spot_at(struct facts *facts, uint32_t address)
{
    struct spot copy = {.address = address};
    if (facts->link->stage < STAGE_LAID_OUT)
        return copy;
    FOR_EACH (output, facts->link->outputs) {
        if (output_takes_room(output) && address - output->address < output->size)
            return spot_inside(facts, (struct spot){output, false, address});
        if (output_has(output, TRAIT_ALLOCATED | TRAIT_LOADED) &&
            address - output->load_address < output->size)
            copy = (struct spot){output, true, address - output->load_address + output->address};
    }
    return copy.output ? spot_inside(facts, copy) : copy;
}

bool section_is_shared(struct facts *facts, const struct section *section)
{
    struct definitions all = section_definitions(facts, section);
    const struct definition *first = NULL;
    for (uint32_t i = 0; i < all.count; i++) {
        if (!all.items[i].size && !all.items[i].global)
            continue; /* a label inside a function */
        if (first && first->offset != all.items[i].offset)
            return true;
        first = &all.items[i];
    }
    return false;
}
