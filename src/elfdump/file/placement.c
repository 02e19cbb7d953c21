#include "elfdump/file/placement.h"

#include "elfdump/file/byte_index.h"
#include "elfdump/file/symbol_map.h"

enum { MOST_CANDIDATES = 4096 }; /* bytes that stand in more places than this tell nothing */

struct search {
    struct elf_file *object, *program;
    const char *source; /* the name of the object's source file; "" if it has not just one */
    bool has_placed_any;
    struct placement *placements;                /* by section index */
    relocation_vector *relocations;              /* the same */
    VECTOR(const struct placement *) unfollowed; /* placed, but their references not yet followed */
};

static uint64_t patched_size(const struct relocation *relocation)
{
    return !relocation->type ? 4 : relocation->type->field ? relocation->type->field->size : 0;
}

/* Steps through the runs of bytes that no relocation touches. */
struct runs {
    relocation_vector relocations;
    uint32_t next;
    uint64_t resume, limit;
    uint64_t start, end; /* of the current run */
};

static struct runs runs_of(const struct search *search, const struct placement *part)
{
    relocation_vector relocations = search->relocations[part->section->index];
    uint64_t stored = part->section->contents.size;
    return (struct runs){relocations, LOWER_BOUND(relocations, item, item.offset < part->start),
                         part->start, part->end < stored ? part->end : stored};
}

static bool next_run(struct runs *runs)
{
    while (runs->resume < runs->limit) {
        runs->start = runs->resume;
        runs->end = runs->resume = runs->limit;
        if (runs->next < runs->relocations.count) {
            const struct relocation *patch = &runs->relocations.items[runs->next++];
            uint64_t after = patch->offset + patched_size(patch);
            runs->end = patch->offset < runs->limit ? patch->offset : runs->limit;
            runs->resume = after > runs->start ? after : runs->start;
        }
        if (runs->start < runs->end)
            return true;
    }
    return false;
}

/* A BE8 program has the bytes of each instruction the other way round, so only a sum is alike. */
static bool bytes_agree(const struct search *search, const uint8_t *a, const uint8_t *b,
                        size_t size)
{
    const GElf_Ehdr *header = &search->program->header;
    if (header->e_machine != EM_ARM || !(header->e_flags & EF_ARM_BE8))
        return memcmp(a, b, size) == 0;
    uint32_t balance = 0;
    for (size_t i = 0; i < size; i++)
        balance += (uint32_t)(a[i] * a[i] - b[i] * b[i]);
    return !balance;
}

static bool fits(const struct search *search, const struct placement *part,
                 const struct section *output, uint64_t address)
{
    if (!output)
        return false;
    bool is_reserved = output->header.sh_type == SHT_NOBITS;
    uint64_t offset = address - output->header.sh_addr,
             room = is_reserved ? output->header.sh_size : output->contents.size;
    if (offset > room || part->end - part->start > room - offset)
        return false;
    for (struct runs runs = runs_of(search, part); !is_reserved && next_run(&runs);) {
        if (!bytes_agree(search, part->section->contents.data + runs.start,
                         output->contents.data + offset + (runs.start - part->start),
                         runs.end - runs.start))
            return false;
    }
    return true;
}

/* NULL if the section is settled, or is none that a program would hold. */
static struct placement *still_sought(const struct search *search, const struct section *section)
{
    struct placement *part = section ? &search->placements[section->index] : NULL;
    return part && part->section && part->fate < FATE_MERGED ? part : NULL;
}

static bool try_place(struct search *search, struct placement *part, const struct section *output,
                      uint64_t address, int found_by)
{
    if (!fits(search, part, output, address))
        return false;
    *part = (struct placement){part->section, part->start, part->end, FATE_PLACED,
                               NULL,          found_by,    output,    address};
    search->has_placed_any = true;
    VECTOR_PUSH(&search->unfollowed, arena_copy(part, sizeof *part));
    return true;
}

/* A patched field holds S + A, or S + A - P. With A and P known, that gives S. */
static void follow_reference(struct search *search, const struct placement *from,
                             const struct relocation *relocation)
{
    const struct symbol *symbol = relocation->symbol;
    const struct relocation_type *type = relocation->type;
    struct placement *sought =
        symbol && symbol->binding != STB_WEAK ? still_sought(search, symbol->section) : NULL;
    if (!sought || !type || !type->field || !type->field->read ||
        (type->formula != FORMULA_ABSOLUTE && type->formula != FORMULA_PC_RELATIVE) ||
        (type->field->mask != UINT32_MAX && type->branch == BRANCH_NONE))
        return;
    uint64_t place = from->address + relocation->offset - from->start,
             offset = place - from->output->header.sh_addr;
    if (offset + type->field->size > from->output->contents.size)
        return;
    uint32_t value =
        type->field->read(from->output->contents.data + offset, search->program->order);
    uint32_t start = value + (type->formula == FORMULA_PC_RELATIVE ? place : 0) -
                     relocation->addend -
                     (type->branch == BRANCH_NONE ? symbol->value : symbol_address(symbol));
    try_place(search, sought, map_section_at(search->program, start), start, FOUND_BY_REFERENCE);
}

static void follow_references(struct search *search)
{
    while (search->unfollowed.count) {
        const struct placement *from = search->unfollowed.items[--search->unfollowed.count];
        struct runs runs = runs_of(search, from);
        for (uint32_t i = runs.next;
             i < runs.relocations.count && runs.relocations.items[i].offset < from->end; i++)
            follow_reference(search, from, &runs.relocations.items[i]);
    }
}

/* A linker makes a hidden symbol local. */
static bool could_be_same(const struct symbol *ours, const struct symbol *theirs)
{
    if (theirs->binding == STB_LOCAL)
        return ours->binding == STB_LOCAL || ours->visibility != STV_DEFAULT;
    return ours->binding != STB_LOCAL;
}

static uint64_t start_by(const struct placement *part, const struct symbol *ours,
                         const struct symbol *theirs)
{
    return symbol_address(theirs) - (symbol_address(ours) - part->start);
}

static bool fits_at_symbol(const struct search *search, const struct placement *part,
                           const struct symbol *ours, const struct symbol *theirs)
{
    bool is_beaten = ours->binding == STB_WEAK && theirs->binding == STB_GLOBAL;
    return could_be_same(ours, theirs) && !is_beaten && theirs->size == ours->size &&
           fits(search, part, theirs->section, start_by(part, ours, theirs));
}

/* Two source files of one name may have equal statics, and then the name proves nothing. */
static void look_by_symbol(struct search *search, struct placement *part,
                           const struct symbol *symbol)
{
    bool is_static = symbol->binding == STB_LOCAL;
    enum fate fate =
        !is_static || map_knows_sources(search->program) ? FATE_REMOVED : FATE_NOT_FOUND;
    const struct namesake *other = is_static && search->source[0]
                                       ? map_statics(search->program, search->source, symbol->name)
                                       : map_namesakes(search->program, symbol->name);
    const struct symbol *found = NULL;
    for (; other && (is_static || !found); other = other->next) {
        const struct symbol *theirs = other->symbol;
        if (fits_at_symbol(search, part, symbol, theirs)) {
            if (found && found->value != theirs->value)
                return;
            found = theirs;
        } else if (could_be_same(symbol, theirs)) {
            fate = symbol->binding == STB_WEAK || part->section->header.sh_flags & SHF_GROUP
                       ? FATE_REPLACED
                       : FATE_DIFFERS;
        }
    }
    if (found) {
        try_place(search, part, found->section, start_by(part, symbol, found), FOUND_BY_SYMBOL);
    } else if (fate > part->fate) {
        part->fate = fate;
        part->witness = symbol;
    }
}

/* Other files may have statics of the same name, so what a global symbol has shown stands. */
static void look_by_symbols(struct search *search, bool are_local)
{
    symbol_vector symbols = file_symbols(search->object);
    for (uint32_t i = 0; i < symbols.count && file_symbols(search->program).count; i++) {
        const struct symbol *symbol = &symbols.items[i];
        struct placement *part = still_sought(search, symbol->section);
        bool is_named = symbol->name[0] && symbol->name[0] != '.' && symbol->type != STT_SECTION &&
                        symbol->type != STT_TLS && !symbol_is_mark(search->object, symbol);
        if (part && is_named && (symbol->binding == STB_LOCAL) == are_local &&
            !(are_local && part->witness && part->witness->binding != STB_LOCAL))
            look_by_symbol(search, part, symbol);
    }
    follow_references(search);
}

/* Of the part's unpatched bytes, finds the four that the program has least often. */
static struct candidates rarest_bytes(const struct search *search, const struct placement *part,
                                      uint64_t *offset)
{
    struct candidates rarest = {UINT32_MAX};
    for (struct runs runs = runs_of(search, part); next_run(&runs);) {
        for (uint64_t at = runs.start; at + INDEXED_BYTES <= runs.end; at++) {
            struct candidates these =
                candidates_for(search->program, part->section->contents.data + at);
            if (these.count < rarest.count) {
                rarest = these;
                *offset = at;
            }
        }
    }
    return rarest;
}

/* A place is believed only if there is just one. */
static void look_by_bytes(struct search *search, struct placement *part)
{
    uint64_t offset = 0, address;
    struct candidates candidates = rarest_bytes(search, part, &offset);
    if (candidates.count > MOST_CANDIDATES)
        return;
    struct placement found = {0};
    for (const struct section *output;
         (output = candidates_next(search->program, &candidates, &address));) {
        if (!fits(search, part, output, address - offset))
            continue;
        if (found.output)
            return;
        found = (struct placement){.output = output, .address = address - offset};
    }
    try_place(search, part, found.output, found.address, FOUND_BY_BYTES);
    follow_references(search);
}

static bool continues(const struct placement *before, const struct placement *part)
{
    return before->fate == part->fate && before->output == part->output &&
           (part->fate == FATE_REMOVED ||
            (part->output && before->address - before->start == part->address - part->start));
}

/* IAR's linker removes single functions from within a section, and in an object that was compiled
 * again only some functions have changed. So a section that is not there whole is looked for
 * symbol by symbol. Empty if that finds nothing either. */
static placement_vector split_section(struct search *search, const struct section *section)
{
    placement_vector parts = {0};
    label_vector labels = map_labels(search->object, section);
    bool has_found = false;
    for (uint32_t i = 0, next; i < labels.count; i = next) {
        const struct label *label = &labels.items[i];
        uint64_t size = label->symbol->size;
        next = labels_below(labels, label->address + (size && size <= UINT32_MAX ? size : 1));
        uint64_t end = next < labels.count ? labels.items[next].address : section->header.sh_size;
        struct placement part = {section, label->address,
                                 size && size < end - label->address ? label->address + size : end};
        look_by_symbol(search, &part, label->symbol);
        has_found |= part.fate == FATE_PLACED;
        if (parts.count && continues(&VECTOR_LAST(parts), &part))
            VECTOR_LAST(parts).end = part.end;
        else
            VECTOR_PUSH(&parts, part);
    }
    follow_references(search);
    return has_found ? parts : (placement_vector){0};
}

/* If the symbols show nothing of this file, equal bytes are another file's. And .ARM.extab.text.f
 * goes where .text.f goes. */
static void look_for_the_rest(struct search *search)
{
    bool may_be_there = search->has_placed_any || !file_symbols(search->program).count;
    const struct placement *code = NULL;
    FOR_EACH (section, search->object->sections) {
        struct placement *whole = still_sought(search, section);
        if (section_is_code(section) && section_takes_memory(section))
            code = &search->placements[section->index];
        if (!whole || whole->fate != FATE_NOT_FOUND)
            continue;
        if (code && code->witness && text_starts_with(section->name, ".ARM.extab") &&
            text_ends_with(section->name, code->section->name)) {
            whole->fate = code->fate;
            whole->witness = code->witness;
        } else if (may_be_there) {
            look_by_bytes(search, whole);
        }
    }
}

/* After ld -r an object names several source files, and none is its own. */
static const char *source_of(struct elf_file *object)
{
    const char *source = NULL;
    symbol_vector symbols = file_symbols(object);
    FOR_EACH (symbol, symbols) {
        if (symbol.type == STT_FILE)
            source = source ? "" : symbol.name;
    }
    return source ? source : "";
}

static struct search begin_search(struct elf_file *object, struct elf_file *program)
{
    struct search search = {object, program, source_of(object),
                            .placements = NEW_ARRAY(struct placement, object->sections.count + 1),
                            .relocations =
                                NEW_ARRAY(relocation_vector, object->sections.count + 1)};
    FOR_EACH (section, object->sections) {
        if (!section_takes_memory(section))
            continue;
        bool is_merged = section->header.sh_flags & SHF_MERGE ||
                         section->header.sh_type == SHT_ARM_EXIDX ||
                         text_equal(section->name, ".eh_frame");
        search.placements[section->index] = (struct placement){
            section, 0, section->header.sh_size, is_merged ? FATE_MERGED : FATE_NOT_FOUND};
        search.relocations[section->index] = file_relocations_in(object, section);
    }
    return search;
}

placement_vector place_sections(struct elf_file *object, struct elf_file *program)
{
    struct search search = begin_search(object, program);
    look_by_symbols(&search, false);
    look_by_symbols(&search, true);
    placement_vector *parts = NEW_ARRAY(placement_vector, object->sections.count + 1), all = {0};
    FOR_EACH (section, object->sections) {
        if (search.placements[section->index].fate == FATE_DIFFERS)
            parts[section->index] = split_section(&search, section);
    }
    look_for_the_rest(&search);
    FOR_EACH (section, object->sections) {
        FOR_EACH (part, parts[section->index])
            VECTOR_PUSH(&all, part);
        if (!parts[section->index].count && section_takes_memory(section))
            VECTOR_PUSH(&all, search.placements[section->index]);
    }
    return all;
}
