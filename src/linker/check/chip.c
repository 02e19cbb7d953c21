#include "linker/check/chip.h"

#include <strings.h>

#include "linker/model/mapping.h"

enum { KILOBYTE = 1 << 10, USUAL_STACK = 1 << 12, BANK = 1 << 16, CLOSE_TOGETHER = 1 << 20 };

bool output_gathers(const struct output_section *output, const char *prefix)
{
    FOR_EACH_STEP (step, output->body) {
        if (step->kind != STEP_INPUTS || !step->statement)
            continue;
        FOR_EACH (pattern, step->statement->rule.patterns) {
            if (text_starts_with(pattern.wildcard, prefix))
                return true;
        }
    }
    return false;
}

/* Or would, if the program had any. */
static bool holds_variables(const struct link *link, const struct region *region)
{
    FOR_EACH_STEP (step, link->plan) {
        const struct output_section *output = step->output;
        if (step->kind != STEP_OUTPUT || !output->has_address ||
            (!step->statement && !output->size) || region_at(link, output->address) != region)
            continue;
        bool is_data = output->size && text_equal(output->name, ".data") &&
                       !(output->traits & (TRAIT_CODE | TRAIT_READ_ONLY));
        if (is_data || text_equal(output->name, ".bss") || output_gathers(output, ".bss"))
            return true;
    }
    return false;
}

bool is_ram(const struct link *link, uint64_t address)
{
    static const char *const lasting[] = {"flash", "rom", "program", "param", "nvram", "spi",
                                          "nor",   "xip", "otp",     "fuse",  "conf",  NULL};
    static const char *const fleeting[] = {"ram", "tcm", "ccm", "ddr", NULL};
    const struct region *region = region_at(link, address);
    if (is_usual_ram_address(address) || !region)
        return is_usual_ram_address(address);
    if (holds_variables(link, region))
        return true;
    const char *name = region->name;
    if (text_has_one_of(name, lasting) ||
        (*name && strchr("FMRfmr", *name) && strcasecmp(name + 1, "ram") == 0))
        return false;
    /* Many scripts call their flash `rwx`, so that counts only where flash seldom is. */
    return text_has_one_of(name, fleeting) ||
           (region->statement->region.attributes & REGION_WRITABLE && address >= ABOVE_USUAL_RAM);
}

/* Looks for a number such as RAM_END. In an input, a word that the linker is to patch holds only
 * a small addend, so the script's own symbols do not count. */
static bool holds_bound(const struct link *link, struct mapping data, uint32_t low, uint64_t high)
{
    const struct section *section = data.section;
    if (!section->data || !section_is_placed(section) || !section_is_allocated(section))
        return false;
    for (uint64_t at = (data.offset + 3ULL) & ~3ULL;
         at + 4 <= data.end && at + 4 <= section->original_size; at += 4) {
        uint32_t number = load32(section->data + at, link->processor.order);
        if (number > low && number <= high && number % KILOBYTE == 0)
            return true;
    }
    return false;
}

static bool program_holds_bound(const struct link *link, uint32_t low, uint64_t high)
{
    FOR_EACH (file, link->files) {
        FOR_EACH (section, file->sections) {
            /* In variables, but not in constants: the bytes of a font can spell any number. */
            if ((section->flags & (SHF_WRITE | SHF_EXECINSTR)) == SHF_WRITE &&
                holds_bound(link, (struct mapping){section, .end = section->size}, low, high))
                return true;
        }
        /* In code, only the literal pools: `movs r0, #2` is 0x2002, and looks like an address. */
        mapping_vector mappings = file_mappings(link, file);
        FOR_EACH (mapping, mappings) {
            if (mapping.kind == 'd' && mapping.section->flags & SHF_EXECINSTR &&
                holds_bound(link, mapping, low, high))
                return true;
        }
    }
    return false;
}

/* A memory's size is 1, 3 or 5 times a power of two. */
static bool could_end_memory(uint64_t address)
{
    uint64_t size = address % CLOSE_TOGETHER;
    while (size && size % 2 == 0)
        size /= 2;
    return size <= 5;
}

/* If a region ends at 28K and the stack starts at 32K, the region was most likely cut short to
 * leave it room. From 48K to 64K is too far for that. */
static bool is_cut_short(const struct region *ram, uint32_t address)
{
    uint64_t top = align_up(address + 1ULL, KILOBYTE);
    uint64_t whole = top - ram->origin, room = whole - ram->length;
    return could_end_memory(top) && room <= whole / (room <= USUAL_STACK ? 4 : 8);
}

bool ram_may_extend_to(const struct link *link, const struct region *ram, uint32_t address)
{
    /* No RAM starts at 0x20000400. The script has kept the bottom back for something. */
    if (address < ram->origin)
        return address >= MAIN_RAM && ram->origin < MAIN_RAM + BANK;
    if (is_cut_short(ram, address))
        return true;
    /* A bootloader declares the little RAM that it needs, but knows where the rest ends. */
    return program_holds_bound(link, address + 4, ram->origin + CLOSE_TOGETHER);
}

bool may_be_option_bytes(const struct link *link, uint64_t address)
{
    const struct region *region = region_at(link, address);
    return address >= USUAL_RAM && address < MAIN_RAM &&
           !(region && (holds_variables(link, region) || strcasestr(region->name, "ram")));
}

bool is_same_memory(const struct link *link, uint64_t one, uint64_t other)
{
    const struct region *region = region_at(link, one);
    if (region != region_at(link, other))
        return false;
    return region || (one > other ? one - other : other - one) < CLOSE_TOGETHER;
}

const char *region_name_at(const struct link *link, uint64_t address)
{
    const struct region *region = region_at(link, address);
    return region ? region->name : "FLASH";
}
