/* SORT_BY_NAME, SORT_BY_ALIGNMENT and SORT_BY_INIT_PRIORITY.
 *
 * Without them, the sections of one rule stand in the order of the inputs. Sorting is how a table
 * that many files add to gets its order: constructors by priority, or drivers by a number in their
 * section's name. Sections that tie keep the order of the inputs.
 */
#include "linker/layout/parts.h"

struct keys {
    enum sort_key first, second;
};

struct sorted {
    struct section *section;
    uint32_t position;
    struct keys keys;
    bool by_file;
};

/* --sort-section adds its key to each pattern, except to .init and .fini, which are one function
 * in pieces. */
static struct keys keys_of(const struct link *link, const struct section_pattern *pattern)
{
    struct keys keys = {pattern->sort, pattern->then_sort};
    if (text_equal(pattern->wildcard, ".init") || text_equal(pattern->wildcard, ".fini"))
        return keys;
    if (keys.first == SORT_UNSPECIFIED)
        keys.first = link->options.sort_sections;
    else if (!keys.second && (keys.first == SORT_BY_NAME || keys.first == SORT_BY_ALIGNMENT))
        keys.second = link->options.sort_sections;
    return keys;
}

static bool sorts(struct keys keys)
{
    return keys.first > SORT_NONE;
}

/* The number that ends the name, or -1. The older .ctors and .dtors run backwards. */
static long priority_of(const char *name)
{
    const char *dot = strrchr(name, '.');
    if (!dot || dot[1] < '0' || dot[1] > '9')
        return -1;
    char *end;
    long number = strtol(dot + 1, &end, 10);
    if (*end)
        return -1;
    bool is_backwards = dot == name + strlen(".ctors") &&
                        (text_starts_with(name, ".ctors") || text_starts_with(name, ".dtors"));
    return is_backwards ? 65535 - number : number;
}

static int compare_by(enum sort_key key, const struct section *a, const struct section *b)
{
    if (key == SORT_BY_ALIGNMENT)
        return COMPARE(b->alignment, a->alignment);
    if (key == SORT_BY_PRIORITY) {
        long first = priority_of(a->name), second = priority_of(b->name);
        if (first >= 0 && second >= 0 && first != second)
            return COMPARE(first, second);
    }
    return key > SORT_NONE ? strcmp(a->name, b->name) : 0;
}

static int compare_files(const struct input_file *a, const struct input_file *b)
{
    int order = strcmp(a->library ? a->library->archive.path : a->path,
                       b->library ? b->library->archive.path : b->path);
    return order ? order : strcmp(a->path, b->path);
}

/* By the keys of the left one. */
static int compare_sorted(const void *left, const void *right)
{
    const struct sorted *a = left, *b = right;
    int order = a->by_file ? compare_files(a->section->file, b->section->file) : 0;
    if (!order)
        order = compare_by(a->keys.first, a->section, b->section);
    if (!order)
        order = compare_by(a->keys.second, a->section, b->section);
    return order ? order : COMPARE(a->position, b->position);
}

typedef VECTOR(struct sorted) sorted_vector;

/* Each match of each pattern, even of a section that was removed, or that another rule takes. */
static sorted_vector all_matches(const struct link *link, const struct step *rule)
{
    const struct input_rule *written = &rule->statement->rule;
    sorted_vector items = {0};
    FOR_EACH (file, link->files) {
        FOR_EACH (section, file->sections) {
            FOR_EACH (pattern, written->patterns) {
                if (pattern_matches(written, &pattern, section) &&
                    !section_is_unique(link, section))
                    VECTOR_PUSH(&items,
                                (struct sorted){section, items.count, keys_of(link, &pattern),
                                                written->sort_files});
            }
        }
    }
    return items;
}

/* When the patterns of one rule sort differently, no one order satisfies them all. GNU ld's result
 * is that of a binary search tree, into which each match climbs by its own pattern's keys, and at
 * whose far right an unsorted one is hung. */
static void sort_mixed(const struct link *link, struct step *rule)
{
    sorted_vector matches = all_matches(link, rule);
    const struct sorted *items = matches.items;
    struct tree_node {
        struct tree_node *children[2];
    } *nodes = NEW_ARRAY(struct tree_node, matches.count), *root = NULL, **far_right = &root;
    for (uint32_t i = 0; i < matches.count; i++) {
        struct tree_node **place = sorts(items[i].keys) || items[i].by_file ? &root : far_right;
        while (*place)
            place = &(*place)->children[compare_sorted(&items[i], &items[*place - nodes]) > 0];
        *place = &nodes[i];
        if (place == far_right)
            far_right = &nodes[i].children[1];
    }
    /* Rotating each left child up reads the tree in order without recursion. */
    bool *is_listed = NEW_ARRAY(bool, link->section_count);
    rule->inputs.count = 0;
    while (root) {
        struct tree_node *left = root->children[0];
        if (left) {
            root->children[0] = left->children[1];
            left->children[1] = root;
            root = left;
            continue;
        }
        struct section *section = items[root - nodes].section;
        if (section->rule == rule && section->fate == FATE_LIVE && !is_listed[section->id])
            VECTOR_PUSH(&rule->inputs, section);
        is_listed[section->id] = true;
        root = root->children[1];
    }
}

void sort_inputs(const struct link *link, struct step *rule)
{
    const struct input_rule *written = &rule->statement->rule;
    struct keys common = {0};
    bool is_mixed = false, is_sorted = written->sort_files;
    FOR_EACH (pattern, written->patterns) {
        struct keys keys = keys_of(link, &pattern);
        is_mixed |=
            pattern_index > 0 && (keys.first != common.first || keys.second != common.second);
        is_sorted |= sorts(keys);
        common = keys;
    }
    if (!is_sorted || rule->inputs.count < 2)
        return;

    if (is_mixed) {
        sort_mixed(link, rule);
        return;
    }
    struct sorted *items = NEW_ARRAY(struct sorted, rule->inputs.count);
    FOR_EACH (section, rule->inputs)
        items[section_index] = (struct sorted){section, section_index, common, written->sort_files};
    qsort(items, rule->inputs.count, sizeof *items, compare_sorted);
    for (uint32_t i = 0; i < rule->inputs.count; i++)
        rule->inputs.items[i] = items[i].section;
}
