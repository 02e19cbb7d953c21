#include "linker/facts/route.h"

#include "linker/model/relocation.h"

/* Bounds the time spent in a section that holds a whole program, as under -flto. */
enum { MOST_CALLS_IN_A_SECTION = 16 };

static bool chain_has(section_chain chain, const struct section *section)
{
    FOR_EACH (hop, chain) {
        if (hop == section)
            return true;
    }
    return false;
}

/* The collector remembers the first reference to a section. If that was to a neighbour of the
 * definition, one to the definition itself is the better answer. */
static struct keeper direct_keeper(struct facts *facts, const struct definition *definition)
{
    const struct section *section = definition->section;
    struct keeper known = section_keeper(facts, section);
    const struct symbol *global = definition->is_beaten ? NULL : definition->global;
    if (!known.is_reached || !section_is_shared(facts, section) ||
        (global && global == facts->link->entry_symbol) ||
        (known.section && known.relocation != NO_RELOCATION &&
         relocation_is_about(facts->link, known.section, known.relocation, global, section,
                             definition)))
        return known;
    FOR_EACH (file, facts->link->files) {
        FOR_EACH (user, file->sections) {
            if (!section_is_allocated(user) || !section_keeper(facts, user).is_reached)
                continue;
            for (uint32_t i = 0; i < user->relocation_count; i++) {
                if (!relocation_is_about(facts->link, user, i, global, section, definition))
                    continue;
                if (!chain_has(chain_of_keepers(facts, user), section))
                    return (struct keeper){user, i, .is_reached = true};
                break;
            }
        }
    }
    return known;
}

/* The function or variable that holds the reference; NULL if there is none. */
static const struct definition *source_of(struct facts *facts, struct keeper keeper)
{
    if (!keeper.section || keeper.relocation == NO_RELOCATION)
        return NULL;
    return definition_covering(
        facts, keeper.section,
        section_relocation(facts->link, keeper.section, keeper.relocation).offset);
}

/* What a relocation refers to, if that is in `home`. */
static const struct definition *target_of(struct facts *facts, const struct section *user,
                                          uint32_t index, const struct section *home)
{
    const struct link *link = facts->link;
    struct referent referent =
        file_referent(link, user->file, section_relocation(link, user, index).symbol);
    if (referent.section != home)
        return NULL;
    int32_t addend = referent.type == STT_SECTION ? relocation_addend(link, user, index) : 0;
    return definition_covering(facts, home, referent.value + addend);
}

/* A search inside one section, backwards from the definition that is wanted. */
struct inner_search {
    struct facts *facts;
    const struct section *section;
    const struct definition *first; /* of the section: the table below counts from it */
    struct way {
        uint32_t length;     /* in definitions, itself included; 0 if no way is known */
        uint32_t relocation; /* its first step towards the wanted one */
    } * ways;
};

static uint32_t distance_of(const struct inner_search *search, const struct definition *definition)
{
    return definition ? search->ways[definition - search->first].length : 0;
}

/* Finds the users of those at this distance. Returns false if there are none. */
static bool widen(struct inner_search *search, uint32_t distance)
{
    const struct section *section = search->section;
    bool has_grown = false;
    for (uint32_t i = 0; i < section->relocation_count; i++) {
        if (distance_of(search, target_of(search->facts, section, i, section)) != distance)
            continue;
        const struct definition *user = source_of(search->facts, (struct keeper){section, i});
        if (user && !distance_of(search, user)) {
            search->ways[user - search->first] = (struct way){distance + 1, i};
            has_grown = true;
        }
    }
    return has_grown;
}

/* The definition at this distance that the keeper refers to, or NULL. The keeper then stands for
 * that reference. */
static const struct definition *find_entrance(const struct inner_search *search,
                                              struct keeper *keeper, uint32_t distance)
{
    struct facts *facts = search->facts;
    const struct symbol *entry = facts->link->entry_symbol;
    if (keeper->root == ROOT_ENTRY && entry && entry->section == search->section) {
        const struct definition *start = definition_covering(facts, entry->section, entry->value);
        return distance_of(search, start) == distance ? start : NULL;
    }
    for (uint32_t i = keeper->relocation; keeper->section && i < keeper->section->relocation_count;
         i++) {
        const struct definition *target = target_of(facts, keeper->section, i, search->section);
        if (distance_of(search, target) == distance) {
            keeper->relocation = i;
            return target;
        }
    }
    return NULL;
}

/* Of several names for one place, the keeper may use the very one that is wanted. */
static bool aim_at(const struct link *link, struct keeper *keeper, const struct definition *wanted)
{
    const struct symbol *global = wanted->is_beaten ? NULL : wanted->global;
    for (uint32_t i = keeper->relocation; keeper->section && i < keeper->section->relocation_count;
         i++) {
        if (relocation_is_about(link, keeper->section, i, global, wanted->section, wanted)) {
            keeper->relocation = i;
            return true;
        }
    }
    return false;
}

/* The hops inside a section from where the keeper enters it to the wanted definition. */
static hop_vector way_through(struct facts *facts, struct keeper *keeper,
                              const struct definition *wanted)
{
    hop_vector hops = {0};
    const struct section *section = wanted->section;
    const struct definition *goal = definition_covering(facts, section, wanted->offset), *at = NULL;
    if (aim_at(facts->link, keeper, wanted) || !goal)
        return hops;
    struct definitions all = section_definitions(facts, section);
    struct inner_search search = {facts, section, all.items, NEW_ARRAY(struct way, all.count)};
    search.ways[goal - all.items].length = 1;
    for (uint32_t distance = 1; distance <= MOST_CALLS_IN_A_SECTION; distance++) {
        at = find_entrance(&search, keeper, distance);
        if (at || !widen(&search, distance))
            break;
    }
    while (at && at != goal) {
        uint32_t relocation = search.ways[at - all.items].relocation;
        VECTOR_PUSH(&hops, (struct hop){section, {section, relocation, .is_reached = true}});
        at = target_of(facts, section, relocation, section);
    }
    return hops;
}

/* Backwards, since each hop must arrive at the function that takes the next. */
hop_vector route_to(struct facts *facts, const struct section *section,
                    const struct definition *definition)
{
    hop_vector backwards = {0}, route = {0};
    struct keeper keeper =
        definition ? direct_keeper(facts, definition) : section_keeper(facts, section);
    while (keeper.is_reached) {
        hop_vector inner = definition ? way_through(facts, &keeper, definition) : (hop_vector){0};
        while (inner.count)
            VECTOR_PUSH(&backwards, inner.items[--inner.count]);
        VECTOR_PUSH(&backwards, (struct hop){section, keeper});
        if (!keeper.section)
            break;
        definition = source_of(facts, keeper);
        section = keeper.section;
        keeper = section_keeper(facts, section);
    }
    while (backwards.count)
        VECTOR_PUSH(&route, backwards.items[--backwards.count]);
    return route;
}
