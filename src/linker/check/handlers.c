/* Handlers that never run.
 *
 * The start-up file gives each slot of the vector table a weak default, which a function of the
 * very same name replaces. So nothing is ever undefined, and a handler whose name is a little off
 * is just a function that nobody calls. The first interrupt then hangs in the default handler.
 */
#include "linker/check/boot.h"
#include "linker/check/spelling.h"

/* A PROVIDE(SysTick_Handler = Default_Handler) is a default too. */
static bool is_replaceable(const struct symbol *symbol)
{
    const struct step *step = symbol->scripted ? symbol->scripted->step : NULL;
    return symbol->state == SYMBOL_WEAK || symbol->state == SYMBOL_UNDEFINED_WEAK ||
           (step && step->statement && step->statement->assignment.provide);
}

static const char *slot_name(const struct link *link, struct vector_slot slot)
{
    const struct input_file *file = slot.part->file;
    const char *name = file_symbol_name(file, slot_symbol(link, slot));
    /* The compiler tells its local names apart by a suffix, as in NMI_Handler.lto_priv.0. */
    return file->kind == FILE_LTO_OUTPUT ? text_copy(name, strcspn(name, ".")) : name;
}

static struct name_table names_in_table(struct inspection *inspection)
{
    struct name_table names = {0};
    FOR_EACH (slot, inspection->table.handlers)
        *name_table_place(&names, slot_name(inspection->link, slot)) = inspection;
    return names;
}

string_vector find_default_handlers(const struct link *link, const struct vector_table *table)
{
    /* Under -flto a default has become a local name by now. */
    struct name_table weak_before = {0};
    FOR_EACH (former, link->compiled_away) {
        if (former.state == SYMBOL_WEAK)
            *name_table_place(&weak_before, former.name) = former.file;
    }
    string_vector names = {0};
    FOR_EACH (slot, table->handlers) {
        const struct symbol *global =
            file_referent(link, slot.part->file, slot_symbol(link, slot)).global;
        const char *name = slot_name(link, slot);
        bool is_default = (global && is_replaceable(global)) || name_table_find(&weak_before, name);
        /* The reset handler is often weak, and is still the real one. */
        if (is_default && slot.number > 1 && !(names.count && text_equal(VECTOR_LAST(names), name)))
            VECTOR_PUSH(&names, name);
    }
    return names;
}

/* What the compiler kept under a local name, it found a use for. */
static bool survived_compiling(const struct link *link, const struct symbol *function)
{
    FOR_EACH (file, link->files) {
        for (uint32_t i = 1; file->kind == FILE_LTO_OUTPUT && i < file->elf.symbol_count; i++) {
            if (is_form_of_name(elf_object_symbol_name(&file->elf, i), function->name))
                return true;
        }
    }
    return false;
}

static bool is_unused(struct inspection *inspection, const struct symbol *function)
{
    if (function->is_referenced)
        return false;
    if (function->is_compiled_away)
        return !survived_compiling(inspection->link, function);
    if (function->state != SYMBOL_STRONG || !function->section ||
        file_is_toolchains(function->file))
        return false;
    if (!section_is_placed(function->section))
        return true;
    struct usage usage = usage_of(inspection, function); /* its own file may use it */
    return !usage.call.section && !usage.address.section;
}

static struct diagnostic *report_idle(struct inspection *inspection, const struct symbol *function,
                                      const char *handler)
{
    const char *file = definer_text(inspection->facts, function);
    struct diagnostic *message = boot_report(
        inspection, NOWHERE, "`%s' in %s will never run: the vector table keeps the default %s",
        text_demangled(function->name), file, handler);
    message->place = file;
    if (function->section)
        point_at_definition(inspection->facts, message, function->section, function->value);
    return message;
}

/* The handlers that the function's name is most like. */
static string_vector handlers_meant(const struct spelling *handlers, uint32_t count,
                                    const char *name)
{
    struct spelling function = spelling_of(name);
    enum likeness best = UNLIKE;
    string_vector meant = {0};
    for (uint32_t i = 0; i < count; i++) {
        enum likeness likeness = spelling_likeness(function, handlers[i]);
        if (likeness == UNLIKE || likeness < best)
            continue;
        if (likeness > best)
            meant.count = 0;
        best = likeness;
        VECTOR_PUSH(&meant, handlers[i].name);
    }
    return meant;
}

void check_handler_misspelled(struct inspection *inspection)
{
    if (!inspection->unwanted.count)
        return;
    struct spelling *handlers = NEW_ARRAY(struct spelling, inspection->default_handlers.count);
    FOR_EACH (name, inspection->default_handlers)
        handlers[name_index] = spelling_of(name);
    struct name_table in_table = names_in_table(inspection);
    FOR_EACH (function, inspection->unwanted) {
        if (name_table_find(&in_table, function->name))
            continue;
        string_vector meant =
            handlers_meant(handlers, inspection->default_handlers.count, function->name);
        if (!meant.count || !is_unused(inspection, function))
            continue;
        struct diagnostic *message = report_idle(inspection, function, meant.items[0]);
        diagnostic_cause(message, "a handler replaces the weak default only if the names are "
                                  "exactly the same, and nothing else calls this function");
        diagnostic_fix(message, "rename it to %s%s", meant.count > 1 ? "one of " : "",
                       list_text(meant));
    }
}

void check_handler_mangled(struct inspection *inspection)
{
    FOR_EACH (name, inspection->default_handlers) {
        const struct symbol *function =
            symbol_find(inspection->link, text_format("_Z%zu%sv", strlen(name), name));
        if (!function || !is_unused(inspection, function))
            continue;
        struct diagnostic *message = report_idle(inspection, function, name);
        diagnostic_cause(message,
                         "C++ has mangled its name to %s, which does not replace the weak "
                         "default",
                         function->name);
        diagnostic_fix(message, "write extern \"C\" before its definition");
    }
}

/* An LTO object lists its names in a section: each with its group's name, and then its kind. */
static bool lto_table_defines_strongly(const struct elf_object *elf, const char *name)
{
    enum { FIXED_PART = 14, KIND_DEFINED = 0 };
    for (uint32_t i = 1; i < elf->section_count; i++) {
        const elf_section *header = &elf->sections[i];
        if (header->sh_type != SHT_PROGBITS ||
            !text_starts_with(elf->section_names + header->sh_name, ".gnu.lto_.symtab"))
            continue;
        const char *table =
            text_copy((const char *)elf->contents.data + header->sh_offset, header->sh_size);
        for (size_t at = 0; at < header->sh_size; at += FIXED_PART) {
            bool is_it = text_equal(table + at, name);
            for (int string = 0; string < 2 && at < header->sh_size; string++)
                at += strlen(table + at) + 1;
            if (is_it && at < header->sh_size)
                return table[at] == KIND_DEFINED;
        }
    }
    return false;
}

static bool is_strong_definition(const elf_symbol *entry)
{
    return ELF32_ST_BIND(entry->st_info) == STB_GLOBAL && entry->st_shndx != SHN_UNDEF;
}

/* A board's library has a driver for each peripheral: a handler, and functions such as timer_init.
 * A program that calls none of those does not want the handler either. */
static bool is_unused_driver(struct inspection *inspection, const struct offer *offer,
                             const struct elf_object *member)
{
    struct name_table in_table = names_in_table(inspection);
    for (uint32_t i = member->first_global; i < member->symbol_count; i++) {
        const elf_symbol *entry = &member->symbols[i];
        const char *name = elf_object_symbol_name(member, i);
        if (is_strong_definition(entry) && ELF32_ST_TYPE(entry->st_info) == STT_FUNC &&
            !name_table_find(&in_table, name) && !strcasestr(name, "handler"))
            return offer->library->members.count;
    }
    return false;
}

static bool is_missed(struct inspection *inspection, const struct offer *offer)
{
    struct elf_object elf;
    const elf_symbol *entry = offer_read_symbol(offer, &elf);
    if (!entry)
        return lto_table_defines_strongly(&elf, offer->symbol->name);
    return is_strong_definition(entry) && !is_unused_driver(inspection, offer, &elf);
}

static const struct offer *missed_offer(struct inspection *inspection, const char *name)
{
    const struct symbol *handler = symbol_find(inspection->link, name);
    for (const struct offer *offer = handler ? handler->offers : NULL; offer; offer = offer->next) {
        if (!offer->is_taken && is_missed(inspection, offer))
            return offer;
    }
    return NULL;
}

void check_handler_in_archive(struct inspection *inspection)
{
    FOR_EACH (name, inspection->default_handlers) {
        const struct offer *offer = missed_offer(inspection, name);
        if (!offer)
            continue;
        struct diagnostic *message = boot_report(
            inspection, NOWHERE, "`%s' in %s will never run: the vector table keeps the default",
            name, offer_text(offer));
        message->place = library_label(offer->library);
        diagnostic_cause(message, "a member leaves its library only to define a name that is "
                                  "undefined, and the weak default has defined this one already");
        diagnostic_fix(message,
                       "link that object directly, or write -Wl,--whole-archive %s "
                       "-Wl,--no-whole-archive",
                       offer->library->typed_name);
    }
}
