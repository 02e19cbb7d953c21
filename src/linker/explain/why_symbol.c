/* --why for a name: in the program, removed, beaten, left in its library, or never defined. */
#include "linker/explain/why.h"
#include "linker/facts/lines.h"
#include "linker/facts/members.h"
#include "linker/model/veneer.h"
#include "script_parser/print.h"

static const char *noun_of(const struct definition *definition)
{
    if (definition->section->file->kind == FILE_LINKER)
        return "veneer";
    if (definition->type == STT_FUNC)
        return "function";
    if (definition->type == STT_TLS)
        return "thread-local variable";
    if (definition->type != STT_OBJECT)
        return "label";
    return definition->section->flags & SHF_WRITE ? "variable" : "constant";
}

static const char *verdict_text(const struct symbol *symbol, const struct event *event)
{
    if (event->file == symbol->file)
        return event->offered == SYMBOL_WEAK ? "wins: no linked file has a strong one" : "wins";
    if (event->file->kind == FILE_LTO_INPUT && event->wins &&
        (symbol->is_compiled_away || (symbol->file && symbol->file->kind == FILE_LTO_OUTPUT)))
        return "went to the compiler (-flto)";
    if (symbol->state == SYMBOL_SCRIPTED)
        return "loses to the script";
    if (event->offered < symbol->state)
        return text_format("loses to a %s one", strength_text(symbol->state));
    return event->offered == SYMBOL_COMMON ? "is merged into the largest"
           : event->offered == SYMBOL_WEAK ? "loses to an earlier weak one"
                                           : "comes second: a multiple definition";
}

static bool defines(const struct event *event, const struct symbol *symbol)
{
    return event->kind == EVENT_SYMBOL && event->symbol == symbol && event->offered >= SYMBOL_WEAK;
}

static void put_candidate(struct printer *printer, const char **label, const char *file,
                          const char *strength, const char *verdict)
{
    put_label(printer, *label);
    put_cell(printer, STYLE_PLAIN, file, 30);
    put_spaces(printer->out, 2);
    put_cell(printer, STYLE_PLAIN, strength, 8);
    put_cell(printer, STYLE_PLAIN, verdict, 0);
    put_char(printer->out, '\n');
    *label = "";
}

/* Which definition won? One that is strong and has no rival needs no row. */
static void row_candidates(struct printer *printer, const struct symbol *symbol)
{
    const struct link *link = printer->link;
    const char *label = "definitions";
    VECTOR(const struct offer *) rivals = {0};
    for (const struct offer *offer = symbol->offers; offer; offer = offer->next) {
        bool is_twin = library_is_toolchains(offer->library) && symbol->file &&
                       file_is_toolchains(symbol->file); /* libg.a is libc.a again */
        if (!offer->is_taken && !is_twin && symbol_is_defined(symbol))
            VECTOR_PUSH(&rivals, offer);
    }
    uint32_t count = 0;
    for (uint32_t i = 0; i < link->events.count; i++)
        count += defines(&link->events.items[i], symbol);
    if (count == 1 && !rivals.count && symbol->state == SYMBOL_STRONG)
        return;
    for (uint32_t i = 0; i < link->events.count; i++) {
        const struct event *event = &link->events.items[i];
        if (defines(event, symbol))
            put_candidate(printer, &label, file_text(printer, event->file),
                          strength_text(event->offered), verdict_text(symbol, event));
    }
    FOR_EACH (offer, rivals)
        put_candidate(printer, &label, offer_text(offer), "",
                      "left in its library: it was not needed");
}

static void row_aliases(struct printer *printer, const struct definition *definition)
{
    enum { MOST_NAMES = 5 };
    struct definitions all = section_definitions(printer->facts, definition->section);
    struct list aliases = {printer, "also named", MOST_NAMES};
    for (const struct definition *other = all.items; other < all.items + all.count; other++) {
        if (other->offset == definition->offset && other != definition && !other->is_beaten)
            list_add(&aliases, name_text(printer, other->name));
    }
    list_end(&aliases);
}

static void row_veneers(struct printer *printer, const struct definition *definition)
{
    FOR_EACH (veneer, printer->link->veneers) {
        const struct referent *target = &veneer->target;
        if (veneer->section == definition->section && veneer->offset == definition->offset) {
            struct relocation branch =
                section_relocation(printer->link, veneer->caller, veneer->relocation);
            put_row(printer, "made for",
                    "a branch in %s (%s) that cannot get to %s at 0x%08x by "
                    "itself. The veneer %s",
                    name_at(printer->facts, veneer->caller, branch.offset),
                    file_text(printer, veneer->caller->file),
                    target_text(printer, veneer->caller, veneer->relocation),
                    referent_address(*target, 0), veneer->key.type->purpose);
        } else if (target->section == definition->section && target->value == definition->offset) {
            put_row(printer, "veneer", "some branches come through %s",
                    veneer_text(printer, veneer));
        }
    }
}

static void row_first_value(struct printer *printer, const struct definition *definition)
{
    const struct output_section *output = definition->section->output;
    if (!output || printer->link->stage < STAGE_LAID_OUT || !output_is_copied(output))
        return;
    const struct region *region = output_load_region(printer->link, output);
    put_row(printer, "stored at", "0x%08x%s%s, from where start-up code copies it",
            (uint32_t)(definition_address(definition) - output->address + output->load_address),
            region ? " in " : "", region ? region->name : "");
}

static void row_wrapped(struct printer *printer, const struct symbol *symbol)
{
    if (symbol && symbol->is_wrapped && !text_starts_with(symbol->name, "__real_"))
        put_row(printer, "wrapped", "under --wrap, other files' uses of it go to __wrap_%s",
                symbol->name);
}

void why_definition(struct printer *printer, const struct definition *definition)
{
    const struct section *section = definition->section;
    const struct input_file *file = section->file;
    bool is_gone = section->fate != FATE_LIVE && !section_is_placed(section);
    bool is_static = !definition->global && definition->type && file->kind != FILE_LINKER;
    put_heading(printer, "%s: %sa %s%s, %s, from %s", name_text(printer, definition->name),
                is_gone ? "not in the program; " : "", is_static ? "static " : "",
                noun_of(definition),
                extent_text(printer->link, section, definition->offset, definition->size),
                file_text(printer, file));
    const char *line = shows_source_lines(printer, file)
                           ? position_text(definition_position(printer->facts, definition))
                           : NULL;
    if (line)
        put_row(printer, "source", "%s", line);
    const struct symbol *former =
        file->kind == FILE_LTO_OUTPUT ? symbol_find(printer->link, definition->name) : NULL;
    if (definition->global || (former && former->is_compiled_away))
        row_candidates(printer, definition->global ? definition->global : former);
    row_wrapped(printer, definition->global);
    row_aliases(printer, definition);
    row_veneers(printer, definition);
    rows_of_section(printer, section, definition);
    row_first_value(printer, definition);
}

static void why_scripted(struct printer *printer, const struct symbol *symbol)
{
    const struct link *link = printer->link;
    const struct step *step = symbol->scripted->step;
    const struct output_section *output = symbol->scripted->output;
    put_heading(printer, "%s: a name that the %s defines%s; it takes no memory",
                name_text(printer, symbol->name), step ? "script" : "linker",
                link->stage < STAGE_LAID_OUT ? ""
                                             : text_format(" as 0x%08x", symbol_address(symbol)));
    if (step)
        row_statement(printer, "set by", step->statement);
    if (step && span_is_translated(step->statement->span))
        put_row(printer, "that is", "%s", statement_text(step->statement));
    if (output)
        put_row(printer, "section", "%s", output_text(link, output));
}

void why_idle_provide(struct printer *printer, const struct statement *provide)
{
    put_heading(printer,
                "%s: not in the program; the script provides it only if something needs it",
                provide->assignment.name);
    row_statement(printer, "offered by", provide);
}

static const char *reason_left(struct printer *printer, const struct symbol *symbol,
                               const struct offer *offer)
{
    if (offer->is_taken)
        return "is linked, but does not define it as the library's index says: run ranlib";
    if (symbol->state == SYMBOL_UNDEFINED_WEAK)
        return "defines it, but a weak reference takes no member out of a library";
    if (symbol->state == SYMBOL_UNSEEN)
        return "defines it, but nothing needs any name of that member";
    return text_format("defines it, but the library was searched before %s needed it",
                       symbol->wanted_by ? file_text(printer, symbol->wanted_by) : "the script");
}

static void why_undefined(struct printer *printer, const struct symbol *symbol)
{
    const char *name = name_text(printer, symbol->name);
    if (symbol->is_compiled_away)
        put_heading(printer,
                    "%s: not in the program; the compiler inlined it or removed it (-flto)", name);
    else if (symbol->state == SYMBOL_UNSEEN)
        put_heading(printer, "%s: not in the program; %s", name,
                    symbol->offers ? "left in its library" : "no file defines it or needs it");
    else if (symbol->state == SYMBOL_UNDEFINED_WEAK)
        put_heading(printer, "%s: undefined, but only weakly needed, so its address is 0", name);
    else
        put_heading(printer, "%s: undefined; %s needs it, and no linked file defines it", name,
                    symbol->wanted_by ? file_text(printer, symbol->wanted_by)
                                      : "the script or an option");
    const char *label = "left out";
    for (const struct offer *offer = symbol->offers; offer && !symbol->is_compiled_away;
         offer = offer->next, label = "")
        put_row(printer, label, "%s %s", offer_text(offer), reason_left(printer, symbol, offer));
    if (symbol->offers || symbol->is_compiled_away)
        return;
    struct nearest nearest = {symbol->name};
    nearest_offer_symbols(&nearest, printer->link);
    row_nearest(printer, &nearest);
}

void why_symbol(struct printer *printer, const struct symbol *symbol)
{
    const struct definition *definition = symbol_definition(printer->facts, symbol);
    if (definition) {
        why_definition(printer, definition);
        return;
    }
    const char *name = name_text(printer, symbol->name);
    if (symbol->scripted)
        why_scripted(printer, symbol);
    else if (!symbol_is_defined(symbol))
        why_undefined(printer, symbol);
    else if (symbol->state == SYMBOL_COMMON || symbol->file->kind == FILE_LTO_INPUT)
        put_heading(printer, "%s: defined in %s, and has no place yet", name,
                    file_text(printer, symbol->file));
    else
        put_heading(printer, "%s: the fixed address 0x%08x, from %s; it takes no memory", name,
                    symbol->value, file_text(printer, symbol->file));
    row_candidates(printer, symbol);
    row_wrapped(printer, symbol);
    if (symbol->file)
        row_taken(printer, symbol->file);
    if (symbol->is_referenced)
        row_users(printer, symbol, NULL, NULL);
}
