/* Changes an ELF file where it matters. Most of libFuzzer's own changes shift bytes, and such a
 * file is refused at the door. These change one field of one table, or one section's bytes in
 * place.
 */
#include <elf.h>

#include "fuzz.h"

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t capacity);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed);

struct table {
    uint8_t *start;
    size_t size, row_size;
};

static void change_field(struct table table, enum byte_order order, unsigned *seed)
{
    static const uint32_t notable[] = {0,          1,          SHT_NOTE,   SHT_NOBITS,
                                       SHT_GROUP,  0x70000001, 0x70000003, 0x7fffffff,
                                       0x80000000, 0xfffffffc, 0xffffffff};
    size_t rows = table.size / table.row_size, column = rand_r(seed) % (table.row_size / 4) * 4;
    uint8_t *field = table.start + rand_r(seed) % rows * table.row_size + column;
    uint32_t value = load32(field, order), number = rand_r(seed);
    switch (rand_r(seed) % 6) {
    case 0: value = notable[number % COUNT_OF(notable)]; break;
    case 1: value ^= 1U << number % 32; break;
    case 2: value ^= 1U << number % 12; break;
    case 3: value += number % 17 - 8; break;
    case 4: value = (value & ~0xffU) | (number & 0x7f); break; /* a relocation's type */
    default: value = load32(table.start + number % rows * table.row_size + column, order);
    }
    store32(field, order, value);
}

/* Returns false if there is no table to change. */
static bool change_elf(uint8_t *elf, size_t size, unsigned *seed)
{
    enum byte_order order = elf[EI_DATA] == ELFDATA2MSB ? ORDER_BIG : ORDER_LITTLE;
    size_t offset = load32(elf + offsetof(Elf32_Ehdr, e_shoff), order);
    size_t count = load16(elf + offsetof(Elf32_Ehdr, e_shnum), order);
    if (!count || offset + count * sizeof(Elf32_Shdr) > size)
        return false;
    struct table table = {elf + offset, count * sizeof(Elf32_Shdr), sizeof(Elf32_Shdr)};
    if (rand_r(seed) % 3) {
        const uint8_t *header = table.start + rand_r(seed) % count * sizeof(Elf32_Shdr);
        offset = load32(header + offsetof(Elf32_Shdr, sh_offset), order);
        table.size = load32(header + offsetof(Elf32_Shdr, sh_size), order);
        table.row_size = load32(header + offsetof(Elf32_Shdr, sh_entsize), order);
        if (!table.size || offset + table.size > size)
            return false;
        table.start = elf + offset;
    }
    if (table.row_size >= 4 && table.row_size <= table.size)
        change_field(table, order, seed);
    else
        LLVMFuzzerMutate(table.start, table.size, table.size);
    return true;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed)
{
    uint8_t *elf = memmem(data, size, ELFMAG, SELFMAG);
    size_t rest = elf ? data + size - elf : 0;
    if (size && rand_r(&seed) % 8 == 0) {
        data[size - 1] = rand_r(&seed); /* other options */
        return size;
    }
    if (rest >= sizeof(Elf32_Ehdr) && rand_r(&seed) % 4 && change_elf(elf, rest, &seed))
        return size;
    return LLVMFuzzerMutate(data, size, capacity);
}
