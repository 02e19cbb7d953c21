#include "elfdump/file/core.h"

#include "elfdump/file/describe.h"
#include "target/arm/attributes.h"

const struct section *attributes_section(const struct elf_file *file)
{
    uint32_t type = file->target ? file->target->attributes_type : 0;
    return type ? file_section_of_type(file, type) : NULL;
}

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
    const struct section *section = attributes_section(file);
    if (!section)
        return core;
    struct attribute_reader reader = attributes_open(section->contents, file->order);
    while (attributes_next_vendor(&reader)) {
        while (text_equal(reader.vendor, "aeabi") && attributes_next_scope(&reader)) {
            for (struct attribute attribute; attributes_next(&reader, &attribute);)
                note_attribute(&core, &attribute);
        }
    }
    return core;
}
