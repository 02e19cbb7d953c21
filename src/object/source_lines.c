/* libdw reads the debug information (DWARF), and in an object it first applies the relocations of
 * the debug sections. This file adds two indexes, each built on first use: which compilation unit
 * covers an address, and which entry describes a name. libdw's own search by address will not do,
 * because it needs .debug_aranges, which Clang leaves out.
 */
#include "object/source_lines.h"

#include <dwarf.h>
#include <elfutils/libdwfl.h>

#include "support/name_table.h"
#include "support/text.h"
#include "support/vector.h"

/* A stretch of code that came from one compilation unit. */
struct code_range {
    uint64_t start, end;
    Dwarf_Die unit;
};

struct source_lines {
    char *copy; /* libdw patches and unpacks in place, and wants aligned memory */
    Dwfl *session;
    Dwarf *dwarf;
    Elf *elf;
    bool is_object;
    bool has_ranges, has_definitions;
    VECTOR(struct code_range) ranges; /* by start */
    struct name_table definitions;    /* of Dwarf_Die */
};

/* Where no code lies: see park_rows_at_zero. It reads the same in both byte orders. */
static const uint32_t PARKED = 0xfe0000fe;

enum { DEEPEST_NESTING = 64 };

/* The standard callback would search the disk, and then the network. */
static int no_separate_file(Dwfl_Module *module, void **user, const char *name, Dwarf_Addr base,
                            const char *file, const char *link, GElf_Word crc, char **found)
{
    (void)module, (void)user, (void)name, (void)base, (void)file, (void)link, (void)crc;
    (void)found;
    return -1;
}

struct source_lines *source_lines_open(struct bytes elf)
{
    static const Dwfl_Callbacks callbacks = {.find_debuginfo = no_separate_file,
                                             .section_address = dwfl_offline_section_address};
    if (elf.size < sizeof(Elf32_Ehdr) || memcmp(elf.data, ELFMAG, SELFMAG) != 0)
        return NULL;
    struct source_lines *lines = NEW(struct source_lines);
    lines->copy = malloc(elf.size);
    lines->session = dwfl_begin(&callbacks);
    if (lines->copy && lines->session) {
        memcpy(lines->copy, elf.data, elf.size);
        Dwfl_Module *module =
            dwfl_report_offline_memory(lines->session, "", "", lines->copy, elf.size);
        Dwarf_Addr bias;
        if (module && dwfl_report_end(lines->session, NULL, NULL) == 0)
            lines->dwarf = dwfl_module_getdwarf(module, &bias);
    }
    GElf_Ehdr header;
    lines->elf = dwarf_getelf(lines->dwarf);
    if (!lines->elf || !gelf_getehdr(lines->elf, &header)) {
        source_lines_close(lines);
        return NULL;
    }
    lines->is_object = header.e_type == ET_REL;
    return lines;
}

void source_lines_close(struct source_lines *lines)
{
    if (!lines)
        return;
    dwfl_end(lines->session);
    free(lines->copy);
}

static bool next_unit(const struct source_lines *lines, Dwarf_CU **cursor, Dwarf_Die *unit)
{
    return dwarf_get_units(lines->dwarf, *cursor, cursor, NULL, NULL, unit, NULL) == 0;
}

static bool make_position(Dwarf_Die *unit, const char *file, uint32_t line,
                          struct source_position *position)
{
    if (!file || !line)
        return false;
    Dwarf_Attribute attribute;
    const char *folder = dwarf_formstring(dwarf_attr(unit, DW_AT_comp_dir, &attribute));
    const char *given = dwarf_diename(unit), *name = file;
    if (folder && !(given && text_equal(given, file)) && text_starts_with(file, folder) &&
        file[strlen(folder)] == '/')
        name += strlen(folder) + 1;
    name = text_copy(name, strlen(name));
    *position = (struct source_position){
        name, folder && name[0] != '/' ? text_format("%s/%s", folder, name) : name, line};
    return true;
}

/* A linker leaves the lines of a removed function behind, with 0 for their address. On a chip
 * whose flash starts at 0, libdw would shuffle them among the lines of real code. So each run of
 * rows that starts at 0 is moved out of the way, before libdw reads it. */
static void park_rows_at_zero(Elf_Data *table)
{
    static const uint8_t at_zero[] = {0, 5, DW_LNE_set_address, 0, 0, 0, 0};
    if (!table || !table->d_buf)
        return;
    uint8_t *at = table->d_buf, *end = at + table->d_size;
    for (; (at = memmem(at, end - at, at_zero, sizeof at_zero)); at += sizeof at_zero)
        memcpy(at + 3, &PARKED, sizeof PARKED);
}

static Elf_Data *section_named(Elf *elf, const char *wanted)
{
    size_t names = 0;
    elf_getshdrstrndx(elf, &names);
    GElf_Shdr header;
    for (Elf_Scn *section = NULL; (section = elf_nextscn(elf, section));) {
        const char *name =
            gelf_getshdr(section, &header) ? elf_strptr(elf, names, header.sh_name) : NULL;
        if (name && text_equal(name, wanted))
            return elf_getdata(section, NULL);
    }
    return NULL;
}

/* On a Cortex-M, address 0 holds the vector table. On an ARM7 it holds real code. */
static bool has_code_at_zero(Elf *elf)
{
    Elf_Data *symbols = section_named(elf, ".symtab"), *names = section_named(elf, ".strtab");
    GElf_Sym symbol;
    for (int i = 0; names && names->d_buf && gelf_getsym(symbols, i, &symbol); i++) {
        if (symbol.st_value > 1 || !symbol.st_shndx || symbol.st_name + 2ULL > names->d_size)
            continue;
        const char *name = (const char *)names->d_buf + symbol.st_name;
        if (GELF_ST_TYPE(symbol.st_info) == STT_FUNC ||
            (name[0] == '$' && (name[1] == 'a' || name[1] == 't')))
            return true;
    }
    return false;
}

static int compare_ranges(const void *left, const void *right)
{
    const struct code_range *a = left, *b = right;
    return a->start != b->start ? COMPARE(a->start, b->start)
           : a->end != b->end   ? COMPARE(a->end, b->end)
                                : COMPARE(b->unit.addr, a->unit.addr);
}

/* Of the ranges that start at 0, the real one can only be the longest that overlaps no other. */
static void drop_removed_ranges(struct source_lines *lines)
{
    struct code_range *ranges = lines->ranges.items;
    uint32_t zeros = 0, count = lines->ranges.count;
    while (zeros < count && ranges[zeros].start == 0)
        zeros++;
    uint32_t fitting = zeros && has_code_at_zero(lines->elf) ? zeros : 0;
    while (fitting && zeros < count && ranges[fitting - 1].end > ranges[zeros].start)
        fitting--;
    if (fitting)
        ranges[--zeros] = ranges[fitting - 1];
    if (zeros) {
        lines->ranges.items += zeros;
        lines->ranges.count -= zeros;
    }
}

static void index_ranges(struct source_lines *lines)
{
    lines->has_ranges = true;
    struct code_range range;
    for (Dwarf_CU *cursor = NULL; next_unit(lines, &cursor, &range.unit);) {
        Dwarf_Addr base;
        for (ptrdiff_t at = 0;
             (at = dwarf_ranges(&range.unit, at, &base, &range.start, &range.end)) > 0;) {
            if (range.start < range.end)
                VECTOR_PUSH(&lines->ranges, range);
        }
    }
    VECTOR_SORT(&lines->ranges, compare_ranges);
    if (!lines->is_object && gelf_getclass(lines->elf) == ELFCLASS32) {
        park_rows_at_zero(section_named(lines->elf, ".debug_line"));
        drop_removed_ranges(lines);
    }
}

static int compare_with_range(const void *key, const void *item)
{
    const uint64_t *address = key;
    const struct code_range *range = item;
    return *address < range->start ? -1 : *address >= range->end;
}

bool source_lines_find(struct source_lines *lines, uint32_t section, uint64_t offset,
                       struct source_position *position)
{
    if (!lines)
        return false;
    if (!lines->has_ranges)
        index_ranges(lines);
    uint64_t address = offset;
    if (lines->is_object) { /* libdw has laid the sections end to end */
        GElf_Shdr header;
        if (!gelf_getshdr(elf_getscn(lines->elf, section), &header) ||
            !(header.sh_flags & SHF_ALLOC) || offset >= header.sh_size)
            return false;
        address += header.sh_addr;
    }
    struct code_range *range = lines->ranges.count
                                   ? bsearch(&address, lines->ranges.items, lines->ranges.count,
                                             sizeof *range, compare_with_range)
                                   : NULL;
    if (!range)
        return false;
    bool parked = !lines->is_object && range->start == 0;
    Dwarf_Line *row = dwarf_getsrc_die(&range->unit, parked ? address + PARKED : address);
    int line;
    return row && dwarf_lineno(row, &line) == 0 &&
           make_position(&range->unit, dwarf_linesrc(row, NULL, NULL), line, position);
}

static bool has_code_or_storage(Dwarf_Die *entry)
{
    return dwarf_hasattr(entry, DW_AT_low_pc) || dwarf_hasattr(entry, DW_AT_ranges) ||
           dwarf_hasattr(entry, DW_AT_location);
}

static const char *symbol_name(Dwarf_Die *entry)
{
    static const unsigned kinds[] = {DW_AT_linkage_name, DW_AT_MIPS_linkage_name, DW_AT_name};
    const char *name = NULL;
    Dwarf_Attribute attribute;
    for (size_t i = 0; i < COUNT_OF(kinds) && !name; i++)
        name = dwarf_formstring(dwarf_attr_integrate(entry, kinds[i], &attribute));
    return name;
}

static void index_definitions(struct source_lines *lines, Dwarf_Die *parent, int depth)
{
    Dwarf_Die entry;
    for (int end = dwarf_child(parent, &entry); !end; end = dwarf_siblingof(&entry, &entry)) {
        int tag = dwarf_tag(&entry);
        if (tag == DW_TAG_namespace && depth < DEEPEST_NESTING)
            index_definitions(lines, &entry, depth + 1);
        if ((tag != DW_TAG_subprogram && tag != DW_TAG_variable) ||
            dwarf_hasattr(&entry, DW_AT_declaration))
            continue;
        const char *name = symbol_name(&entry);
        void **known = name ? name_table_place(&lines->definitions, name) : NULL;
        if (known && (!*known || (!has_code_or_storage(*known) && has_code_or_storage(&entry))))
            *known = arena_copy(&entry, sizeof entry);
    }
}

static Dwarf_Die *definition_of(struct source_lines *lines, const char *name)
{
    if (!lines)
        return NULL;
    Dwarf_Die unit;
    for (Dwarf_CU *cursor = NULL; !lines->has_definitions && next_unit(lines, &cursor, &unit);)
        index_definitions(lines, &unit, 0);
    lines->has_definitions = true;
    return name_table_find(&lines->definitions, name);
}

/* dwarf_decl_file would refuse file 0, which is where Clang puts the main source file. */
bool source_lines_find_definition(struct source_lines *lines, const char *name,
                                  struct source_position *position)
{
    Dwarf_Die *entry = definition_of(lines, name), unit;
    Dwarf_Attribute attribute;
    Dwarf_Word file;
    Dwarf_Files *files;
    int line;
    return entry && dwarf_decl_line(entry, &line) == 0 &&
           dwarf_formudata(dwarf_attr_integrate(entry, DW_AT_decl_file, &attribute), &file) == 0 &&
           dwarf_cu_die(attribute.cu, &unit, NULL, NULL, NULL, NULL, NULL, NULL) &&
           dwarf_getsrcfiles(&unit, &files, NULL) == 0 &&
           make_position(&unit, dwarf_filesrc(files, file, NULL, NULL), line, position);
}

bool source_lines_is_inline_only(struct source_lines *lines, const char *name)
{
    Dwarf_Die *entry = definition_of(lines, name);
    return entry && dwarf_tag(entry) == DW_TAG_subprogram &&
           dwarf_hasattr_integrate(entry, DW_AT_external) && !has_code_or_storage(entry);
}
