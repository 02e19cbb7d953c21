#include "elfdump/code/listing.h"

#include "elfdump/file/vector_table.h"

enum { LEAST_FOLDED_ZEROS = 32 };

static uint64_t offset_of(const struct listing *listing, uint64_t address)
{
    return address - section_start(listing->file, listing->section);
}

static void mark_data(struct listing *listing, uint64_t address, uint8_t size)
{
    uint64_t offset = offset_of(listing, address), limit = listing->section->contents.size;
    if (offset < limit && size <= limit - offset)
        listing->data_sizes[offset] = size;
}

/* Behind its jump for a switch, GCC for m68k puts each case's distance from there, as halfwords.
 * The table ends where the first case starts. */
static void mark_switch_table(struct listing *listing, uint64_t table)
{
    for (uint64_t at = table, end = listing->boundary; at + 2 <= end; at += 2) {
        int32_t distance = sign_extend(
            load16(listing->section->contents.data + offset_of(listing, at), ORDER_BIG), 16);
        if (distance % 2 || offset_of(listing, table + distance) >= listing->section->contents.size)
            return;
        mark_data(listing, at, 2);
        if (distance > 0 && table + distance < end)
            end = table + distance;
    }
}

struct listing listing_open(struct elf_file *file, const struct section *section,
                            struct decoder *decoder)
{
    struct listing listing = {file, section, decoder, file_relocations_in(file, section)};
    uint64_t start = section_start(file, section);
    listing_seek(&listing, start, start + section->contents.size);
    return listing;
}

void listing_seek(struct listing *listing, uint64_t start, uint64_t end)
{
    uint64_t limit =
        section_start(listing->file, listing->section) + listing->section->contents.size;
    listing->address = listing->boundary = start;
    listing->end = end < limit ? end : limit;
    listing->decoder->it_state = 0;
}

const struct relocation *listing_relocation_from(const struct listing *listing, uint64_t address)
{
    uint32_t index = LOWER_BOUND(listing->relocations, item, item.offset < address);
    return index < listing->relocations.count ? &listing->relocations.items[index] : NULL;
}

/* Without mapping symbols: the function's own Thumb bit, or failing that the entry point's. */
static enum code_state guess_state(const struct listing *listing, const struct label *label)
{
    if (listing->file->target == &m68k_target)
        return STATE_M68K;
    if (label && label->symbol->type == STT_FUNC)
        return label->symbol->is_thumb ? STATE_THUMB : STATE_ARM;
    return listing->decoder->is_microcontroller || listing->file->header.e_entry & 1 ? STATE_THUMB
                                                                                     : STATE_ARM;
}

static void lower_to(uint64_t *limit, uint64_t address)
{
    *limit = address < *limit ? address : *limit;
}

/* Without mapping symbols, data is known by the code that loads it, or as the vector table. */
static void begin_marking(struct listing *listing)
{
    uint64_t start = section_start(listing->file, listing->section);
    struct vector_table vectors = {0};
    listing->data_sizes = NEW_ARRAY(uint8_t, listing->section->contents.size);
    if (!listing->file->is_object)
        vector_table_at(listing->file, listing->section, start, &vectors);
    for (uint64_t slot = 0; slot < vectors.count; slot++)
        mark_data(listing, start + slot * 4, 4);
}

static void begin_stretch(struct listing *listing)
{
    uint64_t address = listing->address;
    label_vector marks = map_marks(listing->file, listing->section);
    label_vector labels = map_labels(listing->file, listing->section);
    uint32_t next_mark = labels_below(marks, address + 1),
             next_label = labels_below(labels, address + 1);
    const struct label *label = map_label_at(listing->file, listing->section, address);
    if (!marks.count && !listing->data_sizes && section_is_code(listing->section))
        begin_marking(listing);
    listing->boundary = listing->end;
    if (next_mark < marks.count)
        lower_to(&listing->boundary, marks.items[next_mark].address);
    if (next_label < labels.count)
        lower_to(&listing->boundary, labels.items[next_label].address);

    if (!section_is_code(listing->section)) {
        listing->state = STATE_DATA;
    } else if (label && label->symbol->type == STT_OBJECT && label->symbol->size) {
        listing->state = STATE_DATA;
        lower_to(&listing->boundary, label->address + label->symbol->size);
    } else {
        listing->state = next_mark ? (enum code_state)marks.items[next_mark - 1].symbol->name[1]
                                   : guess_state(listing, label);
    }
}

/* Data goes by words where it can, and never runs over a place that is to be patched. */
static uint32_t data_size(const struct listing *listing, const struct instruction *piece)
{
    uint64_t room = piece->size;
    const struct relocation *next = listing_relocation_from(listing, piece->address);
    if (next && next->offset == piece->address) {
        const struct field *field = next->type ? next->type->field : NULL;
        if (field && field->size && field->size <= room && field->size <= 4)
            return field->size;
        next = listing_relocation_from(listing, piece->address + 1);
    }
    if (next)
        lower_to(&room, next->offset - piece->address);
    uint32_t zeros = 0;
    while (zeros < room && !piece->bytes[zeros])
        zeros++;
    if (zeros >= LEAST_FOLDED_ZEROS && piece->address % 4 == 0)
        return zeros & ~3U;
    return room >= 4 && piece->address % 4 == 0 ? 4 : room >= 2 && piece->address % 2 == 0 ? 2 : 1;
}

static struct instruction blank(const struct listing *listing, uint64_t address, uint64_t room,
                                enum code_state state)
{
    return (struct instruction){address,
                                listing->section->contents.data + offset_of(listing, address),
                                room < UINT32_MAX ? room : UINT32_MAX, state};
}

static void decode(struct listing *listing, struct instruction *instruction)
{
    if (instruction->state == STATE_M68K)
        decode_m68k(listing->decoder, instruction);
    else
        decode_arm(listing->decoder, instruction);
}

bool listing_next(struct listing *listing, struct instruction *instruction)
{
    uint64_t address = listing->address;
    if (address >= listing->end)
        return false;
    if (address >= listing->boundary)
        begin_stretch(listing);
    *instruction = blank(listing, address, listing->boundary - address, listing->state);
    uint8_t marked = listing->data_sizes ? listing->data_sizes[offset_of(listing, address)] : 0;
    if (listing->state == STATE_DATA || marked || instruction->size < 2 || address % 2) {
        if (marked && marked < instruction->size)
            instruction->size = marked;
        instruction->state = STATE_DATA;
        instruction->size = data_size(listing, instruction);
        listing->decoder->it_state = 0;
    } else {
        decode(listing, instruction);
    }
    listing->address += instruction->size;
    if (listing->data_sizes && instruction->reference == REFERS_LITERAL)
        mark_data(listing, instruction->target, 4);
    if (listing->data_sizes && instruction->flow == FLOW_SWITCH && instruction->state == STATE_M68K)
        mark_switch_table(listing, listing->address);
    return true;
}

struct instruction listing_read_like(struct listing *listing, uint64_t address,
                                     const struct instruction *model)
{
    struct instruction instruction = blank(listing, address, model->size, model->state);
    if (model->state != STATE_DATA)
        decode(listing, &instruction);
    return instruction;
}
