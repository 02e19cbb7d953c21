/* Giving names to the numbers in an instruction.
 *
 * In a program a number is looked up among the symbols. In an object the number is not there yet,
 * and a relocation says what it will be: that is shown as <name?>.
 */
#include <inttypes.h>

#include "elfdump/code/listing.h"

enum {
    LONGEST_QUOTE = 40,
    LEAST_BOUNDARY = 0x10000, /* a smaller number equal to some constant symbol is just a number */
};

/* The string at this place in quotes, or NULL if what lies there does not look like one. */
static const char *quoted(struct elf_file *file, const struct section *section, uint64_t address)
{
    uint64_t offset = address - section_start(file, section);
    if (section->header.sh_flags & SHF_WRITE || offset >= section->contents.size)
        return NULL;
    label_vector marks = map_marks(file, section);
    uint32_t marks_before = labels_below(marks, address + 1);
    if (section_is_code(section) &&
        (!marks_before || marks.items[marks_before - 1].symbol->name[1] != 'd'))
        return NULL;
    static const char special[] = "\n\r\t\"\\", letters[] = "nrt\"\\";
    char text[2 * LONGEST_QUOTE + 1], *end = text;
    for (size_t i = 0; i < LONGEST_QUOTE && offset + i < section->contents.size; i++) {
        char c = (char)section->contents.data[offset + i];
        const char *escaped = strchr(special, c);
        if (!c)
            return i >= 2 ? text_format("\"%.*s\"", (int)(end - text), text) : NULL;
        if (escaped)
            end += sprintf(end, "\\%c", letters[escaped - special]);
        else if (c >= ' ' && c < 0x7f)
            *end++ = c;
        else
            return NULL;
    }
    return end - text >= LONGEST_QUOTE ? text_format("\"%.*s\"...", (int)(end - text), text) : NULL;
}

static const char *in_angles(const char *name)
{
    return name ? text_format("<%s>", name) : NULL;
}

/* What a word of a program points at. Where flash starts at 0, every small constant is also an
 * address, so a word counts as a pointer to code only if it is just the start of a function. */
static const char *pointee(struct elf_file *file, uint32_t value)
{
    const struct section *section = value ? map_section_at(file, value) : NULL;
    struct label *label = map_label_at(file, section, value);
    struct label *boundary = value >= LEAST_BOUNDARY ? map_boundary_at(file, value) : NULL;
    if (label && label->symbol->value == value)
        return in_angles(label_text(label));
    if (boundary)
        return in_angles(label_text(boundary));
    if (label && label->symbol->type == STT_OBJECT && label->symbol->size &&
        value >= LEAST_BOUNDARY / 64)
        return in_angles(map_place_text(file, section, value));
    return section ? quoted(file, section, value) : NULL;
}

/* The PC is further on than the place that is patched, and the addend allows for that. */
static int64_t goal_offset(const struct relocation *relocation,
                           const struct instruction *instruction)
{
    if (!instruction || instruction->reference == REFERS_NOWHERE)
        return relocation->addend;
    return relocation->addend + (instruction->state == STATE_THUMB ? 4
                                 : instruction->state == STATE_ARM ? 8
                                                                   : instruction->size == 2);
}

const char *relocation_goal(struct elf_file *file, const struct relocation *relocation,
                            const struct instruction *instruction)
{
    const struct symbol *symbol = relocation->symbol;
    int64_t offset = goal_offset(relocation, instruction);
    if (!symbol)
        return "";
    /* For a static variable, the assembler names the section and an offset. */
    if (symbol->type == STT_SECTION && symbol->section) {
        uint64_t address = symbol->value + offset;
        const struct label *label = map_label_at(file, symbol->section, address);
        if (label && (label->address == address || label->symbol->size))
            return map_place_text(file, symbol->section, address);
    }
    const char *name = text_printable(text_demangled(symbol->name));
    return offset ? text_format("%s%c0x%" PRIx64, name, offset < 0 ? '-' : '+',
                                offset < 0 ? -(uint64_t)offset : (uint64_t)offset)
                  : name;
}

static const char *joined(const char *first, const char *separator, const char *second)
{
    if (!first || !second)
        return first ? first : second;
    char *text = arena_allocate(strlen(first) + strlen(separator) + strlen(second) + 1);
    stpcpy(stpcpy(stpcpy(text, first), separator), second);
    return text;
}

static const char *pending_text(struct elf_file *file, const struct relocation *relocation,
                                const struct instruction *instruction)
{
    const struct symbol *symbol = relocation->symbol;
    const char *string =
        symbol->section && (!instruction || instruction->reference != REFERS_LITERAL)
            ? quoted(file, symbol->section, symbol->value + goal_offset(relocation, instruction))
            : NULL;
    return joined(text_format("<%s?>", relocation_goal(file, relocation, instruction)), " ",
                  string);
}

/* Puts the name in the place of the operand that is still to be patched, if that can be told. */
static const char *pending_operands(struct elf_file *file, const struct relocation *relocation,
                                    const struct instruction *instruction)
{
    const char *operands = instruction->operands, *hole = NULL, *rest = "";
    if (instruction->reference == REFERS_BRANCH) {
        hole = operands + strlen(operands);
    } else if (instruction->reference == REFERS_LITERAL) {
        hole = strchr(operands, '[');
    } else if (instruction->state == STATE_M68K && (hole = strstr(operands, "$0.l"))) {
        rest = hole + strlen("$0.l");
        hole = strstr(rest, "$0.l") ? NULL : hole;
    }
    return hole ? text_format("%.*s%s%s", (int)(hole - operands), operands,
                              pending_text(file, relocation, instruction), rest)
                : operands;
}

static const char *word_text(const struct listing *listing, uint64_t address)
{
    struct elf_file *file = listing->file;
    const struct relocation *relocation = listing_relocation_from(listing, address);
    if (file->is_object && relocation && relocation->offset == address && relocation->symbol)
        return pending_text(file, relocation, NULL);
    uint64_t offset = address - section_start(file, listing->section);
    if (offset >= listing->section->contents.size || listing->section->contents.size - offset < 4)
        return NULL;
    uint32_t value = load32(listing->section->contents.data + offset, file->order);
    return joined(text_format("0x%08x", value), " ", file->is_object ? NULL : pointee(file, value));
}

static void describe_data(const struct listing *listing, const struct instruction *data,
                          struct line *line)
{
    enum byte_order order = listing->file->order;
    if (data->size > 4) {
        line->mnemonic = ".space";
        line->operands = text_format("%u", data->size);
    } else if (data->size == 4) {
        line->mnemonic = listing->file->target == &m68k_target ? ".long" : ".word";
        line->operands = word_text(listing, data->address);
    } else {
        line->mnemonic = data->size == 2 ? ".short" : ".byte";
        line->operands = text_format("0x%0*x", (int)data->size * 2,
                                     data->size == 2 ? load16(data->bytes, order) : data->bytes[0]);
    }
}

/* What cannot be decoded is shown as the assembler would take it. */
static void describe_undecoded(const struct instruction *instruction, struct line *line)
{
    bool is_m68k = instruction->state == STATE_M68K;
    line->mnemonic = is_m68k                           ? ".short"
                     : instruction->state == STATE_ARM ? ".inst"
                     : instruction->size == 4          ? ".inst.w"
                                                       : ".inst.n";
    line->operands = "0x";
    for (const char *at = line->encoding; *at; at += *at == ' ') {
        int length = (int)strcspn(at, " ");
        line->operands = text_format("%s%s%.*s", line->operands,
                                     is_m68k && at > line->encoding ? ", 0x" : "", length, at);
        at += length;
    }
    line->comment = instruction->remark ? instruction->remark : "not decoded";
}

static void describe_reference(const struct listing *listing, const struct instruction *instruction,
                               struct line *line)
{
    struct elf_file *file = listing->file;
    uint64_t target = instruction->target;
    if (instruction->reference == REFERS_LITERAL) {
        line->comment =
            joined(text_format("%" PRIx64, target), " holds ", word_text(listing, target));
        return;
    }
    const struct section *section = listing->section;
    if (!file->is_object && target - section->header.sh_addr >= section->header.sh_size)
        section = map_section_at(file, target);
    if (instruction->reference == REFERS_BRANCH) {
        const char *name = map_place_text(file, section, target);
        line->operands = name ? text_format("%s%" PRIx64 " <%s>", line->operands, target, name)
                              : text_format("%s%" PRIx64, line->operands, target);
    } else if (instruction->state == STATE_M68K) {
        line->comment = file->is_object ? NULL : pointee(file, target);
    } else {
        const char *string = section ? quoted(file, section, target) : NULL;
        line->comment = joined(text_format("%" PRIx64, target), " ",
                               string ? string : in_angles(map_place_text(file, section, target)));
    }
}

static void describe_relocations(const struct listing *listing,
                                 const struct instruction *instruction, struct line *line)
{
    const struct relocation *end = listing->relocations.items + listing->relocations.count;
    for (const struct relocation *relocation = line->relocation;
         relocation < end && relocation->offset < instruction->address + instruction->size &&
         relocation < line->relocation + 4;
         relocation++) {
        const char *text = relocation_type_text(relocation);
        bool is_shown = relocation == line->relocation && strstr(line->operands, "?>");
        if (listing->file->is_object && relocation->symbol && !is_shown)
            text = joined(text, " ", pending_text(listing->file, relocation, instruction));
        line->comment = joined(line->comment, ", ", text);
    }
}

/* Thumb and m68k instructions are rows of halfwords; all else is one number. */
static void write_encoding(const struct listing *listing, const struct instruction *instruction,
                           char *text)
{
    bool is_data = instruction->state == STATE_DATA;
    enum byte_order order = is_data ? listing->file->order : listing->decoder->order;
    uint32_t size = is_data && instruction->size > 4 ? 0 : instruction->size;
    uint32_t unit = is_data || instruction->state == STATE_ARM ? size : 2;
    for (uint32_t i = 0; i < size; i++) {
        uint8_t byte = instruction->bytes[order == ORDER_BIG ? i : i ^ (unit - 1)];
        if (i && !(i & (unit - 1)))
            *text++ = ' ';
        *text++ = "0123456789abcdef"[byte >> 4];
        *text++ = "0123456789abcdef"[byte & 15];
    }
    *text = 0;
}

void listing_annotate(const struct listing *listing, const struct instruction *instruction,
                      struct line *line)
{
    const struct relocation *relocation = listing_relocation_from(listing, instruction->address);
    if (relocation && relocation->offset - instruction->address >= instruction->size)
        relocation = NULL;
    write_encoding(listing, instruction, line->encoding);
    line->mnemonic = instruction->mnemonic;
    line->operands = instruction->operands;
    line->comment = NULL;
    line->relocation = relocation;

    bool is_pending = relocation && relocation->symbol && listing->file->is_object;
    if (instruction->state == STATE_DATA)
        describe_data(listing, instruction, line);
    else if (!instruction->mnemonic)
        describe_undecoded(instruction, line);
    else if (is_pending)
        line->operands = pending_operands(listing->file, relocation, instruction);
    else if (instruction->reference != REFERS_NOWHERE)
        describe_reference(listing, instruction, line);
    if (relocation)
        describe_relocations(listing, instruction, line);
}
