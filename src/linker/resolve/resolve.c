/* Resolution: read the inputs from left to right, and give each name one definition.
 *
 * The linker keeps two lists: names that it has a definition for, and names still wanted. An object
 * file always joins the link, and adds to both. A library is searched once, where it stands, for
 * the names wanted so far. Whatever is still wanted at the end is an undefined reference.
 *
 * Try it: any sample, with --explain=resolve.
 */
#include "linker/resolve/resolve.h"

#include "linker/resolve/lto.h"
#include "linker/resolve/resolver.h"

/* One for each -T argument, and last the default script or NULL. They are all read before any
 * input, because ENTRY, MEMORY and SEARCH_DIR hold for the whole link wherever they stand. */
static const struct script **load_scripts(struct resolver *resolver)
{
    struct link *link = resolver->link;
    const struct script **scripts =
        NEW_ARRAY(const struct script *, link->options.arguments.count + 1);
    bool needs_default = true;
    FOR_EACH (argument, link->options.arguments) {
        if (argument.kind != ARGUMENT_SCRIPT)
            continue;
        const struct script *script = scripts[argument_index] = script_load(link, argument.text);
        if (script)
            script_declare(resolver, script->statements);
        needs_default &= script && script_inserts(script);
    }
    if (needs_default) {
        const struct script *script = scripts[link->options.arguments.count] =
            script_load_default(link);
        if (script)
            script_declare(resolver, script->statements);
    }
    return scripts;
}

static bool is_number(const char *text)
{
    char *end;
    strtoull(text, &end, 0);
    return end != text && !*end;
}

static void want_entry(struct resolver *resolver)
{
    struct link *link = resolver->link;
    const char *entry = link->options.entry;
    if (entry && !is_number(entry) && (!link->options.relocatable || resolver->has_entry_option))
        symbol_add_root(link, entry, resolver->has_entry_option ? "-e" : "ENTRY",
                        &link->entry_span);
}

static void want_named_symbols(struct link *link)
{
    FOR_EACH (name, link->options.undefined)
        symbol_add_root(link, name, "-u", NULL);
    FOR_EACH (name, link->options.required)
        symbol_add_root(link, name, "--require-defined", NULL);
    FOR_EACH (name, link->options.wrapped) {
        symbol_intern(link, name)->is_wrapped = true;
        symbol_intern(link, text_format("__real_%s", name))->is_wrapped = true;
    }
}

static void open_startup_files(struct resolver *resolver, const struct script **scripts)
{
    for (uint32_t i = 0; i <= resolver->link->options.arguments.count; i++) {
        if (!scripts[i])
            continue;
        FOR_EACH (statement, scripts[i]->statements) {
            if (statement->kind == STATEMENT_STARTUP)
                open_named_by_script(resolver, statement->name, statement->span);
        }
    }
}

static void define(struct resolver *resolver, const char *text)
{
    const struct statement *statement =
        script_parse_definition(source_from_text("--defsym", text), &resolver->link->scripts);
    if (statement)
        plan_statement(resolver, statement);
}

static void follow_arguments(struct resolver *resolver, const struct script **scripts)
{
    struct link *link = resolver->link;
    FOR_EACH (argument, link->options.arguments) {
        resolver->mode = argument.mode;
        switch (argument.kind) {
        case ARGUMENT_FILE: open_file(resolver, argument.text); break;
        case ARGUMENT_LIBRARY: open_library(resolver, argument.text); break;
        case ARGUMENT_SCRIPT: script_add(resolver, scripts[argument_index]); break;
        case ARGUMENT_DEFINITION: define(resolver, argument.text); break;
        case ARGUMENT_JUST_SYMBOLS: open_just_symbols(resolver, argument.text); break;
        case ARGUMENT_GROUP_END: group_close(resolver); break;
        case ARGUMENT_GROUP_START:
            if (!group_open(resolver))
                return;
        }
    }
    if (scripts[link->options.arguments.count])
        script_add(resolver, scripts[link->options.arguments.count]);
    for (uint32_t i = 0; i < resolver->late_scripts.count; i++) { /* one may name another */
        resolver->mode = (struct input_mode){0};
        script_add(resolver, resolver->late_scripts.items[i]);
    }
}

void resolve_symbols(struct link *link)
{
    struct resolver resolver = {link, NEW(struct search_group),
                                .has_entry_option = link->options.entry != NULL};
    link->scripts.diagnostics = &link->diagnostics;
    link->scripts.sysroot = link->options.sysroot;
    FOR_EACH (folder, link->options.search_folders)
        VECTOR_PUSH(&link->scripts.search_folders, with_sysroot(&link->scripts, folder));
    link->linker_file = link_add_file(link, FILE_LINKER, "linker stubs");
    link->walk = 1;

    const struct script **scripts = load_scripts(&resolver);
    if (link->diagnostics.error_count)
        return;
    const char *first_entry = link->options.entry;
    want_entry(&resolver);
    want_named_symbols(link);
    open_startup_files(&resolver, scripts);
    follow_arguments(&resolver, scripts);
    if (link->options.entry != first_entry) /* a script among the inputs named another */
        want_entry(&resolver);
    if (resolver.lto && !link->diagnostics.error_count)
        lto_compile(&resolver);
    versions_refuse(&resolver);
    bool only_prints = link->options.print_script || link->options.verbose;
    if (!link->diagnostics.error_count && link->opened_paths.count == 0 && !only_prints)
        report_error(&link->diagnostics, "no input files");
    if (link->diagnostics.error_count)
        return;

    processor_settle(link);
    if (link->opened_paths.count)
        formats_check(link);
    build_id_declare(link);
    commons_allocate(link);
    scripts_lower(&resolver);
    plan_assign_early(link);
    symbols_warn_of_uses(&resolver);
}
