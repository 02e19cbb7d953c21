/* Turns a file's section table into struct sections, and drops second copies of shared code.
 *
 * C++ compiles an inline function into every file that uses it, each time in a COMDAT group with
 * the same signature. The first group of a signature is linked, and later ones vanish whole.
 */
#include "linker/resolve/resolver.h"

/* Tables that the linker reads and does not pass on. */
static bool is_table(const struct elf_object *elf, const elf_section *header)
{
    switch (header->sh_type) {
    case SHT_NULL:
    case SHT_SYMTAB:
    case SHT_SYMTAB_SHNDX:
    case SHT_REL:
    case SHT_RELA:
    case SHT_GROUP: return true;
    case SHT_STRTAB: {
        const char *strings = (const char *)elf->contents.data + header->sh_offset;
        return strings == elf->section_names || strings == elf->symbol_names;
    }
    default: return false;
    }
}

static bool is_debug_name(const char *name)
{
    static const char *const prefixes[] = {
        ".debug",           ".zdebug", ".stab", ".line", ".gdb_index", ".gnu.debuglto_.debug_",
        ".gnu.linkonce.wi."};
    for (size_t i = 0; i < COUNT_OF(prefixes); i++) {
        if (text_starts_with(name, prefixes[i]))
            return true;
    }
    return false;
}

static bool refuse(struct link *link, const struct section *section, const char *fault)
{
    report_error(&link->diagnostics, "%s: section %s: %s", section->file->name, section->name,
                 fault);
    return false;
}

static bool expand(struct link *link, struct section *section, const elf_section *header)
{
    struct bytes expanded;
    const char *fault =
        elf_object_expand(&section->file->elf, header, &expanded, &section->alignment);
    if (fault)
        return refuse(link, section, fault);
    section->data = expanded.data;
    section->size = section->original_size = expanded.size;
    section->flags &= ~SHF_COMPRESSED;
    if (section->name[1] == 'z')
        section->name = text_format(".%s", section->name + 2);
    return true;
}

static bool read_section(struct resolver *resolver, struct section *section,
                         const elf_section *header)
{
    struct link *link = resolver->link;
    const struct elf_object *elf = &section->file->elf;
    section->name = elf->section_names + header->sh_name;
    section->type = header->sh_type;
    section->entry_size = header->sh_entsize;
    section->flags = header->sh_flags;
    section->alignment = header->sh_addralign;
    section->size = section->original_size = header->sh_size;
    if (header->sh_type != SHT_NOBITS)
        section->data = elf->contents.data + header->sh_offset;

    section->is_debug = !section_is_allocated(section) && is_debug_name(section->name);
    if ((section->is_debug && link->options.strip) ||
        (section->flags & SHF_EXCLUDE && !link->options.relocatable))
        section->fate = FATE_STRIPPED;
    else if ((section->flags & SHF_COMPRESSED || (section->is_debug && section->name[1] == 'z')) &&
             !expand(link, section, header))
        return false;
    if (!section->alignment)
        section->alignment = 1;
    return true;
}

void group_enter(struct link *link, struct group *group)
{
    void **winner = name_table_place(&link->groups_by_signature, group->signature);
    const struct group *earlier = *winner;
    if (!earlier ||
        (earlier->file->kind == FILE_LTO_INPUT && group->file->kind == FILE_LTO_OUTPUT)) {
        *winner = group;
        return;
    }
    group->winner = *winner;
    FOR_EACH (member, group->members)
        member->fate = FATE_DUPLICATE;
    LOG_EVENT(link, EVENT_DUPLICATE_GROUP, .file = group->file, .other_file = group->winner->file,
              .text = group->signature);
}

static void add_member(struct group *group, struct section *section)
{
    section_ties(section)->group = group;
    section->ties->place_in_group = group->members.count;
    if (group->members.count) {
        VECTOR_LAST(group->members)->ties->next_in_group = section;
        section->ties->next_in_group = group->members.items[0];
    }
    VECTOR_PUSH(&group->members, section);
}

static void read_group(struct link *link, struct input_file *file, const elf_section *header)
{
    const struct elf_object *elf = &file->elf;
    const elf_word *words = elf_object_table(elf, header);
    struct group *group = NEW(struct group);
    *group = (struct group){elf_object_symbol_name(elf, header->sh_info), words[0] & GRP_COMDAT,
                            file, header->sh_info};
    const struct section *named_after =
        file->section_by_index[elf_object_section_of(elf, header->sh_info)];
    if (!*group->signature && named_after)
        group->signature = named_after->name;
    for (uint32_t i = 1; i < header->sh_size / sizeof *words; i++) {
        struct section *member = file->section_by_index[words[i]];
        if (member && !section_group(member))
            add_member(group, member);
    }
    if (group->is_comdat)
        group_enter(link, group);
}

static void heed_gnu_section(struct resolver *resolver, struct section *section)
{
    if (text_starts_with(section->name, ".gnu.linkonce.") && !(section->flags & SHF_GROUP)) {
        /* The forerunner of COMDAT groups: a group of one, whose signature is its name. */
        struct group *group = NEW(struct group);
        *group = (struct group){section->name, true, section->file};
        add_member(group, section);
        group_enter(resolver->link, group);
    } else if (text_starts_with(section->name, ".gnu.warning") &&
               !resolver->link->options.relocatable) {
        section->fate = FATE_STRIPPED;
        VECTOR_PUSH(&resolver->warning_sections, section);
    }
}

/* It is the id of a partial link, and says nothing of the program. */
static void drop_old_build_id(const struct options *options, struct section *note)
{
    if (!options->relocatable || options->build_id)
        note->fate = FATE_STRIPPED;
}

static bool attach_relocations(struct link *link, struct input_file *file,
                               const elf_section *header)
{
    struct section *section = file->section_by_index[header->sh_info];
    if (!section || !header->sh_size)
        return true;
    if (!section->data || section->relocations)
        return refuse(link, section, "it has relocations but no bytes, or two tables of them");
    section->has_explicit_addends = header->sh_type == SHT_RELA;
    section->relocations = elf_object_table(&file->elf, header);
    section->relocation_count =
        header->sh_size / (section->has_explicit_addends ? sizeof(Elf32_Rela) : sizeof(Elf32_Rel));
    return true;
}

static void attach_description(struct section *section, struct section *described)
{
    if (!described || described == section)
        return;
    section_ties(section)->described = described;
    VECTOR_PUSH(&section_ties(described)->descriptions, section);
}

/* Sections whose type or name tells the linker something. */
static void heed_section(struct resolver *resolver, struct section *section,
                         const elf_section *header)
{
    struct link *link = resolver->link;
    struct input_file *file = section->file;
    const char *name = section->name;
    if (header->sh_flags & SHF_LINK_ORDER || section_is_unwind_table(section))
        attach_description(section, file->section_by_index[header->sh_link]);
    else if (section->type == link->processor.target->attributes_type)
        file->attributes = section;
    else if (!name[0] || (name[1] != 'g' && name[1] != 'n' && name[1] != 'e'))
        return; /* nearly all leave here, without a comparison of names */
    else if (text_starts_with(name, ".gnu."))
        heed_gnu_section(resolver, section);
    else if (text_equal(name, ".note.GNU-stack"))
        file->stack_note = section;
    else if (text_equal(name, ".note.gnu.build-id") && section->type == SHT_NOTE)
        drop_old_build_id(&link->options, section);
    else if (text_equal(name, ".eh_frame"))
        VECTOR_PUSH(&link->frame_tables, section);
}

/* Once all sections exist, those that point at others can be followed. */
static bool tie_sections(struct resolver *resolver, struct input_file *file)
{
    for (uint32_t i = 1; i < file->elf.section_count; i++) {
        const elf_section *header = &file->elf.sections[i];
        bool has_relocations = header->sh_type == SHT_REL || header->sh_type == SHT_RELA;
        if (has_relocations && !attach_relocations(resolver->link, file, header))
            return false;
        if (header->sh_type == SHT_GROUP)
            read_group(resolver->link, file, header);
        else if (file->section_by_index[i])
            heed_section(resolver, file->section_by_index[i], header);
    }
    return true;
}

bool sections_load(struct resolver *resolver, struct input_file *file)
{
    const struct elf_object *elf = &file->elf;
    file->section_by_index = NEW_ARRAY(struct section *, elf->section_count);
    if (file->kind == FILE_JUST_SYMBOLS)
        return true;
    file->sections.items = NEW_ARRAY(struct section *, elf->section_count);
    file->sections.capacity = elf->section_count;
    for (uint32_t i = 1; i < elf->section_count; i++) {
        if (is_table(elf, &elf->sections[i]))
            continue;
        struct section *section = file->section_by_index[i] = NEW(struct section);
        section->file = file;
        section->id = resolver->link->section_count++;
        section->index = i;
        VECTOR_PUSH(&file->sections, section);
        if (!read_section(resolver, section, &elf->sections[i]))
            return false;
    }
    return tie_sections(resolver, file);
}
