/* --nm and --size: byte for byte what GNU's two tools print, for the scripts that read them. */
#include <ctype.h>
#include <inttypes.h>
#include <locale.h>
#include <unistd.h>

#include "elfdump/file/describe.h"
#include "elfdump/views/view.h"

static int section_letter(const struct section *section)
{
    uint64_t flags = section->header.sh_flags;
    if (flags & SHF_EXECINSTR)
        return 't';
    if (section->header.sh_type == SHT_NOBITS)
        return 'b';
    if (flags & SHF_ALLOC)
        return flags & SHF_WRITE ? 'd' : 'r';
    if (text_starts_with(section->name, ".debug") || text_starts_with(section->name, ".stab"))
        return 'N';
    return flags & SHF_WRITE ? '?' : 'n';
}

/* The letters are those of nm's manual. A capital means that other files can see the name. */
static int letter_of(const struct symbol *symbol)
{
    bool is_variable = symbol->type == STT_OBJECT || symbol->type == STT_COMMON;
    if (symbol->stored_index == SHN_COMMON)
        return 'C';
    if (symbol_is_undefined(symbol))
        return symbol->binding != STB_WEAK ? 'U' : is_variable ? 'v' : 'w';
    if (symbol->type == STT_GNU_IFUNC)
        return 'i';
    if (symbol->binding == STB_WEAK)
        return is_variable ? 'V' : 'W';
    if (symbol->binding == STB_GNU_UNIQUE)
        return 'u';
    int letter = symbol->section ? section_letter(symbol->section) : 'a';
    return symbol->binding == STB_LOCAL ? letter : toupper(letter);
}

static uint64_t value_of(const struct elf_file *file, const struct symbol *symbol)
{
    if (symbol->stored_index == SHN_COMMON)
        return symbol->size;
    return symbol_address(symbol) +
           (file->is_object && symbol->section ? symbol->section->header.sh_addr : 0);
}

static int compare_names(const void *left, const void *right)
{
    const struct symbol *a = *(const struct symbol *const *)left;
    const struct symbol *b = *(const struct symbol *const *)right;
    int order = strcoll(a->name, b->name);
    return order ? order : COMPARE(a, b);
}

static symbol_list sorted_symbols(struct elf_file *file)
{
    symbol_vector symbols = file_symbols(file);
    symbol_list sorted = {NEW_ARRAY(const struct symbol *, symbols.count), 0, symbols.count};
    for (uint32_t i = 1; i < symbols.count; i++) {
        const struct symbol *symbol = &symbols.items[i];
        if (symbol->type != STT_FILE && symbol->type != STT_SECTION &&
            !symbol_is_mark(file, symbol))
            VECTOR_PUSH(&sorted, symbol);
    }
    VECTOR_SORT(&sorted, compare_names);
    return sorted;
}

static void print_nm_line(FILE *out, const struct elf_file *file, const struct symbol *symbol,
                          bool is_terminal)
{
    if (symbol_is_undefined(symbol))
        put_spaces(out, file->address_digits);
    else
        put_hex(out, value_of(file, symbol), file->address_digits);
    put_char(out, ' ');
    put_char(out, (char)letter_of(symbol));
    put_char(out, ' ');
    put_text(out, is_terminal ? text_printable(symbol->name) : symbol->name);
    put_char(out, '\n');
}

void view_nm(const struct request *request)
{
    static const struct column columns[] = {{"value"}, {"letter"}, {"name"}};
    struct page *page = request->page;
    struct elf_file *file = request->file;
    if (request->is_first)
        setlocale(LC_COLLATE, ""); /* nm sorts as the user's language does */
    symbol_list sorted = sorted_symbols(file);
    if (file_symbols(file).count <= 1)
        report_warning(file->diagnostics, "%s: no symbols", file->name);
    if (page->is_json) {
        page_table(page, "nm", columns);
        FOR_EACH (symbol, sorted)
            page_row(page, symbol_is_undefined(symbol) ? NONE : NUMBER(value_of(file, symbol)),
                     WORD(((char[]){(char)letter_of(symbol), 0})), SYMBOL(symbol->name));
        page_end_table(page);
        return;
    }
    page_put_title(page);
    bool is_terminal = isatty(fileno(page->out));
    FOR_EACH (symbol, sorted)
        print_nm_line(page->out, file, symbol, is_terminal);
    page->is_started = true;
}

void view_size(const struct request *request)
{
    struct page *page = request->page;
    const struct elf_file *file = request->file;
    struct footprint size = footprint_of(file);
    uint64_t total = size.text + size.data + size.bss;
    if (page->is_json) {
        page_open(page, "size");
        page_fact(page, "text", NUMBER(size.text));
        page_fact(page, "data", NUMBER(size.data));
        page_fact(page, "bss", NUMBER(size.bss));
        page_fact(page, "total", NUMBER(total));
        page_close(page);
        return;
    }
    page_put_title(page);
    if (request->is_first)
        put_text(page->out, "   text\t   data\t    bss\t    dec\t    hex\tfilename\n");
    const char *name =
        file->member ? text_format("%s (ex %s)", file->member, file->path) : file->path;
    fprintf(page->out, "%7" PRIu64 "\t%7" PRIu64 "\t%7" PRIu64 "\t%7" PRIu64 "\t%7" PRIx64 "\t%s\n",
            size.text, size.data, size.bss, total, total,
            isatty(fileno(page->out)) ? text_printable(name) : name);
    page->is_started = true;
}
