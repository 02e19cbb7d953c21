#include "linker/facts/chains.h"

#include "linker/model/reach.h"

file_chain chain_of_members(const struct input_file *file)
{
    uint32_t length = 0;
    for (const struct input_file *at = file; at; at = at->taken_by)
        length++;
    file_chain chain = {NEW_ARRAY(const struct input_file *, length), length, length};
    for (const struct input_file *at = file; at; at = at->taken_by)
        chain.items[--length] = at;
    return chain;
}

bool relocation_is_about(const struct link *link, const struct section *user, uint32_t index,
                         const struct symbol *global, const struct section *section,
                         const struct definition *definition)
{
    struct referent referent =
        file_referent(link, user->file, section_relocation(link, user, index).symbol);
    if (global && referent.global)
        return referent.global == global;
    if (!section || referent.section != section)
        return false;
    if (!definition)
        return user != section;
    uint32_t offset =
        referent.value + (referent.type == STT_SECTION ? relocation_addend(link, user, index) : 0);
    return !referent.global &&
           (offset == definition->offset || offset - definition->offset < definition->size);
}

struct keeper file_first_use(const struct link *link, const struct input_file *file,
                             const struct symbol *symbol)
{
    FOR_EACH (section, file->sections) {
        if (!section_is_placed(section) || !section_is_allocated(section))
            continue;
        for (uint32_t i = 0; i < section->relocation_count; i++) {
            if (relocation_is_about(link, section, i, symbol, NULL, NULL))
                return (struct keeper){section, i, .is_reached = true};
        }
    }
    return (struct keeper){0};
}

const struct symbol *member_go_between(struct facts *facts, const struct input_file *member,
                                       const struct symbol *needed)
{
    const struct link *link = facts->link;
    struct keeper use = file_first_use(link, member, needed);
    const struct definition *user =
        use.section
            ? definition_covering(facts, use.section,
                                  section_relocation(link, use.section, use.relocation).offset)
            : NULL;
    bool is_used = user && user->global && member->taken_by &&
                   file_first_use(link, member->taken_by, user->global).section;
    return is_used ? user->global : member->taken_for;
}

struct search {
    struct keeper *keepers;
    section_chain queue;
    const struct section *from;
};

static void reach(struct search *search, const struct section *section, struct keeper keeper)
{
    if (!section || search->keepers[section->id].is_reached || !section_is_placed(section))
        return;
    keeper.is_reached = true;
    search->keepers[section->id] = keeper;
    VECTOR_PUSH(&search->queue, section);
}

static void reach_root(struct search *search, const struct section *section, enum root root)
{
    reach(search, section, (struct keeper){NULL, NO_RELOCATION, root});
}

static void reach_needed(void *context, struct section *needed, uint32_t relocation)
{
    struct search *search = context;
    reach(search, needed, (struct keeper){search->from, relocation});
}

/* The garbage collector did not run, so its search is made now, and removes nothing. */
static struct keeper *follow_references(const struct link *link)
{
    const struct options *options = &link->options;
    const struct {
        const char *given, *usual;
        enum root root;
    } named[] = {{options->entry, "start", ROOT_ENTRY},
                 {options->init_function, "_init", ROOT_INIT},
                 {options->fini_function, "_fini", ROOT_INIT}};
    struct search search = {NEW_ARRAY(struct keeper, link->section_count)};
    for (size_t i = 0; i < COUNT_OF(named); i++) {
        const struct symbol *symbol =
            symbol_find(link, named[i].given ? named[i].given : named[i].usual);
        reach_root(&search, symbol ? symbol_home(symbol) : NULL, named[i].root);
    }
    FOR_EACH (symbol, link->symbols)
        reach_root(&search, symbol->is_root ? symbol_home(symbol) : NULL, ROOT_SYMBOL);
    FOR_EACH (file, link->files) {
        FOR_EACH (section, file->sections) {
            if (section->root || section->flags & SHF_GNU_RETAIN)
                reach_root(&search, section, section->root ? section->root : ROOT_RETAIN);
        }
    }
    FOR_EACH (section, search.queue) {
        search.from = section;
        section_visit_needs(link, section, reach_needed, &search);
    }
    return search.keepers;
}

struct keeper section_keeper(struct facts *facts, const struct section *section)
{
    if (facts->link->stage < STAGE_COLLECTED)
        return (struct keeper){0};
    if (facts->link->options.gc_sections) /* veneers are made later, and so were never marked */
        return (struct keeper){section->kept_by, section->kept_by_relocation, section->root,
                               section->is_marked || section->root == ROOT_LINKER};
    if (!facts->keepers)
        facts->keepers = follow_references(facts->link);
    return facts->keepers[section->id];
}

section_chain chain_of_keepers(struct facts *facts, const struct section *section)
{
    if (!section_keeper(facts, section).is_reached)
        return (section_chain){0};
    uint32_t length = 0;
    for (const struct section *at = section; at; at = section_keeper(facts, at).section)
        length++;
    section_chain chain = {NEW_ARRAY(const struct section *, length), length, length};
    for (const struct section *at = section; at; at = section_keeper(facts, at).section)
        chain.items[--length] = at;
    return chain;
}

const char *root_text(enum root root)
{
    static const char *const texts[] = {[ROOT_NONE] = "no root",
                                        [ROOT_ENTRY] = "the entry point",
                                        [ROOT_SYMBOL] = "asked for by name",
                                        [ROOT_INIT] = "run before or after main",
                                        [ROOT_KEEP] = "KEEP in the script",
                                        [ROOT_RETAIN] = "marked `retain' in the source",
                                        [ROOT_NOTE] = "a note for other tools",
                                        [ROOT_LINKER] = "made by the linker"};
    return texts[root];
}
