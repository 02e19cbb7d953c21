/* Small pieces of ARM code that rarely used options ask the linker to write or rewrite. */
#ifndef TARGET_ARM_GLUE_H
#define TARGET_ARM_GLUE_H

#include <stdbool.h>

#include "support/bytes.h"

enum { SECURE_GATEWAY_SIZE = 8, V4BX_VENEER_SIZE = 12 };

/* TrustZone: "SG; B.W destination", the only way into secure code. It is all Thumb code.
 * Returns false if the destination is out of reach. */
bool arm_write_secure_gateway(uint8_t *bytes, enum byte_order order, uint32_t address,
                              uint32_t destination);

/* --fix-v4bx-interworking. Each "BX Rm" that R_ARM_V4BX marks becomes a branch to the veneer
 * __bx_rM, in section .v4_bx, which runs the BX only if Rm points to Thumb code. The row of
 * R_ARM_V4BX then patches nothing. "BX PC" needs no veneer: arm_v4bx_register gives V4BX_PC, and
 * arm_write_v4bx_branch makes it a MOV. That returns false if the veneer is out of reach. */
enum { V4BX_PC = 15 };
unsigned arm_v4bx_register(const uint8_t *place, enum byte_order order);
void arm_write_v4bx_veneer(uint8_t *bytes, enum byte_order order, unsigned register_number);
bool arm_write_v4bx_branch(uint8_t *place, enum byte_order order, uint32_t address,
                           uint32_t veneer);

/* --be8: data is big-endian, but instructions are little-endian. Swaps a range that a mapping
 * symbol of `kind` ('a', 't' or 'd') starts, once it is patched. */
void arm_swap_be8(uint8_t *bytes, size_t size, char kind);

#endif
