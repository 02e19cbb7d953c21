/* The versions of the Arm architecture: which covers which, and what each can do. */
#ifndef TARGET_ARM_ARCHITECTURE_H
#define TARGET_ARM_ARCHITECTURE_H

#include "target/arm/attributes.h"
#include "target/target.h"

/* The values of TAG_CPU_ARCH. They are in order of birth, and not of power. */
enum architecture {
    ARCH_PRE_V4,
    ARCH_V4,
    ARCH_V4T,
    ARCH_V5T,
    ARCH_V5TE,
    ARCH_V5TEJ,
    ARCH_V6,
    ARCH_V6KZ,
    ARCH_V6T2,
    ARCH_V6K,
    ARCH_V7,
    ARCH_V6M,
    ARCH_V6SM,
    ARCH_V7EM,
    ARCH_V8A,
    ARCH_V8R,
    ARCH_V8M_BASE,
    ARCH_V8M_MAIN,
    ARCH_V81M_MAIN = 21,
    ARCH_V9A,
    ARCH_NONE /* no core is both */
};

/* The least architecture that runs the code of both. */
enum architecture architecture_combine(uint32_t one, uint32_t other);

/* Whether a Cortex-M of this architecture has no use for a slot that a larger one has. */
bool architecture_lacks_exception(uint32_t architecture, uint32_t slot);

/* Sets the processor's is_ and has_ fields from attributes, indexed by tag. */
void architecture_describe(struct processor *processor, const struct attribute *tags);

#endif
