#include "target/arm/architecture.h"

static bool is_v6m(uint32_t architecture)
{
    return architecture == ARCH_V6M || architecture == ARCH_V6SM;
}

static bool is_v8m(uint32_t architecture)
{
    return architecture == ARCH_V8M_BASE || architecture == ARCH_V8M_MAIN ||
           architecture == ARCH_V81M_MAIN;
}

/* The small cores: Cortex-M0, M0+, M1 and M23. */
static bool is_baseline(uint32_t architecture)
{
    return is_v6m(architecture) || architecture == ARCH_V8M_BASE;
}

static bool is_defined(uint32_t architecture)
{
    return architecture <= ARCH_V8M_MAIN || architecture == ARCH_V81M_MAIN ||
           architecture == ARCH_V9A;
}

/* Mostly the newer covers the older. The cases are the exceptions. */
enum architecture architecture_combine(uint32_t one, uint32_t other)
{
    uint32_t older = one < other ? one : other, newer = one < other ? other : one;
    if (!is_defined(older) || !is_defined(newer))
        return ARCH_NONE;
    if (older == newer)
        return newer;

    /* v6 forked: K added multiprocessing, Z security, T2 Thumb-2. They meet again in v7. */
    switch (newer) {
    case ARCH_V6T2: return older == ARCH_V6KZ ? ARCH_V7 : newer;
    case ARCH_V6K: return older == ARCH_V6KZ ? older : older == ARCH_V6T2 ? ARCH_V7 : newer;
    case ARCH_V6M:
    case ARCH_V6SM: /* the Thumb instructions of v6K */
        if (older < ARCH_V4T)
            return ARCH_NONE;
        if (older == ARCH_V6T2 || older == ARCH_V7)
            return ARCH_V7;
        return older == ARCH_V6M ? newer : older == ARCH_V6KZ ? older : ARCH_V6K;
    case ARCH_V7EM: return older < ARCH_V4T ? ARCH_NONE : newer;
    case ARCH_V8R: return older == ARCH_V8A ? older : newer;
    case ARCH_V8M_BASE: return is_v6m(older) ? newer : ARCH_NONE;
    case ARCH_V8M_MAIN:
    case ARCH_V81M_MAIN:
        return (older >= ARCH_V7 && older <= ARCH_V7EM) || is_v8m(older) ? newer : ARCH_NONE;
    default: return newer;
    }
}

/* On a small core every fault is a HardFault. SecureFault came with v8-M Mainline. */
bool architecture_lacks_exception(uint32_t architecture, uint32_t slot)
{
    enum { MEM_MANAGE = 4, SECURE_FAULT = 7, DEBUG_MONITOR = 12 };
    if (is_baseline(architecture))
        return (slot >= MEM_MANAGE && slot <= SECURE_FAULT) || slot == DEBUG_MONITOR;
    return slot == SECURE_FAULT && (architecture == ARCH_V7 || architecture == ARCH_V7EM);
}

void architecture_describe(struct processor *processor, const struct attribute *tags)
{
    uint32_t version = tags[TAG_CPU_ARCH].number, profile = tags[TAG_PROFILE].number;
    uint32_t thumb = tags[TAG_THUMB_ISA].number;
    bool is_modern = version == ARCH_V6T2 || version >= ARCH_V7;
    bool is_only_m = is_v6m(version) || version == ARCH_V7EM || is_v8m(version);

    processor->is_microcontroller = profile ? profile == 'M' : is_only_m;
    /* 3 stands for "what the architecture has". */
    processor->has_thumb2 = thumb < 3 ? thumb == 2 : is_modern && !is_baseline(version);
    processor->has_movw = processor->has_thumb2 || version == ARCH_V8M_BASE;
    processor->has_long_bl = is_modern;
    processor->has_arm_nop = (is_modern && !is_only_m) || version == ARCH_V6K;
    processor->has_unaligned_access = version >= ARCH_V6 && !is_baseline(version);
    processor->may_be_cortex_a8 = version == ARCH_V7 && (profile == 'A' || !profile);
    processor->has_security_extension = is_v8m(version);

    /* BLX came with v5T, but it is faulty in the ARM1176, which runs all code up to v6KZ. */
    processor->has_blx = processor->options.use_blx || is_modern ||
                         (processor->options.no_fix_arm1176 && version >= ARCH_V5T);
}
