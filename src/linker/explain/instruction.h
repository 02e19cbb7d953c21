/* The few ARM instructions that a relocation patches, as a disassembler would write them. */
#ifndef LINKER_EXPLAIN_INSTRUCTION_H
#define LINKER_EXPLAIN_INSTRUCTION_H

#include "target/target.h"

/* "bl", "bne.w"... NULL if the relocation is not that of a call or a jump. */
const char *branch_mnemonic(const struct processor *processor, const struct relocation_type *type,
                            const uint8_t *place);

/* "movw r1, #0x280". NULL if the relocation is not that of a MOVW or a MOVT. */
const char *move_text(const struct processor *processor, const struct relocation_type *type,
                      const uint8_t *place);

#endif
