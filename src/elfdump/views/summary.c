/* With no option: what the file is and what is in it, on one screen. */
#include "elfdump/file/core.h"
#include "elfdump/file/describe.h"
#include "elfdump/file/memory.h"
#include "elfdump/file/symbol_map.h"
#include "elfdump/views/view.h"

enum { SECTIONS_SHOWN = 16, SYMBOLS_SHOWN = 5, MEMBERS_SHOWN = 20, MEMORIES_SHOWN = 6 };

static void show_program_facts(struct page *page, struct elf_file *file)
{
    static const struct column columns[] = {{"kind", NULL}, {"start", NULL}, {"used", NULL}};
    const char *entry = map_entry_text(file);
    page_field(page, "entry", "entry point", ADDRESS(file, file->header.e_entry),
               entry ? text_format("(%s)", entry) : NULL);
    page_fact(page, "entry_symbol", TEXT(entry));
    memory_vector memories = memories_of(file);
    page_table(page, "memories", columns);
    FOR_EACH (memory, memories) {
        if (page->is_json)
            page_row(page, WORD(memory.kind), NUMBER(memory.start), NUMBER(memory.used));
        else if (memory_index < MEMORIES_SHOWN)
            page_field(page, NULL, memory.kind, BYTES(memory.used),
                       text_format("bytes used, from 0x%08llx", (unsigned long long)memory.start));
    }
    page_end_table(page);
    struct stack_room room;
    if (stack_room_of(file, &room))
        page_field(page, "stack_top", "stack starts at", ADDRESS(file, room.top), NULL);
}

static void show_object_facts(struct page *page, struct elf_file *file)
{
    uint64_t exports = 0, imports = 0, holes = 0;
    symbol_vector symbols = file_symbols(file);
    FOR_EACH (symbol, symbols) {
        if (symbol.binding != STB_LOCAL)
            ++*(symbol_is_undefined(&symbol) ? &imports : &exports);
    }
    FOR_EACH (section, file->sections) {
        if (section_takes_memory(section))
            holes += file_relocations_in(file, section).count;
    }
    page_field(page, "export_count", "names exported", BYTES(exports), NULL);
    page_field(page, "import_count", "names imported", BYTES(imports), NULL);
    page_field(page, "relocation_count", "places to patch", BYTES(holes),
               "(relocations in code and data)");
}

static void show_sections(struct page *page, struct elf_file *file)
{
    static const struct column columns[] = {
        {"name", "section"}, {"address", "address"}, {"size", "bytes"}, {"holds", "holds"}};
    page_gap(page);
    page_short_table(page, "sections", columns, SECTIONS_SHOWN);
    FOR_EACH (section, file->sections) {
        if (section_takes_memory(section))
            page_row(page, TEXT(section->name),
                     file->is_object ? NONE : ADDRESS(file, section->header.sh_addr),
                     BYTES(section->header.sh_size), WORD(describe_section_purpose(section)));
    }
    page_end_table(page);
}

static void show_largest(struct page *page, struct elf_file *file)
{
    static const struct column columns[] = {{"size", "bytes"}, {"name", "largest symbols"}};
    symbol_list largest = map_largest(file);
    if (largest.count)
        page_gap(page);
    page_table(page, "largest", columns);
    for (uint32_t i = 0; i < largest.count && i < SYMBOLS_SHOWN; i++)
        page_row(page, BYTES(largest.items[i]->size), SYMBOL(largest.items[i]->name));
    page_end_table(page);
}

void view_summary(const struct request *request)
{
    struct page *page = request->page;
    struct elf_file *file = request->file;
    struct core core = core_of(file);
    bool has_debug = false;
    FOR_EACH (section, file->sections)
        has_debug |= text_equal(section->name, ".debug_info");
    page_heading(page, "%s: %s for %s%s%s", file->name, describe_file_kind(file), core.name,
                 core.has_fpu ? " with an FPU" : "",
                 file->order == ORDER_BIG ? ", big endian" : "");
    page_open(page, "summary");
    page_fact(page, "type", WORD(describe_file_type(file)));
    page_fact(page, "processor", WORD(core.name));
    page_fact(page, "has_fpu", FLAG(core.has_fpu, ""));
    page_fact(page, "big_endian", FLAG(file->order == ORDER_BIG, ""));
    (file->is_object ? show_object_facts : show_program_facts)(page, file);
    page_field(page, "debugging", "for a debugger",
               WORD(has_debug                  ? "symbols and source lines"
                    : file_symbols(file).count ? "symbols, but no source lines (compile with -g)"
                                               : "nothing: it was stripped"),
               NULL);
    show_sections(page, file);
    show_largest(page, file);
    page_close(page);
    page_gap(page);
    page_say(page, "Try %s, or --help.",
             !file->target     ? "-S or -s"
             : file->is_object ? "--lists, -d or --against=PROGRAM"
                               : "--memory, --vectors, --stack or -d");
}

void view_library_summary(struct page *page, const char *path, file_list members)
{
    static const struct column columns[] = {{"member", "member"},
                                            {"text", "code and constants"},
                                            {"data", "variables"},
                                            {"bss", "zeroed variables"}};
    const char *processor = members.count ? core_of(members.items[0]).name : NULL;
    page_heading(page, "%s: a library (archive) of %s%s%s", path,
                 counted(members.count, "object file"), processor ? " for " : "",
                 processor ? processor : "");
    page_open(page, NULL);
    page_fact(page, "file", TEXT(path));
    page_open(page, "library");
    page_fact(page, "processor", WORD(processor));
    page_short_table(page, "members", columns, MEMBERS_SHOWN);
    FOR_EACH (member, members) {
        struct footprint size = footprint_of(member);
        page_row(page, TEXT(member->member), BYTES(size.text), BYTES(size.data), BYTES(size.bss));
    }
    page_end_table(page);
    page_close(page);
    page_close(page);
    page_gap(page);
    page_say(page, "Try --lists or --size, or --help.");
}
