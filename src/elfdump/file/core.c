#include "elfdump/file/core.h"

#include "elfdump/file/describe.h"
#include "target/arm/attributes.h"

static void note_attribute(struct core *core, const struct attribute *attribute)
{
    switch (attribute->tag) {
    case TAG_CPU_ARCH:
        core->name = text_format("ARM %s", attribute_meaning(attribute));
        core->is_known = true;
        break;
    case TAG_PROFILE:
        core->is_microcontroller = attribute->number == 'M';
        if (core->is_microcontroller && text_equal(core->name, "ARM v7"))
            core->name = "ARM v7-M";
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
