#include "elfdump/file/placement.h"

#include "elfdump/file/symbol_map.h"

enum { LEAST_TELLING_BYTES = 4 };

struct search {
    struct elf_file *object, *program;
    const char *source; /* the name of the object's source file, or NULL */
    bool keeps_statics; /* the program was not stripped of its local symbols */
    struct placement *placements;
    relocation_vector *relocations;            /* by section index */
    VECTOR(const struct section *) unfollowed; /* placed, but their references not yet followed */
};

static uint64_t patched_size(const struct relocation *relocation)
{
    return !relocation->type ? 4 : relocation->type->field ? relocation->type->field->size : 0;
}

/* Steps through the runs of bytes that no relocation touches. */
struct runs {
    relocation_vector relocations;
    uint64_t size;
    uint32_t next;
    uint64_t start, end, resume;
};

static struct runs runs_of(const struct search *search, const struct section *section)
{
    return (struct runs){search->relocations[section->index], section->contents.size};
}

static bool next_run(struct runs *runs)
{
    while (runs->resume < runs->size) {
        runs->start = runs->resume;
        runs->end = runs->resume = runs->size;
        if (runs->next < runs->relocations.count) {
            const struct relocation *patch = &runs->relocations.items[runs->next++];
            uint64_t after = patch->offset + patched_size(patch);
            runs->end = patch->offset < runs->size ? patch->offset : runs->size;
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

static bool fits(const struct search *search, const struct section *section,
                 const struct section *output, uint64_t address)
{
    uint64_t offset = output ? address - output->header.sh_addr : 0;
    if (!output || offset > output->header.sh_size ||
        section->header.sh_size > output->header.sh_size - offset)
        return false;
    if (output->header.sh_type == SHT_NOBITS)
        return true;
    if (offset + section->header.sh_size > output->contents.size)
        return false;
    for (struct runs runs = runs_of(search, section); next_run(&runs);) {
        if (!bytes_agree(search, section->contents.data + runs.start,
                         output->contents.data + offset + runs.start, runs.end - runs.start))
            return false;
    }
    return true;
}

static bool is_open(const struct search *search, const struct section *section)
{
    return section && section_takes_memory(section) &&
           search->placements[section->index].fate < FATE_MERGED;
}

static bool try_place(struct search *search, const struct section *section,
                      const struct section *output, uint64_t address, const char *found_by)
{
    if (!fits(search, section, output, address))
        return false;
    search->placements[section->index] =
        (struct placement){FATE_PLACED, NULL, found_by, output, address};
    VECTOR_PUSH(&search->unfollowed, section);
    return true;
}

/* A patched field holds S + A, or S + A - P. With A and P known, that gives S. */
static void follow_reference(struct search *search, const struct section *from,
                             const struct relocation *relocation)
{
    const struct placement *placement = &search->placements[from->index];
    const struct symbol *symbol = relocation->symbol;
    const struct relocation_type *type = relocation->type;
    if (!symbol || !is_open(search, symbol->section) || symbol->binding == STB_WEAK || !type ||
        !type->field || !type->field->read ||
        (type->formula != FORMULA_ABSOLUTE && type->formula != FORMULA_PC_RELATIVE) ||
        (type->field->mask != UINT32_MAX && type->branch == BRANCH_NONE))
        return;
    uint64_t place = placement->address + relocation->offset,
             offset = place - placement->output->header.sh_addr;
    if (offset + type->field->size > placement->output->contents.size)
        return;
    uint32_t value =
        type->field->read(placement->output->contents.data + offset, search->program->order);
    uint32_t start = value + (type->formula == FORMULA_PC_RELATIVE ? place : 0) -
                     relocation->addend -
                     (type->branch == BRANCH_NONE ? symbol->value : symbol_address(symbol));
    try_place(search, symbol->section, map_section_at(search->program, start), start, "reference");
}

static void follow_references(struct search *search)
{
    while (search->unfollowed.count) {
        const struct section *section = search->unfollowed.items[--search->unfollowed.count];
        FOR_EACH (relocation, search->relocations[section->index])
            follow_reference(search, section, &relocation);
    }
}

static bool could_be_same(const struct search *search, const struct symbol *ours,
                          const struct namesake *theirs)
{
    if (ours->binding != STB_LOCAL) /* a linker makes a hidden symbol local */
        return theirs->symbol->binding != STB_LOCAL || ours->visibility != STV_DEFAULT;
    return theirs->symbol->binding == STB_LOCAL &&
           (!search->source || !search->source[0] || !theirs->source ||
            text_equal(search->source, theirs->source));
}

static void look_by_symbol(struct search *search, const struct symbol *symbol)
{
    enum fate fate =
        symbol->binding != STB_LOCAL || search->keeps_statics ? FATE_REMOVED : FATE_NOT_FOUND;
    for (const struct namesake *other = map_namesakes(search->program, symbol->name); other;
         other = other->next) {
        const struct symbol *theirs = other->symbol;
        if (!could_be_same(search, symbol, other))
            continue;
        bool is_beaten = symbol->binding == STB_WEAK && theirs->binding == STB_GLOBAL;
        if (!is_beaten && theirs->size == symbol->size &&
            try_place(search, symbol->section, theirs->section,
                      symbol_address(theirs) - symbol_address(symbol), "symbol"))
            return;
        fate = symbol->binding == STB_WEAK || symbol->section->header.sh_flags & SHF_GROUP
                   ? FATE_REPLACED
                   : FATE_DIFFERS;
    }
    struct placement *placement = &search->placements[symbol->section->index];
    if (fate > placement->fate)
        *placement = (struct placement){fate, symbol};
}

static void look_by_symbols(struct search *search, bool are_local)
{
    symbol_vector symbols = file_symbols(search->object);
    for (uint32_t i = 0; i < symbols.count && file_symbols(search->program).count; i++) {
        const struct symbol *symbol = &symbols.items[i];
        bool is_named = symbol->name[0] && symbol->name[0] != '.' && symbol->type != STT_SECTION &&
                        symbol->type != STT_TLS && !symbol_is_mark(search->object, symbol);
        if (is_named && (symbol->binding == STB_LOCAL) == are_local &&
            is_open(search, symbol->section))
            look_by_symbol(search, symbol);
    }
    follow_references(search);
}

/* Searches for the longest run, and believes the result only if there is just one. */
static void look_by_bytes(struct search *search, const struct section *section)
{
    struct runs longest = {0};
    for (struct runs runs = runs_of(search, section); next_run(&runs);) {
        if (runs.end - runs.start > longest.end - longest.start)
            longest = runs;
    }
    size_t length = longest.end - longest.start;
    if (length < LEAST_TELLING_BYTES)
        return;
    struct placement found = {0};
    FOR_EACH (output, search->program->sections) {
        if (!section_takes_memory(output) || !output->contents.size)
            continue;
        const uint8_t *start = output->contents.data, *end = start + output->contents.size;
        for (const uint8_t *at = start;
             (at = memmem(at, end - at, section->contents.data + longest.start, length)); at++) {
            uint64_t address = output->header.sh_addr + (at - start) - longest.start;
            if (!fits(search, section, output, address))
                continue;
            if (found.output)
                return;
            found = (struct placement){.output = output, .address = address};
        }
    }
    try_place(search, section, found.output, found.address, "bytes");
    follow_references(search);
}

const struct placement *place_sections(struct elf_file *object, struct elf_file *program)
{
    struct search search = {
        object, program, .placements = NEW_ARRAY(struct placement, object->sections.count + 1),
        .relocations = NEW_ARRAY(relocation_vector, object->sections.count + 1)};
    symbol_vector symbols = file_symbols(object);
    FOR_EACH (symbol, symbols) {
        if (symbol.type == STT_FILE) /* after ld -r there are several, and none is the object's */
            search.source = search.source ? "" : symbol.name;
    }
    symbols = file_symbols(program);
    FOR_EACH (symbol, symbols)
        search.keeps_statics |= symbol.type == STT_FILE;
    FOR_EACH (section, object->sections) {
        if (section_takes_memory(section))
            search.relocations[section->index] = file_relocations_in(object, section);
        if (section->header.sh_flags & SHF_MERGE || section->header.sh_type == SHT_ARM_EXIDX ||
            text_equal(section->name, ".eh_frame"))
            search.placements[section->index].fate = FATE_MERGED;
    }
    look_by_symbols(&search, false);
    look_by_symbols(&search, true);
    FOR_EACH (section, object->sections) {
        if (is_open(&search, section) && search.placements[section->index].fate == FATE_NOT_FOUND)
            look_by_bytes(&search, section);
    }
    return search.placements;
}
