/* Code that the linker writes for rare needs: TrustZone gateways, ARMv4's BX, and a way round an
 * erratum of the Cortex-A8. Each has a file in layout/ that makes room for it, and output/glue.c
 * writes them all. A first reading can skip them.
 */
#ifndef LINKER_MODEL_GLUE_H
#define LINKER_MODEL_GLUE_H

#include "linker/model/link.h"

enum glue_kind { GLUE_GATEWAY, GLUE_BX, GLUE_DETOUR };

struct glue {
    enum glue_kind kind;
    struct section *section; /* where it lies */
    uint32_t offset;

    /* A gateway: the name that others call, and the secure function behind it. */
    const struct symbol *gateway, *function;

    /* A BX or a detour: the instruction that is sent here. */
    const struct section *source;
    uint32_t source_offset;
};

#endif
