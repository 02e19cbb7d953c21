#include "elfdump/file/source_text.h"

#include <sys/stat.h>

const char *source_place_text(const struct source_position *position)
{
    return text_format("%s:%u", position->name, position->line);
}

/* The path comes from the file under inspection, so a pipe or a device is not opened. */
static string_vector *read_lines(const char *path)
{
    string_vector *lines = NEW(string_vector);
    struct stat status;
    const struct source *source =
        stat(path, &status) == 0 && S_ISREG(status.st_mode) ? source_read(path) : NULL;
    for (const char *at = source ? source->text : ""; *at; at += *at == '\n') {
        VECTOR_PUSH(lines, at + strspn(at, " \t"));
        at = strchrnul(at, '\n');
    }
    return lines;
}

const char *source_line_text(struct elf_file *file, const struct source_position *position)
{
    void **known = name_table_place(&file->sources, position->path);
    if (!*known)
        *known = read_lines(position->path);
    const string_vector *lines = *known;
    if (position->line > lines->count)
        return NULL;
    const char *start = lines->items[position->line - 1];
    char *text = text_copy(start, strcspn(start, "\r\n"));
    for (char *tab = text; (tab = strchr(tab, '\t'));)
        *tab = ' ';
    return text;
}
