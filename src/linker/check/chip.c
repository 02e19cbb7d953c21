#include "linker/check/chip.h"

#include <strings.h>

enum { CLOSE_TOGETHER = 1 << 20 };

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

bool has_one_of(const char *name, const char *const *words)
{
    for (; *words; words++) {
        if (strcasestr(name, *words))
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
    if (has_one_of(name, lasting) ||
        (*name && strchr("FMRfmr", *name) && strcasecmp(name + 1, "ram") == 0))
        return false;
    /* Many scripts call their flash `rwx`, so that counts only where flash seldom is. */
    return has_one_of(name, fleeting) ||
           (region->statement->region.attributes & REGION_WRITABLE && address >= ABOVE_USUAL_RAM);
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
