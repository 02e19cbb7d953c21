/* Finds the branches that need a veneer, and makes room for those.
 *
 * A veneer must itself be in reach of the branch, so the code of each output section is cut into
 * stretches of about 4 MB, and each stretch gets a block of veneers behind it. A block moves the
 * code after it, which may put further branches out of reach: the search repeats until none is new.
 *
 * Try it: call a function in RAM from flash, with --explain=relocs.
 */
#include "linker/layout/parts.h"
#include "linker/model/veneer.h"

/* The shortest reach of a BL is 4 MiB. This leaves room for two thousand veneers. */
enum { USUAL_STRETCH = 4170000, BLOCK_ALIGNMENT = 8 };

static uint64_t end_of(const struct section *section)
{
    return (uint64_t)section->address + section->size;
}

static void cut_into_stretches(const struct link *link, section_vector code,
                               struct section **host_of)
{
    int64_t option = link->options.stub_group_size;
    uint64_t limit = llabs(option) == 1 ? USUAL_STRETCH : llabs(option);
    for (uint32_t first = 0, next; first < code.count; first = next) {
        next = first + 1;
        while (next < code.count && end_of(code.items[next]) - code.items[first]->address < limit)
            next++;
        struct section *host = code.items[next - 1];
        /* The code after the block can branch back to it, unless a negative size forbids that. A
         * detour must not lie in the page of its branch, so it always comes after. */
        while (option >= 0 && !fixes_cortex_a8(link) && next < code.count &&
               end_of(code.items[next]) - end_of(host) < limit)
            next++;
        for (uint32_t i = first; i < next; i++)
            host_of[code.items[i]->id] = host;
    }
}

static void choose_hosts(struct link *link)
{
    link->veneer_index = NEW(struct veneer_index);
    link->veneer_index->host_of = NEW_ARRAY(struct section *, link->section_count);
    FOR_EACH (output, link->outputs) {
        section_vector code = {0};
        FOR_EACH_STEP (step, output->body) {
            FOR_EACH (section, step->inputs) {
                if (section->flags & SHF_EXECINSTR && section->fate == FATE_LIVE)
                    VECTOR_PUSH(&code, section);
            }
        }
        cut_into_stretches(link, code, link->veneer_index->host_of);
    }
}

/* If the same rule takes unwind tables, those that were read before the host stay with it. */
static void insert_after(const struct section *host, struct section *block)
{
    section_vector *inputs = &host->rule->inputs, behind = {0};
    uint32_t end = inputs->count;
    while (inputs->items[inputs->count - 1] != host)
        inputs->count--;
    for (uint32_t i = inputs->count; i < end; i++) {
        struct section *input = inputs->items[i];
        VECTOR_PUSH(section_described(input) && input->id < host->id ? inputs : &behind, input);
    }
    VECTOR_PUSH(inputs, block);
    FOR_EACH (input, behind)
        VECTOR_PUSH(inputs, input);
}

static struct section *block_after(struct link *link, const struct section *host)
{
    void **place =
        name_table_place_bytes(&link->veneer_index->blocks_by_host, &host->id, sizeof host->id);
    if (*place)
        return *place;
    uint32_t flags = SHF_ALLOC | SHF_EXECINSTR | (host->flags & SHF_ARM_PURECODE);
    struct section *block = *place =
        link_add_section(link, link->linker_file, text_format("%s.__stub", host->name),
                         SHT_PROGBITS, flags, BLOCK_ALIGNMENT);
    block->rule = host->rule;
    block->root = ROOT_LINKER;
    output_take(host->output, block);
    host->output->traits |= section_traits(block); /* as with GNU ld, even under NOLOAD */
    block->fate = FATE_LIVE;                       /* it is about to be filled */
    insert_after(host, block);
    return block;
}

struct section *veneer_block_for(struct link *link, const struct section *caller)
{
    if (!link->veneer_index)
        choose_hosts(link);
    return block_after(link, link->veneer_index->host_of[caller->id]);
}

static void make_room(struct link *link, struct veneer *veneer)
{
    const struct veneer_type *type = veneer->key.type;
    struct section *block = veneer->section = veneer_block_for(link, veneer->caller);
    /* As with GNU ld, the veneers are packed, and the padding of each is gathered at the end. */
    veneer->offset = align_up(block->original_size, type->size % 4 ? 2 : 4);
    block->original_size = veneer->offset + type->size;
    block->size += align_up(type->size, BLOCK_ALIGNMENT);
    if (block->size < block->original_size)
        block->size = block->original_size;
    addresses_forget(block);

    VECTOR_PUSH(&link->labels, (struct label){veneer->name, block, veneer->offset, type->size,
                                              type->marks[0].kind});
    for (size_t i = 0; i < COUNT_OF(type->marks) && type->marks[i].kind; i++) {
        VECTOR_PUSH(&link->labels,
                    (struct label){NULL, block, veneer->offset + type->marks[i].offset,
                                   .kind = type->marks[i].kind});
        if (type->marks[i].kind == 'd' && veneer->caller->flags & SHF_ARM_PURECODE)
            report_warning(&link->diagnostics,
                           "%s(%s): this code is execute-only, but the only veneer that the core "
                           "can run here, %s, reads data from itself",
                           veneer->caller->file->name, veneer->caller->name, veneer->name);
    }
}

static bool needs_veneer(const struct link *link, struct hole hole)
{
    if (!section_relocation(link, hole.section, hole.relocation).type->branch)
        return false;
    struct relocation_result branch = relocation_prepare(link, hole.section, hole.relocation);
    return veneer_choose(link, hole.section, &branch).type;
}

static void provide_veneer(struct link *link, const struct section *caller, uint32_t index)
{
    struct relocation_result branch = relocation_prepare(link, caller, index);
    struct veneer_choice choice = veneer_choose(link, caller, &branch);
    if (!link->veneer_index)
        choose_hosts(link);
    struct veneer_key key = veneer_key_of(link, caller, &branch, choice.type);
    if (!key.host || name_table_find_bytes(&link->veneer_index->by_key, &key, sizeof key))
        return;
    struct veneer *veneer = NEW(struct veneer);
    const char *name = file_symbol_name(caller->file, branch.relocation.symbol);
    *veneer = (struct veneer){key, text_format("__%s%s", name, choice.name_suffix), branch.referent,
                              .caller = caller, .relocation = index};
    *name_table_place_bytes(&link->veneer_index->by_key, &veneer->key, sizeof key) = veneer;
    VECTOR_PUSH(&link->veneers, veneer);
}

bool add_veneers(struct link *link)
{
    uint32_t known = link->veneers.count;
    if (!link->processor.target->choose_veneer)
        return false;
    hole_vector branches = holes_find(link, SHF_EXECINSTR, needs_veneer);
    FOR_EACH (branch, branches)
        provide_veneer(link, branch.section, branch.relocation);
    for (uint32_t i = known; i < link->veneers.count; i++)
        make_room(link, link->veneers.items[i]);
    return link->veneers.count > known;
}
