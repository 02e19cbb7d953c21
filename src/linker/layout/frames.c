/* Reads and edits .eh_frame; see model/frames.h. A section that is not understood is left whole. */
#include "linker/model/frames.h"

#include "linker/layout/parts.h"
#include "linker/model/relocation.h"

enum { LENGTH_SIZE = 4, CODE_POINTER = 8 }; /* an FDE: length, distance to its CIE, code address */

typedef VECTOR(struct frame_record *) record_vector;

static struct frame_record *record_at(record_vector records, uint32_t offset)
{
    for (uint32_t i = records.count; i-- > 0;) {
        struct frame_record *cie = records.items[i]->cie ? records.items[i]->cie : records.items[i];
        if (cie->offset == offset && cie->size > LENGTH_SIZE)
            return cie;
    }
    return NULL;
}

static bool split(const struct link *link, struct section *table, record_vector *records)
{
    uint32_t relocation = 0;
    for (uint32_t at = 0, length; at < table->size; at += LENGTH_SIZE + length) {
        if (table->size - at < LENGTH_SIZE)
            return false;
        length = load32(table->data + at, link->processor.order);
        if (length > table->size - at - LENGTH_SIZE || length % 4)
            return false;
        struct frame_record *record = NEW(struct frame_record);
        *record = (struct frame_record){table, at, LENGTH_SIZE + length, relocation};
        for (; relocation < table->relocation_count; relocation++) {
            struct relocation entry = section_relocation(link, table, relocation);
            if (entry.offset < at + CODE_POINTER)
                return false;
            if (entry.offset >= at + record->size)
                break;
        }
        record->end_relocation = relocation;
        uint32_t distance =
            length ? load32(table->data + at + LENGTH_SIZE, link->processor.order) : 0;
        if (distance && (!(record->cie = record_at(*records, at + LENGTH_SIZE - distance)) ||
                         record->first_relocation == relocation))
            return false;
        VECTOR_PUSH(records, record);
    }
    return relocation == table->relocation_count;
}

static void find_code(const struct link *link, struct frame_record *fde)
{
    const struct section *table = fde->table;
    struct referent start = file_referent(
        link, table->file, section_relocation(link, table, fde->first_relocation).symbol);
    bool is_code = start.section && start.section->file == table->file &&
                   !text_equal(start.section->name, table->name);
    fde->code = is_code ? start.section : NULL;
    fde->code_offset = start.value + relocation_addend(link, table, fde->first_relocation);
}

static void read_table(const struct link *link, struct section *table)
{
    record_vector records = {0};
    if (!table->data || link->options.relocatable || !split(link, table, &records))
        return;
    table->has_frames = true;
    FOR_EACH (record, records) {
        if (record->cie)
            find_code(link, record);
        for (uint32_t i = record->first_relocation; i < record->end_relocation; i++) {
            struct section *needed =
                file_referent(link, table->file, section_relocation(link, table, i).symbol).section;
            if (needed)
                VECTOR_PUSH(&record->needs, needed);
        }
        VECTOR_PUSH(&section_ties(table)->frames, record);
        if (record->code)
            VECTOR_PUSH(&section_ties(record->code)->frames, record);
    }
}

void frames_read(struct link *link)
{
    FOR_EACH (table, link->frame_tables) {
        read_table(link, table);
        if (link->options.eh_frame_header && table->has_frames && table->size > CODE_POINTER &&
            !link->frame_index) {
            /* It counts with this file, which decides where it goes as an orphan. */
            link->frame_index =
                link_add_section(link, table->file, ".eh_frame_hdr", SHT_PROGBITS, SHF_ALLOC, 4);
            link->frame_index->root = ROOT_LINKER;
        }
    }
}

/* Two CIEs are equal if their bytes are, and they name the same personality routine. */
static struct frame_record *shared_copy(const struct link *link, struct name_table *cies,
                                        struct frame_record *cie)
{
    const struct section *table = cie->table;
    const void *about[3] = {table->output};
    if (cie->first_relocation < cie->end_relocation) {
        struct referent routine = file_referent(
            link, table->file, section_relocation(link, table, cie->first_relocation).symbol);
        about[1] = routine.global;
        about[2] = routine.global ? NULL : cie;
    }
    uint8_t *key = arena_allocate(sizeof about + cie->size);
    memcpy(mempcpy(key, about, sizeof about), table->data + cie->offset, cie->size);
    void **place = name_table_place_bytes(cies, key, sizeof about + cie->size);
    if (!*place)
        *place = cie;
    return *place;
}

static void choose_records(const struct link *link, struct name_table *cies,
                           const struct section *table, bool is_last)
{
    FOR_EACH (record, table->ties->frames) {
        if (!record->cie) {
            record->is_kept |= record->size == LENGTH_SIZE && is_last;
            continue;
        }
        record->is_kept = record->code && section_is_placed(record->code);
        if (record->is_kept && !record->cie->kept_copy) {
            record->cie->kept_copy = shared_copy(link, cies, record->cie);
            record->cie->kept_copy->is_kept = true;
        }
    }
}

static void close_up(struct link *link, struct section *table)
{
    size_t entry_size = table->has_explicit_addends ? sizeof(Elf32_Rela) : sizeof(Elf32_Rel);
    uint8_t *data = arena_allocate(table->size),
            *entries = arena_allocate(table->relocation_count * entry_size);
    uint32_t size = 0, count = 0;
    FOR_EACH (record, table->ties->frames) {
        if (!record->is_kept)
            continue;
        record->new_offset = size;
        memcpy(data + size, table->data + record->offset, record->size);
        for (uint32_t i = record->first_relocation; i < record->end_relocation; i++) {
            elf_relocation *entry =
                memcpy(entries + count++ * entry_size,
                       (const uint8_t *)table->relocations + i * entry_size, entry_size);
            entry->r_offset -= record->offset - size;
        }
        size += record->size;
        if (record->cie)
            VECTOR_PUSH(&link->frames, record);
    }
    table->data = data;
    table->size = table->original_size = size;
    table->relocations = entries;
    table->relocation_count = count;
    addresses_forget(table);
}

/* The index needs room before layout decides which sections are empty. */
void frames_reserve_index(struct link *link)
{
    struct section *index = link->frame_index;
    FOR_EACH (table, link->frame_tables) {
        if (index && index->output && table->output && table->size > CODE_POINTER &&
            table->output == output_find(link, ".eh_frame")) {
            index->fate = FATE_LIVE;
            index->size = FRAME_INDEX_START;
        }
    }
}

void edit_frames(struct link *link)
{
    struct name_table cies = {0};
    section_vector tables = {0};
    struct output_section *output = output_find(link, ".eh_frame");
    const struct section *last = NULL;
    if (!output)
        return;
    FOR_EACH_STEP (step, output->body) {
        FOR_EACH (section, step->inputs) {
            last = section;
            if (section->has_frames && section->ties)
                VECTOR_PUSH(&tables, section);
        }
    }
    FOR_EACH (table, tables)
        choose_records(link, &cies, table, table == last);
    FOR_EACH (table, tables)
        close_up(link, table);
    if (link->frame_index && link->frame_index->size) {
        link->frame_index->size += link->frames.count * FRAME_INDEX_ROW;
        addresses_forget(link->frame_index);
    }
}
