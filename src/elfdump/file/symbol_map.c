#include "elfdump/file/symbol_map.h"

#include <inttypes.h>

struct symbol_map {
    label_vector *labels; /* by section index; under 0 stand the boundaries */
    label_vector *marks;
    VECTOR(const struct section *) by_address;

    /* Filled on first use. */
    bool has_names, has_sources;
    struct name_table by_name;   /* of struct namesake */
    struct name_table by_source; /* for each source file, such a table of its static symbols */
};

/* Default_Handler names its address better than a weak alias does, or a linker script's label. */
static int merit_of(const struct symbol *symbol)
{
    return 8 * (symbol->type != STT_NOTYPE || symbol->size > 0) + 4 * (symbol->size > 0) +
           2 * (symbol->binding != STB_WEAK) + (symbol->binding != STB_LOCAL);
}

static int compare_labels(const void *left, const void *right)
{
    const struct label *a = left, *b = right;
    if (a->address != b->address)
        return COMPARE(a->address, b->address);
    int order = merit_of(b->symbol) - merit_of(a->symbol);
    return order ? order : COMPARE(a->symbol, b->symbol);
}

static int compare_sections(const void *left, const void *right)
{
    const struct section *a = *(const struct section *const *)left;
    const struct section *b = *(const struct section *const *)right;
    int order = COMPARE(a->header.sh_addr, b->header.sh_addr);
    return order ? order : COMPARE(b->index, a->index);
}

static bool label_covers(const struct label *label, uint64_t address)
{
    return address - label->address < label->symbol->size;
}

static bool section_covers(const struct elf_file *file, const struct section *section,
                           uint64_t address)
{
    return address - section_start(file, section) < section->header.sh_size;
}

static void sort_labels(label_vector *labels)
{
    VECTOR_SORT(labels, compare_labels);
    const struct label *open = NULL;
    for (uint32_t i = 0; i < labels->count; i++) {
        struct label *label = &labels->items[i];
        while (open && !label_covers(open, label->address))
            open = open->enclosing;
        label->enclosing = open;
        if (label->symbol->size && (!open || open->address != label->address))
            open = label;
    }
}

/* The value of a thread-local symbol is no address, but an offset in each thread's block. */
static bool is_label(const struct elf_file *file, const struct symbol *symbol)
{
    return !symbol_is_undefined(symbol) && symbol->name[0] && symbol->type != STT_SECTION &&
           symbol->type != STT_FILE && (symbol->type != STT_TLS || file->is_object) &&
           !symbol_is_mark(file, symbol);
}

static void add_symbol(struct elf_file *file, const struct symbol *symbol)
{
    const struct section *section = symbol->section;
    struct label label = {symbol_address(symbol), symbol};
    bool is_inside = section && section_covers(file, section, label.address);
    if (is_label(file, symbol))
        VECTOR_PUSH(&file->map->labels[is_inside ? section->index : 0], label);
    else if (is_inside && symbol_is_mark(file, symbol) && strchr("atd", symbol->name[1]))
        VECTOR_PUSH(&file->map->marks[section->index], label);
}

static struct symbol_map *map_of(struct elf_file *file)
{
    if (file->map)
        return file->map;
    struct symbol_map *map = file->map = NEW(struct symbol_map);
    map->labels = NEW_ARRAY(label_vector, file->sections.count + 1);
    map->marks = NEW_ARRAY(label_vector, file->sections.count + 1);
    symbol_vector symbols = file_symbols(file);
    for (uint32_t i = 0; i < symbols.count; i++)
        add_symbol(file, &symbols.items[i]);
    sort_labels(&map->labels[0]);
    FOR_EACH (section, file->sections) {
        sort_labels(&map->labels[section->index]);
        sort_labels(&map->marks[section->index]);
        if (!file->is_object && section_takes_memory(section))
            VECTOR_PUSH(&map->by_address, section);
    }
    VECTOR_SORT(&map->by_address, compare_sections);
    return map;
}

label_vector map_labels(struct elf_file *file, const struct section *section)
{
    return map_of(file)->labels[section->index];
}

label_vector map_marks(struct elf_file *file, const struct section *section)
{
    return map_of(file)->marks[section->index];
}

uint32_t labels_below(label_vector labels, uint64_t address)
{
    return LOWER_BOUND(labels, label, label.address < address);
}

const struct section *map_section_at(struct elf_file *file, uint64_t address)
{
    const struct symbol_map *map = map_of(file);
    uint32_t low = LOWER_BOUND(map->by_address, section, section->header.sh_addr <= address);
    /* Overlays start together, and the first of them need not be the longest. */
    const struct section *const *sections = map->by_address.items;
    for (uint32_t i = low;
         i-- && sections[i]->header.sh_addr == sections[low - 1]->header.sh_addr;) {
        if (section_covers(file, sections[i], address))
            return sections[i];
    }
    return NULL;
}

struct label *map_label_at(struct elf_file *file, const struct section *section, uint64_t address)
{
    if (!section || !section_covers(file, section, address))
        return NULL;
    label_vector labels = map_labels(file, section);
    uint32_t count = labels_below(labels, address + 1);
    if (!count)
        return NULL;
    struct label *nearest = &labels.items[labels_below(labels, labels.items[count - 1].address)];
    if (nearest->address == address)
        return nearest;
    for (const struct label *label = nearest; label; label = label->enclosing) {
        if (label_covers(label, address))
            return &labels.items[label - labels.items];
    }
    return nearest->symbol->size ? NULL : nearest; /* without a size it reaches to the next */
}

struct label *map_boundary_at(struct elf_file *file, uint64_t address)
{
    label_vector labels = map_of(file)->labels[0];
    uint32_t index = labels_below(labels, address);
    return index < labels.count && labels.items[index].address == address ? &labels.items[index]
                                                                          : NULL;
}

const char *label_text(struct label *label)
{
    if (!label->shown)
        label->shown = text_printable(text_demangled(label->symbol->name));
    return label->shown;
}

bool label_is_called(struct label *label, const char *name)
{
    const char *shown = label_text(label);
    size_t length = strlen(name);
    return text_equal(label->symbol->name, name) ||
           (strncmp(shown, name, length) == 0 && (!shown[length] || shown[length] == '('));
}

const char *map_place_text(struct elf_file *file, const struct section *section, uint64_t address)
{
    struct label *label = map_label_at(file, section, address);
    if (!label || label->address == address)
        return label ? label_text(label) : NULL;
    return text_format("%s+0x%" PRIx64, label_text(label), address - label->address);
}

const char *map_entry_text(struct elf_file *file)
{
    uint64_t entry =
        file->header.e_entry - (file->header.e_machine == EM_ARM && file->header.e_entry & 1);
    const struct section *table = file->symbol_table;
    struct symbol_reader reader = symbols_open(file, table);
    reader.next = table ? table->header.sh_info : 0; /* the first that is not local */
    struct symbol symbol, best = {0};
    while (best.type != STT_FUNC && symbols_next(&reader, &symbol)) {
        if (symbol_address(&symbol) == entry && symbol.section &&
            (!best.name || symbol.type == STT_FUNC))
            best = symbol;
    }
    return best.name ? text_demangled(best.name) : NULL;
}

static int compare_sizes(const void *left, const void *right)
{
    const struct symbol *a = *(const struct symbol *const *)left;
    const struct symbol *b = *(const struct symbol *const *)right;
    return a->size != b->size ? COMPARE(b->size, a->size) : COMPARE(a, b);
}

symbol_list map_largest(struct elf_file *file)
{
    symbol_list largest = {0};
    FOR_EACH (section, file->sections) {
        FOR_EACH (label, map_labels(file, section)) {
            if (label.symbol->size && !label.enclosing && section_takes_memory(section))
                VECTOR_PUSH(&largest, label.symbol);
        }
    }
    VECTOR_SORT(&largest, compare_sizes);
    return largest;
}

static void add_namesake(struct name_table *table, const struct symbol *symbol)
{
    void **first = name_table_place(table, symbol->name);
    *first = arena_copy(&(struct namesake){symbol, *first}, sizeof(struct namesake));
}

static struct name_table *statics_of(struct symbol_map *map, const char *source)
{
    void **statics = name_table_place(&map->by_source, source);
    if (!*statics)
        *statics = NEW(struct name_table);
    return *statics;
}

/* The static symbols of each source file follow a symbol that holds its name. */
static struct symbol_map *names_of(struct elf_file *file)
{
    struct symbol_map *map = map_of(file);
    if (map->has_names)
        return map;
    map->has_names = true;
    symbol_vector symbols = file_symbols(file);
    struct name_table *statics = statics_of(map, "");
    for (uint32_t i = 0; i < symbols.count; i++) {
        const struct symbol *symbol = &symbols.items[i];
        if (symbol->type == STT_FILE) {
            statics = statics_of(map, symbol->name);
            map->has_sources = true;
        } else if (!symbol_is_undefined(symbol) && !symbol_is_mark(file, symbol)) {
            add_namesake(&map->by_name, symbol);
            if (symbol->binding == STB_LOCAL)
                add_namesake(statics, symbol);
        }
    }
    return map;
}

const struct namesake *map_namesakes(struct elf_file *file, const char *name)
{
    return name_table_find(&names_of(file)->by_name, name);
}

const struct namesake *map_statics(struct elf_file *file, const char *source, const char *name)
{
    struct symbol_map *map = names_of(file);
    const struct namesake *found = name_table_find(statics_of(map, source), name);
    return found ? found : name_table_find(statics_of(map, ""), name);
}

bool map_knows_sources(struct elf_file *file)
{
    return names_of(file)->has_sources;
}
