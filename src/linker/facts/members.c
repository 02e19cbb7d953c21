#include "linker/facts/members.h"

#include "linker/facts/files.h"

string_vector library_left_out(const struct library *library)
{
    const struct archive *archive = &library->archive;
    string_vector names = {0};
    FOR_EACH (file, library->members) {
        if (!file->taken_for) /* --whole-archive */
            return names;
    }
    struct name_table taken = {0};
    for (uint32_t i = 0; i < library->offers.count; i++) {
        struct offer *offer = &library->offers.items[i];
        if (offer->is_taken && (!i || offer[-1].member_offset != offer->member_offset))
            *name_table_place_bytes(&taken, &offer->member_offset, sizeof(uint64_t)) = offer;
    }
    struct archive_member member;
    for (uint64_t at = archive->first_offset;
         at < archive->contents.size &&
         archive_read_member(archive, at, &member, &(struct diagnostics){0});
         at = member.next_offset) {
        if (!name_table_find_bytes(&taken, &at, sizeof at))
            VECTOR_PUSH(&names, member.name);
    }
    return names;
}

const char *offer_member_name(const struct offer *offer)
{
    struct archive_member member;
    bool is_readable = archive_read_member(&offer->library->archive, offer->member_offset, &member,
                                           &(struct diagnostics){0});
    return is_readable ? member.name : NULL;
}

const char *offer_text(const struct offer *offer)
{
    const char *library = library_label(offer->library), *member = offer_member_name(offer);
    return member ? text_format("%s(%s)", library, text_base_name(member)) : library;
}
