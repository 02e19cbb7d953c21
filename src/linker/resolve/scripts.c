/* Acting on the top level of a script.
 *
 * Some commands hold for the whole link and are declared before any input is read. The others,
 * like INPUT and assignments, act at the script's place on the command line.
 */
#include <errno.h>

#include "linker/model/expression.h"
#include "linker/resolve/resolver.h"

/* The build makes these from the .ld files in this folder. */
extern const char default_ld[], relocatable_ld[];

const struct script *script_load(struct link *link, const char *name)
{
    const char *path = find_on_search_path(link, name);
    const struct source *source = source_read(path ? path : name);
    if (source)
        return script_parse(source, &link->scripts);
    struct diagnostic *error = report_error(
        &link->diagnostics, "cannot open linker script file %s: %s", name, strerror(errno));
    error->name = "script-not-found";
    diagnostic_fix(error, "give its path from the current folder, or name its folder with -L");
    return NULL;
}

const struct script *script_load_default(struct link *link)
{
    if (link->options.default_script)
        return script_load(link, link->options.default_script);
    if (link->options.separate_code && !link->options.relocatable)
        report_error(&link->diagnostics,
                     "option -z separate-code is not supported with the built-in script");
    link->uses_default_script = true;
    const char *text = link->options.relocatable ? relocatable_ld : default_ld;
    return script_parse(source_from_text(BUILT_IN_SCRIPT, text), &link->scripts);
}

bool script_inserts(const struct script *script)
{
    FOR_EACH (statement, script->statements) {
        if (statement->kind == STATEMENT_INSERT_AFTER || statement->kind == STATEMENT_INSERT_BEFORE)
            return true;
    }
    return false;
}

static void name_region(struct link *link, const char *name, struct region *region,
                        struct span span)
{
    void **place = name_table_place(&link->regions_by_name, name);
    if (*place)
        report_warning_at(&link->diagnostics, span, "redeclaration of memory region `%s'", name);
    *place = region;
}

static void declare_region(struct link *link, const struct statement *statement)
{
    struct region *region = region_find(link, statement->region.name);
    if (!region) {
        region = NEW(struct region);
        VECTOR_PUSH(&link->regions, region);
    }
    *region = (struct region){statement->region.name, statement};
    name_region(link, region->name, region, statement->span);
    /* Most regions are plain numbers, and can serve the assignments that come before layout. */
    struct scope scope = {link, PHASE_LOADING};
    expression_evaluate(&scope, statement->region.origin, &region->origin);
    expression_evaluate(&scope, statement->region.length, &region->length);
}

static void declare_alias(struct link *link, const struct statement *statement)
{
    const char *alias = statement->names.items[0], *name = statement->names.items[1];
    struct region *region = region_find(link, name);
    if (region)
        name_region(link, alias, region, statement->span);
    else
        report_error_at(&link->diagnostics, statement->span,
                        "memory region `%s' for alias `%s' does not exist", name, alias);
}

static void declare_entry(struct resolver *resolver, const struct statement *statement)
{
    if (resolver->has_entry_option)
        return;
    resolver->link->options.entry = statement->name;
    resolver->link->entry_span = statement->span;
}

/* The first one counts, and an option comes before all. */
static void declare_once(const char **setting, const char *value)
{
    if (!*setting)
        *setting = value;
}

static void declare_format(struct link *link, string_vector names)
{
    const char *format = format_chosen(link, names);
    if (!text_starts_with(format, "elf32-"))
        declare_once(&link->options.output_format, format);
}

void script_declare(struct resolver *resolver, statement_vector statements)
{
    struct link *link = resolver->link;
    struct options *options = &link->options;
    FOR_EACH (statement, statements) {
        switch (statement->kind) {
        case STATEMENT_ENTRY: declare_entry(resolver, statement); break;
        case STATEMENT_REGION: declare_region(link, statement); break;
        case STATEMENT_REGION_ALIAS: declare_alias(link, statement); break;
        case STATEMENT_SECTIONS: script_declare(resolver, statement->block); break;
        case STATEMENT_SECTION: script_declare(resolver, statement->section->body); break;
        case STATEMENT_OUTPUT: declare_once(&options->output, statement->name); break;
        case STATEMENT_MAP: declare_once(&options->map, statement->name); break;
        case STATEMENT_OUTPUT_FORMAT: declare_format(link, statement->names); break;
        case STATEMENT_SANE_EXPRESSIONS: link->has_sane_expressions = true; break;
        case STATEMENT_FORCE_COMMON_ALLOCATION: options->force_common_allocation = true; break;
        case STATEMENT_FORCE_GROUP_ALLOCATION: options->force_group_allocation = true; break;
        case STATEMENT_INHIBIT_COMMON_ALLOCATION:
            report_error_at(
                &link->diagnostics, statement->span,
                "INHIBIT_COMMON_ALLOCATION is not supported: it serves dynamic linking");
            break;
        case STATEMENT_EXTERN:
            FOR_EACH (name, statement->names)
                symbol_add_root(link, name, "EXTERN", &statement->span);
            break;
        default: break;
        }
    }
}

static void open_inputs(struct resolver *resolver, const struct statement *statement)
{
    bool is_group = statement->kind == STATEMENT_GROUP;
    if (is_group && !group_open(resolver))
        return;
    FOR_EACH (input, statement->inputs) {
        if (input.is_library)
            open_library(resolver, input.name);
        else
            open_named_by_script(resolver, input.name, statement->span);
    }
    if (is_group)
        group_close(resolver);
}

static void follow(struct resolver *resolver, statement_vector statements)
{
    FOR_EACH (statement, statements) {
        VECTOR_PUSH(&resolver->link->statements, statement);
        if (statement->kind == STATEMENT_INPUT || statement->kind == STATEMENT_GROUP)
            open_inputs(resolver, statement);
        else if (statement->kind == STATEMENT_TARGET)
            resolver->mode.binary = text_equal(statement->name, "binary");
        else
            plan_statement(resolver, statement);
    }
}

void script_add(struct resolver *resolver, const struct script *script)
{
    follow(resolver, script->statements);
    if (script->lower)
        VECTOR_PUSH(&resolver->unlowered_scripts, script);
}

static script_input_vector describe_inputs(const struct link *link)
{
    script_input_vector inputs = {0};
    FOR_EACH (file, link->files) {
        if (file->kind == FILE_LINKER)
            continue;
        struct script_input_file input = {file->library ? file->library->archive.path : NULL,
                                          file->path};
        FOR_EACH (section, file->sections) {
            if (section->fate == FATE_LIVE)
                VECTOR_PUSH(&input.sections, (struct script_input_section){
                                                 section->name, section->type, section->flags,
                                                 section->size, section->alignment, section->id});
        }
        VECTOR_PUSH(&inputs, input);
    }
    return inputs;
}

static bool is_wanted(const void *link, const char *name)
{
    const struct symbol *symbol = symbol_find(link, name);
    return symbol && symbol_is_wanted(symbol);
}

void scripts_lower(struct resolver *resolver)
{
    struct link *link = resolver->link;
    link->scripts.is_wanted = is_wanted;
    link->scripts.forecast = link->options.gc_sections ? forecast_survivors : NULL;
    link->scripts.section_count = link->section_count;
    link->scripts.link = link;
    FOR_EACH (script, resolver->unlowered_scripts) {
        statement_vector rest = script->lower(script, describe_inputs(link), &link->scripts);
        script_declare(resolver, rest);
        follow(resolver, rest);
    }
}
