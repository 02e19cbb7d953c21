#include "linker/facts/memory.h"

#include "script_parser/print.h"

const char *const use_names[USE_COUNT + 1] = {"code", "constants", "data",    "zeroed", "stack",
                                              "heap", "reserved",  "padding", "gaps"};

/* ELF has no flag for a stack or a heap. Only a name gives one away. */
static enum use use_by_name(const char *name, enum use otherwise)
{
    bool is_stack = strcasestr(name, "stack"), is_heap = strcasestr(name, "heap");
    return is_stack == is_heap ? otherwise : is_stack ? USE_STACK : USE_HEAP;
}

static bool runs_in_read_only_region(const struct output_section *output)
{
    const struct region *region = output->region;
    unsigned attributes = region && region->statement ? region->statement->region.attributes : 0;
    return attributes && !(attributes & REGION_WRITABLE);
}

/* Some chips show their flash at two addresses, so code may run at the other one uncopied. */
bool output_is_made_at_start(const struct output_section *output)
{
    return !output_has(output, TRAIT_LOADED) ||
           (output_is_copied(output) &&
            !(output_has(output, TRAIT_READ_ONLY) && runs_in_read_only_region(output)));
}

/* Tables of constructors are marked writable, and so is a vector table that lacks `const`. */
static bool stays_constant(const struct section *section)
{
    return !output_is_copied(section->output) &&
           (section->type == SHT_INIT_ARRAY || section->type == SHT_FINI_ARRAY ||
            section->type == SHT_PREINIT_ARRAY || runs_in_read_only_region(section->output));
}

enum use section_use(const struct section *section)
{
    bool is_loaded = output_has(section->output, TRAIT_LOADED);
    if (is_loaded && section->flags & SHF_EXECINSTR)
        return USE_CODE;
    enum use use = !is_loaded                                               ? USE_ZEROED
                   : section->flags & SHF_WRITE && !stays_constant(section) ? USE_DATA
                                                                            : USE_CONSTANTS;
    /* .bss.stack_depth is a variable. A start-up file's .stack is the stack. */
    bool is_ordinary = text_starts_with(section->name, ".bss") ||
                       text_starts_with(section->name, ".data") ||
                       text_starts_with(section->name, ".rodata") || use == USE_CONSTANTS;
    return is_ordinary && is_loaded ? use
           : is_ordinary            ? use_by_name(section->output->name, use)
                                    : use_by_name(section->name, use);
}

static struct footprint footprint_of(const struct output_section *output, enum use use,
                                     uint64_t size)
{
    bool is_loaded = output_has(output, TRAIT_LOADED);
    bool is_in_ram = output_is_made_at_start(output) || (use >= USE_DATA && use <= USE_HEAP);
    return (struct footprint){is_loaded ? size : 0, is_in_ram ? size : 0};
}

struct footprint section_footprint(const struct section *section)
{
    if (!section->output || !output_takes_room(section->output))
        return (struct footprint){0};
    return footprint_of(section->output, section_use(section), section->size);
}

/* What the room is for that an assignment to dot leaves. */
static enum use use_of_move(const struct step *step)
{
    const struct expression *value = step->statement->assignment.value;
    bool only_aligns =
        value->kind == EXPRESSION_ALIGN_DOT ||
        (value->kind == EXPRESSION_ALIGN && value->operands[0]->kind == EXPRESSION_DOT);
    if (only_aligns)
        return USE_PADDING;
    return use_by_name(expression_text(value), use_by_name(step->output->name, USE_RESERVED));
}

void step_visit_stretches(const struct step *step, stretch_visitor *visit, void *context)
{
    uint64_t dot = step->dot_before;
    FOR_EACH (section, step->inputs) {
        uint32_t padding = section->address - (uint32_t)dot;
        if (padding)
            visit(context, &(struct stretch){USE_PADDING, dot, padding, step, NULL, section});
        dot += padding;
        if (section->size)
            visit(context,
                  &(struct stretch){section_use(section), dot, section->size, step, section});
        dot += section->size;
    }
    if (step->dot_after <= dot)
        return;
    enum use use = step->kind == STEP_ASSIGNMENT            ? use_of_move(step)
                   : step->kind != STEP_DATA                ? USE_PADDING
                   : output_has(step->output, TRAIT_LOADED) ? USE_CONSTANTS
                                                            : USE_RESERVED;
    visit(context, &(struct stretch){use, dot, step->dot_after - dot, step});
}

void output_visit_stretches(const struct output_section *output, stretch_visitor *visit,
                            void *context)
{
    FOR_EACH_STEP (step, output->body)
        step_visit_stretches(step, visit, context);
}

const struct region *output_run_region(const struct link *link, const struct output_section *output)
{
    const struct region *region = output->region;
    bool is_inside = region && region->statement && output->address >= region->origin &&
                     (output->address_reason == ADDRESS_IN_REGION ||
                      output->address - region->origin <= region->length);
    return is_inside ? region : region_at(link, output->address);
}

const struct region *output_load_region(const struct link *link,
                                        const struct output_section *output)
{
    if (!output_is_copied(output))
        return output_run_region(link, output);
    bool is_named = output->load_reason == LOAD_IN_REGION && output->load_region->statement;
    return is_named ? output->load_region : region_at(link, output->load_address);
}

struct tally {
    struct memory_use *memory;
    struct module_use of_output;
};

static void add_bytes(struct module_use *module, enum use use, uint64_t size, struct footprint room)
{
    module->bytes[use] += size;
    module->footprint.flash += room.flash;
    module->footprint.ram += room.ram;
}

static void count_stretch(void *context, const struct stretch *stretch)
{
    struct tally *tally = context;
    struct memory_use *memory = tally->memory;
    struct footprint room = footprint_of(stretch->step->output, stretch->use, stretch->size);
    add_bytes(stretch->section ? &memory->files[stretch->section->file->id] : &memory->script,
              stretch->use, stretch->size, room);
    add_bytes(&memory->total, stretch->use, stretch->size, room);
    add_bytes(&tally->of_output, stretch->use, stretch->size, room);
}

static void move_in(struct memory_use *memory, const struct region *region, const char *stand_in,
                    struct tenant tenant, const struct module_use *contents)
{
    const char *name = region ? region->name : stand_in;
    uint32_t at = 0;
    while (at < memory->regions.count && (memory->regions.items[at].region != region ||
                                          !text_equal(memory->regions.items[at].name, name)))
        at++;
    if (at == memory->regions.count)
        VECTOR_PUSH(&memory->regions, (struct region_use){name});
    struct region_use *use = &memory->regions.items[at];
    VECTOR_PUSH(&use->tenants, tenant);
    for (int i = 0; i < USE_COUNT; i++)
        use->bytes[i] += contents->bytes[i];
}

static void count_output(const struct link *link, struct memory_use *memory,
                         const struct output_section *output)
{
    struct tally tally = {memory};
    output_visit_stretches(output, count_stretch, &tally);
    const struct region *region = output_run_region(link, output);
    bool is_in_ram = tally.of_output.footprint.ram;
    move_in(memory, region, is_in_ram ? "RAM" : "flash", (struct tenant){output, output->address},
            &tally.of_output);
    if (output_is_copied(output) || (!region && is_in_ram && output_has(output, TRAIT_LOADED)))
        move_in(memory, output_is_copied(output) ? output_load_region(link, output) : NULL, "flash",
                (struct tenant){output, output->load_address, true}, &tally.of_output);
}

static int compare_tenants(const void *left, const void *right)
{
    const struct tenant *a = left, *b = right;
    return a->address != b->address ? COMPARE(a->address, b->address)
                                    : COMPARE(a->output->load_address, b->output->load_address);
}

static void count_between_tenants(struct region_use *use)
{
    VECTOR_SORT(&use->tenants, compare_tenants);
    uint64_t end = use->region ? use->region->origin : 0;
    FOR_EACH (tenant, use->tenants) {
        uint64_t size = tenant.output->size, last = tenant.address + size;
        if (!use->region) {
            use->used += size;
            continue;
        }
        if (tenant.address >= end)
            use->bytes[tenant.address - end < tenant.output->alignment ? USE_PADDING : USE_GAP] +=
                tenant.address - end;
        else
            use->shared += (last < end ? last : end) - tenant.address;
        end = last > end ? last : end;
        use->used = end - use->region->origin;
    }
}

static void add_module(struct module_use *sum, const struct module_use *part)
{
    for (int i = 0; i < USE_COUNT; i++)
        sum->bytes[i] += part->bytes[i];
    sum->footprint.flash += part->footprint.flash;
    sum->footprint.ram += part->footprint.ram;
}

static void gather_modules(const struct link *link, struct memory_use *memory)
{
    struct name_table seen_libraries = {0};
    FOR_EACH (file, link->files) {
        struct module_use module = memory->files[file->id];
        if (file->library) {
            void **seen = name_table_place(&seen_libraries, file->library->archive.path);
            if (*seen)
                continue;
            *seen = file;
            module = (struct module_use){.library = file->library};
            FOR_EACH (member, file->library->members)
                add_module(&module, &memory->files[member->id]);
        }
        if (module.footprint.flash || module.footprint.ram)
            VECTOR_PUSH(&memory->modules, module);
    }
}

struct memory_use memory_use_of(const struct link *link)
{
    struct memory_use memory = {.files = NEW_ARRAY(struct module_use, link->file_count)};
    FOR_EACH (file, link->files)
        memory.files[file->id] = (struct module_use){file, file->library};
    if (link->stage < STAGE_LAID_OUT)
        return memory;
    FOR_EACH (region, link->regions) {
        if (region->statement)
            VECTOR_PUSH(&memory.regions, (struct region_use){region->name, region});
    }
    FOR_EACH (output, link->outputs) {
        if (output_takes_room(output) && output->size)
            count_output(link, &memory, output);
    }
    for (uint32_t i = 0; i < memory.regions.count; i++)
        count_between_tenants(&memory.regions.items[i]);
    gather_modules(link, &memory);
    return memory;
}
