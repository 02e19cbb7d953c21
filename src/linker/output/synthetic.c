/* The bytes of the sections that no input holds: veneers and the global offset table; and the
 * pointers in an edited .eh_frame. */
#include "linker/model/frames.h"
#include "linker/model/got.h"
#include "linker/model/veneer.h"
#include "linker/output/parts.h"

static uint8_t *bytes_of(struct section *section)
{
    if (!section->data)
        section->data = arena_allocate(section->size);
    return (uint8_t *)section->data;
}

static uint32_t pointer_to(struct referent referent)
{
    return referent.section && !section_is_placed(referent.section)
               ? 0
               : referent_address(referent, 0) | referent.is_thumb;
}

static void write_got_entry(const struct link *link, const struct got_entry *entry, uint8_t *slot)
{
    enum { ONLY_MODULE = 1 };
    enum byte_order order = link->processor.order;
    uint32_t address = pointer_to(entry->referent);
    if (entry->key.kind < SLOT_TLS_INDEX) {
        store32(slot, order,
                entry->key.kind == SLOT_ADDRESS ? address : address - link->thread_pointer);
        return;
    }
    store32(slot, order, ONLY_MODULE);
    if (entry->key.kind == SLOT_TLS_INDEX)
        store32(slot + 4, order, address - link->tls_block);
}

/* The second word of an FDE is its distance from its CIE, which may now be in another file. */
static void aim_at_cie(const struct link *link, const struct frame_record *fde)
{
    const struct frame_record *cie = fde->cie->kept_copy;
    uint32_t place = fde->new_offset + 4;
    store32(bytes_of(fde->table) + place, link->processor.order,
            fde->table->address + place - (cie->table->address + cie->new_offset));
}

void write_synthetic_sections(struct link *link)
{
    FOR_EACH (veneer, link->veneers)
        link->processor.target->write_veneer(&link->processor, veneer->key.type,
                                             bytes_of(veneer->section) + veneer->offset,
                                             veneer_address(veneer), pointer_to(veneer->target));
    FOR_EACH (fde, link->frames)
        aim_at_cie(link, fde);
    if (!link->got)
        return;
    FOR_EACH (entry, link->got->entries)
        write_got_entry(link, entry, bytes_of(link->got->slots) + entry->offset);
}
