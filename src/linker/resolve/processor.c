/* Which processor is the program for? The first object decides, and the others must agree. */
#include "linker/resolve/resolver.h"

static const struct target *const targets[] = {&arm_target, &m68k_target};

static const char *order_name(enum byte_order order)
{
    return order == ORDER_BIG ? "big-endian" : "little-endian";
}

static const struct input_file *first_object(const struct link *link)
{
    FOR_EACH (file, link->files) {
        if (file->elf.machine == link->processor.target->machine)
            return file;
    }
    return link->linker_file;
}

static bool refuse_foreign(struct link *link, const struct input_file *file)
{
    const struct target *target = link->processor.target;
    struct diagnostic *error = report_error(
        &link->diagnostics, "%s: file format not recognized: it was built for %s%s", file->name,
        target_machine_name(file->elf.machine), file->elf.is_64_bit ? " (64-bit)" : "");
    error->name = "host-object";
    if (target)
        diagnostic_cause(error, "this program is for %s (%s), as %s is", target->name,
                         target->architecture, first_object(link)->name);
    diagnostic_fix(error, "compile it with the cross compiler, such as arm-none-eabi-gcc, and not "
                          "with the PC's own; `make clean' removes stale objects");
    return false;
}

static void choose_target(struct link *link, const struct target *target)
{
    link->processor.target = target;
    link->processor.options = link->options.target;
    link->processor.options.is_partial_link = link->options.relocatable;
    for (uint32_t type = 0; type < COUNT_OF(link->relocation_types); type++)
        link->relocation_types[type] = target_relocation(&link->processor, type);
    link->word_relocation = link->relocation_types[target->word_relocation];
}

bool processor_admit(struct link *link, const struct input_file *file)
{
    struct processor *processor = &link->processor;
    const struct target *target =
        file->elf.is_64_bit ? NULL : target_for_machine(file->elf.machine);
    if (!target || !target->formats[file->elf.order] ||
        (processor->target && target != processor->target))
        return refuse_foreign(link, file);
    if (!processor->target) {
        choose_target(link, target);
        processor->order = !link->options.endian                ? file->elf.order
                           : link->options.endian == ENDIAN_BIG ? ORDER_BIG
                                                                : ORDER_LITTLE;
    }
    if (file->elf.order == processor->order)
        return true;
    diagnostic_fix(report_error(&link->diagnostics,
                                "%s: compiled for a %s system, and the program is %s", file->name,
                                order_name(file->elf.order), order_name(processor->order)),
                   "give -mbig-endian to the compiler for all files and for the link, or for none");
    return false;
}

/* -m, or else ARM, when no object is there to choose. */
static void choose_by_option(struct link *link)
{
    const char *emulation = link->options.emulation;
    const struct target *named = NULL;
    for (size_t i = 0; emulation && i < COUNT_OF(targets); i++) {
        if (text_equal(targets[i]->emulation, emulation))
            named = targets[i];
    }
    if (emulation && !named)
        report_error(&link->diagnostics, "unrecognised emulation mode: %s; there are %s and %s",
                     emulation, arm_target.emulation, m68k_target.emulation);
    else if (named && link->processor.target && named != link->processor.target)
        report_error(&link->diagnostics, "%s: it is for %s, but -m asks for %s",
                     first_object(link)->name, link->processor.target->name, named->name);
    if (link->processor.target)
        return;
    choose_target(link, named ? named : &arm_target);
    bool is_big =
        link->options.endian == ENDIAN_BIG || !link->processor.target->formats[ORDER_LITTLE];
    link->processor.order = is_big ? ORDER_BIG : ORDER_LITTLE;
}

static bool has_code(const struct input_file *file)
{
    FOR_EACH (section, file->sections) {
        if (section->flags & SHF_EXECINSTR && section->data)
            return true;
    }
    return false;
}

/* layout/attributes.c puts the sum into the output. */
static void merge_inputs(struct link *link)
{
    const struct target *target = link->processor.target;
    FOR_EACH (file, link->files) {
        if (file->kind != FILE_OBJECT && file->kind != FILE_LTO_OUTPUT)
            continue;
        struct processor_input input = {file->name, file->elf.flags, .has_code = has_code(file)};
        if (file->attributes)
            input.attributes = (struct bytes){file->attributes->data, file->attributes->size};
        target->merge_input(&link->processor, &input, &link->diagnostics);
    }
    link->attributes = target->finish_merge(&link->processor);
}

/* Scripts name these sections, in which GNU ld once put its ARM-to-Thumb glue. They are empty, but
 * still lend their alignment and their code flag to the output section that takes them. */
static void add_glue_sections(struct link *link)
{
    static const char *const names[] = {".glue_7", ".glue_7t", ".vfp11_veneer", ".v4_bx"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        link_add_section(link, link->linker_file, names[i], SHT_NULL, SHF_ALLOC | SHF_EXECINSTR, 4);
}

/* The built-in scripts were read before the processor was known. On ColdFire they pad with NOP. */
static void pad_code_with_nop(struct link *link)
{
    static const char *const names[] = {".init", ".text", ".fini"};
    static const uint8_t nop[] = {0x4e, 0x71};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        ((struct section_description *)output_find(link, names[i])->description)->fill.literal =
            (struct bytes){nop, sizeof nop};
}

void processor_settle(struct link *link)
{
    choose_by_option(link);
    merge_inputs(link);
    if (link->processor.target == &arm_target && !link->options.relocatable)
        add_glue_sections(link);
    if (link->processor.target == &m68k_target && link->uses_default_script)
        pad_code_with_nop(link);
}
