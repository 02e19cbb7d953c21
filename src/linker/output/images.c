/* --image, --oformat and --checksum: the program as the chip's flash will hold it.
 *
 * Each section goes to its load address, so the first values of .data follow the code, and .bss
 * is not there at all.
 */
#include <zlib.h>

#include "linker/output/parts.h"
#include "object/flash_image.h"

enum { HUGE_GAP = 16 << 20, CHECKSUM_SIZE = 4 };

static bool is_in_image(const struct output_section *output)
{
    return output->contents && output->size && output_has(output, TRAIT_LOADED);
}

static int compare_pieces(const void *left, const void *right)
{
    const struct flash_piece *a = left, *b = right;
    return a->address != b->address ? COMPARE(a->address, b->address) : strcmp(a->name, b->name);
}

static struct flash_image image_of_link(const struct link *link, const char *path)
{
    struct flash_image image = {path, link->entry};
    FOR_EACH (output, link->outputs) {
        if (is_in_image(output))
            VECTOR_PUSH(&image.pieces, (struct flash_piece){output->name,
                                                            output->load_address,
                                                            {output->contents, output->size}});
    }
    VECTOR_SORT(&image.pieces, compare_pieces);
    return image;
}

static uint8_t *checksum_word(const struct link *link, const struct symbol *symbol)
{
    uint64_t address = symbol_address(symbol);
    FOR_EACH (output, link->outputs) {
        if ((!symbol->section || symbol->section->output == output) && is_in_image(output) &&
            address >= output->address && address + CHECKSUM_SIZE <= output->address + output->size)
            return output->contents + (address - output->address);
    }
    return NULL;
}

static const char *checksum_fault(const struct link *link, const struct symbol *symbol)
{
    if (!symbol || !symbol_is_defined(symbol))
        return "no global symbol has that name";
    if (!symbol_is_in_program(symbol))
        return "its section was removed; keep it with -u or KEEP";
    if (symbol->type == STT_FUNC)
        return "it is a function";
    if (symbol->size && symbol->size < CHECKSUM_SIZE)
        return "it is smaller than 4 bytes";
    return checksum_word(link, symbol) ? NULL : "it is outside the flash image";
}

void store_checksum(struct link *link)
{
    const char *name = link->options.checksum;
    if (link->options.relocatable) {
        report_error(&link->diagnostics,
                     "cannot store the checksum in `%s': a partial link (-r) makes no image", name);
        return;
    }
    const struct symbol *symbol = symbol_find(link, name);
    const char *fault = checksum_fault(link, symbol);
    if (fault) {
        diagnostic_fix(
            report_error(&link->diagnostics, "cannot store the checksum in `%s': %s", name, fault),
            "name a word in flash, such as `const volatile uint32_t %s "
            "__attribute__((section(\".rodata\")));'",
            name);
        return;
    }
    uint8_t *word = memset(checksum_word(link, symbol), 0, CHECKSUM_SIZE);
    struct flash_image image = image_of_link(link, NULL);
    uint32_t crc = 0;
    FOR_EACH (piece, image.pieces)
        crc = crc32_z(crc, piece.bytes.data, piece.bytes.size);
    store32(word, link->processor.order, crc);
}

/* The stray section is on the side of the gap that the code is not on. */
static void refuse_gap(struct link *link, const struct flash_image *image, uint32_t after)
{
    struct flash_piece low = image->pieces.items[after - 1], high = image->pieces.items[after];
    bool is_high_stray = link->entry < high.address;
    struct flash_piece stray = is_high_stray ? high : low, other = is_high_stray ? low : high;
    const struct output_section *output = output_find(link, stray.name);
    struct diagnostic *error = report_error_at(
        &link->diagnostics, output ? output_span(output) : NOWHERE,
        "%s would be %s bytes, nearly all of it a gap, because of section %s", image->name,
        text_grouped(flash_piece_end(VECTOR_LAST(image->pieces)) - image->pieces.items[0].address),
        stray.name);
    error->name = "huge-binary";
    diagnostic_cause(error,
                     "%s is loaded at 0x%08x and %s at 0x%08x, and a raw binary must hold every "
                     "byte between them",
                     stray.name, stray.address, other.name, other.address);
    diagnostic_fix(error,
                   "give %s a load address in flash with AT>, or mark it (NOLOAD) if it needs no "
                   "first value; if it does belong there, write a .hex or .srec file",
                   stray.name);
}

static bool fits_one_run(struct link *link, const struct flash_image *image)
{
    for (uint32_t i = 1; i < image->pieces.count; i++) {
        struct flash_piece low = image->pieces.items[i - 1], high = image->pieces.items[i];
        if (high.address < flash_piece_end(low)) {
            report_error(&link->diagnostics, "%s: sections %s and %s are both loaded at 0x%08x",
                         image->name, low.name, high.name, high.address);
            return false;
        }
        if (high.address - flash_piece_end(low) > HUGE_GAP) {
            refuse_gap(link, image, i);
            return false;
        }
    }
    return true;
}

/* A file with such a name is no image from an earlier link, so it must outlive this failure. */
void write_image(struct link *link, const char *path, const char *format_name)
{
    const struct flash_format *format =
        format_name ? flash_format_named(format_name) : flash_format_for_path(path);
    struct flash_image image = image_of_link(link, path);
    if (!format) {
        diagnostic_fix(
            report_error(&link->diagnostics, "output format %s is not supported", format_name),
            "choose binary, ihex or srec, or leave it out for ELF");
    } else if (link->options.relocatable) {
        report_error(&link->diagnostics, "%s: a partial link (-r) makes no image", path);
    } else if (!format->fills_gaps || fits_one_run(link, &image)) {
        FILE *out = link_open_product(link, path, false);
        if (out)
            format->write(out, &image);
    }
}
