/* GNU ld's short reports: --verbose, -t, -y, --print-gc-sections and --print-memory-usage.
 *
 * Build tools and editors parse these lines, so they keep GNU's words and columns.
 */
#include "linker/report/parts.h"
#include "script_parser/print.h"

void print_script_in_effect(const struct link *link, FILE *out)
{
    static const char rule[] = "==================================================\n";
    if (!link->options.print_script)
        fprintf(out, "using %s linker script:\n%s",
                link->uses_default_script ? "internal" : "external", rule);
    script_print(out, link->statements);
    if (!link->options.print_script)
        fprintf(out, "\n%s", rule);
}

void print_opened_files(const struct link *link, FILE *out)
{
    const struct options *options = &link->options;
    FOR_EACH (event, link->events) {
        if (event.kind == EVENT_OPEN && options->verbose)
            fprintf(out, "attempt to open %s succeeded\n", text_printable(event.text));
        if (event.kind == EVENT_OPEN)
            fprintf(out, "%s\n", text_printable(event.text));
        if (event.kind == EVENT_FILE && event.file->library && options->trace > 1)
            fprintf(out, "(%s)%s\n", text_printable(event.file->library->archive.path),
                    text_printable(event.file->path));
    }
}

void print_traced_symbols(const struct link *link, FILE *out)
{
    bool *is_traced = NEW_ARRAY(bool, link->symbols.count);
    FOR_EACH (name, link->options.traced_symbols) {
        const struct symbol *symbol = symbol_find(link, name);
        if (symbol)
            is_traced[symbol->id] = true;
    }
    FOR_EACH (event, link->events) {
        if (event.kind == EVENT_SYMBOL && is_traced[event.symbol->id])
            fprintf(out, "glassld: %s: %s %s\n", text_printable(event.file->name),
                    event.offered < SYMBOL_WEAK ? "reference to" : "definition of",
                    text_printable(event.symbol->name));
    }
}

void print_removed_sections(const struct link *link, FILE *out)
{
    FOR_EACH (file, link->files) {
        FOR_EACH (section, file->sections) {
            if (section->fate != FATE_UNUSED || !section->size)
                continue;
            const struct group *group = section_group(section);
            const char *name =
                group ? text_format("%s[%s]", section->name, group->signature) : section->name;
            fprintf(out, "glassld: removing unused section '%s' in file '%s'\n",
                    text_printable(name), text_printable(file->name));
        }
    }
}

/* In the largest unit that divides it. */
static void put_size(FILE *out, uint64_t size)
{
    static const char *const units[] = {" B", " KB", " MB", " GB"};
    size_t unit = 0;
    for (; unit + 1 < COUNT_OF(units) && size % 1024 == 0; unit++)
        size /= 1024;
    put_decimal(out, size, unit ? 10 : 11);
    put_text(out, units[unit]);
}

void print_memory_usage(const struct link *link, FILE *out)
{
    put_text(out, "Memory region         Used Size  Region Size  %age Used\n");
    FOR_EACH (region, link->regions) {
        uint64_t used = region->cursor - region->origin;
        fprintf(out, "%16s: ", text_printable(region->name));
        put_size(out, used);
        put_size(out, region->length);
        if (region->length)
            fprintf(out, "    %6.2f%%", 100.0 * (double)used / (double)region->length);
        put_char(out, '\n');
    }
}
