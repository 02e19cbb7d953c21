/* --build-id: a note that tells one build from another. output/build_id.c fills in the hash. */
#include <ctype.h>

#include "linker/resolve/resolver.h"

enum { HEADER_SIZE = 16 };

/* "0x0123-4567": returns the number of bytes, or 0 if that is not what it is. */
static uint32_t read_given(const char *style, uint8_t *bytes)
{
    uint32_t count = 0;
    for (const char *at = style + 2; *at;) {
        if (*at == '-' || *at == ':') {
            at++;
            continue;
        }
        if (!isxdigit((unsigned char)at[0]) || !isxdigit((unsigned char)at[1]))
            return 0;
        bytes[count++] = strtoul(text_copy(at, 2), NULL, 16);
        at += 2;
    }
    return count;
}

void build_id_declare(struct link *link)
{
    const char *style = link->options.build_id;
    if (!style || text_equal(style, "none"))
        return;
    uint8_t *note = arena_allocate(HEADER_SIZE + 20 + strlen(style));
    bool is_given = text_starts_with(style, "0x");
    uint32_t size = is_given                    ? read_given(style, note + HEADER_SIZE)
                    : text_equal(style, "sha1") ? 20
                    : text_equal(style, "md5") || text_equal(style, "uuid") ? 16
                                                                            : 0;
    if (!size) {
        report_error(&link->diagnostics,
                     "invalid argument `%s' to --build-id: it takes sha1, md5, uuid, none or 0xHEX",
                     style);
        return;
    }
    store32(note, link->processor.order, sizeof ELF_NOTE_GNU);
    store32(note + 4, link->processor.order, size);
    store32(note + 8, link->processor.order, NT_GNU_BUILD_ID);
    memcpy(note + 12, ELF_NOTE_GNU, sizeof ELF_NOTE_GNU);

    struct section *section =
        link_add_section(link, link->linker_file, ".note.gnu.build-id", SHT_NOTE, SHF_ALLOC, 4);
    section->data = note;
    section->size = section->original_size = HEADER_SIZE + size;
    if (!is_given)
        link->build_id = section;
}
