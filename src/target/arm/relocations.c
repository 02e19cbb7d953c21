/* The relocations of "ELF for the Arm Architecture", section 5.6.1, named as readelf names them. */
#include <elf.h>

#include "target/arm/arm.h"
#include "target/arm/fields.h"
#include "target/whole_fields.h"

static const struct field byte = {BYTE_FIELD, REACH(-0x80, 0xff)};
static const struct field halfword = {HALFWORD_FIELD, REACH(-0x8000, 0xffff)};

/* clang-format off */
#define ROW(name, formula, field, ...) \
    {"R_ARM_" #name, &(field), FORMULA_##formula, .purpose = __VA_ARGS__}
#define NAMED(name) {"R_ARM_" #name}
#define T true /* the formula has the Thumb bit */

const struct relocation_type arm_relocations[ARM_RELOCATION_COUNT] = {
    /* Data. */
    [2] = ROW(ABS32, ABSOLUTE, word_field, "an address stored in a word", T),
    [55] = ROW(ABS32_NOI, ABSOLUTE, word_field, "an address without its Thumb bit"),
    [5] = ROW(ABS16, ABSOLUTE, halfword, "an address stored in a halfword"),
    [8] = ROW(ABS8, ABSOLUTE, byte, "an address stored in a byte"),
    [3] = ROW(REL32, PC_RELATIVE, word_field, "a distance stored in a word", T),
    [56] = ROW(REL32_NOI, PC_RELATIVE, word_field, "a distance without the Thumb bit"),
    [42] = ROW(PREL31, PC_RELATIVE, arm_prel31, "a distance in an unwinding table", T,
               .tolerates_far_weak = true),

    /* Branches in Thumb code. */
    [10] = ROW(THM_CALL, PC_RELATIVE, thumb_branch24, "a call from Thumb code", T,
               .branch = BRANCH_CALL),
    [16] = ROW(THM_XPC22, PC_RELATIVE, thumb_branch24, "a BLX from Thumb code", T,
               .branch = BRANCH_CALL),
    [30] = ROW(THM_JUMP24, PC_RELATIVE, thumb_branch24, "a jump from Thumb code", T,
               .branch = BRANCH_JUMP),
    [51] = ROW(THM_JUMP19, PC_RELATIVE, thumb_branch19, "a conditional jump", T,
               .branch = BRANCH_JUMP),
    [102] = ROW(THM_JUMP11, PC_RELATIVE, thumb_branch11, "a short jump"),
    [103] = ROW(THM_JUMP8, PC_RELATIVE, thumb_branch8, "a short conditional jump"),
    [52] = ROW(THM_JUMP6, PC_RELATIVE, thumb_cbz, "a jump by CBZ or CBNZ"),
    [136] = ROW(THM_BF16, PC_RELATIVE, thumb_future16, "a jump announced by BF", T),
    [137] = ROW(THM_BF12, PC_RELATIVE, thumb_future12, "a jump announced by BFCSEL", T),
    [138] = ROW(THM_BF18, PC_RELATIVE, thumb_future18, "a call announced by BFL", T),

    /* Branches in ARM code. */
    [28] = ROW(CALL, PC_RELATIVE, arm_branch, "a call from ARM code", T, .branch = BRANCH_CALL),
    [15] = ROW(XPC25, PC_RELATIVE, arm_branch, "a BLX from ARM code", T, .branch = BRANCH_CALL),
    [29] = ROW(JUMP24, PC_RELATIVE, arm_branch, "a jump from ARM code", T, .branch = BRANCH_JUMP),
    [1] = ROW(PC24, PC_RELATIVE, arm_branch, "a branch from ARM code", T, .branch = BRANCH_JUMP),
    [27] = ROW(PLT32, PC_RELATIVE, arm_branch, "a branch from ARM code", T, .branch = BRANCH_JUMP),

    /* Addresses that Thumb code builds or loads from. For BREL, GNU ld takes the base to be 0. */
    [47] = ROW(THM_MOVW_ABS_NC, ABSOLUTE, thumb_movw, "the low half of an address", T),
    [48] = ROW(THM_MOVT_ABS, ABSOLUTE, thumb_movt, "the high half of an address"),
    [49] = ROW(THM_MOVW_PREL_NC, PC_RELATIVE, thumb_movw, "the low half of a distance", T),
    [50] = ROW(THM_MOVT_PREL, PC_RELATIVE, thumb_movt, "the high half of a distance"),
    [87] = ROW(THM_MOVW_BREL_NC, ABSOLUTE, thumb_movw, "the low half of an offset", T),
    [88] = ROW(THM_MOVT_BREL, ABSOLUTE, thumb_movt, "the high half of an offset"),
    [89] = ROW(THM_MOVW_BREL, ABSOLUTE, thumb_movw_checked, "a 16-bit offset", T),
    [132] = ROW(THM_ALU_ABS_G0_NC, ABSOLUTE, thumb_byte[0], "bits 0-7 of an address", T),
    [133] = ROW(THM_ALU_ABS_G1_NC, ABSOLUTE, thumb_byte[1], "bits 8-15 of an address"),
    [134] = ROW(THM_ALU_ABS_G2_NC, ABSOLUTE, thumb_byte[2], "bits 16-23 of an address"),
    [135] = ROW(THM_ALU_ABS_G3_NC, ABSOLUTE, thumb_byte[3], "bits 24-31 of an address"),
    [11] = ROW(THM_PC8, ALIGNED_PC, thumb_literal8, "a short load of a nearby constant"),
    [54] = ROW(THM_PC12, ALIGNED_PC, thumb_literal12, "a load of a nearby constant"),
    [53] = ROW(THM_ALU_PREL_11_0, ALIGNED_PC, thumb_adr, "a nearby address, by ADR", T),
    [7] = ROW(THM_ABS5, ABSOLUTE, thumb_offset5, "the offset of a load or store"),

    /* The same in ARM code. */
    [43] = ROW(MOVW_ABS_NC, ABSOLUTE, arm_movw, "the low half of an address", T),
    [44] = ROW(MOVT_ABS, ABSOLUTE, arm_movt, "the high half of an address"),
    [45] = ROW(MOVW_PREL_NC, PC_RELATIVE, arm_movw, "the low half of a distance", T),
    [46] = ROW(MOVT_PREL, PC_RELATIVE, arm_movt, "the high half of a distance"),
    [84] = ROW(MOVW_BREL_NC, ABSOLUTE, arm_movw, "the low half of an offset", T),
    [85] = ROW(MOVT_BREL, ABSOLUTE, arm_movt, "the high half of an offset"),
    [86] = ROW(MOVW_BREL, ABSOLUTE, arm_movw_checked, "a 16-bit offset", T),
    [6] = ROW(ABS12, ABSOLUTE, arm_offset12, "the offset of a load or store"),

    /* Groups: a distance that several ARM instructions share. See arm_fields.c. */
    [57] = ROW(ALU_PC_G0_NC, PC_RELATIVE, arm_alu_unchecked[0], "a part of a distance", T),
    [58] = ROW(ALU_PC_G0, PC_RELATIVE, arm_alu[0], "the rest of a distance", T),
    [59] = ROW(ALU_PC_G1_NC, PC_RELATIVE, arm_alu_unchecked[1], "a part of a distance", T),
    [60] = ROW(ALU_PC_G1, PC_RELATIVE, arm_alu[1], "the rest of a distance", T),
    [61] = ROW(ALU_PC_G2, PC_RELATIVE, arm_alu[2], "the rest of a distance", T),
    [4] = ROW(LDR_PC_G0, PC_RELATIVE, arm_ldr[0], "the rest of a distance"),
    [62] = ROW(LDR_PC_G1, PC_RELATIVE, arm_ldr[1], "the rest of a distance"),
    [63] = ROW(LDR_PC_G2, PC_RELATIVE, arm_ldr[2], "the rest of a distance"),
    [64] = ROW(LDRS_PC_G0, PC_RELATIVE, arm_ldrs[0], "the rest of a distance"),
    [65] = ROW(LDRS_PC_G1, PC_RELATIVE, arm_ldrs[1], "the rest of a distance"),
    [66] = ROW(LDRS_PC_G2, PC_RELATIVE, arm_ldrs[2], "the rest of a distance"),
    [67] = ROW(LDC_PC_G0, PC_RELATIVE, arm_ldc[0], "the rest of a distance"),
    [68] = ROW(LDC_PC_G1, PC_RELATIVE, arm_ldc[1], "the rest of a distance"),
    [69] = ROW(LDC_PC_G2, PC_RELATIVE, arm_ldc[2], "the rest of a distance"),
    [70] = ROW(ALU_SB_G0_NC, STATIC_BASE, arm_alu_unchecked[0], "a part of an offset", T),
    [71] = ROW(ALU_SB_G0, STATIC_BASE, arm_alu[0], "the rest of an offset", T),
    [72] = ROW(ALU_SB_G1_NC, STATIC_BASE, arm_alu_unchecked[1], "a part of an offset", T),
    [73] = ROW(ALU_SB_G1, STATIC_BASE, arm_alu[1], "the rest of an offset", T),
    [74] = ROW(ALU_SB_G2, STATIC_BASE, arm_alu[2], "the rest of an offset", T),
    [75] = ROW(LDR_SB_G0, STATIC_BASE, arm_ldr[0], "the rest of an offset"),
    [76] = ROW(LDR_SB_G1, STATIC_BASE, arm_ldr[1], "the rest of an offset"),
    [77] = ROW(LDR_SB_G2, STATIC_BASE, arm_ldr[2], "the rest of an offset"),
    [78] = ROW(LDRS_SB_G0, STATIC_BASE, arm_ldrs[0], "the rest of an offset"),
    [79] = ROW(LDRS_SB_G1, STATIC_BASE, arm_ldrs[1], "the rest of an offset"),
    [80] = ROW(LDRS_SB_G2, STATIC_BASE, arm_ldrs[2], "the rest of an offset"),
    [81] = ROW(LDC_SB_G0, STATIC_BASE, arm_ldc[0], "the rest of an offset"),
    [82] = ROW(LDC_SB_G1, STATIC_BASE, arm_ldc[1], "the rest of an offset"),
    [83] = ROW(LDC_SB_G2, STATIC_BASE, arm_ldc[2], "the rest of an offset"),

    /* Position-independent code finds addresses in the global offset table. */
    [25] = ROW(BASE_PREL, GOT_PC_RELATIVE, word_field, "the distance to the GOT"),
    [24] = ROW(GOTOFF32, FROM_GOT, word_field, "a distance from the GOT", T),
    [26] = ROW(GOT_BREL, SLOT_FROM_GOT, word_field, "a slot's offset in the GOT",
               .slot = SLOT_ADDRESS),
    [96] = ROW(GOT_PREL, SLOT_PC_RELATIVE, word_field, "the distance to a GOT slot",
               .slot = SLOT_ADDRESS),

    /* Thread-local variables. */
    [108] = ROW(TLS_LE32, FROM_THREAD, word_field, "an offset from the thread pointer"),
    [106] = ROW(TLS_LDO32, FROM_TLS_BLOCK, word_field, "an offset in the thread's block"),
    [107] = ROW(TLS_IE32, SLOT_PC_RELATIVE, word_field, "the distance to a thread offset",
                .slot = SLOT_THREAD_OFFSET),
    [104] = ROW(TLS_GD32, SLOT_PC_RELATIVE, word_field, "the distance to a TLS index",
                .slot = SLOT_TLS_INDEX),
    [105] = ROW(TLS_LDM32, SLOT_PC_RELATIVE, word_field, "the distance to a TLS module",
                .slot = SLOT_TLS_MODULE),

    /* Marks, which patch nothing. */
    [0] = ROW(NONE, NONE, no_field, "a need for the symbol"),
    [100] = ROW(GNU_VTENTRY, NONE, no_field, "the use of a virtual function"),
    [101] = ROW(GNU_VTINHERIT, NONE, no_field, "the parent of a virtual table"),

    /* What these mean without options. See arm_choose_relocation. */
    [38] = ROW(TARGET1, ABSOLUTE, word_field, "the address of a constructor", T),
    [41] = ROW(TARGET2, PC_RELATIVE, word_field, "the type that a handler catches", T),
    [40] = ROW(V4BX, NONE, no_field, "a BX, which ARMv4 lacks"),

    /* For dynamic linking, -frwpi or TLS descriptors; or obsolete, or made by no compiler. */
    [9] = NAMED(SBREL32), [12] = NAMED(BREL_ADJ), [13] = NAMED(TLS_DESC), [14] = NAMED(THM_SWI8),
    [17] = NAMED(TLS_DTPMOD32), [18] = NAMED(TLS_DTPOFF32), [19] = NAMED(TLS_TPOFF32),
    [20] = NAMED(COPY), [21] = NAMED(GLOB_DAT), [22] = NAMED(JUMP_SLOT), [23] = NAMED(RELATIVE),
    [31] = NAMED(BASE_ABS), [32] = NAMED(ALU_PCREL7_0), [33] = NAMED(ALU_PCREL15_8),
    [34] = NAMED(ALU_PCREL23_15), [35] = NAMED(LDR_SBREL_11_0), [36] = NAMED(ALU_SBREL_19_12),
    [37] = NAMED(ALU_SBREL_27_20), [39] = NAMED(SBREL31), [90] = NAMED(TLS_GOTDESC),
    [91] = NAMED(TLS_CALL), [92] = NAMED(TLS_DESCSEQ), [93] = NAMED(THM_TLS_CALL),
    [94] = NAMED(PLT32_ABS), [95] = NAMED(GOT_ABS), [97] = NAMED(GOT_BREL12),
    [98] = NAMED(GOTOFF12), [99] = NAMED(GOTRELAX), [109] = NAMED(TLS_LDO12),
    [110] = NAMED(TLS_LE12), [111] = NAMED(TLS_IE12GP), [128] = NAMED(ME_TOO),
    [129] = NAMED(THM_TLS_DESCSEQ), [160] = NAMED(IRELATIVE), [161] = NAMED(GOTFUNCDESC),
    [162] = NAMED(GOTOFFFUNCDESC), [163] = NAMED(FUNCDESC), [164] = NAMED(FUNCDESC_VALUE),
    [165] = NAMED(TLS_GD32_FDPIC), [166] = NAMED(TLS_LDM32_FDPIC), [167] = NAMED(TLS_IE32_FDPIC),
    [249] = NAMED(RXPC25), [250] = NAMED(RSBREL32), [251] = NAMED(THM_RPC22), [252] = NAMED(RREL32),
    [253] = NAMED(RABS32), [254] = NAMED(RPC24), [255] = NAMED(RBASE),
};

static const struct relocation_type
    target1_relative = ROW(TARGET1, PC_RELATIVE, word_field, "the distance to a constructor", T),
    target2_absolute = ROW(TARGET2, ABSOLUTE, word_field, "the type that a handler catches", T),
    target2_in_got = ROW(TARGET2, SLOT_PC_RELATIVE, word_field, "the type that a handler catches",
                         .slot = SLOT_ADDRESS),
    bx_to_mov = ROW(V4BX, ABSOLUTE, arm_bx_to_mov, "a BX, which becomes a MOV for ARMv4");
/* clang-format on */

const struct relocation_type *arm_choose_relocation(const struct processor *processor,
                                                    uint32_t type)
{
    const struct target_options *options = &processor->options;
    if (type == R_ARM_TARGET1 && options->target1_is_relative)
        return &target1_relative;
    if (type == R_ARM_TARGET2 && options->target2 != TARGET2_RELATIVE)
        return options->target2 == TARGET2_ABSOLUTE ? &target2_absolute : &target2_in_got;
    if (type == R_ARM_V4BX && options->fix_v4bx == V4BX_TO_MOV)
        return &bx_to_mov;
    return &arm_relocations[type];
}
