/* The names of attributes and of their values, as `readelf -A` prints them. */
#include "support/arena.h"
#include "support/text.h"
#include "target/arm/attributes.h"

#define VALUES(...)                                                                                \
    (const char *const[])                                                                          \
    {                                                                                              \
        __VA_ARGS__, NULL                                                                          \
    }
#define NEEDED VALUES("Unused", "Needed")
#define ALLOWED VALUES("Not Allowed", "Allowed")

static const struct {
    const char *name;
    const char *const *values; /* by number, up to a NULL */
} tags[TAG_LIMIT] = {
    [TAG_CPU_RAW_NAME] = {"Tag_CPU_raw_name"},
    [TAG_CPU_NAME] = {"Tag_CPU_name"},
    [TAG_CPU_ARCH] = {"Tag_CPU_arch",
                      VALUES("Pre-v4", "v4", "v4T", "v5T", "v5TE", "v5TEJ", "v6", "v6KZ", "v6T2",
                             "v6K", "v7", "v6-M", "v6S-M", "v7E-M", "v8", "v8-R", "v8-M.baseline",
                             "v8-M.mainline", "v8.1-A", "v8.2-A", "v8.3-A", "v8.1-M.mainline",
                             "v9")},
    [TAG_PROFILE] = {"Tag_CPU_arch_profile", VALUES("None")},
    [TAG_ARM_ISA] = {"Tag_ARM_ISA_use", VALUES("No", "Yes")},
    [TAG_THUMB_ISA] = {"Tag_THUMB_ISA_use", VALUES("No", "Thumb-1", "Thumb-2", "Yes")},
    [TAG_FP_ARCH] = {"Tag_FP_arch", VALUES("No", "VFPv1", "VFPv2", "VFPv3", "VFPv3-D16", "VFPv4",
                                           "VFPv4-D16", "FP for ARMv8", "FPv5/FP-D16 for ARMv8")},
    [TAG_WMMX_ARCH] = {"Tag_WMMX_arch", VALUES("No", "WMMXv1", "WMMXv2")},
    [TAG_SIMD_ARCH] = {"Tag_Advanced_SIMD_arch", VALUES("No", "NEONv1", "NEONv1 with Fused-MAC",
                                                        "NEON for ARMv8", "NEON for ARMv8.1")},
    [TAG_PCS_CONFIG] = {"Tag_PCS_config", VALUES("None", "Bare platform", "Linux application",
                                                 "Linux DSO", "PalmOS 2004", "PalmOS (reserved)",
                                                 "SymbianOS 2004", "SymbianOS (reserved)")},
    [TAG_R9_USE] = {"Tag_ABI_PCS_R9_use", VALUES("V6", "SB", "TLS", "Unused")},
    [TAG_RW_DATA] = {"Tag_ABI_PCS_RW_data",
                     VALUES("Absolute", "PC-relative", "SB-relative", "None")},
    [TAG_RO_DATA] = {"Tag_ABI_PCS_RO_data", VALUES("Absolute", "PC-relative", "None")},
    [TAG_GOT_USE] = {"Tag_ABI_PCS_GOT_use", VALUES("None", "direct", "GOT-indirect")},
    [TAG_WCHAR_SIZE] = {"Tag_ABI_PCS_wchar_t", VALUES("None", "??? 1", "2", "??? 3", "4")},
    [TAG_FP_ROUNDING] = {"Tag_ABI_FP_rounding", NEEDED},
    [TAG_FP_DENORMAL] = {"Tag_ABI_FP_denormal", VALUES("Unused", "Needed", "Sign only")},
    [TAG_FP_EXCEPTIONS] = {"Tag_ABI_FP_exceptions", NEEDED},
    [TAG_FP_USER_EXCEPTIONS] = {"Tag_ABI_FP_user_exceptions", NEEDED},
    [TAG_FP_NUMBER_MODEL] = {"Tag_ABI_FP_number_model",
                             VALUES("Unused", "Finite", "RTABI", "IEEE 754")},
    [TAG_ALIGN_NEEDED] = {"Tag_ABI_align_needed", VALUES("None", "8-byte", "4-byte", "??? 3")},
    [TAG_ALIGN_PRESERVED] = {"Tag_ABI_align_preserved",
                             VALUES("None", "8-byte, except leaf SP", "8-byte", "??? 3")},
    [TAG_ENUM_SIZE] = {"Tag_ABI_enum_size", VALUES("Unused", "small", "int", "forced to int")},
    [TAG_HARD_FP_USE] = {"Tag_ABI_HardFP_use",
                         VALUES("As Tag_FP_arch", "SP only", "Reserved", "Deprecated")},
    [TAG_VFP_ARGS] = {"Tag_ABI_VFP_args", VALUES("AAPCS", "VFP registers", "custom", "compatible")},
    [TAG_WMMX_ARGS] = {"Tag_ABI_WMMX_args", VALUES("AAPCS", "WMMX registers", "custom")},
    [TAG_GOALS] = {"Tag_ABI_optimization_goals",
                   VALUES("None", "Prefer Speed", "Aggressive Speed", "Prefer Size",
                          "Aggressive Size", "Prefer Debug", "Aggressive Debug")},
    [TAG_FP_GOALS] = {"Tag_ABI_FP_optimization_goals",
                      VALUES("None", "Prefer Speed", "Aggressive Speed", "Prefer Size",
                             "Aggressive Size", "Prefer Accuracy", "Aggressive Accuracy")},
    [TAG_COMPATIBILITY] = {"Tag_compatibility"},
    [TAG_UNALIGNED_ACCESS] = {"Tag_CPU_unaligned_access", VALUES("None", "v6")},
    [TAG_FP_HALF_PRECISION] = {"Tag_FP_HP_extension", ALLOWED},
    [TAG_FP_16BIT_FORMAT] = {"Tag_ABI_FP_16bit_format",
                             VALUES("None", "IEEE 754", "Alternative Format")},
    [TAG_MULTIPROCESSING] = {"Tag_MPextension_use", ALLOWED},
    [TAG_DIV_USE] = {"Tag_DIV_use", VALUES("Allowed in Thumb-ISA, v7-R or v7-M", "Not allowed",
                                           "Allowed in v7-A with integer division extension")},
    [TAG_DSP] = {"Tag_DSP_extension", VALUES("Follow architecture", "Allowed")},
    [TAG_MVE_ARCH] = {"Tag_MVE_arch", VALUES("No MVE", "MVE Integer only", "MVE Integer and FP")},
    [TAG_PAC] = {"Tag_PAC_extension",
                 VALUES("No PAC/AUT instructions",
                        "PAC/AUT instructions permitted in the NOP space",
                        "PAC/AUT instructions permitted in the NOP and in the non-NOP space")},
    [TAG_BTI] = {"Tag_BTI_extension",
                 VALUES("BTI instructions not permitted",
                        "BTI instructions permitted in the NOP space",
                        "BTI instructions permitted in the NOP and in the non-NOP space")},
    [TAG_NO_DEFAULTS] = {"Tag_nodefaults"},
    [TAG_ALSO_COMPATIBLE_WITH] = {"Tag_also_compatible_with"},
    [TAG_THUMB_EE] = {"Tag_T2EE_use", ALLOWED},
    [TAG_CONFORMANCE] = {"Tag_conformance"},
    [TAG_VIRTUALIZATION] = {"Tag_Virtualization_use",
                            VALUES("Not Allowed", "TrustZone", "Virtualization Extensions",
                                   "TrustZone and Virtualization Extensions")},
    [TAG_OLD_MULTIPROCESSING] = {"Tag_MPextension_use_legacy", ALLOWED},
    [TAG_BTI_USE] = {"Tag_BTI_use", VALUES("Compiled without branch target enforcement",
                                           "Compiled with branch target enforcement")},
    [TAG_PACRET_USE] = {"Tag_PACRET_use",
                        VALUES("Compiled without return address signing and authentication",
                               "Compiled with return address signing and authentication")},
};

bool attribute_is_known(uint32_t tag)
{
    return tag < TAG_LIMIT && tags[tag].name;
}

const char *attribute_name(uint32_t tag)
{
    return attribute_is_known(tag) ? tags[tag].name : text_format("Tag_unknown_%u", tag);
}

static const char *listed_meaning(uint32_t tag, uint32_t number)
{
    for (uint32_t i = 0; tags[tag].values[i]; i++)
        if (i == number)
            return tags[tag].values[i];
    return text_format("??? (%u)", number);
}

static const char *profile_meaning(uint32_t letter)
{
    switch (letter) {
    case 'A': return "Application";
    case 'R': return "Realtime";
    case 'M': return "Microcontroller";
    case 'S': return "Application or Realtime";
    default: return listed_meaning(TAG_PROFILE, letter);
    }
}

const char *attribute_meaning(const struct attribute *attribute)
{
    uint32_t tag = attribute->tag, number = attribute->number;
    const char *text = attribute->text;
    switch (tag) {
    case TAG_PROFILE: return profile_meaning(number);
    case TAG_NO_DEFAULTS: return "True";
    case TAG_COMPATIBILITY: return text_format("flag = %u, vendor = %s", number, text);
    case TAG_ALSO_COMPATIBLE_WITH: /* its text is itself a tag and a number */
        return text[0] == TAG_CPU_ARCH ? listed_meaning(TAG_CPU_ARCH, (uint8_t)text[1]) : "???";
    case TAG_ALIGN_NEEDED:
    case TAG_ALIGN_PRESERVED:
        if (number >= 4 && number <= 12)
            return text_format("8-byte and up to %u-byte extended", 1U << number);
        break;
    default: break;
    }
    if (text)
        return text_format("\"%s\"", text);
    return attribute_is_known(tag) ? listed_meaning(tag, number)
                                   : text_format("%u (0x%x)", number, number);
}
