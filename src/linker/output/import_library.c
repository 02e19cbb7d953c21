/* --out-implib: an object with no bytes, only the addresses of this program's symbols.
 *
 * Another program is linked with it to call into this one. With --cmse-implib it lists just the
 * gateways of secure code, and so gives nothing else away.
 */
#include "linker/output/parts.h"

static bool is_exported(const struct link *link, const struct symbol *symbol)
{
    if (!symbol_is_in_program(symbol) || symbol->scripted || symbol->file == link->linker_file)
        return false;
    if (!link->options.cmse_implib)
        return true;
    const struct symbol *function = symbol_find(link, text_format("__acle_se_%s", symbol->name));
    return symbol->type == STT_FUNC && function && symbol_is_in_program(function);
}

void write_import_library(struct link *link)
{
    struct symbol_table symbols = {.first_global = 1};
    symbol_table_add(&symbols, "", (Elf32_Sym){0});
    FOR_EACH (symbol, link->symbols) {
        unsigned binding = symbol->state == SYMBOL_WEAK ? STB_WEAK : STB_GLOBAL;
        if (is_exported(link, symbol))
            symbol_table_add(&symbols, symbol->name,
                             (Elf32_Sym){0, symbol_address(symbol) | symbol->is_thumb, symbol->size,
                                         ELF32_ST_INFO(binding, symbol->type), symbol->visibility,
                                         SHN_ABS});
    }
    if (symbols.entries.count == 1)
        report_error(&link->diagnostics, "%s: no symbol found for import library",
                     link->options.out_implib);
    struct elf_file file = {ET_REL};
    elf_file_add_symbols(&file, &symbols);
    FILE *stream = link_open_product(link, link->options.out_implib, false);
    if (stream)
        elf_file_write(link, &file, stream);
}
