/* The body of the map: each step of the plan, with the sections and symbols that it placed. */
#include "linker/model/expression.h"
#include "linker/report/parts.h"
#include "script_parser/gnu/vocabulary.h"

struct listed_symbol {
    uint32_t address;
    const struct symbol *symbol;
};

struct map {
    const struct link *link;
    FILE *out;
    /* The symbols of the section with id N are those from first_symbol[N] up to that of N + 1. */
    struct listed_symbol *symbols;
    uint32_t *first_symbol;
};

static bool is_listed(const struct symbol *symbol)
{
    return symbol->section && symbol_is_in_program(symbol);
}

/* A counting sort: count each section's symbols, add the counts up, and fill from the back. */
static void group_symbols(struct map *map)
{
    const struct link *link = map->link;
    uint32_t *first = map->first_symbol = NEW_ARRAY(uint32_t, link->section_count + 1);
    FOR_EACH (symbol, link->symbols) {
        if (is_listed(symbol))
            first[symbol->section->id]++;
    }
    for (uint32_t id = 0; id < link->section_count; id++)
        first[id + 1] += first[id];
    map->symbols = NEW_ARRAY(struct listed_symbol, first[link->section_count]);
    FOR_EACH (symbol, link->symbols) {
        if (is_listed(symbol))
            map->symbols[--first[symbol->section->id]] =
                (struct listed_symbol){symbol_address(symbol), symbol};
    }
}

static int compare_symbols(const void *left, const void *right)
{
    const struct listed_symbol *a = left, *b = right;
    return a->address != b->address ? COMPARE(a->address, b->address)
                                    : COMPARE(a->symbol->id, b->symbol->id);
}

static void put_value(FILE *out, uint32_t value)
{
    map_put_numbers(out, 0, &value, NULL);
}

static void write_symbols(const struct map *map, const struct section *section)
{
    uint32_t first = map->first_symbol[section->id], end = map->first_symbol[section->id + 1];
    if (end - first > 1)
        qsort(map->symbols + first, end - first, sizeof *map->symbols, compare_symbols);
    for (uint32_t i = first; i < end; i++) {
        put_value(map->out, map->symbols[i].address);
        map_put_name(map->out, symbol_display_name(map->link, map->symbols[i].symbol->name));
        put_char(map->out, '\n');
    }
}

static void put_pattern(FILE *out, struct bytes pattern)
{
    for (size_t i = 0; i < pattern.size; i++)
        put_hex(out, pattern.data[i], 2);
    put_char(out, '\n');
}

static void write_fill(FILE *out, const struct step *step, uint64_t from, uint64_t to)
{
    if (to <= from)
        return;
    map_put_row(out, 1, "*fill*", from, to - from);
    put_char(out, ' ');
    put_pattern(out, step->fill);
}

static void write_inputs(const struct map *map, const struct step *step)
{
    FILE *out = map->out;
    if (step->statement)
        map_put_rule(out, &step->statement->rule);
    uint64_t dot = step->dot_before;
    FOR_EACH (section, step->inputs) {
        bool is_linkers = section->file->kind == FILE_LINKER;
        if (is_linkers && !section->size)
            continue;
        write_fill(out, step, dot, section->address);
        map_put_section(out, section, section->address);
        if (section->size != section->original_size && !is_linkers) {
            map_put_numbers(out, 0, NULL, &section->original_size);
            put_text(out, " (size before relaxing)\n");
        }
        write_symbols(map, section);
        dot = (uint64_t)section->address + section->size;
    }
}

static void write_assignment(const struct map *map, const struct step *step)
{
    FILE *out = map->out;
    const struct assignment *assignment = &step->statement->assignment;
    if (assignment->provide && !step->is_active)
        fprintf(out, "%26s%16s", "[!provide]", "");
    else
        put_value(out, step->value);
    put_text(out, assignment->provide ? "        PROVIDE (" : "        ");
    map_put_name(out, assignment->name ? assignment->name : ".");
    put_text(out, " = ");
    map_put_expression(map->link, out, assignment->value);
    put_text(out, assignment->provide ? ")\n" : "\n");
    if (step->output)
        write_fill(out, step, step->dot_before, step->dot_after);
}

static void write_assertion(const struct map *map, const struct step *step)
{
    const struct expression *assertion = step->statement->assertion;
    put_value(map->out, map_evaluate(map->link, assertion, step->dot_before));
    put_spaces(map->out, 8);
    map_put_expression(map->link, map->out, assertion);
    put_char(map->out, '\n');
}

static void write_data(const struct map *map, const struct step *step)
{
    FILE *out = map->out;
    const struct data_item *data = &step->statement->data;
    map_put_row(out, 0, "", step->dot_before, data->size);
    fprintf(out, " %s 0x",
            keyword_for(gnu_data_sizes, data->size | (data->is_signed ? GNU_SIGNED_DATA : 0)));
    put_hex(out, step->value, 1);
    if (!expression_is_constant(data->value)) {
        put_char(out, ' ');
        map_put_expression(map->link, out, data->value);
    }
    put_char(out, '\n');
}

static void write_heading(FILE *out, const struct output_section *output)
{
    put_char(out, '\n');
    if (!output->exists || output->is_discard) {
        map_put_name(out, output->name);
    } else {
        map_put_row(out, 0, output->name, output->address, output->size);
        if (output->load_address != output->address)
            fprintf(out, " load address 0x%08x", (uint32_t)output->load_address);
    }
    put_char(out, '\n');
}

static void write_step(const struct map *map, const struct step *step)
{
    switch (step->kind) {
    case STEP_OUTPUT:
        if (step->output->is_ruled_out || (!step->statement && step->output->is_dropped))
            break;
        write_heading(map->out, step->output);
        FOR_EACH_STEP (inner, step->output->body)
            write_step(map, inner);
        break;
    case STEP_INPUTS: write_inputs(map, step); break;
    case STEP_ASSIGNMENT: write_assignment(map, step); break;
    case STEP_DATA: write_data(map, step); break;
    case STEP_ASSERT: write_assertion(map, step); break;
    case STEP_FILL:
        put_text(map->out, " FILL mask 0x");
        put_pattern(map->out, step->fill);
        break;
    case STEP_INSERT: break;
    }
}

/* A group is logged again whenever an outer one is searched again, but then nothing is opened. */
static void write_loads(const struct link *link, FILE *out)
{
    uint32_t depth = 0, shown_depth = 0;
    FOR_EACH (event, link->events) {
        if (event.kind == EVENT_GROUP && event.number == 1) {
            depth++;
        } else if (event.kind == EVENT_GROUP_END && depth) {
            for (depth--; shown_depth > depth; shown_depth--)
                put_text(out, "END GROUP\n");
        } else if (event.kind == EVENT_OPEN) {
            for (; shown_depth < depth; shown_depth++)
                put_text(out, "START GROUP\n");
            put_text(out, "LOAD ");
            map_put_name(out, event.text);
            put_char(out, '\n');
        }
    }
}

static bool script_precedes_inputs(const struct link *link)
{
    FOR_EACH (argument, link->options.arguments) {
        if (argument.kind != ARGUMENT_DEFINITION)
            return argument.kind == ARGUMENT_SCRIPT;
    }
    return false;
}

static void write_output_line(const struct link *link, FILE *out)
{
    const char *format = link->options.output_format;
    fprintf(out, "OUTPUT(%s %s)\n", text_printable(link->options.output),
            format ? text_printable(format)
                   : link->processor.target->formats[link->processor.order == ORDER_BIG]);
    if (link->processor.target->choose_veneer)
        put_text(out, "LOAD linker stubs\n");
}

/* The OUTPUT line stands where the script ends: only orphans that take no memory follow it. */
static const struct step *end_of_script(const struct link *link)
{
    const struct step *end = link->plan.first;
    FOR_EACH_STEP (step, link->plan) {
        if (step->statement || output_has(step->output, TRAIT_ALLOCATED))
            end = step->next;
    }
    return end;
}

void map_write_layout(const struct link *link, FILE *out)
{
    put_text(out, "\nLinker script and memory map\n\n");
    bool loads_last = link->stage >= STAGE_LAID_OUT && script_precedes_inputs(link);
    if (!loads_last)
        write_loads(link, out);
    if (link->stage < STAGE_LAID_OUT)
        return;

    struct map map = {link, out};
    group_symbols(&map);
    const struct step *step = link->plan.first;
    for (const struct step *end = end_of_script(link); step != end; step = step->next)
        write_step(&map, step);
    if (loads_last)
        write_loads(link, out);
    write_output_line(link, out);
    for (; step; step = step->next)
        write_step(&map, step);
}
