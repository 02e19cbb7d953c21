#include "elfdump/file/core.h"

#include "elfdump/file/describe.h"
#include "target/arm/architecture.h"

static void note_attribute(struct core *core, const struct attribute *attribute)
{
    switch (attribute->tag) {
    case TAG_CPU_ARCH:
        core->name = text_format("ARM %s", attribute_meaning(attribute));
        core->architecture = attribute->number;
        core->is_known = true;
        break;
    case TAG_PROFILE:
        core->is_microcontroller = attribute->number == 'M';
        /* Only v7 has one number for all its profiles. */
        if (core->architecture == ARCH_V7 &&
            (attribute->number == 'A' || attribute->number == 'R' || attribute->number == 'M'))
            core->name = text_format("ARM v7-%c", attribute->number);
        break;
    case TAG_FP_ARCH: core->has_fpu = attribute->number; break;
    case TAG_MVE_ARCH: core->has_mve = attribute->number; break;
    default: break;
    }
}

struct core core_of(const struct elf_file *file)
{
    struct core core = {describe_machine(file)};
    if (!file->attributes)
        return core;
    struct attribute_reader reader = attributes_open(file->attributes->contents, file->order);
    while (attributes_next_vendor(&reader)) {
        while (text_equal(reader.vendor, "aeabi") && attributes_next_scope(&reader)) {
            for (struct attribute attribute; attributes_next(&reader, &attribute);)
                note_attribute(&core, &attribute);
        }
    }
    return core;
}

const char *core_slot_name(const struct elf_file *file, struct core core, uint32_t slot)
{
    return architecture_lacks_exception(core.architecture, slot) ? "reserved"
                                                                 : file->target->vector_name(slot);
}

bool core_slot_is_reserved(const struct elf_file *file, struct core core, uint32_t slot)
{
    return text_equal(core_slot_name(file, core, slot), "reserved");
}
