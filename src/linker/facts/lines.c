#include "linker/facts/lines.h"

struct file_lines {
    bool is_opened;
    struct source_lines *lines;
};

static bool has_debug_information(const struct input_file *file)
{
    FOR_EACH (section, file->sections) {
        if (section->is_debug)
            return true;
    }
    return false;
}

struct source_lines *file_source_lines(struct facts *facts, const struct input_file *file)
{
    if (!facts->lines)
        facts->lines = NEW_ARRAY(struct file_lines, facts->link->file_count);
    struct file_lines *known = &facts->lines[file->id];
    if (!known->is_opened && has_debug_information(file))
        known->lines = source_lines_open(file->elf.contents);
    known->is_opened = true;
    return known->lines;
}

void file_close_source_lines(struct facts *facts, const struct input_file *file)
{
    if (!facts->lines)
        return;
    source_lines_close(facts->lines[file->id].lines);
    facts->lines[file->id] = (struct file_lines){0};
}

void facts_close(struct facts *facts)
{
    for (uint32_t i = 0; facts->lines && i < facts->link->file_count; i++)
        source_lines_close(facts->lines[i].lines);
    facts->lines = NULL;
}

struct source_position definition_position(struct facts *facts, const struct definition *definition)
{
    const struct section *section = definition->section;
    struct source_lines *lines = file_source_lines(facts, section->file);
    struct source_position position = {0};
    /* GCC gives the prototype's line for some functions. Their first instruction knows better. */
    if (!source_lines_find_definition(lines, definition->name, &position) ||
        (definition->type == STT_FUNC && text_ends_with(position.name, ".h")))
        source_lines_find(lines, section->index, definition->offset, &position);
    return position;
}

struct source_position place_position(struct facts *facts, const struct section *section,
                                      uint32_t offset)
{
    struct source_lines *lines = file_source_lines(facts, section->file);
    struct source_position position = {0};
    if (!lines || source_lines_find(lines, section->index, offset, &position))
        return position;
    const struct definition *owner = definition_covering(facts, section, offset);
    if (owner)
        source_lines_find_definition(lines, owner->name, &position);
    return position;
}

const char *position_text(struct source_position position)
{
    return position.line ? text_format("%s:%u", text_base_name(position.name), position.line)
                         : NULL;
}
