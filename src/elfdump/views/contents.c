/* -x, -p and -n: the contents of a section as bytes, as strings, and as notes. */
#include "elfdump/views/view.h"

enum { BYTES_IN_ROW = 16 };

static void show_bytes(struct page *page, const struct elf_file *file,
                       const struct section *section)
{
    static const struct column columns[] = {{"address", ""}, {"bytes", ""}, {NULL, ""}};
    page_table(page, "rows", columns);
    for (size_t at = 0; at < section->contents.size; at += BYTES_IN_ROW) {
        const uint8_t *bytes = section->contents.data + at;
        size_t left = section->contents.size - at,
               count = left < BYTES_IN_ROW ? left : BYTES_IN_ROW;
        char *letters = arena_allocate(count + 1);
        for (size_t i = 0; i < count; i++)
            letters[i] = (char)(bytes[i] >= ' ' && bytes[i] < 0x7f ? bytes[i] : '.');
        page_row(page, ADDRESS(file, section->header.sh_addr + at), WORD(hex_text(bytes, count, 4)),
                 WORD(letters));
    }
    page_end_table(page);
}

static void show_strings(struct page *page, const struct elf_file *file,
                         const struct section *section)
{
    (void)file;
    static const struct column columns[] = {{"offset", "offset", 7}, {"text", "text"}};
    page_table(page, "strings", columns);
    const char *text = (const char *)section->contents.data;
    for (size_t at = 0; at < section->contents.size; at++) {
        unsigned char first = text[at]; /* a string starts with what could start a text */
        if (first < ' ' ? first != '\n' && first != '\t' && first != '\r'
                        : first >= 0x7f && (first < 0xc2 || first > 0xf4))
            continue;
        size_t length = strnlen(text + at, section->contents.size - at);
        page_row(page, HEX(at, 4), TEXT(text_copy(text + at, length)));
        at += length;
    }
    page_end_table(page);
}

/* IAR's tools give many sections one name, so a name means all that have it. */
static void show_chosen(const struct request *request, const char *key, const char *title,
                        void (*show)(struct page *, const struct elf_file *,
                                     const struct section *))
{
    struct page *page = request->page;
    struct elf_file *file = request->file;
    page_open_list(page, key);
    FOR_EACH (wanted, request->arguments) {
        char *end;
        unsigned long index = strtoul(wanted, &end, 10);
        FOR_EACH (section, file->sections) {
            if (!text_equal(section->name, wanted) && (*end || index != section->index))
                continue;
            request->found[wanted_index] = true;
            page_heading(page, "%s of %s (section %u)", title, section->name, section->index);
            page_open(page, NULL);
            page_fact(page, "section", TEXT(section->name));
            page_fact(page, "section_index", NUMBER(section->index));
            show(page, file, section);
            page_close(page);
            if (!section->contents.size)
                page_say(page, "It has no bytes in the file.");
            if (section->header.sh_flags & SHF_COMPRESSED)
                page_say(page, "It is compressed, and shown as it is stored.");
            if (file->is_object && section->relocation_tables.count)
                page_say(page, "The linker has yet to patch some of these bytes: see -r.");
        }
    }
    page_close(page);
}

void view_hex(const struct request *request)
{
    show_chosen(request, "hex_dumps", "Bytes", show_bytes);
}

void view_strings(const struct request *request)
{
    show_chosen(request, "string_dumps", "Strings", show_strings);
}

static const char *note_meaning(const char *owner, uint32_t type)
{
    static const char *const meanings[] = {[NT_GNU_ABI_TAG] = "ABI version",
                                           [NT_GNU_HWCAP] = "hardware capabilities",
                                           [NT_GNU_BUILD_ID] = "build ID",
                                           [NT_GNU_GOLD_VERSION] = "linker version",
                                           [NT_GNU_PROPERTY_TYPE_0] = "properties"};
    return text_equal(owner, "GNU") && type < COUNT_OF(meanings) ? meanings[type] : NULL;
}

static void show_notes_in(struct page *page, struct elf_file *file, const struct section *section)
{
    Elf_Data *data = file_table(file, section);
    for (size_t at = 0; data && at < data->d_size;) {
        GElf_Nhdr note;
        size_t owner_at, value_at;
        at = gelf_getnote(data, at, &note, &owner_at, &value_at);
        if (!at) {
            file_fault(file, "a note in %s is damaged", section->name);
            return;
        }
        const char *owner = text_copy((const char *)data->d_buf + owner_at, note.n_namesz);
        page_row(page, TEXT(section->name), TEXT(owner), HEX(note.n_type, 1),
                 WORD(note_meaning(owner, note.n_type)), NUMBER(note.n_descsz),
                 WORD(hex_text((const uint8_t *)data->d_buf + value_at, note.n_descsz, SIZE_MAX)));
    }
}

void view_notes(const struct request *request)
{
    static const struct column columns[] = {{"section", "section"}, {"owner", "owner"},
                                            {"type", "type"},       {"meaning", "meaning"},
                                            {"size", "size"},       {"bytes", "bytes"}};
    page_heading(request->page,
                 file_section_of_type(request->file, SHT_NOTE) ? "Notes" : "No notes");
    page_table(request->page, "notes", columns);
    FOR_EACH (section, request->file->sections) {
        if (section->header.sh_type == SHT_NOTE)
            show_notes_in(request->page, request->file, section);
    }
    page_end_table(request->page);
}
