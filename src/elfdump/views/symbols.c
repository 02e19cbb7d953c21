/* -s, -r and --lists: the names that a file defines and needs, and the places that wait for them.
 */
#include "elfdump/file/describe.h"
#include "elfdump/views/view.h"

static struct value section_of(const struct symbol *symbol)
{
    if (symbol->section)
        return TEXT(symbol->section->name);
    switch (symbol->stored_index) {
    case SHN_UNDEF: return WORD("UND");
    case SHN_ABS: return WORD("ABS");
    case SHN_COMMON: return WORD("COMMON");
    default: return NUMBER(symbol->stored_index);
    }
}

static void show_symbol_table(struct page *page, struct elf_file *file, struct section *table)
{
    static const struct column columns[] = {
        {"index", "#", 4},          {"value", "value"},      {"size", "size", 5},
        {"type", "type", 6},        {"binding", "binding"},  {"visibility", "visible", 6},
        {"section", "section", 11}, {"section_index", NULL}, {"name", "name"}};
    static const char *const visibilities[] = {NULL, "INTERNAL", "HIDDEN", "PROTECTED"};
    struct symbol_reader reader = symbols_open(file, table);
    reader.next = 1; /* behind the null symbol */
    page_heading(page, "Symbols in %s", table->name);
    page_table(page, table->header.sh_type == SHT_DYNSYM ? "dynamic_symbols" : "symbols", columns);
    for (struct symbol symbol; symbols_next(&reader, &symbol);)
        page_row(page, NUMBER(reader.next - 1), ADDRESS(file, symbol.value), NUMBER(symbol.size),
                 WORD(describe_symbol_type(&symbol)), WORD(describe_binding(&symbol)),
                 WORD(visibilities[symbol.visibility]), section_of(&symbol),
                 symbol.section ? NUMBER(symbol.section->index) : NONE, SYMBOL(symbol.name));
    page_end_table(page);
}

void view_symbols(const struct request *request)
{
    struct section *dynamic = file_section_of_type(request->file, SHT_DYNSYM);
    struct section *table = request->file->symbol_table;
    if (dynamic)
        show_symbol_table(request->page, request->file, dynamic);
    if (table) {
        show_symbol_table(request->page, request->file, table);
        return;
    }
    page_heading(request->page, "No symbol table: the file was stripped");
    page_fact(request->page, "symbols", NAMES(&(string_vector){0}));
}

static void show_relocation_table(struct page *page, struct elf_file *file,
                                  const struct section *table)
{
    static const struct column columns[] = {{"offset", "offset"},   {"type", "type", 20},
                                            {"type_number", NULL},  {"symbol", "symbol", 24},
                                            {"symbol_value", NULL}, {"addend", "addend"},
                                            {"purpose", "purpose"}};
    const struct section *patched = file_section(file, table->header.sh_info);
    page_heading(page, "Relocations in %s%s%s", table->name, patched ? ": places to patch in " : "",
                 patched ? patched->name : "");
    page_open(page, NULL);
    page_fact(page, "table", TEXT(table->name));
    page_fact(page, "section", patched ? TEXT(patched->name) : NONE);
    page_fact(page, "section_index", patched ? NUMBER(patched->index) : NONE);
    page_table(page, "entries", columns);
    relocation_vector entries = file_relocation_table(file, table);
    FOR_EACH (entry, entries) {
        page_row(page, ADDRESS(file, entry.offset), WORD(relocation_type_text(&entry)),
                 NUMBER(entry.number), entry.symbol ? SYMBOL(entry.symbol->name) : NONE,
                 entry.symbol ? NUMBER(entry.symbol->value) : NONE,
                 entry.has_addend ? CHANGE(entry.addend) : NONE,
                 WORD(entry.type ? entry.type->purpose : NULL));
    }
    page_end_table(page);
    page_close(page);
}

void view_relocations(const struct request *request)
{
    bool has_any = false;
    page_open_list(request->page, "relocations");
    FOR_EACH (section, request->file->sections) {
        if (section->header.sh_type == SHT_REL || section->header.sh_type == SHT_RELA) {
            show_relocation_table(request->page, request->file, section);
            has_any = true;
        }
    }
    page_close(request->page);
    if (!has_any)
        page_heading(request->page, "No relocations: nothing is left to patch");
}

void view_lists(const struct request *request)
{
    enum { EXPORTS, WEAK_EXPORTS, COMMONS, IMPORTS, WEAK_IMPORTS, LIST_COUNT };
    static const struct column kinds[LIST_COUNT] = {{"exports", "exports"},
                                                    {"weak_exports", "exports, weak"},
                                                    {"common_exports", "exports, common"},
                                                    {"imports", "imports"},
                                                    {"weak_imports", "imports, weak"}};
    string_vector lists[LIST_COUNT] = {0};
    symbol_vector symbols = file_symbols(request->file);
    FOR_EACH (symbol, symbols) {
        int list = symbol_is_undefined(&symbol)        ? IMPORTS
                   : symbol.stored_index == SHN_COMMON ? COMMONS
                                                       : EXPORTS;
        if (symbol.binding != STB_LOCAL)
            VECTOR_PUSH(&lists[list + (symbol.binding == STB_WEAK && list != COMMONS)],
                        symbol.name);
    }
    struct page *page = request->page;
    page_heading(page, "%s", request->file->name);
    page_open(page, "lists");
    for (int i = 0; i < LIST_COUNT; i++) {
        if (page->is_json || lists[i].count ||
            (i == EXPORTS && !lists[WEAK_EXPORTS].count && !lists[COMMONS].count) ||
            (i == IMPORTS && !lists[WEAK_IMPORTS].count))
            page_field(page, kinds[i].key, kinds[i].label, NAMES(&lists[i]), NULL);
    }
    page_close(page);
}
