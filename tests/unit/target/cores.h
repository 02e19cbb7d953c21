/* Processors to test with, made as the linker makes them: from build attributes. */
#ifndef TESTS_UNIT_TARGET_CORES_H
#define TESTS_UNIT_TARGET_CORES_H

#include <elf.h>

#include "../support/helpers.h"
#include "target/arm/architecture.h"

#define TAGS(...)                                                                                  \
    attributes_write((const struct attribute[]){__VA_ARGS__},                                      \
                     sizeof((const struct attribute[]){__VA_ARGS__}) / sizeof(struct attribute),   \
                     ORDER_LITTLE)

enum core { ARM7, ARM9, CORTEX_A9, CORTEX_M0, CORTEX_M3, CORTEX_M23, CORE_COUNT };

static inline struct processor arm_core(enum core core, struct target_options options)
{
    static const uint32_t cores[][3] = {
        {ARCH_V4T, 0, 1},    {ARCH_V5TE, 0, 1}, {ARCH_V7, 'A', 2},
        {ARCH_V6SM, 'M', 1}, {ARCH_V7, 'M', 2}, {ARCH_V8M_BASE, 'M', 3},
    };
    struct processor processor = {&arm_target, ORDER_LITTLE, options};
    struct processor_input input = {"a.o", EF_ARM_EABI_VER5,
                                    TAGS({TAG_CPU_ARCH, cores[core][0]},
                                         {TAG_PROFILE, cores[core][1]},
                                         {TAG_THUMB_ISA, cores[core][2]}),
                                    true};
    arm_target.merge_input(&processor, &input, NULL);
    arm_target.finish_merge(&processor);
    return processor;
}

#define NO_OPTIONS ((struct target_options){0})

static inline const struct relocation_type *arm_row(const char *name)
{
    for (uint32_t type = 0; type < arm_target.relocation_count; type++) {
        const struct relocation_type *row = &arm_target.relocations[type];
        if (row->name && text_equal(row->name + strlen("R_ARM_"), name))
            return row;
    }
    ck_abort_msg("no relocation is named %s", name);
    abort();
}

/* Instructions as the manuals write them: the first unit is the highest. */
static inline uint32_t code_load(const struct field *field, const uint8_t *place,
                                 enum byte_order order)
{
    uint32_t code = field->unit == 1   ? *place
                    : field->unit == 2 ? load16(place, order)
                                       : load32(place, order);
    return field->size > field->unit ? code << 16 | load16(place + 2, order) : code;
}

static inline void code_store(const struct field *field, uint8_t *place, uint32_t code)
{
    store32(place, ORDER_LITTLE, field->size > field->unit ? code << 16 | code >> 16 : code);
}

/* Applies a REL entry to `code`, as the linker does. */
static inline enum patch_outcome patch_code(const struct processor *processor,
                                            const struct relocation_type *row,
                                            struct relocation_terms terms, uint32_t *code)
{
    uint8_t place[4];
    code_store(row->field, place, *code);
    terms.addend = row->field->read(place, ORDER_LITTLE);
    struct patch patch = relocation_apply(processor, row, &terms, place);
    *code = code_load(row->field, place, ORDER_LITTLE);
    return patch.outcome;
}

#endif
