/* __start_NAME and __stop_NAME.
 *
 * Put things from many files into a section called `commands`, and the linker gathers them into one
 * array. C code can then walk it from __start_commands to __stop_commands, with no help from the
 * script. That works for any section whose name C could spell, and only if something asks for it.
 */
#include "linker/layout/parts.h"
#include "linker/model/reach.h"

static bool is_identifier(const char *name)
{
    static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";
    return *name && !name[strspn(name, letters)];
}

void bounds_index_sections(struct link *link)
{
    FOR_EACH (symbol, link->symbols) {
        const char *name = symbol_bounded_name(symbol);
        if (name && is_identifier(name)) {
            *name_table_place(&link->bounded_sections, name) = NEW(section_vector);
            VECTOR_PUSH(&link->bounds, symbol);
        }
    }
    if (!link->bounds.count)
        return;
    FOR_EACH (file, link->files) {
        FOR_EACH (section, file->sections) {
            section_vector *namesakes =
                section->name[0] == '.' ? NULL
                                        : name_table_find(&link->bounded_sections, section->name);
            if (namesakes)
                VECTOR_PUSH(namesakes, section);
        }
    }
}

/* A PROVIDE of the name is only for the case that there is no such output section. */
static void define_bound(struct link *link, struct symbol *symbol, struct output_section *output)
{
    struct scripted *scripted = symbol_take_over(symbol);
    if (scripted->step)
        scripted->step->is_active = false;
    *scripted = (struct scripted){.output = output, .overridden = scripted->overridden};
    symbol->is_thumb = false;
    symbol->visibility = link->options.start_stop_visibility;
}

void bounds_define(struct link *link)
{
    if (link->options.relocatable)
        return;
    FOR_EACH (symbol, link->bounds) {
        const char *name = symbol_bounded_name(symbol);
        const section_vector *namesakes = name_table_find(&link->bounded_sections, name);
        FOR_EACH (section, *namesakes) {
            if (section->output && text_equal(section->output->name, name)) {
                define_bound(link, symbol, section->output);
                break;
            }
        }
    }
}

void bounds_update(struct link *link)
{
    FOR_EACH (symbol, link->bounds) {
        struct scripted *scripted = symbol->scripted;
        if (scripted && !scripted->step && text_starts_with(symbol->name, "__stop_"))
            scripted->value = scripted->output->size;
    }
}
