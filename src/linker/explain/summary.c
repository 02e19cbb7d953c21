/* --summary: what fills each memory region, and how much each object and library takes. */
#include "linker/explain/stories.h"

enum { BAR_WIDTH = 40, NUMBER_WIDTH = 10, WIDEST_NAME = 40, LARGEST_SHOWN = 5, MOST_LARGEST = 16 };

/* A function, a variable, a section without names, or reserved room. */
struct item {
    uint64_t size;
    const struct definition *definition;
    struct stretch stretch;
};

struct ranking {
    struct facts *facts;
    struct item items[MOST_LARGEST + 1]; /* the largest first */
    uint32_t count, most;
};

static bool would_rank(const struct ranking *ranking, uint64_t size)
{
    return size &&
           (ranking->count < ranking->most || size > ranking->items[ranking->most - 1].size);
}

static void rank(struct ranking *ranking, struct item item)
{
    if (!would_rank(ranking, item.size))
        return;
    uint32_t at = ranking->count;
    for (; at && ranking->items[at - 1].size < item.size; at--)
        ranking->items[at] = ranking->items[at - 1];
    ranking->items[at] = item;
    ranking->count += ranking->count < ranking->most;
}

static void rank_stretch(void *context, const struct stretch *stretch)
{
    struct ranking *ranking = context;
    if (stretch->use == USE_PADDING || !would_rank(ranking, stretch->size))
        return;
    struct definitions all = {0};
    if (stretch->section && !stretch->section->merged)
        all = section_definitions(ranking->facts, stretch->section);
    uint64_t end = 0; /* of the last one ranked, so that a second name for it is passed over */
    for (uint32_t i = 0; i < all.count; i++) {
        const struct definition *definition = &all.items[i];
        if (!definition->size || definition->offset < end)
            continue;
        rank(ranking, (struct item){definition->size, definition, *stretch});
        end = (uint64_t)definition->offset + definition->size;
    }
    if (!end)
        rank(ranking, (struct item){stretch->size, NULL, *stretch});
}

static const char *item_name(struct printer *printer, const struct item *item)
{
    const struct stretch *stretch = &item->stretch;
    return item->definition   ? name_text(printer, item->definition->name)
           : stretch->section ? stretch->section->name
                              : stretch->step->output->name;
}

static void print_largest(struct printer *printer, const struct region_use *region, uint32_t most)
{
    struct ranking ranking = {printer->facts, .most = most < MOST_LARGEST ? most : MOST_LARGEST};
    FOR_EACH (tenant, region->tenants)
        output_visit_stretches(tenant.output, rank_stretch, &ranking);
    int width = 0;
    for (uint32_t i = 0; i < ranking.count; i++)
        width = widened(width, item_name(printer, &ranking.items[i]), WIDEST_NAME);
    for (uint32_t i = 0; i < ranking.count; i++) {
        const struct stretch *stretch = &ranking.items[i].stretch;
        put_label(printer, i ? "" : "largest");
        put_number(printer, ranking.items[i].size, 9);
        put_spaces(printer->out, 2);
        put_cell(printer, STYLE_PLAIN, use_names[stretch->use], 11);
        put_cell(printer, STYLE_PLAIN, item_name(printer, &ranking.items[i]), width);
        put_spaces(printer->out, 2);
        put_cell(printer, STYLE_PLAIN,
                 stretch->section ? file_text(printer, stretch->section->file)
                                  : line_text(stretch->step->statement->span),
                 0);
        put_char(printer->out, '\n');
    }
}

/* A stack at the end of RAM makes all of it "used", so the gaps have a sign of their own. */
static void put_bar(struct printer *printer, uint64_t used, uint64_t gaps, uint64_t length)
{
    char bar[BAR_WIDTH + 1] = {0};
    uint64_t filled = used >= length ? BAR_WIDTH : used * BAR_WIDTH / length;
    memset(bar, '#', filled || !used ? filled : 1);
    uint64_t hollow = gaps < used ? filled * gaps / used : 0;
    memset(bar + filled - hollow, '.', hollow);
    put_char(printer->out, '[');
    put_cell(printer, used > length ? STYLE_BAD : STYLE_LABEL, bar, 0);
    for (size_t i = strlen(bar); i < BAR_WIDTH; i++)
        put_char(printer->out, '-');
    put_text(printer->out, "]  ");
}

static void put_fullness(struct printer *printer, const struct region_use *use)
{
    if (!use->region) {
        put_line(printer, "%s, in no region that MEMORY declares", counted(use->used, "byte"));
        return;
    }
    uint64_t length = use->region->length;
    put_bar(printer, use->used, use->bytes[USE_GAP], length);
    fprintf(printer->out, "%s of %s (%.1f%%), ", text_grouped(use->used), text_grouped(length),
            length ? 100.0 * (double)use->used / (double)length : 0.0);
    if (use->used > length)
        put_cell(printer, STYLE_BAD, text_format("%s too many", text_grouped(use->used - length)),
                 0);
    else
        fprintf(printer->out, "%s free", text_grouped(length - use->used));
    if (use->bytes[USE_GAP])
        fprintf(printer->out, ", %s in gaps", text_grouped(use->bytes[USE_GAP]));
    put_char(printer->out, '\n');
}

void print_region(struct printer *printer, const struct region_use *region, uint32_t most)
{
    printer->indent = 2;
    printer->label_width = 10;
    put_cell(printer, STYLE_STRONG, region->name, printer->label_width);
    put_spaces(printer->out, 2);
    put_fullness(printer, region);
    struct list sum = {printer, "holds"};
    for (int use = 0; use < USE_COUNT; use++) {
        if (region->bytes[use])
            list_add(&sum, text_format("%s%s %s", sum.count ? "+  " : "",
                                       text_grouped(region->bytes[use]), use_names[use]));
    }
    if (region->shared)
        list_add(&sum, text_format("-  %s that overlap", text_grouped(region->shared)));
    list_end(&sum);
    print_largest(printer, region, most);
}

struct row {
    const char *name;
    struct module_use use;
    uint32_t position;
};

typedef VECTOR(struct row) row_vector;

static int compare_rows(const void *left, const void *right)
{
    const struct row *a = left, *b = right;
    uint64_t first = a->use.footprint.flash + a->use.footprint.ram,
             second = b->use.footprint.flash + b->use.footprint.ram;
    return first != second ? COMPARE(second, first) : COMPARE(a->position, b->position);
}

static void put_figures(struct printer *printer, const char *name, int width,
                        const struct module_use *use)
{
    const uint64_t *bytes = use->bytes;
    const uint64_t figures[] = {bytes[USE_CODE],
                                bytes[USE_CONSTANTS],
                                bytes[USE_DATA],
                                bytes[USE_ZEROED],
                                bytes[USE_STACK] + bytes[USE_HEAP] + bytes[USE_RESERVED] +
                                    bytes[USE_PADDING],
                                use->footprint.flash,
                                use->footprint.ram};
    int excess = put_cell(printer, STYLE_PLAIN, name, width) - width;
    if (excess) { /* a name too long for its column gets a line of its own */
        put_char(printer->out, '\n');
        put_spaces(printer->out, width);
    }
    for (size_t i = 0; i < COUNT_OF(figures); i++) {
        put_char(printer->out, ' ');
        if (figures[i])
            put_number(printer, figures[i], NUMBER_WIDTH - 1);
        else
            fprintf(printer->out, "%*s", NUMBER_WIDTH - 1, "-");
    }
    put_char(printer->out, '\n');
}

static row_vector member_rows(struct printer *printer, const struct memory_use *memory,
                              const struct library *library)
{
    row_vector rows = {0};
    if (!library || (library_is_toolchains(library) && !printer->link->options.explain_libraries))
        return rows;
    FOR_EACH (member, library->members) {
        const struct module_use *use = &memory->files[member->id];
        if (use->footprint.flash || use->footprint.ram)
            VECTOR_PUSH(&rows, (struct row){text_format("  %s", text_base_name(member->path)), *use,
                                            member_index});
    }
    VECTOR_SORT(&rows, compare_rows);
    return rows;
}

/* What lies between the output sections belongs to no module, and makes the total the regions'. */
static void add_room_between(struct memory_use *memory)
{
    FOR_EACH (region, memory->regions) {
        uint64_t between = region.used + region.shared;
        bool is_ram = false;
        FOR_EACH (tenant, region.tenants) {
            between -= tenant.output->size;
            is_ram |= !tenant.is_load_copy && output_is_made_at_start(tenant.output);
        }
        struct module_use *rows[] = {&memory->script, &memory->total};
        for (size_t i = 0; i < COUNT_OF(rows); i++) {
            rows[i]->bytes[USE_PADDING] += between;
            *(is_ram ? &rows[i]->footprint.ram : &rows[i]->footprint.flash) += between;
        }
    }
}

static void print_modules(struct printer *printer, const struct memory_use *memory)
{
    static const char *const titles[] = {"code",  "constants", "data", "zeroed",
                                         "other", "flash",     "RAM"};
    row_vector modules = {0}, rows = {0};
    FOR_EACH (module, memory->modules)
        VECTOR_PUSH(&modules, (struct row){module.file ? file_text(printer, module.file)
                                                       : library_label(module.library),
                                           module, module_index});
    VECTOR_SORT(&modules, compare_rows);
    FOR_EACH (module, modules) {
        row_vector members = member_rows(printer, memory, module.use.library);
        VECTOR_PUSH(&rows, module);
        FOR_EACH (member, members)
            VECTOR_PUSH(&rows, member);
    }
    VECTOR_PUSH(&rows, (struct row){"the script", memory->script});
    VECTOR_PUSH(&rows, (struct row){"total", memory->total});
    int width = 0;
    FOR_EACH (row, rows)
        width = widened(width, row.name, WIDEST_NAME);
    put_char(printer->out, '\n');
    put_cell(printer, STYLE_STRONG, "module", width);
    for (size_t i = 0; i < COUNT_OF(titles); i++)
        put_cell(printer, STYLE_STRONG, text_format("%*s", NUMBER_WIDTH, titles[i]), 0);
    put_char(printer->out, '\n');
    FOR_EACH (row, rows)
        put_figures(printer, row.name, width, &row.use);
    put_line(printer, "Data counts in flash, for its first values, and in RAM. Other is stack, "
                      "heap, padding and gaps.");
}

void print_summary(struct printer *printer)
{
    put_heading(printer, "Memory, in bytes");
    if (!require_stage(printer, STAGE_LAID_OUT))
        return;
    struct memory_use memory = memory_use_of(printer->link);
    bool wants_gap = true;
    FOR_EACH (region, memory.regions) {
        if (!region.used && region.region && !region.region->length)
            continue; /* a script for many chips declares regions that this one lacks */
        if (wants_gap || region.used)
            put_char(printer->out, '\n');
        print_region(printer, &region, LARGEST_SHOWN);
        wants_gap = region.used;
    }
    add_room_between(&memory);
    print_modules(printer, &memory);
}
