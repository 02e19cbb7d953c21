/* Which members of a library join the link?
 *
 * A member is taken only if it defines a wanted name. It may want new names itself, so the search
 * repeats until a whole pass over the index takes nothing. It never returns to an earlier library,
 * which is why "-lc main.o" fails and "main.o -lc" works. Only a group goes round again.
 *
 * A pass does not test every name in the index. When a name becomes wanted, it sets a bit in each
 * library that offers it, and a pass visits just those bits, in the index's order.
 *
 * Try it: the lesson on libraries in samples/, with --explain=resolve.
 */
#include "linker/resolve/lto.h"
#include "linker/resolve/resolver.h"

enum { MOST_NESTED_GROUPS = 32, NO_OFFER = -1 };

static void take_member(struct resolver *resolver, struct library *library,
                        const struct archive_member *member, struct symbol *reason)
{
    const struct archive *archive = &library->archive;
    const char *name =
        archive->is_thin ? member->name : text_format("%s(%s)", archive->path, member->name);
    struct input_file *file = link_add_file(resolver->link, FILE_OBJECT, name);
    file->path = member->name;
    file->typed_name = library->typed_name;
    file->library = library;
    file->taken_for = reason;
    if (reason)
        file->taken_by = reason->state == SYMBOL_COMMON ? reason->file : reason->wanted_by;
    if (archive->is_thin)
        VECTOR_PUSH(&resolver->link->opened_paths, member->name);
    VECTOR_PUSH(&library->members, file);
    object_load(resolver, file, member->contents);
}

static void take_all_members(struct resolver *resolver, struct library *library)
{
    struct link *link = resolver->link;
    const struct archive *archive = &library->archive;
    struct archive_member member;
    LOG_EVENT(link, EVENT_SEARCH, .number = 1, .library = library);
    for (uint64_t at = archive->first_offset; at < archive->contents.size;
         at = member.next_offset) {
        if (!archive_read_member(archive, at, &member, &link->diagnostics))
            break;
        take_member(resolver, library, &member, NULL);
    }
    LOG_EVENT(link, EVENT_SEARCH_END, .library = library);
}

static bool is_common(const struct symbol *symbol)
{
    return symbol->scripted ? symbol->scripted->is_common_since : symbol->state == SYMBOL_COMMON;
}

static const char *offered_name(const void *entries, uint32_t index)
{
    return ((const struct archive_index_entry *)entries)[index].name;
}

static void read_index(struct link *link, struct library *library)
{
    const struct archive *archive = &library->archive;
    archive_index index = {0};
    library->is_indexed = true;
    if (!archive->index.data && archive->first_offset < archive->contents.size) {
        struct diagnostic *error = report_error(
            &link->diagnostics, "%s: archive has no index; run ranlib to add one", archive->path);
        error->name = "archive-without-index";
        diagnostic_cause(error, "a library is searched through its index of names, and this one "
                                "was made without");
        diagnostic_fix(error, "arm-none-eabi-ranlib %s, or make it with `ar rcs'", archive->path);
    }
    if (!archive->index.data || !archive_read_index(archive, &index, &link->diagnostics))
        return;

    library->offers.items = NEW_ARRAY(struct offer, index.count);
    library->offers.count = library->offers.capacity = index.count;
    library->wanted = NEW_ARRAY(uint64_t, index.count / 64 + 1);
    struct symbol **symbols = symbols_intern(link, index.count, offered_name, index.items);
    FOR_EACH (entry, index) {
        struct symbol *symbol = symbols[entry_index];
        struct offer *offer = &library->offers.items[entry_index];
        *offer = (struct offer){library, symbol, entry.member_offset, .next = symbol->offers};
        symbol->offers = offer;
        if (symbol->state == SYMBOL_UNDEFINED || is_common(symbol))
            library->wanted[entry_index / 64] |= (uint64_t)1 << entry_index % 64;
    }
}

/* The names of one member stand together in the index. Sets `*end` behind the last of them. */
static struct offer *offers_of_member(struct offer *offer, struct offer **end)
{
    struct offer *all = offer->library->offers.items, *first = offer;
    while (first > all && first[-1].member_offset == offer->member_offset)
        first--;
    for (*end = offer; *end < all + offer->library->offers.count &&
                       (*end)->member_offset == offer->member_offset;)
        ++*end;
    return first;
}

/* A COMMON is already a definition of sorts. Only real data is worth taking a member for. An LTO
 * member does not show what kind its names are, and GNU ld takes it in any case. */
static void examine_member(const struct resolver *resolver, struct offer *offer)
{
    struct elf_object elf;
    struct name_table data = {0};
    offer_read_symbol(offer, &elf);
    for (uint32_t i = elf.first_global; i < elf.symbol_count; i++) {
        const elf_symbol *symbol = &elf.symbols[i];
        if (ELF32_ST_BIND(symbol->st_info) == STB_GLOBAL &&
            ELF32_ST_TYPE(symbol->st_info) != STT_FUNC && symbol->st_shndx != SHN_UNDEF &&
            symbol->st_shndx != SHN_COMMON)
            *name_table_place(&data, elf_object_symbol_name(&elf, i)) = offer;
    }
    bool is_compilers = lto_would_claim(resolver, &elf);
    for (struct offer *end, *each = offers_of_member(offer, &end); each < end; each++) {
        each->is_examined = true;
        each->is_data = is_compilers || name_table_find(&data, each->symbol->name);
    }
}

static bool may_define_as_data(const struct resolver *resolver, struct offer *offer)
{
    if (!offer->is_examined)
        examine_member(resolver, offer);
    return offer->is_data;
}

/* The first offer from `start` on whose name is still wanted. */
static int64_t next_wanted(const struct resolver *resolver, struct library *library, uint32_t start)
{
    for (uint32_t at = start; at < library->offers.count;) {
        uint64_t bits = library->wanted[at / 64] >> at % 64;
        if (!bits) {
            at += 64 - at % 64;
            continue;
        }
        at += __builtin_ctzll(bits);
        struct offer *offer = &library->offers.items[at];
        if (!offer->is_taken && (offer->symbol->state == SYMBOL_UNDEFINED ||
                                 (is_common(offer->symbol) && may_define_as_data(resolver, offer))))
            return at;
        library->wanted[at / 64] &= ~((uint64_t)1 << at % 64);
    }
    return NO_OFFER;
}

static void take_offer(struct resolver *resolver, struct library *library, uint32_t position)
{
    struct offer *offer = &library->offers.items[position];
    for (struct offer *end, *each = offers_of_member(offer, &end); each < end; each++)
        each->is_taken = true;

    struct archive_member member;
    if (archive_read_member(&library->archive, offer->member_offset, &member,
                            &resolver->link->diagnostics))
        take_member(resolver, library, &member, offer->symbol);
}

static void library_search(struct resolver *resolver, struct library *library)
{
    struct link *link = resolver->link;
    if (!library->is_indexed)
        read_index(link, library);
    LOG_EVENT(link, EVENT_SEARCH, .library = library);
    int64_t at;
    for (uint32_t pass = 1; (at = next_wanted(resolver, library, 0)) != NO_OFFER; pass++) {
        LOG_EVENT(link, EVENT_PASS, .number = pass, .library = library);
        for (; at != NO_OFFER; at = next_wanted(resolver, library, at + 1))
            take_offer(resolver, library, at);
    }
    library->files_at_last_search = link->file_count;
    LOG_EVENT(link, EVENT_SEARCH_END, .library = library);
}

static void add_entry(struct resolver *resolver, struct search_entry entry)
{
    VECTOR_PUSH(&resolver->group->entries, arena_copy(&entry, sizeof entry));
}

void library_add(struct resolver *resolver, const char *path, const char *typed_name,
                 struct bytes contents)
{
    struct link *link = resolver->link;
    struct library *library = name_table_find(&resolver->libraries_by_path, path);
    if (!library) {
        library = NEW(struct library);
        library->typed_name = typed_name;
        if (!archive_open(&library->archive, path, contents, &link->diagnostics))
            return;
        *name_table_place(&resolver->libraries_by_path, path) = library;
        VECTOR_PUSH(&link->libraries, library);
    }
    if (resolver->mode.whole_archive) {
        take_all_members(resolver, library);
        return;
    }
    library_search(resolver, library);
    const struct input_file *last = VECTOR_LAST(link->files);
    add_entry(resolver, (struct search_entry){library, NULL, link->file_count,
                                              last->library == library ? last : NULL});
}

bool group_open(struct resolver *resolver)
{
    if (resolver->depth++ >= MOST_NESTED_GROUPS) {
        report_error(&resolver->link->diagnostics, "groups are nested more than %d deep",
                     MOST_NESTED_GROUPS);
        return false;
    }
    struct search_group *group = NEW(struct search_group);
    group->outer = resolver->group;
    add_entry(resolver, (struct search_entry){.group = group});
    resolver->group = group;
    LOG_EVENT(resolver->link, EVENT_GROUP, .number = 1);
    return true;
}

static bool has_work(const struct resolver *resolver, struct search_entry *entry)
{
    if (entry->library)
        return next_wanted(resolver, entry->library, 0) != NO_OFFER;
    FOR_EACH (inner, entry->group->entries) {
        if (has_work(resolver, inner))
            return true;
    }
    return false;
}

void search_again(struct resolver *resolver, struct search_entry *entry, uint32_t first_round)
{
    if (entry->library) {
        uint32_t known = resolver->link->files.count;
        library_search(resolver, entry->library);
        if (resolver->lto)
            lto_place_members(resolver, entry, known);
        return;
    }
    for (uint32_t round = first_round; has_work(resolver, entry); round++) {
        LOG_EVENT(resolver->link, EVENT_GROUP, .number = round);
        FOR_EACH (inner, entry->group->entries) {
            if (has_work(resolver, inner))
                search_again(resolver, inner, 1);
        }
    }
    LOG_EVENT(resolver->link, EVENT_GROUP_END);
}

void group_close(struct resolver *resolver)
{
    search_again(resolver, &(struct search_entry){.group = resolver->group}, 2);
    resolver->group = resolver->group->outer;
    VECTOR_LAST(resolver->group->entries)->files_before = resolver->link->file_count;
    resolver->depth--;
}
