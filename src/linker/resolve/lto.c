/* With -flto an object holds no machine code, but the compiler's own form of the program.
 *
 * Only the compiler can read that, so gcc hands the linker a plugin. The plugin tells which symbols
 * each such file has, and resolution goes on as usual. At the end the linker tells the plugin how
 * each name was resolved, and above all which are used from outside. The compiler then optimises
 * all the files as one, and its output takes their place. That may call library functions which
 * nothing wanted before, so the libraries are searched once more.
 * (https://gcc.gnu.org/wiki/whopr/driver)
 */
#include "linker/resolve/lto.h"

#include <fcntl.h>
#include <plugin-api.h>
#include <setjmp.h>
#include <unistd.h>

#include "linker/host/host.h"
#include "linker/model/relocation.h"

/* One file that the plugin has claimed. */
struct claim {
    struct input_file *file;
    VECTOR(struct symbol *) symbols;
};

struct lto {
    struct resolver *resolver;
    ld_plugin_claim_file_handler claim_file;
    ld_plugin_all_symbols_read_handler all_symbols_read;
    ld_plugin_cleanup_handler clean_up;
    const struct input_file *first_claimed;
    VECTOR(struct input_name) additions; /* the compiled objects, and libraries to go with them */
    bool is_adding;
    jmp_buf way_out; /* of the call into the plugin that is under way */
};

/* The plugin's calls carry no pointer of ours, so this one global cannot be helped. */
static struct lto *current;

static enum ld_plugin_status register_claim_file(ld_plugin_claim_file_handler handler)
{
    current->claim_file = handler;
    return LDPS_OK;
}

static enum ld_plugin_status register_all_symbols_read(ld_plugin_all_symbols_read_handler handler)
{
    current->all_symbols_read = handler;
    return LDPS_OK;
}

static enum ld_plugin_status register_clean_up(ld_plugin_cleanup_handler handler)
{
    current->clean_up = handler;
    return LDPS_OK;
}

static enum ld_plugin_status add_input_file(const char *path)
{
    VECTOR_PUSH(&current->additions, (struct input_name){text_copy(path, strlen(path))});
    return LDPS_OK;
}

static enum ld_plugin_status add_input_library(const char *name)
{
    VECTOR_PUSH(&current->additions, (struct input_name){text_copy(name, strlen(name)), true});
    return LDPS_OK;
}

PRINTF_LIKE(2, 3) static enum ld_plugin_status message(int level, const char *pattern, ...)
{
    struct link *link = current->resolver->link;
    va_list arguments;
    va_start(arguments, pattern);
    report(&link->diagnostics, level >= LDPL_ERROR ? SEVERITY_ERROR : SEVERITY_WARNING, NOWHERE,
           "%s", text_vformat(pattern, arguments));
    va_end(arguments);
    if (level != LDPL_FATAL)
        return LDPS_OK;
    /* The plugin counts on this not returning. The link must still end as any failed one does,
     * with its reports, and with no stale image left. */
    current->claim_file = NULL;
    longjmp(current->way_out, true);
}

/* The three kinds of call into the plugin. Each returns false if it fails. */
static bool plugin_starts(ld_plugin_onload onload, struct ld_plugin_tv *services)
{
    if (setjmp(current->way_out))
        return false;
    return onload(services) == LDPS_OK && current->claim_file && current->all_symbols_read;
}

static bool plugin_claims(const struct ld_plugin_input_file *input)
{
    if (setjmp(current->way_out))
        return false;
    int is_claimed = false;
    return current->claim_file(input, &is_claimed) == LDPS_OK && is_claimed;
}

static bool plugin_runs(enum ld_plugin_status (*handler)(void))
{
    if (setjmp(current->way_out))
        return false;
    return !handler || handler() == LDPS_OK;
}

/* Returns false if an earlier file has that COMDAT group. */
static bool wins_group(struct link *link, struct input_file *file, const char *signature)
{
    const struct group *winner = name_table_find(&link->groups_by_signature, signature);
    if (winner)
        return winner->file == file;
    struct group group = {text_copy(signature, strlen(signature)), true, file};
    group_enter(link, arena_copy(&group, sizeof group));
    return true;
}

static enum ld_plugin_status add_symbols(void *handle, int count,
                                         const struct ld_plugin_symbol *symbols)
{
    static const enum symbol_state states[] = {[LDPK_DEF] = SYMBOL_STRONG,
                                               [LDPK_WEAKDEF] = SYMBOL_WEAK,
                                               [LDPK_UNDEF] = SYMBOL_UNDEFINED,
                                               [LDPK_WEAKUNDEF] = SYMBOL_UNDEFINED_WEAK,
                                               [LDPK_COMMON] = SYMBOL_COMMON};
    struct claim *claim = handle;
    struct link *link = current->resolver->link;
    for (const struct ld_plugin_symbol *symbol = symbols; symbol < symbols + count; symbol++) {
        if ((unsigned)symbol->def >= COUNT_OF(states))
            return LDPS_ERR;
        struct mention mention = {states[(unsigned)symbol->def]};
        if (mention.state == SYMBOL_COMMON)
            mention.size = symbol->size;
        if (symbol->comdat_key && *symbol->comdat_key && mention.state >= SYMBOL_WEAK &&
            !wins_group(link, claim->file, symbol->comdat_key))
            mention.state = SYMBOL_UNDEFINED_WEAK;
        VECTOR_PUSH(
            &claim->symbols,
            symbol_mention(link, claim->file,
                           symbol_intern(link, text_copy(symbol->name, strlen(symbol->name))),
                           &mention));
    }
    return LDPS_OK;
}

/* The compiler knows nothing of --wrap=f. As in GNU ld, f is kept for it once something uses
 * __real_f, and __wrap_f once f is there at all. Keeping more would change what is inlined. */
static bool is_needed_for_wrapping(const struct link *link, const struct symbol *symbol)
{
    if (symbol->is_wrapped)
        return symbol->is_referenced;
    const struct symbol *real = text_starts_with(symbol->name, "__wrap_")
                                    ? symbol_find(link, symbol->name + strlen("__wrap_"))
                                    : NULL;
    return real && real->is_wrapped && real->state != SYMBOL_UNSEEN;
}

/* The compiler may inline and remove a definition unless something else needs it. */
static int winners_resolution(const struct link *link, const struct symbol *symbol)
{
    if (symbol->is_seen_by_object || symbol->is_root || is_needed_for_wrapping(link, symbol))
        return LDPR_PREVAILING_DEF;
    return link->options.relocatable ? LDPR_PREVAILING_DEF_IRONLY_EXP : LDPR_PREVAILING_DEF_IRONLY;
}

static enum ld_plugin_status get_symbols(const void *handle, int count,
                                         struct ld_plugin_symbol *symbols)
{
    const struct claim *claim = handle;
    for (int i = 0; i < count && (uint32_t)i < claim->symbols.count; i++) {
        const struct symbol *symbol = claim->symbols.items[i];
        bool is_use = symbols[i].def == LDPK_UNDEF || symbols[i].def == LDPK_WEAKUNDEF ||
                      (symbols[i].def == LDPK_COMMON && symbol->file != claim->file);
        bool is_compilers = symbol->file && symbol->file->kind == FILE_LTO_INPUT;
        if (!symbol_is_defined(symbol))
            symbols[i].resolution = LDPR_UNDEF;
        else if (is_use)
            symbols[i].resolution = is_compilers ? LDPR_RESOLVED_IR : LDPR_RESOLVED_EXEC;
        else if (symbol->file != claim->file)
            symbols[i].resolution = is_compilers ? LDPR_PREEMPTED_IR : LDPR_PREEMPTED_REG;
        else
            symbols[i].resolution = winners_resolution(current->resolver->link, symbol);
    }
    return LDPS_OK;
}

/* Loading the plugin takes as long as a small link, so it waits for the first file that needs it.
 */
static bool load_plugin(struct resolver *resolver)
{
    const struct options *options = &resolver->link->options;
    current = resolver->lto = NEW(struct lto);
    current->resolver = resolver;
    const struct ld_plugin_tv services[] = {
        {LDPT_API_VERSION, {.tv_val = LD_PLUGIN_API_VERSION}},
        {LDPT_LINKER_OUTPUT, {.tv_val = options->relocatable ? LDPO_REL : LDPO_EXEC}},
        {LDPT_OUTPUT_NAME, {.tv_string = options->output ? options->output : "a.out"}},
        {LDPT_MESSAGE, {.tv_message = message}},
        {LDPT_REGISTER_CLAIM_FILE_HOOK, {.tv_register_claim_file = register_claim_file}},
        {LDPT_REGISTER_ALL_SYMBOLS_READ_HOOK,
         {.tv_register_all_symbols_read = register_all_symbols_read}},
        {LDPT_REGISTER_CLEANUP_HOOK, {.tv_register_cleanup = register_clean_up}},
        {LDPT_ADD_SYMBOLS, {.tv_add_symbols = add_symbols}},
        {LDPT_GET_SYMBOLS, {.tv_get_symbols = get_symbols}},
        {LDPT_GET_SYMBOLS_V2, {.tv_get_symbols = get_symbols}},
        {LDPT_ADD_INPUT_FILE, {.tv_add_input_file = add_input_file}},
        {LDPT_ADD_INPUT_LIBRARY, {.tv_add_input_library = add_input_library}},
    };
    struct ld_plugin_tv *list =
        NEW_ARRAY(struct ld_plugin_tv, COUNT_OF(services) + options->plugin_options.count + 1);
    memcpy(list, services, sizeof services);
    struct ld_plugin_tv *next = list + COUNT_OF(services);
    FOR_EACH (option, options->plugin_options) {
        /* gcc names its libraries again for linkers that cannot search them a second time. */
        if (!text_starts_with(option + strspn(option, "-"), "pass-through="))
            *next++ = (struct ld_plugin_tv){LDPT_OPTION, {.tv_string = option}};
    }

    ld_plugin_onload onload = (ld_plugin_onload)host_load_plugin(resolver->link, "onload");
    if (onload && plugin_starts(onload, list))
        return true;
    if (onload)
        report_error(&resolver->link->diagnostics, "%s: the plugin refuses to start",
                     options->plugin);
    current->claim_file = NULL;
    return false;
}

static bool holds_compilers_code(const struct elf_object *elf)
{
    for (uint32_t i = 1; i < elf->section_count; i++) {
        if (elf->sections[i].sh_flags & SHF_EXCLUDE &&
            text_starts_with(elf->section_names + elf->sections[i].sh_name, ".gnu.lto_.symtab"))
            return true;
    }
    return false;
}

/* -ffat-lto-objects has machine code as well, and links without the plugin. */
static bool holds_nothing_else(const struct elf_object *elf)
{
    for (uint32_t i = elf->first_global; i < elf->symbol_count; i++) {
        if (text_equal(elf_object_symbol_name(elf, i), "__gnu_lto_slim"))
            return true;
    }
    return false;
}

static void offer_to_plugin(struct link *link, struct input_file *file)
{
    const struct archive *archive =
        file->library && !file->library->archive.is_thin ? &file->library->archive : NULL;
    struct claim *claim = NEW(struct claim);
    claim->file = file;
    struct ld_plugin_input_file input = {archive ? archive->path : file->path, -1,
                                         archive ? file->elf.contents.data - archive->contents.data
                                                 : 0,
                                         (off_t)file->elf.contents.size, claim};
    input.fd = open(input.name, O_RDONLY | O_CLOEXEC);
    file->kind = FILE_LTO_INPUT;
    if (input.fd < 0 || !plugin_claims(&input))
        report_error(&link->diagnostics, "%s: the compiler's plugin cannot read it", file->name);
    if (input.fd >= 0)
        close(input.fd);
    if (!current->first_claimed)
        current->first_claimed = file;
}

static bool is_too_late(const struct resolver *resolver)
{
    return resolver->lto && resolver->lto->is_adding;
}

bool lto_would_claim(const struct resolver *resolver, const struct elf_object *elf)
{
    return resolver->link->options.plugin && !is_too_late(resolver) && holds_compilers_code(elf);
}

bool lto_claim(struct resolver *resolver, struct input_file *file)
{
    struct link *link = resolver->link;
    if (is_too_late(resolver) && !file->library)
        file->kind = FILE_LTO_OUTPUT;
    if (file->kind != FILE_OBJECT || !holds_compilers_code(&file->elf))
        return false;
    if (lto_would_claim(resolver, &file->elf)) {
        if (resolver->lto ? resolver->lto->claim_file != NULL : load_plugin(resolver))
            offer_to_plugin(link, file);
        return true;
    }
    if (!holds_nothing_else(&file->elf) || link->options.relocatable)
        return false;
    struct diagnostic *error =
        report_error(&link->diagnostics, "%s: plugin needed to handle lto object", file->name);
    if (is_too_late(resolver))
        diagnostic_fix(error, "only the compiled code wants it: compile it without -flto, or name "
                              "its symbol with -u");
    else
        diagnostic_fix(
            error,
            "it was compiled with -flto: link through arm-none-eabi-gcc, which brings the plugin");
    return true;
}

/* An ordinary object that defines a weak default also uses the name, if a relocation says so. */
static void mark_uses_by_objects(const struct link *link)
{
    FOR_EACH (file, link->files) {
        FOR_EACH (section, file->sections) {
            for (uint32_t i = 0; i < section->relocation_count; i++) {
                struct symbol *global =
                    file_referent(link, file, section_relocation(link, section, i).symbol).global;
                if (global)
                    global->is_seen_by_object = true;
            }
        }
    }
}

/* Moves the files from `first` on to `place`, and those in between up. */
static void move_new_files(struct link *link, uint32_t first, uint32_t place)
{
    struct input_file **files = link->files.items;
    uint32_t count = link->files.count - first;
    struct input_file **moved = arena_copy(files + first, count * sizeof *files);
    memmove(files + place + count, files + place, (first - place) * sizeof *files);
    memcpy(files + place, moved, count * sizeof *files);
}

static uint32_t place_after(const struct link *link, const struct input_file *file)
{
    uint32_t place = 0;
    while (link->files.items[place++] != file)
        continue;
    return place;
}

/* Late members follow those that the library gave in its first search. If it gave none, they go
 * before the next object on the command line, or else before an object that ends the list. */
void lto_place_members(struct resolver *resolver, struct search_entry *entry, uint32_t first)
{
    struct link *link = resolver->link;
    if (!resolver->lto->is_adding || link->files.count == first)
        return;
    uint32_t place = entry->last_member ? place_after(link, entry->last_member) : 0;
    for (; !entry->last_member && place < first; place++) {
        const struct input_file *file = link->files.items[place];
        if (file->id >= entry->files_before && !file->library && file->kind != FILE_LTO_OUTPUT)
            break;
    }
    if (place == first && !link->files.items[place - 1]->library)
        place--;
    entry->last_member = VECTOR_LAST(link->files);
    move_new_files(link, first, place);
}

/* What the compiler has inlined everywhere, or found unused, is simply gone. */
static void forget_compilers_symbols(struct link *link)
{
    FOR_EACH (symbol, link->symbols) {
        if (!symbol->file || symbol->file->kind != FILE_LTO_INPUT)
            continue;
        VECTOR_PUSH(&link->compiled_away, *symbol);
        symbol->is_compiled_away = true;
        symbol->state = symbol->is_seen_by_object ? SYMBOL_UNDEFINED : SYMBOL_UNSEEN;
        symbol->file = NULL;
    }
}

void lto_compile(struct resolver *resolver)
{
    struct link *link = resolver->link;
    struct lto *lto = resolver->lto;
    mark_uses_by_objects(link);
    if (!plugin_runs(lto->all_symbols_read) && !link->diagnostics.error_count)
        report_error(&link->diagnostics, "the compiler's plugin failed");
    LOG_EVENT(link, EVENT_COMPILED);

    lto->is_adding = true;
    resolver->mode = (struct input_mode){0};
    uint32_t first = link->files.count, opened = link->opened_paths.count;
    FOR_EACH (addition, lto->additions)
        (addition.is_library ? open_library : open_file)(resolver, addition.name);
    link->opened_paths.count = opened; /* they are temporary files */
    /* The compiled code stands where the first LTO input did, but not among a library's members. */
    uint32_t place = place_after(link, lto->first_claimed);
    while (link->files.items[place - 1]->library)
        place--;
    move_new_files(link, first, place);

    /* A library that stands before all the LTO inputs could not have served them either. */
    FOR_EACH (entry, resolver->group->entries) {
        if (entry->files_before > lto->first_claimed->id)
            search_again(resolver, entry, 1);
    }
    forget_compilers_symbols(link);
    plugin_runs(lto->clean_up);
}
