/* Finds the few relocations, among a million, that need something made for them: a veneer, or a
 * slot in the global offset table. The search is shared between threads, and the making is not. */
#include "linker/layout/parts.h"
#include "linker/model/prefetch.h"

struct search {
    const struct link *link;
    uint32_t flags;
    hole_test *test;
    hole_vector *found; /* for each file */
};

static bool is_searched(const struct search *search, const struct section *section)
{
    return section->fate == FATE_LIVE && section->flags & search->flags;
}

static void prefetch(const struct search *search, uint32_t index)
{
    bool reads_branches = search->flags == SHF_EXECINSTR; /* and so their bytes and symbols */
    if (reads_branches)
        file_prefetch(search->link, index);
    FOR_EACH (section, search->link->files.items[index]->sections) {
        if (!is_searched(search, section))
            continue;
        __builtin_prefetch(section->relocations);
        if (reads_branches)
            __builtin_prefetch(section->data);
    }
}

static void search_file(void *context, uint32_t index, unsigned thread)
{
    (void)thread;
    const struct search *search = context;
    prefetch(search, index);
    FOR_EACH (section, search->link->files.items[index]->sections) {
        uint32_t count = is_searched(search, section) ? section->relocation_count : 0;
        for (uint32_t i = 0; i < count; i++) {
            if (search->test(search->link, (struct hole){section, i}))
                VECTOR_PUSH(&search->found[index], (struct hole){section, i});
        }
    }
}

hole_vector holes_find(const struct link *link, uint32_t flags, hole_test *test)
{
    struct search search = {link, flags, test, NEW_ARRAY(hole_vector, link->files.count)};
    link_for_each_file(link, search_file, &search);
    hole_vector all = {0};
    for (uint32_t i = 0; i < link->files.count; i++) {
        FOR_EACH (hole, search.found[i])
            VECTOR_PUSH(&all, hole);
    }
    return all;
}
