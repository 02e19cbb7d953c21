/* --at: all that is known about one address, such as the one that a fault handler printed. */
#include <ctype.h>
#include <errno.h>

#include "elfdump/code/listing.h"
#include "elfdump/file/describe.h"
#include "elfdump/file/memory.h"
#include "elfdump/file/source_text.h"
#include "elfdump/views/view.h"

enum { BYTES_SHOWN = 16 };

static bool read_hexadecimal(const char *text, uint64_t *number)
{
    char *end;
    errno = 0;
    *number = strtoull(text, &end, 16);
    return isxdigit((unsigned char)text[0]) && !*end && !errno;
}

static const struct symbol *find_by_source_name(struct elf_file *file, const char *name)
{
    FOR_EACH (section, file->sections) {
        label_vector labels = map_labels(file, section);
        for (uint32_t i = 0; i < labels.count; i++) {
            if (label_is_called(&labels.items[i], name))
                return labels.items[i].symbol;
        }
    }
    return NULL;
}

/* Addresses are hexadecimal, as debuggers print them. `add` could be either, so a symbol wins. */
static bool resolve(struct elf_file *file, const char *text, uint64_t *address)
{
    const struct namesake *named = map_namesakes(file, text);
    if (!named && isdigit((unsigned char)text[0]))
        return read_hexadecimal(text, address);
    const struct symbol *symbol = named ? named->symbol : find_by_source_name(file, text);
    if (!symbol)
        return read_hexadecimal(text, address);
    *address = symbol_address(symbol);
    return true;
}

static void show_source(struct page *page, struct elf_file *file, const struct section *section,
                        uint64_t address, const struct label *label)
{
    struct source_position position;
    bool is_variable = label && label->symbol->type == STT_OBJECT;
    if (is_variable ? source_lines_find_definition(file_lines(file), label->symbol->name, &position)
                    : section_is_code(section) &&
                          source_lines_find(file_lines(file), 0, address, &position)) {
        page_field(page, "source", is_variable ? "defined at" : "source line",
                   TEXT(source_place_text(&position)), NULL);
        page_field(page, "source_text", "", TEXT(source_line_text(file, &position)), NULL);
    }
}

static void show_instruction(struct page *page, struct elf_file *file,
                             const struct section *section, uint64_t address,
                             const struct label *label)
{
    struct decoder *decoder = decoder_open(file);
    struct listing listing = listing_open(file, section, decoder);
    listing_seek(&listing, label ? label->address : section->header.sh_addr, UINT64_MAX);
    for (struct instruction instruction; listing_next(&listing, &instruction);) {
        if (listing.address <= address)
            continue;
        struct line line;
        listing_annotate(&listing, &instruction, &line);
        page_field(page, "instruction", instruction.state == STATE_DATA ? "data" : "instruction",
                   TEXT(text_format("%s %s", line.mnemonic, line.operands)),
                   text_format("(%s at 0x%08x)", line.encoding, (uint32_t)instruction.address));
        break;
    }
    decoder_close(decoder);
}

static void show_first_value(struct page *page, struct elf_file *file,
                             const struct section *section, uint64_t address,
                             const struct label *label)
{
    uint64_t offset = address - section->header.sh_addr;
    if (offset >= section->contents.size) {
        page_field(page, "first_value", "first value", WORD("none in the file"),
                   "(start-up code clears .bss)");
        return;
    }
    uint64_t count = section->contents.size - offset;
    if (label && label->symbol->size && label->address + label->symbol->size - address < count)
        count = label->address + label->symbol->size - address;
    page_field(page, "bytes", section->header.sh_flags & SHF_WRITE ? "first value" : "bytes",
               WORD(hex_text(section->contents.data + offset,
                             count < BYTES_SHOWN ? count : BYTES_SHOWN, 1)),
               count > BYTES_SHOWN ? "..."
               : count == 4        ? text_format("(as a word: %u)",
                                                 load32(section->contents.data + offset, file->order))
                                   : NULL);
}

static void show_place(struct page *page, struct elf_file *file, const struct section *section,
                       uint64_t address)
{
    const struct label *label = map_label_at(file, section, address);
    if (label) {
        const struct symbol *symbol = label->symbol;
        page_field(
            page, "symbol", "symbol", SYMBOL(symbol->name),
            text_format("(%s%s at 0x%08llx)",
                        symbol->type == STT_FUNC     ? "function"
                        : symbol->type == STT_OBJECT ? "object"
                                                     : "label",
                        symbol->size ? text_format(" of %s", counted(symbol->size, "byte")) : "",
                        (unsigned long long)label->address));
        page_fact(page, "symbol_size", NUMBER(symbol->size));
        page_fact(page, "offset", NUMBER(address - label->address));
    }
    page_field(page, "section", "section", TEXT(section->name),
               text_format("(%s)", describe_section_purpose(section)));
    show_source(page, file, section, address, label);
    bool is_variable =
        label && label->symbol->type == STT_OBJECT && section->header.sh_flags & SHF_WRITE;
    if (section_is_code(section) && file->target && !is_variable)
        show_instruction(page, file, section, address, label);
    else
        show_first_value(page, file, section, address, label);
    if (section->load_address != section->header.sh_addr)
        page_field(page, "load_address", "kept in flash at",
                   ADDRESS(file, address - section->header.sh_addr + section->load_address),
                   "(its load address: start-up code copies it from there)");
}

static void show_nothing(struct page *page, struct elf_file *file, uint64_t address)
{
    struct stack_room room;
    struct label *boundary = map_boundary_at(file, address);
    bool is_stack =
        stack_room_of(file, &room) && address < room.top && room.top - address <= room.size;
    page_heading(page, "0x%08llx is in no section of %s", (unsigned long long)address, file->name);
    page_fact(page, "section", NONE);
    if (boundary)
        page_field(page, "symbol", "the value of", SYMBOL(boundary->symbol->name), NULL);
    if (is_stack)
        page_field(page, "below_stack_top", "free RAM", BYTES(room.top - address),
                   "bytes below the top of the stack");
}

static void show_address(struct page *page, struct elf_file *file, uint64_t address)
{
    page_fact(page, "address", NUMBER(address));
    const struct section *section = map_section_at(file, address);
    uint64_t run_address = address;
    piece_vector image = image_of(file);
    FOR_EACH (piece, image) {
        if (!section && address - piece.address < piece.size) {
            section = piece.section;
            run_address = section->header.sh_addr + (address - piece.address);
        }
    }
    if (!section) {
        show_nothing(page, file, address);
        return;
    }
    const char *place = map_place_text(file, section, run_address);
    page_heading(page, "0x%08llx %s %s", (unsigned long long)address,
                 run_address != address ? "holds the first value of"
                 : place                ? "is"
                                        : "is in",
                 place ? place : section->name);
    if (run_address != address)
        page_field(page, "run_address", "copied to", ADDRESS(file, run_address), NULL);
    show_place(page, file, section, run_address);
}

void view_at(const struct request *request)
{
    page_open_list(request->page, "at");
    FOR_EACH (text, request->arguments) {
        uint64_t address;
        if (!resolve(request->file, text, &address)) {
            file_fault(request->file, "--at=%s is neither a hexadecimal address nor a symbol",
                       text);
            continue;
        }
        page_open(request->page, NULL);
        show_address(request->page, request->file, address);
        page_close(request->page);
    }
    page_close(request->page);
}
