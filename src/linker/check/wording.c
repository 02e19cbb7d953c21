#include "linker/check/wording.h"

#include <sys/stat.h>

#include "linker/facts/chains.h"

enum { MOST_LISTED = 8, LARGEST_SOURCE = 16 << 20 };

/* The path comes from an object file, which could as well name a pipe or a device. */
static const struct source *read_source(const char *path)
{
    struct stat status;
    bool is_text =
        stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size <= LARGEST_SOURCE;
    return is_text ? source_read(path) : NULL;
}

static void point_at_position(struct diagnostic *message, struct source_position position)
{
    message->place = text_format("%s:%u", position.name, position.line);
    const struct source *source = read_source(position.path);
    struct span line = source ? source_line(source, position.line) : NOWHERE;
    message->span = source && *span_line_text(line) ? line : NOWHERE;
}

void point_at_place(struct facts *facts, struct diagnostic *message, const struct section *section,
                    uint32_t offset)
{
    /* A line of a source that the user does not have would only puzzle. */
    struct source_position position = {0};
    if (!file_is_toolchains(section->file))
        position = place_position(facts, section, offset);
    const char *file = origin_label(facts, section, offset);
    message->span = NOWHERE;
    message->place = text_format("%s:(%s+0x%x)", file, section->name, offset);
    if (position.line)
        point_at_position(message, position);
    const struct definition *owner = definition_covering(facts, section, offset);
    if (owner && !message->span.source)
        diagnostic_note(message, "in", "%s `%s' of %s",
                        section->flags & SHF_EXECINSTR ? "function" : "variable",
                        symbol_display_name(facts->link, owner->name), file);
}

void point_at_definition(struct facts *facts, struct diagnostic *message,
                         const struct section *section, uint32_t offset)
{
    const struct definition *definition = definition_covering(facts, section, offset);
    struct source_position position = {0};
    if (definition && !file_is_toolchains(section->file))
        position = definition_position(facts, definition);
    message->span = NOWHERE;
    message->place = origin_label(facts, section, offset);
    if (position.line)
        point_at_position(message, position);
}

void point_at_script(struct diagnostic *message, struct span span)
{
    if (!span.source)
        return;
    message->span = span;
    message->place = span_place(span);
}

struct span symbol_span(const struct symbol *symbol)
{
    const struct step *step = symbol && symbol->scripted ? symbol->scripted->step : NULL;
    return step && step->statement ? step->statement->span : NOWHERE;
}

const char *origin_label(struct facts *facts, const struct section *section, uint32_t offset)
{
    const struct definition *definition =
        section->file->kind == FILE_LTO_OUTPUT ? definition_covering(facts, section, offset) : NULL;
    FOR_EACH (former, facts->link->compiled_away) {
        if (definition && text_equal(former.name, definition->name))
            return file_label(facts, former.file);
    }
    return file_label(facts, section->file);
}

/* "main in main.o (main.c:12)" */
static const char *place_text(struct facts *facts, const struct section *section, uint32_t offset)
{
    const char *text = text_format("%s in %s", name_at(facts, section, offset),
                                   origin_label(facts, section, offset));
    const char *line = file_is_toolchains(section->file)
                           ? NULL
                           : position_text(place_position(facts, section, offset));
    return line ? text_format("%s (%s)", text, line) : text;
}

const char *definer_text(struct facts *facts, const struct symbol *symbol)
{
    if (symbol->file)
        return file_label(facts, symbol->file);
    if (symbol_span(symbol).source)
        return span_place(symbol_span(symbol));
    FOR_EACH (former, facts->link->compiled_away) {
        if (former.id == symbol->id)
            return file_label(facts, former.file);
    }
    return symbol->offers ? offer_text(symbol->offers) : "the linker";
}

/* The place in the file that uses the symbol, or else just the file. */
static const char *use_text(struct facts *facts, const struct input_file *file,
                            const struct symbol *symbol)
{
    struct keeper use = file_first_use(facts->link, file, symbol);
    if (!use.section)
        return file_label(facts, file);
    return place_text(facts, use.section,
                      section_relocation(facts->link, use.section, use.relocation).offset);
}

void note_why_taken(struct facts *facts, struct diagnostic *message, const struct input_file *file,
                    const struct symbol *needed)
{
    if (!file->taken_for)
        return;
    file_chain chain = chain_of_members(file);
    const struct symbol **names = NEW_ARRAY(const struct symbol *, chain.count);
    for (uint32_t i = chain.count; i-- && chain.items[i]->taken_for;)
        names[i] = needed =
            needed ? member_go_between(facts, chain.items[i], needed) : chain.items[i]->taken_for;
    const struct input_file *first = chain.items[0];
    const char *text =
        first->taken_for ? "an option or the script" : use_text(facts, first, names[1]);
    FOR_EACH (member, chain) {
        bool is_near_an_end = member_index < MOST_LISTED || member == file;
        if (names[member_index] && is_near_an_end)
            text = text_format("%s -> %s", text,
                               symbol_display_name(facts->link, names[member_index]->name));
        else if (member_index == MOST_LISTED)
            text = text_format("%s -> ...", text);
    }
    diagnostic_note(message, "chain", "%s, in %s", text, file_label(facts, file));
}

const char *list_text(string_vector items)
{
    const char *text = items.count ? items.items[0] : "";
    for (uint32_t i = 1; i < items.count && i < MOST_LISTED; i++)
        text = text_format("%s%s%s", text, i + 1 == items.count ? " and " : ", ", items.items[i]);
    if (items.count > MOST_LISTED)
        text = text_format("%s and %s more", text, text_grouped(items.count - MOST_LISTED));
    return text;
}

const char *region_text(const struct region *region)
{
    return text_format("%s (0x%08llx to 0x%08llx)", region->name,
                       (unsigned long long)region->origin,
                       (unsigned long long)region->origin + region->length);
}

const char *script_text(const struct link *link)
{
    FOR_EACH_STEP (step, link->plan) {
        if (step->kind == STEP_OUTPUT && !link->uses_default_script &&
            output_span(step->output).source)
            return output_span(step->output).source->path;
    }
    return "the linker script";
}

bool will_be_shown(const struct diagnostics *diagnostics, enum severity severity)
{
    uint32_t errors = diagnostics->error_count;
    return (severity == SEVERITY_ERROR ? errors : diagnostics->all.count - errors) <=
           DIAGNOSTICS_SHOWN;
}
