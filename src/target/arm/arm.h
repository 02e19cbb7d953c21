/* The parts of arm_target, which target.h describes. */
#ifndef TARGET_ARM_ARM_H
#define TARGET_ARM_ARM_H

#include "target/arm/fields.h"
#include "target/target.h"

/* relocations.c */
enum { ARM_RELOCATION_COUNT = 256 };
extern const struct relocation_type arm_relocations[ARM_RELOCATION_COUNT];
const struct relocation_type *arm_choose_relocation(const struct processor *processor,
                                                    uint32_t type);

/* branches.c */
struct patch arm_patch_branch(const struct processor *processor, const struct relocation_type *type,
                              const struct relocation_terms *terms, uint8_t *place);

/* Whether `value`, the result of the branch's formula, is within its reach on this core. */
static inline bool arm_branch_reaches(const struct processor *processor,
                                      const struct relocation_type *type, int32_t value)
{
    if (type->field == &thumb_branch24 && !processor->has_long_bl)
        return value >= -0x400000 && value < 0x400000;
    return value >= type->field->lowest && value <= type->field->highest;
}

/* veneers.c */
struct veneer_choice arm_choose_veneer(const struct processor *processor,
                                       const struct relocation_type *type,
                                       const struct relocation_terms *terms, bool execute_only);
void arm_write_veneer(const struct processor *processor, const struct veneer_type *type,
                      uint8_t *bytes, uint32_t address, uint32_t destination);

/* merge.c */
void arm_merge_input(struct processor *processor, const struct processor_input *input,
                     struct diagnostics *diagnostics);
struct bytes arm_finish_merge(struct processor *processor);

#endif
