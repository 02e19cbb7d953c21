#include "elfdump/file/vector_table.h"

#include "elfdump/file/symbol_map.h"

enum { CORE_SLOTS = 16, MOST_ARM_SLOTS = 512, MOST_M68K_SLOTS = 256 };

const struct section *vector_handler_section(struct elf_file *file, uint32_t value)
{
    const struct section *section = value ? map_section_at(file, value & ~1U) : NULL;
    return section && section_is_code(section) ? section : NULL;
}

static bool suggests_vectors(const char *name)
{
    return strcasestr(name, "vect") || strcasestr(name, "intvec");
}

static const struct label *label_just_at(struct elf_file *file, const struct section *section,
                                         uint64_t address)
{
    const struct label *label = map_label_at(file, section, address);
    return label && label->address == address ? label : NULL;
}

/* A Cortex-M wants the Thumb bit, and a ColdFire an even address. */
static bool is_handler(struct elf_file *file, uint32_t value)
{
    return vector_handler_section(file, value) && (value & 1) == file->target->has_thumb_bit;
}

/* The table may be longer than its symbol: some start-up files have one array for the core's
 * exceptions and another for the chip's. A slot among the first may hold a checksum. */
static uint32_t count_slots(struct elf_file *file, const struct vector_table *table,
                            const struct label *label)
{
    const struct section *section = table->section;
    uint64_t end = section->header.sh_addr + section->contents.size;
    uint64_t certain = label ? label->symbol->size / 4 : 0;
    if (certain == 1) { /* the stack pointer is a variable of its own, before the handlers */
        const struct label *handlers = label_just_at(file, section, table->address + 4);
        certain = handlers && handlers->symbol->size ? 1 + handlers->symbol->size / 4 : 0;
    }
    const struct label *chips =
        certain == CORE_SLOTS ? label_just_at(file, section, table->address + certain * 4) : NULL;
    uint64_t last_part = table->address + 4;
    if (chips && chips->symbol->type == STT_OBJECT && suggests_vectors(chips->symbol->name)) {
        certain += chips->symbol->size / 4;
        last_part = chips->address;
    }
    bool has_own_section = suggests_vectors(section->name);
    FOR_EACH (next, map_labels(file, section)) {
        if (next.address > last_part && next.address < end &&
            (next.symbol->type == STT_FUNC || !has_own_section))
            end = next.address;
    }
    FOR_EACH (mark, map_marks(file, section)) {
        if (mark.address > table->address && mark.address < end && mark.symbol->name[1] != 'd')
            end = mark.address;
    }
    uint32_t most = file->target->has_thumb_bit ? MOST_ARM_SLOTS : MOST_M68K_SLOTS, count = 1;
    for (; count < most && table->address + count * 4ULL + 4 <= end; count++) {
        uint32_t value = vector_value(file, table, count);
        bool is_plausible = !value || vector_handler_section(file, value) ||
                            (count < CORE_SLOTS && (count == CHECKSUM_SLOT || has_own_section));
        if (count >= certain && (!is_plausible || (certain && !has_own_section)))
            break;
        if (is_handler(file, value) && (value & ~1U) > table->address && (value & ~1U) < end)
            end = value & ~1U; /* code starts there */
    }
    return count;
}

/* How much speaks for a table here; 0 if too little does. */
static int evidence_at(struct elf_file *file, const struct section *section, uint64_t address,
                       const struct label *label)
{
    uint64_t offset = address - section->header.sh_addr;
    if (!section_takes_memory(section) || section->header.sh_type == SHT_ARM_EXIDX ||
        offset + 8 > section->contents.size || address % 4 ||
        (label && label->symbol->type == STT_FUNC))
        return 0;
    uint32_t stack = load32(section->contents.data + offset, file->order);
    uint32_t reset = load32(section->contents.data + offset + 4, file->order);
    const struct section *code = vector_handler_section(file, reset);
    const struct label *handler = map_label_at(file, code, reset & ~1U);
    /* An odd stack pointer is more likely the magic number of a header for boot code. */
    bool is_magic = stack % 2 && !suggests_vectors(section->name) && !map_boundary_at(file, stack);
    if (!code || (is_handler(file, stack) && stack % 4) || is_magic)
        return 0;
    bool is_named = (label && suggests_vectors(label->symbol->name)) ||
                    (!offset && suggests_vectors(section->name));
    bool is_entry = (reset | 1) == (file->header.e_entry | 1);
    bool is_first = !offset && stack && !vector_handler_section(file, stack) &&
                    is_handler(file, reset) && (!handler || handler->address == (reset & ~1U));
    if (!is_entry && !is_first && (!is_named || !stack || vector_handler_section(file, stack)))
        return 0;
    return 4 * is_entry + 2 * is_named + is_first;
}

bool vector_table_at(struct elf_file *file, const struct section *section, uint64_t address,
                     struct vector_table *table)
{
    const struct label *label = label_just_at(file, section, address);
    if (!evidence_at(file, section, address, label))
        return false;
    *table = (struct vector_table){section, address, 0,
                                   section->contents.data + (address - section->header.sh_addr)};
    table->count = count_slots(file, table, label);
    return true;
}

bool vector_table_find(struct elf_file *file, struct vector_table *table)
{
    int best = 0;
    FOR_EACH (section, file->sections) {
        label_vector labels = map_labels(file, section);
        for (uint32_t i = 0; file->target && i <= labels.count; i++) {
            uint64_t address = i ? labels.items[i - 1].address : section->header.sh_addr;
            int evidence =
                evidence_at(file, section, address, label_just_at(file, section, address));
            if (evidence > best) {
                best = evidence;
                *table = (struct vector_table){section, address};
            }
        }
    }
    return best && vector_table_at(file, table->section, table->address, table);
}
