/* The fields that every target has: a whole byte, halfword or word. */
#ifndef TARGET_WHOLE_FIELDS_H
#define TARGET_WHOLE_FIELDS_H

#include "target/relocation.h"

extern const struct field no_field, word_field;

/* Each target has its own idea of their reach, so it makes these two itself. */
#define BYTE_FIELD FIELD(1, 1, 0xff, byte)
#define HALFWORD_FIELD FIELD(2, 2, 0xffff, halfword)

int32_t byte_read(const uint8_t *place, enum byte_order order);
void byte_write(uint8_t *place, enum byte_order order, uint32_t value);
int32_t halfword_read(const uint8_t *place, enum byte_order order);
void halfword_write(uint8_t *place, enum byte_order order, uint32_t value);

/* For a field that holds no addend. */
int32_t nothing_read(const uint8_t *place, enum byte_order order);

#endif
