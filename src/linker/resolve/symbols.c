/* What happens when a file mentions a name that is already known?
 *
 *     it has \ file says   weak         COMMON           strong
 *     undefined            takes it     takes it         takes it
 *     weak                 keeps first  takes it         takes it
 *     COMMON               keeps        keeps larger     takes it
 *     strong               keeps        keeps            error: multiple definition
 *
 * A definition that loses still has its bytes in the program, unless --gc-sections removes them.
 */
#include "linker/model/relocation.h"
#include "linker/resolve/resolver.h"

void symbol_add_root(struct link *link, const char *name, const char *reason,
                     const struct span *span)
{
    struct symbol *symbol = symbol_intern(link, name);
    LOG_EVENT(link, EVENT_ROOT, .before = symbol->state,
              .after = symbol_is_defined(symbol) ? symbol->state : SYMBOL_UNDEFINED,
              .symbol = symbol, .text = reason, .span = span && span->source ? span : NULL);
    symbol_want(symbol, NULL);
    symbol->is_root = true;
}

static void refer(struct symbol *symbol, struct input_file *file, enum symbol_state state)
{
    if (state == SYMBOL_UNDEFINED) {
        symbol_want(symbol, file);
        return;
    }
    if (!symbol->is_referenced)
        symbol->wanted_by = file;
    symbol->is_referenced = true;
    if (symbol->state == SYMBOL_UNSEEN)
        symbol->state = SYMBOL_UNDEFINED_WEAK;
}

static void take(struct symbol *symbol, struct input_file *file, const struct mention *mention)
{
    symbol->state = mention->state;
    symbol->file = file;
    symbol->section = mention->section;
    symbol->value = mention->value;
    if (mention->type) /* an untyped label keeps the type of the definition that it beats */
        symbol->type = mention->type;
    symbol->is_thumb = mention->is_thumb;
    if (mention->size)
        symbol->size = mention->size;
}

static bool may_be_defined_twice(const struct link *link, const struct symbol *symbol,
                                 const struct input_file *file, const struct mention *mention)
{
    bool is_same_address = !symbol->section && !mention->section &&
                           symbol->value == mention->value && file->kind != FILE_LTO_INPUT &&
                           symbol->file->kind != FILE_LTO_INPUT;
    return is_same_address || link->options.allow_multiple_definition ||
           file->kind == FILE_JUST_SYMBOLS || symbol->file->kind == FILE_JUST_SYMBOLS;
}

static void warn_of_common(struct link *link, const struct symbol *symbol,
                           const struct input_file *file, const struct mention *mention)
{
    if (symbol->state < SYMBOL_COMMON || mention->state < SYMBOL_COMMON)
        return;
    if (symbol->state != mention->state)
        report_warning(&link->diagnostics, "common of `%s' overridden by a definition: %s and %s",
                       symbol->name, symbol->file->name, file->name);
    else if (symbol->state == SYMBOL_COMMON)
        report_warning(&link->diagnostics, "multiple common of `%s': %s and %s", symbol->name,
                       symbol->file->name, file->name);
}

/* Returns true if the file's definition is now the one in use. */
static bool define(struct link *link, struct symbol *symbol, struct input_file *file,
                   const struct mention *mention)
{
    if (link->options.warn_common)
        warn_of_common(link, symbol, file, mention);
    /* What the compiler's plugin makes takes the place of what it was made from. */
    bool is_compiled = file->kind == FILE_LTO_OUTPUT && symbol_is_defined(symbol) &&
                       symbol->file->kind == FILE_LTO_INPUT;
    if (mention->state > symbol->state || is_compiled) {
        take(symbol, file, mention);
        if (mention->state == SYMBOL_COMMON)
            symbol_alert_libraries(symbol); /* one of them may have real data of that name */
        return true;
    }
    if (mention->state == SYMBOL_COMMON && symbol->state == SYMBOL_COMMON) {
        uint32_t alignment = mention->value > symbol->value ? mention->value : symbol->value;
        bool is_larger = mention->size > symbol->size;
        if (is_larger)
            take(symbol, file, mention);
        symbol->value = alignment;
        return is_larger;
    }
    if (mention->state == SYMBOL_STRONG && !may_be_defined_twice(link, symbol, file, mention))
        link_fail(link, (struct failure){FAILURE_DUPLICATE, .offset = mention->value,
                                         .size = mention->size, .symbol = symbol, .file = file,
                                         .first_file = symbol->file, .section = mention->section});
    return false;
}

/* The script's value wins, but the definition still lends its type and its size. */
static void define_overridden(struct link *link, struct symbol *symbol, struct input_file *file,
                              const struct mention *mention)
{
    if (!define(link, symbol->scripted->overridden, file, mention))
        return;
    /* While files are still joining, a COMMON asks the libraries for real data even so. */
    symbol->scripted->is_common_since = mention->state == SYMBOL_COMMON;
    symbol_alert_libraries(symbol);
    symbol->type = symbol->scripted->overridden->type;
    symbol->is_thumb = mention->is_thumb;
    if (mention->size)
        symbol->size = mention->size;
}

struct symbol *symbol_mention(struct link *link, struct input_file *file, struct symbol *symbol,
                              const struct mention *mention)
{
    bool is_use = mention->state < SYMBOL_WEAK, wins = false;
    if (is_use)
        symbol = symbol_for_use(link, symbol);
    enum symbol_state before = symbol->state;
    const struct input_file *holder = symbol->file;

    if (is_use)
        refer(symbol, file, mention->state);
    else if (symbol->scripted)
        define_overridden(link, symbol, file, mention);
    else
        wins = define(link, symbol, file, mention);
    if (mention->state == SYMBOL_COMMON && !symbol->size)
        symbol->size = mention->size;
    if (!symbol->type && mention->type == STT_OBJECT && (is_use || mention->state == SYMBOL_COMMON))
        symbol->type = STT_OBJECT;
    /* The narrowest wins: internal (1), hidden (2), protected (3), and last the default (0). */
    if (mention->visibility && (!symbol->visibility || mention->visibility < symbol->visibility))
        symbol->visibility = mention->visibility;
    if (file->kind != FILE_LTO_INPUT && (is_use || mention->state == SYMBOL_COMMON))
        symbol->is_seen_by_object = true;

    LOG_EVENT(link, EVENT_SYMBOL, mention->state, before, symbol->state, wins, mention->size,
              symbol, file, holder);
    return symbol;
}

static struct mention read_mention(const struct link *link, const struct input_file *file,
                                   uint32_t index)
{
    const elf_symbol *entry = &file->elf.symbols[index];
    uint32_t section_index = elf_object_section_of(&file->elf, index);
    bool is_weak = ELF32_ST_BIND(entry->st_info) == STB_WEAK;
    bool is_thumb = elf_symbol_is_thumb(link, entry);
    struct mention mention = {is_weak ? SYMBOL_WEAK : SYMBOL_STRONG,
                              file->section_by_index[section_index],
                              entry->st_value - is_thumb,
                              entry->st_size,
                              ELF32_ST_TYPE(entry->st_info),
                              ELF32_ST_VISIBILITY(entry->st_other),
                              is_thumb};
    /* A definition in a dropped copy of a group becomes a use of the copy that stays. */
    if (entry->st_shndx == SHN_UNDEF ||
        (mention.section && mention.section->fate == FATE_DUPLICATE))
        mention.state = is_weak ? SYMBOL_UNDEFINED_WEAK : SYMBOL_UNDEFINED;
    else if (entry->st_shndx == SHN_COMMON)
        mention.state = SYMBOL_COMMON;
    return mention;
}

static const char *unsupported(const struct mention *mention)
{
    if (mention->type == STT_GNU_IFUNC)
        return "an indirect function (ifunc), which needs a dynamic linker";
    if (mention->state == SYMBOL_COMMON && mention->type == STT_TLS)
        return "a thread-local COMMON symbol, which is not supported";
    return NULL;
}

static const char *global_name(const void *object, uint32_t index)
{
    const struct elf_object *elf = object;
    return elf_object_symbol_name(elf, elf->first_global + index);
}

void symbols_load(struct link *link, struct input_file *file)
{
    const struct elf_object *elf = &file->elf;
    file->globals = symbols_intern(link, elf->symbol_count - elf->first_global, global_name, elf);
    for (uint32_t i = elf->first_global; i < elf->symbol_count; i++) {
        struct symbol **global = &file->globals[i - elf->first_global];
        struct mention mention = read_mention(link, file, i);
        link->shares_debug_information |= mention.section && mention.section->is_debug;
        if (unsupported(&mention))
            report_error(&link->diagnostics, "%s: `%s' is %s", file->name, (*global)->name,
                         unsupported(&mention));
        *global = symbol_mention(link, file, *global, &mention);
    }
}

/* A library marks a function as risky with a section .gnu.warning.NAME that holds the warning. */
void symbols_warn_of_uses(const struct resolver *resolver)
{
    struct link *link = resolver->link;
    FOR_EACH (section, resolver->warning_sections) {
        const char *suffix = section->name + strlen(".gnu.warning");
        const struct symbol *symbol = *suffix ? symbol_find(link, suffix + 1) : NULL;
        const struct input_file *user = symbol ? symbol->wanted_by : *suffix ? NULL : section->file;
        if (user && section->data)
            report_warning(&link->diagnostics, "%s",
                           text_copy((const char *)section->data, section->size))
                ->place = user->name;
    }
}
