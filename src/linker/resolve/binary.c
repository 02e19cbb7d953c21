/* -b binary: any file, such as a font or a picture, as an object with one section of data.
 *
 * Code finds "img/logo.bin" through _binary_img_logo_bin_start, _end and _size.
 */
#include <ctype.h>

#include "linker/resolve/resolver.h"

void binary_load(struct link *link, const char *path, struct bytes contents)
{
    if (contents.size > UINT32_MAX) {
        report_error(&link->diagnostics, "%s: it does not fit in 4 GiB", path);
        return;
    }
    struct input_file *file = link_add_file(link, FILE_BINARY, path);
    struct section *data =
        link_add_section(link, file, ".data", SHT_PROGBITS, SHF_ALLOC | SHF_WRITE, 1);
    data->data = contents.data;
    data->size = data->original_size = contents.size;
    LOG_EVENT(link, EVENT_FILE, .file = file);

    char *stem = text_format("_binary_%s", path);
    for (char *letter = stem; *letter; letter++)
        *letter = isalnum((unsigned char)*letter) ? *letter : '_';
    symbol_mention(link, file, symbol_intern(link, text_format("%s_start", stem)),
                   &(struct mention){SYMBOL_STRONG, data, 0});
    symbol_mention(link, file, symbol_intern(link, text_format("%s_end", stem)),
                   &(struct mention){SYMBOL_STRONG, data, data->size});
    symbol_mention(link, file, symbol_intern(link, text_format("%s_size", stem)),
                   &(struct mention){SYMBOL_STRONG, NULL, data->size});
}
