/* Calls that link, and then do not do what the source says. */
#include "linker/check/boot.h"
#include "linker/model/mapping.h"

/* What the mapping symbols say of a file. */
struct file_states {
    mapping_vector mappings;
    bool is_read, has_arm, has_thumb;
};

/* `all` is by file id, and each is read when it is first asked for. */
static const struct file_states *states_of(const struct link *link, struct file_states *all,
                                           const struct input_file *file)
{
    struct file_states *states = &all[file->id];
    if (states->is_read)
        return states;
    *states = (struct file_states){file_mappings(link, file), true};
    FOR_EACH (mapping, states->mappings) {
        states->has_arm |= mapping.kind == 'a';
        states->has_thumb |= mapping.kind == 't';
    }
    return states;
}

static bool is_arm_code(mapping_vector mappings, const struct section *section, uint32_t offset)
{
    uint32_t count = LOWER_BOUND(mappings, mapping,
                                 mapping.section == section ? mapping.offset <= offset
                                                            : mapping.section->id < section->id);
    return count && mappings.items[count - 1].section == section &&
           mappings.items[count - 1].kind == 'a';
}

/* `file` has the first of the functions. */
static void report_arm_code(struct inspection *inspection, string_vector called,
                            const struct input_file *file, struct site use)
{
    struct diagnostic *message = boot_report(
        inspection, NOWHERE, "`%s' in %s is ARM code, so the core will fault when it is called",
        called.items[0], file_label(inspection->facts, file));
    point_at_place(inspection->facts, message, use.section, use.offset);
    string_vector others = {called.items + 1, called.count - 1};
    if (others.count)
        diagnostic_note(message, "also", "%s", list_text(others));
    diagnostic_cause(message, "a Cortex-M runs only Thumb instructions, and %s",
                     file_is_toolchains(file)
                         ? "gcc picks its libraries by the options of the link command"
                         : "that file was built for another core");
    diagnostic_fix(message, "give the same -mcpu and -mthumb %s",
                   file_is_toolchains(file) ? "to the link command as to the compiler"
                                            : "when compiling every file");
}

/* The start-up code calls what .init_array lists, and the compiler's crtbegin.o has an entry. */
static void check_constructors(struct inspection *inspection, struct file_states *states,
                               const struct usage *usages)
{
    const struct link *link = inspection->link;
    const struct symbol *start = symbol_find(link, "__init_array_start");
    if (!start || !usages[start->id].address.section)
        return;
    FOR_EACH (file, link->files) {
        FOR_EACH (list, file->sections) {
            if (list->type != SHT_INIT_ARRAY || !section_is_placed(list) || !list->relocation_count)
                continue;
            struct referent first =
                file_referent(link, file, section_relocation(link, list, 0).symbol);
            first.value += relocation_addend(link, list, 0);
            if (!first.section ||
                !is_arm_code(states_of(link, states, first.section->file)->mappings, first.section,
                             first.value))
                continue;
            struct site use = usages[start->id].address;
            const char *name = name_at(inspection->facts, first.section, first.value);
            report_arm_code(inspection, (string_vector){&name, 1}, first.section->file, use);
            return;
        }
    }
}

void check_arm_state_library(struct inspection *inspection)
{
    const struct link *link = inspection->link;
    if (!inspection->not_thumb.count)
        return;
    struct file_states *states = NEW_ARRAY(struct file_states, link->file_count);
    bool *is_arm_file = NEW_ARRAY(bool, link->file_count), is_any_arm = false;
    FOR_EACH (function, inspection->not_thumb) {
        is_arm_file[function->file->id] = states_of(link, states, function->file)->has_arm;
        is_any_arm |= is_arm_file[function->file->id];
    }
    if (!is_any_arm)
        return;
    /* ARM code that only other ARM code leads to never runs. A vector has a check of its own. */
    const struct usage *usages = find_usages(link, is_arm_file);
    string_vector called = {0};
    const struct input_file *file = NULL;
    struct site first = {0};
    FOR_EACH (function, inspection->not_thumb) {
        struct usage usage = usages[function->id];
        struct site use = usage.call.section ? usage.call : usage.address;
        uint32_t id = function->file->id;
        /* A label with no type may be that of data, or of Thumb code. */
        bool is_arm_function =
            states[id].has_arm &&
            (function->type == STT_FUNC || (usage.call.section && !states[id].has_thumb));
        if (!is_arm_function || !use.section || !(use.section->flags & SHF_EXECINSTR) ||
            use.section == inspection->table.section)
            continue;
        if (!file) {
            file = function->file;
            first = use;
        }
        VECTOR_PUSH(&called, symbol_display_name(link, function->name));
    }
    if (file)
        report_arm_code(inspection, called, file, first);
    else
        check_constructors(inspection, states, usages);
}

void check_weak_call_in_archive(struct inspection *inspection)
{
    FOR_EACH (function, inspection->passed_over) {
        /* The C library leaves parts of itself out this way on purpose, like _printf_float. */
        if (function->offers->is_taken || !function->wanted_by ||
            file_is_toolchains(function->wanted_by))
            continue;
        /* `if (hook) hook();` takes the address, and shows that the function is optional. */
        struct usage usage = usage_of(inspection, function);
        if (!usage.call.section || usage.address.section)
            continue;
        struct diagnostic *message = boot_report(
            inspection, NOWHERE, "the call to `%s' does nothing, although %s defines it",
            symbol_display_name(inspection->link, function->name), offer_text(function->offers));
        point_at_place(inspection->facts, message, usage.call.section, usage.call.offset);
        diagnostic_cause(message, "it is declared weak; a weak reference takes nothing from a "
                                  "library, and a call to a missing weak function is skipped");
        diagnostic_fix(message, "remove `weak' from the declaration that %s sees",
                       origin_label(inspection->facts, usage.call.section, usage.call.offset));
    }
}

/* The 68000's short branches are 0x6Cdd: C is the condition, and dd the distance. */
static void check_short_branches(struct inspection *inspection, const struct section *section)
{
    const uint8_t *code = section_finished_bytes(section);
    for (uint32_t i = 0; i < section->relocation_count; i++) {
        struct relocation relocation = section_relocation(inspection->link, section, i);
        uint32_t at = relocation.offset;
        if (relocation.type->formula != FORMULA_PC_RELATIVE || relocation.type->field->size != 1 ||
            at % 2 == 0 || code[at - 1] >> 4 != 6 || code[at] != 0)
            continue;
        struct diagnostic *message =
            boot_report(inspection, NOWHERE,
                        "the short branch to `%s' has displacement 0, so it will jump astray",
                        file_symbol_name(section->file, relocation.symbol));
        point_at_place(inspection->facts, message, section, at - 1);
        diagnostic_cause(message,
                         "the target is the very next instruction, and to the core 0 means "
                         "that a 16-bit displacement follows");
        diagnostic_fix(message, "use the long form, such as bra.w, or remove the branch");
    }
}

void check_branch_to_next(struct inspection *inspection)
{
    if (inspection->link->processor.target != &m68k_target)
        return;
    FOR_EACH (file, inspection->link->files) {
        FOR_EACH (section, file->sections) {
            if (section->fate == FATE_LIVE && section_is_placed(section) && !section->merged &&
                section->flags & SHF_EXECINSTR && section->output->contents)
                check_short_branches(inspection, section);
        }
    }
}
