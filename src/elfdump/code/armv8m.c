/* The Thumb instructions that came after Capstone 4.
 *
 * Arm gave most of them encodings that older cores left unpredictable, so Capstone does not fail
 * on them: it prints `sg` as `ldrd`, and `tt` as `strex`. They must be caught before it sees them.
 */
#include "elfdump/code/decoder.h"

/* In `operands`, a letter after % stands for a field of the encoding:
 *   n d m   the register in bits 16, 8 or 0 and up     x   the register in bits 3 and up
 *   t       the register in bits 12 and up             L H the low and high register of a pair
 *   c       a condition     s  a special register      i   a shift count     l  a register list
 *   f b     the target of a loop instruction, forward or backward */
static const struct form {
    uint32_t mask, match;
    const char *mnemonic; /* NULL: shown as a number, and `operands` says what it is */
    const char *operands;
    enum flow flow;
    bool needs_mve;
} forms[] = {
    /* The security extension */
    {0xffffff87, 0x00004704, "bxns", "%x", FLOW_RETURN},
    {0xffffff87, 0x00004784, "blxns", "%x", FLOW_CALL_POINTER},
    {0xffffffff, 0xe97fe97f, "sg", ""},
    {0xfff0f0ff, 0xe840f000, "tt", "%d, %n"},
    {0xfff0f0ff, 0xe840f040, "ttt", "%d, %n"},
    {0xfff0f0ff, 0xe840f080, "tta", "%d, %n"},
    {0xfff0f0ff, 0xe840f0c0, "ttat", "%d, %n"},
    {0xfff0ff7f, 0xec200a00, "vlstm", "%n"},
    {0xfff0ff7f, 0xec300a00, "vlldm", "%n"},
    {0xfffff000, 0xf3ef8000, "mrs", "%d, %s"},
    {0xfff0ff00, 0xf3808800, "msr", "%s, %n"},
    /* ARMv8.1-M */
    {0xffff2000, 0xe89f0000, "clrm", "{%l}"},
    {0xffbf0e00, 0xec9f0a00, NULL, "vscclrm"},
    {0xfff0f000, 0xea508000, "csel", "%d, %n, %m, %c"},
    {0xfff0f000, 0xea509000, "csinc", "%d, %n, %m, %c"},
    {0xfff0f000, 0xea50a000, "csinv", "%d, %n, %m, %c"},
    {0xfff0f000, 0xea50b000, "csneg", "%d, %n, %m, %c"},
    {0xfff0ffff, 0xf040e001, "dls", "lr, %n"},
    {0xfff0f001, 0xf040c001, "wls", "lr, %n, %f", FLOW_JUMP},
    {0xfffff001, 0xf00fc001, "le", "lr, %b", FLOW_JUMP},
    {0xfffff001, 0xf02fc001, "le", "%b", FLOW_JUMP},
    {0xfffff001, 0xf01fc001, "letp", "lr, %b", FLOW_JUMP},
    {0xf800d001, 0xf000c001, NULL, "a loop or branch-future instruction"},
    {0xffffffff, 0xf3af800d, "pacbti", "r12, lr, sp"},
    {0xffffffff, 0xf3af800f, "bti", ""},
    {0xffffffff, 0xf3af801d, "pac", "r12, lr, sp"},
    {0xffffffff, 0xf3af802d, "aut", "r12, lr, sp"},
    {0xfff0f0f0, 0xfb60f000, "pacg", "%d, %n, %m"},
    {0xfff00ff0, 0xfb500f00, "autg", "%t, %n, %m"},
    {0xfff00ff0, 0xfb500f10, "bxaut", "%t, %n, %m", FLOW_RETURN},
    {0xfe201f80, 0xec200f80, NULL, "a load or store of a floating-point system register"},
    {0xff201f80, 0xed000f80, NULL, "a load or store of a floating-point system register"},
    /* MVE */
    {0xfff00f0d, 0xea500f0d, NULL, "an MVE shift"},
    {0xfff1813f, 0xea50010f, "lsll", "%L, %H, %i"},
    {0xfff1813f, 0xea50011f, "lsrl", "%L, %H, %i"},
    {0xfff1813f, 0xea50012f, "asrl", "%L, %H, %i"},
    {0xfff101ff, 0xea50010d, "lsll", "%L, %H, %t"},
    {0xfff101ff, 0xea50012d, "asrl", "%L, %H, %t"},
    {0xfff1010d, 0xea51010d, NULL, "an MVE shift"},
    {0xec000e00, 0xec000e00, NULL, "an MVE instruction", .needs_mve = true},
    {0xec000e00, 0xec000800, NULL, "an MVE or half-precision instruction", .needs_mve = true},
    {0xef000000, 0xef000000, NULL, "an MVE instruction", .needs_mve = true},
};

static const char *register_name(uint32_t number)
{
    static const char *const names[] = {"r0", "r1", "r2",  "r3",  "r4",  "r5", "r6", "r7",
                                        "r8", "r9", "r10", "r11", "r12", "sp", "lr", "pc"};
    return names[number & 15];
}

/* NULL for one that Capstone knows, or that nobody does. */
static const char *special_register(uint32_t number)
{
    switch (number) {
    case 0x0a: return "msplim";
    case 0x0b: return "psplim";
    case 0x88: return "msp_ns";
    case 0x89: return "psp_ns";
    case 0x8a: return "msplim_ns";
    case 0x8b: return "psplim_ns";
    case 0x90: return "primask_ns";
    case 0x91: return "basepri_ns";
    case 0x93: return "faultmask_ns";
    case 0x94: return "control_ns";
    case 0x98: return "sp_ns";
    default: return NULL;
    }
}

static const char *register_list(uint32_t encoding)
{
    const char *list = "";
    for (unsigned number = 0; number < 16; number++) {
        if (encoding >> number & 1)
            list = text_format("%s%s%s", list, *list ? ", " : "",
                               number == 15 ? "apsr" : register_name(number));
    }
    return list;
}

static const char *field_text(char letter, uint32_t encoding, struct instruction *instruction)
{
    bool selects = encoding >> 20 == 0xea5; /* there register 15 reads as zero */
    uint32_t shift = (encoding >> 10 & 0x1c) | (encoding >> 6 & 3);
    uint32_t distance = (encoding & 0x7fe) << 1 | (encoding >> 10 & 2);
    switch (letter) {
    case 'n': return selects && (encoding >> 16 & 15) == 15 ? "zr" : register_name(encoding >> 16);
    case 'm': return selects && (encoding & 15) == 15 ? "zr" : register_name(encoding);
    case 'L': return register_name(encoding >> 16);
    case 'd':
    case 'H': return register_name(encoding >> 8);
    case 't': return register_name(encoding >> 12);
    case 'x': return register_name(encoding >> 3);
    case 'c': return arm_conditions[encoding >> 4 & 15];
    case 's': return special_register(encoding & 0xff);
    case 'i': return text_format("#%u", shift ? shift : 32);
    case 'l': return register_list(encoding);
    default:
        instruction->reference = REFERS_BRANCH;
        instruction->is_conditional = true;
        instruction->target = instruction->address + 4 + (letter == 'f' ? distance : -distance);
        return "";
    }
}

static bool fill_in(const struct form *form, uint32_t encoding, struct instruction *instruction)
{
    if (!form->mnemonic) {
        instruction->remark = form->operands;
        return true;
    }
    const char *text = "", *rest = form->operands;
    for (const char *mark; (mark = strchr(rest, '%')); rest = mark + 2) {
        const char *field = field_text(mark[1], encoding, instruction);
        if (!field)
            return false;
        text = text_format("%s%.*s%s", text, (int)(mark - rest), rest, field);
    }
    instruction->mnemonic = form->mnemonic;
    instruction->operands = text_format("%s%s", text, rest);
    instruction->flow = form->flow;
    return true;
}

bool decode_armv8m(const struct decoder *decoder, uint32_t encoding,
                   struct instruction *instruction)
{
    for (const struct form *form = forms; form < forms + COUNT_OF(forms); form++) {
        if ((encoding & form->mask) == form->match && (decoder->has_mve || !form->needs_mve))
            return fill_in(form, encoding, instruction);
    }
    return false;
}
