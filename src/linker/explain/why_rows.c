/* The rows that the answers of --why are made of. */
#include "linker/explain/why.h"
#include "linker/facts/lines.h"
#include "linker/facts/route.h"
#include "linker/facts/weights.h"
#include "linker/model/relocation.h"

/* Of a chain that is longer than a screen, only the two ends are shown. */
enum { LONGEST_CHAIN = 40, CHAIN_END = 8, HOP_WIDTH = 30 };

static bool skips_hop(struct printer *printer, uint32_t index, uint32_t count)
{
    if (count <= LONGEST_CHAIN || index < CHAIN_END || index >= count - CHAIN_END ||
        printer->link->options.explain_libraries)
        return false;
    if (index == CHAIN_END)
        put_row(printer, "", "   (%s more; --explain-libraries shows them)",
                text_grouped(count - 2 * CHAIN_END));
    return true;
}

static void put_hop(struct printer *printer, const char *label, bool has_arrow, const char *name,
                    const char *remark)
{
    put_label(printer, label);
    put_cell(printer, STYLE_PLAIN, has_arrow ? text_format("-> %s", name) : name, HOP_WIDTH);
    put_spaces(printer->out, 2);
    put_cell(printer, STYLE_PLAIN, remark, 0);
    put_char(printer->out, '\n');
}

void row_taken(struct printer *printer, const struct input_file *file)
{
    if (!file->library)
        return;
    if (!file->taken_for) {
        put_row(printer, "taken", "with all of %s, under --whole-archive",
                library_label(file->library));
        return;
    }
    file_chain chain = chain_of_members(file);
    bool starts_outside = chain.items[0]->taken_for != NULL;
    if (starts_outside)
        put_hop(printer, "taken", false, "the script or an option",
                text_format("needs %s", name_text(printer, chain.items[0]->taken_for->name)));
    FOR_EACH (hop, chain) {
        if (skips_hop(printer, hop_index, chain.count))
            continue;
        bool is_first = hop_index == 0 && !starts_outside;
        const struct input_file *taken = hop == file ? file : chain.items[hop_index + 1];
        put_hop(printer, is_first ? "taken" : "", !is_first, file_text(printer, hop),
                JOINED(hop == file ? "defines " : "needs ",
                       name_text(printer, taken->taken_for->name)));
    }
}

static const char *root_reason(const struct section *section, enum root root)
{
    if (root == ROOT_KEEP && placing_rule(section))
        return text_format("a root: KEEP at %s", line_text(section->rule->statement->span));
    return text_format("a root: %s", root_text(root));
}

/* "called at main.c:9", with the caller's name if that is not the one on the line above. */
static const char *reference_text(struct printer *printer, struct keeper keeper, const char *above)
{
    const struct section *from = keeper.section;
    struct relocation relocation = section_relocation(printer->link, from, keeper.relocation);
    for (uint32_t i = keeper.relocation; i < from->relocation_count; i++) {
        struct relocation same = section_relocation(printer->link, from, i);
        if (same.symbol == relocation.symbol && relocation.type->branch &&
            text_equal(name_at(printer->facts, from, same.offset), above)) {
            relocation = same;
            break;
        }
    }
    const char *owner = name_at(printer->facts, from, relocation.offset);
    const char *line = shows_source_lines(printer, from->file)
                           ? position_text(place_position(printer->facts, from, relocation.offset))
                           : NULL;
    const struct definition *around = definition_covering(printer->facts, from, relocation.offset);
    bool is_other = around && around->size && !text_equal(owner, above);
    return text_format("%s%s%s %s %s", relocation.type->branch ? "called" : "used",
                       is_other ? " by " : "", is_other ? owner : "", line ? "at" : "in",
                       line ? line : file_text(printer, from->file));
}

static const char *hop_name(struct printer *printer, const struct section *section,
                            struct keeper keeper)
{
    const struct symbol *entry = printer->link->entry_symbol;
    if (keeper.root == ROOT_ENTRY && entry)
        return name_text(printer, entry->name);
    return keeper.section && keeper.relocation != NO_RELOCATION
               ? target_text(printer, keeper.section, keeper.relocation)
               : section_text(printer, section);
}

void row_kept(struct printer *printer, const struct section *section,
              const struct definition *definition)
{
    hop_vector route = route_to(printer->facts, section, definition);
    const char *label = "kept by", *name = "";
    if (!printer->link->options.gc_sections) {
        put_row(printer, label, "the link has no --gc-sections, so everything stays%s",
                route.count ? ". This would keep it:" : ". With it, this would go");
        label = "";
    }
    FOR_EACH (hop, route) {
        if (skips_hop(printer, hop_index, route.count))
            continue;
        const char *reason = !hop.keeper.section ? root_reason(hop.section, hop.keeper.root)
                             : hop.keeper.relocation == NO_RELOCATION
                                 ? "tied to it, as a group or an unwind table is"
                                 : reference_text(printer, hop.keeper, name);
        name = hop_name(printer, hop.section, hop.keeper);
        put_hop(printer, hop_index ? "" : label, hop_index > 0, name, reason);
    }
    if (route.count && definition && !text_equal(name, name_text(printer, definition->name)))
        put_hop(printer, "", true, name_text(printer, definition->name),
                text_format("in the same section, %s", section->name));
}

void row_users(struct printer *printer, const struct symbol *global, const struct section *section,
               const struct definition *definition)
{
    enum { MOST_USERS = 8 };
    if (printer->link->stage < STAGE_COLLECTED)
        return;
    struct list list = {printer, "used by", MOST_USERS};
    struct name_table listed = {0};
    string_vector removed = {0}; /* these come last */
    FOR_EACH (file, printer->link->files) {
        FOR_EACH (user, file->sections) {
            if (!section_is_allocated(user) || section_described(user) ||
                user->fate == FATE_DUPLICATE)
                continue;
            for (uint32_t i = 0; i < user->relocation_count; i++) {
                if (!relocation_is_about(printer->link, user, i, global, section, definition))
                    continue;
                if (list.count >= MOST_USERS) { /* the rest are only counted, a section once */
                    list.count++;
                    break;
                }
                uint32_t offset = section_relocation(printer->link, user, i).offset;
                const char *text = text_format("%s in %s%s", name_at(printer->facts, user, offset),
                                               file_text(printer, file),
                                               section_is_placed(user) ? "" : " (removed)");
                void **place = name_table_place(&listed, text);
                if (!*place && section_is_placed(user))
                    list_add(&list, text);
                else if (!*place)
                    VECTOR_PUSH(&removed, text);
                *place = user;
            }
        }
    }
    FOR_EACH (text, removed)
        list_add(&list, text);
    list_end(&list);
}

struct dependant {
    const struct section *section;
    uint64_t bytes;
};

static int compare_dependants(const void *left, const void *right)
{
    const struct dependant *a = left, *b = right;
    return a->bytes != b->bytes ? COMPARE(b->bytes, a->bytes)
                                : COMPARE(a->section->id, b->section->id);
}

/* A section of many functions or strings must not pass for just one of them. */
static const char *dependant_name(struct printer *printer, const struct section *section)
{
    if (section->flags & SHF_STRINGS)
        return "strings";
    if (!section_is_shared(printer->facts, section))
        return hop_name(printer, section, section_keeper(printer->facts, section));
    const struct definition *largest = section_largest_definition(printer->facts, section);
    return text_format("%s's section", name_text(printer, largest->name));
}

static void row_cost(struct printer *printer, const struct section *section,
                     const struct definition *definition)
{
    enum { MOST_DEPENDANTS = 2 };
    struct weight weight = section_weight(printer->facts, section);
    bool is_shared = definition && section_is_shared(printer->facts, section);
    if (is_shared)
        put_row(printer, "shares", "a section of %s, which stays or goes as a whole",
                counted(section->size, "byte"));
    if (weight.bytes <= section->size) {
        put_row(printer, "costs", "%s%s; it alone keeps nothing else alive",
                footprint_text(section_footprint(section)), is_shared ? " in all" : "");
        return;
    }
    const char *total = footprint_text((struct footprint){weight.flash, weight.ram});
    uint32_t others = weight.section_count - (section->size > 0);
    if (is_shared)
        put_row(printer, "costs", "%s: that section, and %s that only it keeps:", total,
                text_grouped(others));
    else
        put_row(printer, "costs", "%s, with %s that only it keeps alive:", total,
                counted(others, "section"));
    VECTOR(struct dependant) dependants = {0};
    FOR_EACH (file, printer->link->files) {
        FOR_EACH (other, file->sections) {
            struct weight part = section_weight(printer->facts, other);
            if (part.owner == section && part.bytes)
                VECTOR_PUSH(&dependants, (struct dependant){other, part.bytes});
        }
    }
    VECTOR_SORT(&dependants, compare_dependants);
    struct list list = {printer, "", MOST_DEPENDANTS};
    FOR_EACH (dependant, dependants)
        list_add(&list, dependant_index >= MOST_DEPENDANTS
                            ? ""
                            : text_format("%s (%s)", dependant_name(printer, dependant.section),
                                          text_grouped(dependant.bytes)));
    list_end(&list);
}

void row_statement(struct printer *printer, const char *label, const struct statement *statement)
{
    put_label(printer, label);
    put_cell(printer, STYLE_PLAIN,
             text_format("%s   %s", line_text(statement->span), written_text(statement)), 0);
    put_char(printer->out, '\n');
}

void row_placed(struct printer *printer, const struct section *section)
{
    const struct link *link = printer->link;
    const struct output_section *output = section->output;
    const struct statement *rule = placing_rule(section);
    if (rule)
        row_statement(printer, "placed by", rule);
    else
        put_row(printer, "placed by", "no rule of the script: it is an orphan, and %s",
                orphan_text(output));
    put_row(printer, "", "its section %s goes into %s", section->name, output_text(link, output));
}

void row_nearest(struct printer *printer, const struct nearest *nearest)
{
    struct list list = {printer, "nearest"};
    for (uint32_t i = 0; i < nearest->count; i++)
        list_add(&list, name_text(printer, nearest->names[i]));
    list_end(&list);
}

static void row_fate(struct printer *printer, const struct section *section)
{
    const struct group *group = section_group(section);
    const struct section *code = section_described(section);
    const struct step *rule = code && code->fate == FATE_DISCARDED ? code->rule : section->rule;
    if (section->fate == FATE_UNUSED)
        put_row(printer, "removed", "as unused, by --gc-sections: no root leads to its section %s",
                section->name);
    else if (section->fate == FATE_DUPLICATE && group && group->winner)
        put_row(printer, "removed", "as a second copy: %s has the same (a COMDAT group)",
                file_text(printer, group->winner->file));
    else if (section->fate == FATE_DISCARDED && rule && rule->statement)
        put_row(printer, "discarded", "by %s   %s   in /DISCARD/", line_text(rule->statement->span),
                written_text(rule->statement));
    else if (section->fate == FATE_DISCARDED)
        put_row(printer, "discarded", "as an orphan, by --orphan-handling=discard");
    else if (section->fate != FATE_LIVE)
        put_row(printer, "removed", "its section %s is not meant for the output", section->name);
    else
        put_row(printer, "not placed", "the link stopped at an error before that");
}

void rows_of_section(struct printer *printer, const struct section *section,
                     const struct definition *definition)
{
    const struct symbol *global = definition && !definition->is_beaten ? definition->global : NULL;
    bool is_linked = section_is_placed(section) && printer->link->stage >= STAGE_COLLECTED;
    if (!is_linked)
        row_fate(printer, section);
    row_taken(printer, section->file);
    if (is_linked && section_is_allocated(section) && section->file->kind != FILE_LINKER)
        row_kept(printer, section, definition);
    row_users(printer, global, section, definition);
    if (!is_linked)
        return;
    if (printer->link->stage >= STAGE_LAID_OUT && section_is_allocated(section))
        row_cost(printer, section, definition);
    row_placed(printer, section);
}

const char *extent_text(const struct link *link, const struct section *section, uint32_t offset,
                        uint32_t size)
{
    const struct output_section *output = section->output;
    if (!output || link->stage < STAGE_LAID_OUT || !output_has(output, TRAIT_ALLOCATED))
        return counted(size, "byte");
    const struct region *region = output_run_region(link, output);
    const char *bytes = !size ? "" : text_format("%s ", counted(size, "byte"));
    return text_format("%s%s%s%sat 0x%08x", bytes,
                       !region ? ""
                       : size  ? "of "
                               : "in ",
                       region ? region->name : "", region ? " " : "",
                       section_address_of(section, offset));
}
