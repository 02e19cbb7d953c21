/* The m68k target: ColdFire, and the 68000 family that it came from.
 *
 * It is far simpler than ARM. An instruction keeps an address or a distance in whole bytes after
 * its opcode, so there are no bits to scatter, and there is one instruction set.
 */
#include <elf.h>

#include "target/target.h"
#include "target/whole_fields.h"

/* A short address may be sign-extended, as 0xffff8010 is, or not. */
static const struct field address8 = {BYTE_FIELD, REACH(-0x100, 0xff)};
static const struct field address16 = {HALFWORD_FIELD, REACH(-0x10000, 0xffff)};
static const struct field distance8 = {BYTE_FIELD, REACH(-0x80, 0x7f)};
static const struct field distance16 = {HALFWORD_FIELD, REACH(-0x8000, 0x7fff)};

enum { R_68K_GNU_VTINHERIT = 23, R_68K_GNU_VTENTRY };

#define ROW(name, formula, field, purpose)                                                         \
    [name] = {#name, &(field), FORMULA_##formula, SLOT_NONE, purpose}
#define NAMED(name) [name] = {#name}

/* clang-format off */
static const struct relocation_type relocations[] = {
    ROW(R_68K_32, ABSOLUTE, word_field, "an address stored in 32 bits"),
    ROW(R_68K_16, ABSOLUTE, address16, "an address stored in 16 bits"),
    ROW(R_68K_8, ABSOLUTE, address8, "an address stored in a byte"),
    ROW(R_68K_PC32, PC_RELATIVE, word_field, "a distance stored in 32 bits"),
    ROW(R_68K_PC16, PC_RELATIVE, distance16, "a distance stored in 16 bits"),
    ROW(R_68K_PC8, PC_RELATIVE, distance8, "a distance stored in a byte"),

    /* A static link has no procedure linkage table, so these go straight to the function. */
    ROW(R_68K_PLT32, PC_RELATIVE, word_field, "a call with a 32-bit distance"),
    ROW(R_68K_PLT16, PC_RELATIVE, distance16, "a call with a 16-bit distance"),
    ROW(R_68K_PLT8, PC_RELATIVE, distance8, "a call with an 8-bit distance"),

    ROW(R_68K_NONE, NONE, no_field, "a need for the symbol"),
    ROW(R_68K_GNU_VTINHERIT, NONE, no_field, "the parent of a virtual table"),
    ROW(R_68K_GNU_VTENTRY, NONE, no_field, "the use of a virtual function"),

    /* For position-independent code, threads and dynamic linking. */
    NAMED(R_68K_GOT32), NAMED(R_68K_GOT16), NAMED(R_68K_GOT8),
    NAMED(R_68K_GOT32O), NAMED(R_68K_GOT16O), NAMED(R_68K_GOT8O),
    NAMED(R_68K_PLT32O), NAMED(R_68K_PLT16O), NAMED(R_68K_PLT8O),
    NAMED(R_68K_COPY), NAMED(R_68K_GLOB_DAT), NAMED(R_68K_JMP_SLOT), NAMED(R_68K_RELATIVE),
    NAMED(R_68K_TLS_GD32), NAMED(R_68K_TLS_GD16), NAMED(R_68K_TLS_GD8),
    NAMED(R_68K_TLS_LDM32), NAMED(R_68K_TLS_LDM16), NAMED(R_68K_TLS_LDM8),
    NAMED(R_68K_TLS_LDO32), NAMED(R_68K_TLS_LDO16), NAMED(R_68K_TLS_LDO8),
    NAMED(R_68K_TLS_IE32), NAMED(R_68K_TLS_IE16), NAMED(R_68K_TLS_IE8),
    NAMED(R_68K_TLS_LE32), NAMED(R_68K_TLS_LE16), NAMED(R_68K_TLS_LE8),
    NAMED(R_68K_TLS_DTPMOD32), NAMED(R_68K_TLS_DTPREL32), NAMED(R_68K_TLS_TPREL32),
};
/* clang-format on */

/* e_flags. A ColdFire has an instruction set in the low bits, and the 68020 has no bit at all. */
enum {
    ISA_BITS = 0x0f,
    MAC_BITS = 0x30,
    MAC = 0x10,
    EMAC = 0x20,
    FLAG_68000 = 0x01000000,
};
enum isa { ISA_A_NO_DIVIDE = 1, ISA_A, ISA_A_PLUS, ISA_B_NO_USP, ISA_B, ISA_C, ISA_C_NO_DIVIDE };

static const char *core_name(uint32_t flags)
{
    static const char *const sets[] = {"A", "A", "A+", "B", "B", "C", "C"};
    uint32_t isa = flags & ISA_BITS, mac = flags & MAC_BITS;
    if (isa == 0 || isa > COUNT_OF(sets))
        return flags == FLAG_68000 ? "the 68000"
               : flags == EF_CPU32 ? "CPU32"
                                   : text_format("a core with flags 0x%x", flags);
    return text_format("ColdFire ISA %s%s", sets[isa - 1],
                       mac == 0     ? ""
                       : mac == MAC ? " with MAC"
                                    : " with EMAC");
}

static bool is_isa_b(uint32_t isa)
{
    return isa == ISA_B || isa == ISA_B_NO_USP;
}

static bool go_together(uint32_t one, uint32_t other)
{
    uint32_t isa = one & ISA_BITS, other_isa = other & ISA_BITS;
    uint32_t mac = one & MAC_BITS, other_mac = other & MAC_BITS;
    if (one == 0 || other == 0)
        return true;
    if (isa == 0 || other_isa == 0)
        return isa == other_isa && (one == FLAG_68000) == (other == FLAG_68000);
    if ((mac == MAC && other_mac == EMAC) || (mac == EMAC && other_mac == MAC))
        return false;
    /* A+, B and C each add to A, but B adds other things than the two. */
    return isa <= ISA_A || other_isa <= ISA_A || is_isa_b(isa) == is_isa_b(other_isa);
}

static void merge_input(struct processor *processor, const struct processor_input *input,
                        struct diagnostics *diagnostics)
{
    uint32_t our = processor->elf_flags, their = input->elf_flags;
    if (!go_together(our, their)) {
        if (processor->options.no_mismatch_errors)
            return;
        struct diagnostic *error =
            report_error(diagnostics, "%s is for %s, but %s is for %s", input->name,
                         core_name(their), processor->flags_origin, core_name(our));
        error->name = "cpu-mismatch";
        diagnostic_cause(error, "no core runs the code of both");
        diagnostic_fix(error, "compile every file with the same -mcpu");
        return;
    }

    uint32_t isa = (our & ISA_BITS) > (their & ISA_BITS) ? our & ISA_BITS : their & ISA_BITS;
    processor->elf_flags = ((our | their) & ~(uint32_t)ISA_BITS) | isa;
    if (processor->elf_flags != our)
        processor->flags_origin = input->name;
}

static struct bytes finish_merge(struct processor *processor)
{
    processor->has_unaligned_access =
        processor->elf_flags != FLAG_68000 && processor->elf_flags != EF_CPU32;
    return (struct bytes){0};
}

/* The exception vectors of the ColdFire Family Programmer's Reference Manual. */
static const char *vector_name(uint32_t slot)
{
    static const char *const exceptions[] = {
        "initial SP",
        "Reset",
        "access error",
        "address error",
        "illegal instruction",
        "divide by zero",
        [8] = "privilege violation",
        "trace",
        "line-A opcode",
        "line-F opcode",
        "debug interrupt",
        [14] = "format error",
        "uninitialized interrupt",
        [24] = "spurious interrupt",
    };
    if (slot >= 64)
        return text_format("IRQ %u", slot - 64);
    if (slot >= 32 && slot < 48)
        return text_format("TRAP #%u", slot - 32);
    if (slot >= 25 && slot < 32)
        return text_format("level %u autovector", slot - 24);
    return slot < COUNT_OF(exceptions) && exceptions[slot] ? exceptions[slot] : "reserved";
}

const struct target m68k_target = {
    .name = "m68k",
    .machine = EM_68K,
    .architecture = "m68k",
    .emulation = "m68kelf",
    .formats = {[ORDER_BIG] = "elf32-m68k"},
    .has_explicit_addends = true,
    .page_size = 0x2000,
    .word_relocation = R_68K_32,
    .relocations = relocations,
    .relocation_count = COUNT_OF(relocations),
    .merge_input = merge_input,
    .finish_merge = finish_merge,
    .vector_name = vector_name,
};
