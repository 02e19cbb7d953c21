/* What kind of memory is at an address? A script does not say which of its regions keep their
 * contents when the power is off, so that is judged from their use, their names and their place. */
#ifndef LINKER_CHECK_CHIP_H
#define LINKER_CHECK_CHIP_H

#include "linker/model/link.h"

enum { USUAL_RAM = 0x1ff00000, MAIN_RAM = 0x20000000, ABOVE_USUAL_RAM = 0x30000000 };

/* Nearly every Cortex-M and small ColdFire has its RAM at 0x20000000, or just below. */
static inline bool is_usual_ram_address(uint64_t address)
{
    return address >= USUAL_RAM && address < ABOVE_USUAL_RAM;
}

bool is_ram(const struct link *link, uint64_t address);

/* MEMORY need not declare all of the chip's RAM. Is there a sign that `ram` is part of a larger
 * memory, which has that address too? */
bool ram_may_extend_to(const struct link *link, const struct region *ram, uint32_t address);

/* Just below its RAM an STM32 has option bytes and one-time memory, which a programmer writes. */
bool may_be_option_bytes(const struct link *link, uint64_t address);

/* In one region; or, where MEMORY does not say, close together. */
bool is_same_memory(const struct link *link, uint64_t one, uint64_t other);

/* Of a placed section: where its bytes are stored. */
static inline uint32_t section_load_address(const struct section *section)
{
    return section->output->load_address + (section->address - section->output->address);
}

/* One of its patterns starts with those letters, as *(.bss*) does with ".bss". */
bool output_gathers(const struct output_section *output, const char *prefix);

/* The region's name, for a line that the user is to write. */
const char *region_name_at(const struct link *link, uint64_t address);

#endif
