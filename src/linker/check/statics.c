/* An undefined name that another file does define, but keeps to itself. The link ignores local
 * symbols, yet they are in the object, and so a message can point at the `static'. */
#include "linker/check/failures.h"

/* The optimiser renames a static function, as in f.constprop.0. But count.0 is inside a function,
 * where no other file could have meant it. */
static bool is_made_from(const char *local, const char *name)
{
    if (!is_form_of_name(local, name))
        return false;
    const char *suffix = local + strlen(name);
    return !*suffix || suffix[strspn(suffix, ".0123456789")];
}

/* C++ marks a static name with an L, and a constant is static there unless it says `extern`. */
static bool is_local_form(const char *local, const char *name)
{
    if (local[0] != '_' || !text_starts_with(local, "_ZL"))
        return local[0] == name[0] && is_made_from(local, name);
    if (text_starts_with(name, "_Z"))
        return text_equal(local + strlen("_ZL"), name + strlen("_Z"));
    const char *plain = cxx_plain_name(local);
    return plain && text_equal(plain, name);
}

static bool is_assembly(const struct input_file *file, const elf_symbol *symbol)
{
    for (uint32_t i = 1; i < file->elf.first_global; i++) {
        const char *source = elf_object_symbol_name(&file->elf, i);
        if (ELF32_ST_TYPE(file->elf.symbols[i].st_info) == STT_FILE)
            return text_ends_with(source, ".o") || text_ends_with(source, ".s") ||
                   text_ends_with(source, ".S");
    }
    return !symbol->st_size;
}

static void blame_static(struct diagnostic *message, const char *where, bool is_cxx_constant)
{
    message->name = "static-function";
    diagnostic_cause(message, "%s defines it as static, so no other file can use it", where);
    diagnostic_fix(message, is_cxx_constant
                                ? "define it as `extern const': in C++ `const' alone means static"
                                : "remove `static' there, and declare it in a header");
}

static void explain_local(struct facts *facts, struct diagnostic *message,
                          const struct input_file *file, uint32_t index)
{
    struct referent local = file_referent(facts->link, file, index);
    const struct definition *definition = definition_covering(facts, local.section, local.value);
    const char *line = definition ? position_text(definition_position(facts, definition)) : NULL;
    const char *where = file_label(facts, file);
    if (line)
        where = file->kind == FILE_LTO_OUTPUT ? line : text_format("%s (%s)", where, line);
    const char *name = elf_object_symbol_name(&file->elf, index);
    if (is_assembly(file, &file->elf.symbols[index])) {
        message->name = "static-function";
        diagnostic_cause(message, "%s has that label, but keeps it local, like a static name in C",
                         where);
        diagnostic_fix(message, "add `.global %s' there", name);
        return;
    }
    blame_static(message, where,
                 text_starts_with(name, "_ZL") &&
                     !(local.section->flags & (SHF_WRITE | SHF_EXECINSTR)));
}

bool explain_static(struct facts *facts, struct diagnostic *message, const char *name)
{
    FOR_EACH (file, facts->link->files) {
        for (uint32_t i = 1; i < file->elf.first_global; i++) {
            if (is_local_form(elf_object_symbol_name(&file->elf, i), name) &&
                file_referent(facts->link, file, i).section && !file_is_toolchains(file)) {
                explain_local(facts, message, file, i);
                return true;
            }
        }
    }
    return false;
}

/* Far quicker than reading the debug information. A name stands among its strings, unless it is no
 * longer than the offset that would lead there. */
static bool debug_information_mentions(const struct input_file *file, const char *name)
{
    bool is_short = strlen(name) < sizeof(Elf32_Off);
    FOR_EACH (section, file->sections) {
        if (section->is_debug && section->data && (is_short || section->flags & SHF_STRINGS) &&
            memmem(section->data, section->original_size, name, strlen(name) + 1))
            return true;
    }
    return false;
}

/* A static function whose calls were all inlined has no symbol left, but it is still described. */
bool explain_inlined_static(struct facts *facts, struct diagnostic *message, const char *name)
{
    FOR_EACH (file, facts->link->files) {
        if (file_is_toolchains(file) || *name == '_' || !debug_information_mentions(file, name))
            continue;
        struct source_lines *lines = file_source_lines(facts, file);
        struct source_position body;
        if (!source_lines_find_definition(lines, name, &body) || !body.line ||
            source_lines_is_inline_only(lines, name))
            continue;
        blame_static(message, position_text(body), false);
        return true;
    }
    return false;
}
