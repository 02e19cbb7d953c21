/* Symbol versions serve shared libraries, and glassld does not implement them. To GNU ld a
 * definition of f@@V1 is one of f too. To use some other f in silence would give a wrong image, so
 * that link is refused. With no other f, a strong use fails by itself, as undefined.
 */
#include "linker/resolve/resolver.h"

/* One look at all of a file's names spares nearly every link a look at each. */
void versions_notice(struct resolver *resolver, struct input_file *file)
{
    if (file->elf.symbol_names_size &&
        memchr(file->elf.symbol_names, '@', file->elf.symbol_names_size))
        VECTOR_PUSH(&resolver->versioned_files, file);
}

static bool would_replace(const struct symbol *versioned, const struct symbol *plain)
{
    if (plain->state == SYMBOL_UNDEFINED_WEAK)
        return true;
    return versioned->state == SYMBOL_STRONG && plain->file != versioned->file &&
           plain->state >= SYMBOL_WEAK && plain->state <= SYMBOL_STRONG;
}

static void refuse_versions_of(struct link *link, const struct input_file *file)
{
    for (uint32_t i = file->elf.first_global; i < file->elf.symbol_count; i++) {
        const struct symbol *symbol = file->globals[i - file->elf.first_global];
        const char *mark = symbol->file == file ? strstr(symbol->name, "@@") : NULL;
        const struct symbol *plain =
            mark ? symbol_find(link, text_copy(symbol->name, mark - symbol->name)) : NULL;
        if (!plain || !would_replace(symbol, plain))
            continue;
        struct diagnostic *error =
            report_error(&link->diagnostics,
                         "%s: `%s' would define `%s', but symbol versions are not implemented",
                         file->name, symbol->name, plain->name);
        error->name = "not-implemented";
        diagnostic_fix(error, "remove the .symver there; versions serve only shared libraries");
    }
}

void versions_refuse(const struct resolver *resolver)
{
    if (resolver->link->options.relocatable)
        return;
    FOR_EACH (file, resolver->versioned_files)
        refuse_versions_of(resolver->link, file);
}
