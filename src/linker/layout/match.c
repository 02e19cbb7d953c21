/* Which line of the script takes each input section? The first one that matches.
 *
 * A large program has half a million sections and a script has a hundred patterns, too many to
 * try every pair. But nearly every pattern starts with plain letters, like `.text.*`. Those starts
 * go into a tree of letters, and a section's name walks down it, meeting only the patterns that
 * could match. A pattern like `*.fast` goes into a second tree, by its last plain letters, and that
 * one is walked from each place in the name.
 *
 * A generated script may also have a rule for each of a thousand files. So the plain letters of
 * file patterns have a tree too, and under each of them hangs the tree of its own section patterns.
 */
#include <fnmatch.h>

#include "linker/layout/layout.h"
#include "linker/layout/parts.h"

/* One section pattern of one rule. */
struct candidate {
    struct candidate *next;
    struct step *rule;
    uint32_t order;
    const struct section_pattern *pattern;
    size_t plain; /* how many letters at its start are known to match */

    /* Sections come file by file, so the answer for the last file is nearly always the one. */
    const struct input_file *last_file;
    bool takes_last_file;
};

struct letter_node {
    struct letter_node *first_child, *next_sibling;
    struct candidate *candidates; /* those whose plain letters end here */
    struct name_trees *patterns;  /* in the tree of files: those for names with these letters */
    char letter;
};

struct name_trees {
    struct letter_node by_start, by_last_letters;
};

struct pattern_trees {
    struct name_trees any_file;
    struct letter_node files;
    const struct input_file *last_file;
    VECTOR(const struct name_trees *) for_last_file; /* any_file, and those found in `files` */
};

static struct letter_node *child_for(const struct letter_node *node, char letter)
{
    struct letter_node *child = node->first_child;
    while (child && child->letter != letter)
        child = child->next_sibling;
    return child;
}

static struct letter_node *add_letters(struct letter_node *node, const char *letters, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        struct letter_node *child = child_for(node, letters[i]);
        if (!child) {
            child = NEW(struct letter_node);
            *child = (struct letter_node){.next_sibling = node->first_child, .letter = letters[i]};
            node->first_child = child;
        }
        node = child;
    }
    return node;
}

/* A name can match only if it holds the pattern's last run of plain letters. Returns the node for
 * that run, which is the root if there is none. */
static struct letter_node *add_last_letters(struct letter_node *root, const char *wildcard)
{
    const char *start = wildcard;
    size_t count = 0;
    for (const char *at = wildcard; *at;) {
        size_t plain = strcspn(at, "*?:[\\");
        if (plain) {
            start = at;
            count = plain;
        }
        const char *last_bracket = *at == '[' ? strrchr(at, ']') : NULL;
        at = last_bracket ? last_bracket + 1 : at + (plain ? plain : 1);
    }
    return add_letters(root, start, count);
}

static void add_candidate(struct name_trees *trees, struct step *rule, uint32_t order,
                          const struct section_pattern *pattern)
{
    size_t plain = strcspn(pattern->wildcard, "*?[\\");
    struct letter_node *node = plain ? add_letters(&trees->by_start, pattern->wildcard, plain)
                                     : add_last_letters(&trees->by_last_letters, pattern->wildcard);
    if (node == &trees->by_last_letters)
        node = &trees->by_start;
    struct candidate candidate = {node->candidates, rule, order, pattern, plain};
    node->candidates = arena_copy(&candidate, sizeof candidate);
}

static struct name_trees *trees_for(struct pattern_trees *trees, const char *file_wildcard)
{
    struct letter_node *node = add_last_letters(&trees->files, file_wildcard);
    if (node == &trees->files)
        return &trees->any_file;
    if (!node->patterns)
        node->patterns = NEW(struct name_trees);
    return node->patterns;
}

static struct pattern_trees *build_trees(const struct link *link)
{
    static const struct section_pattern everything = {"*"};
    struct pattern_trees *trees = NEW(struct pattern_trees);
    FOR_EACH (rule, link->rules) {
        const struct input_rule *written = &rule->statement->rule;
        struct name_trees *names = trees_for(trees, written->file_wildcard);
        for (uint32_t i = 0; i < written->patterns.count; i++)
            add_candidate(names, rule, rule_index, &written->patterns.items[i]);
        if (!written->patterns.count)
            add_candidate(names, rule, rule_index, &everything);
    }
    return trees;
}

static void find_trees_in(struct pattern_trees *trees, const char *name)
{
    for (; *name && trees->files.first_child; name++) {
        const struct letter_node *node = &trees->files;
        for (const char *at = name; (node = child_for(node, *at)); at++) {
            if (node->patterns)
                VECTOR_PUSH(&trees->for_last_file, node->patterns);
        }
    }
}

static void choose_trees(struct pattern_trees *trees, const struct input_file *file)
{
    trees->last_file = file;
    trees->for_last_file.count = 0;
    VECTOR_PUSH(&trees->for_last_file, &trees->any_file);
    find_trees_in(trees, file->path);
    if (file->typed_name != file->path)
        find_trees_in(trees, file->typed_name);
    if (file->library && file->library->archive.path != file->typed_name)
        find_trees_in(trees, file->library->archive.path);
}

/* A star matches slashes too. */
static bool wildcard_matches(const char *wildcard, const char *name)
{
    if (!wildcard[0] || (wildcard[0] == '*' && !wildcard[1]))
        return wildcard[0] || !name[0];
    return fnmatch(wildcard, name, 0) == 0;
}

/* "lib.a:m.o" is that member, "lib.a:" any member, and ":f.o" a file that is no member. */
static bool member_pattern_matches(const char *pattern, const char *colon,
                                   const struct input_file *file)
{
    if (colon[1] && !wildcard_matches(colon + 1, file->path))
        return false;
    if (colon == pattern || !file->library)
        return colon == pattern && !file->library;
    return wildcard_matches(text_copy(pattern, colon - pattern), file->library->archive.path);
}

static bool file_matches(const char *pattern, const struct input_file *file)
{
    const char *colon = strchr(pattern, ':');
    if (colon)
        return member_pattern_matches(pattern, colon, file);
    if (strpbrk(pattern, "*?["))
        return wildcard_matches(pattern, file->path);
    return !file->library && text_equal(pattern, file->typed_name); /* members need "lib.a:" */
}

static bool is_excluded(string_vector patterns, const struct input_file *file)
{
    FOR_EACH (pattern, patterns) {
        const char *colon = strchr(pattern, ':');
        if (colon ? member_pattern_matches(pattern, colon, file)
                  : wildcard_matches(pattern, file->path) ||
                        (file->library && wildcard_matches(pattern, file->library->archive.path)))
            return true;
    }
    return false;
}

static bool pattern_takes_file(const struct input_rule *rule, const struct section_pattern *pattern,
                               const struct input_file *file)
{
    return file_matches(rule->file_wildcard, file) && !is_excluded(rule->excluded_files, file) &&
           !is_excluded(pattern->excluded_files, file);
}

bool pattern_matches(const struct input_rule *rule, const struct section_pattern *pattern,
                     const struct section *section)
{
    return wildcard_matches(pattern->wildcard, section->name) &&
           pattern_takes_file(rule, pattern, section->file);
}

static bool takes_file(struct candidate *candidate, const struct input_file *file)
{
    if (candidate->last_file != file) {
        candidate->last_file = file;
        candidate->takes_last_file =
            pattern_takes_file(&candidate->rule->statement->rule, candidate->pattern, file);
    }
    return candidate->takes_last_file;
}

/* Such a section is left to become an output section of its own. */
bool section_is_unique(const struct link *link, const struct section *section)
{
    const struct options *options = &link->options;
    if (options->relocatable && !options->force_group_allocation && section->flags & SHF_GROUP)
        return true;
    FOR_EACH (pattern, options->unique_sections) {
        if (wildcard_matches(pattern, section->name))
            return true;
    }
    return false;
}

static bool may_place(const struct link *link, const struct step *rule,
                      const struct section *section)
{
    const struct input_rule *written = &rule->statement->rule;
    uint32_t flags =
        section->is_common || !section->type ? 0 : section->flags; /* no ELF header, no flags */
    return (flags & written->required_flags) == written->required_flags &&
           !(flags & written->forbidden_flags) && !rule->output->is_ruled_out &&
           (rule->output->is_discard || !section_is_unique(link, section));
}

/* Walks down a tree with `letters`, a tail of the section's name.
 * KEEP protects whatever it matches, even what another rule places. */
static const struct candidate *best_in_tree(const struct link *link, const struct letter_node *node,
                                            const char *letters, struct section *section,
                                            uint32_t first_order, const struct candidate *best)
{
    for (; node; node = *letters ? child_for(node, *letters++) : NULL) {
        for (struct candidate *candidate = node->candidates; candidate;
             candidate = candidate->next) {
            if (!wildcard_matches(candidate->pattern->wildcard + candidate->plain,
                                  section->name + candidate->plain) ||
                !takes_file(candidate, section->file))
                continue;
            if (candidate->rule->statement->rule.keep)
                section->root = ROOT_KEEP;
            if (candidate->order >= first_order && (!best || candidate->order < best->order) &&
                may_place(link, candidate->rule, section))
                best = candidate;
        }
    }
    return best;
}

/* The first rule from `first_order` on that may place the section. */
static struct step *find_rule(const struct link *link, struct pattern_trees *trees,
                              struct section *section, uint32_t first_order)
{
    if (trees->last_file != section->file)
        choose_trees(trees, section->file);
    const struct candidate *best = NULL;
    FOR_EACH (names, trees->for_last_file) {
        best = best_in_tree(link, &names->by_start, section->name, section, first_order, best);
        for (const char *at = section->name; names->by_last_letters.first_child && *at; at++)
            best = best_in_tree(link, &names->by_last_letters, at, section, first_order, best);
    }
    return best ? best->rule : NULL;
}

void match_section(const struct link *link, struct section *section)
{
    section->rule = find_rule(link, link->pattern_trees, section, 0);
}

/* ONLY_IF_RO and ONLY_IF_RW let a script offer two places for a section, and the inputs choose. */
static void apply_constraint(struct link *link, struct output_section *output)
{
    section_vector matched = {0};
    bool is_writable = false;
    FOR_EACH (file, link->files) {
        FOR_EACH (section, file->sections) {
            if (section->rule && section->rule->output == output) {
                VECTOR_PUSH(&matched, section);
                is_writable |= section->flags & SHF_WRITE;
            }
        }
    }
    output->is_ruled_out =
        is_writable != (output->description->constraint == CONSTRAINT_ONLY_IF_RW);
    if (!output->is_ruled_out)
        return;
    FOR_EACH (section, matched)
        match_section(link, section);
}

struct step *next_matching_rule(const struct link *link, struct section *section)
{
    uint32_t order = 0;
    while (order < link->rules.count && link->rules.items[order] != section->rule)
        order++;
    return find_rule(link, link->pattern_trees, section, order + 1);
}

struct matching {
    const struct link *link;
    struct pattern_trees *trees[MOST_THREADS]; /* they remember the last file, so are not shared */
};

static void match_file(void *context, uint32_t index, unsigned thread)
{
    struct matching *matching = context;
    const struct link *link = matching->link;
    if (!matching->trees[thread])
        matching->trees[thread] = build_trees(link);
    FOR_EACH (section, link->files.items[index]->sections) {
        if (section->fate == FATE_LIVE)
            section->rule = find_rule(link, matching->trees[thread], section, 0);
        else if (section->fate == FATE_DUPLICATE && link->options.gc_sections)
            find_rule(link, matching->trees[thread], section, UINT32_MAX); /* for its KEEP */
    }
}

void match_sections(struct link *link)
{
    bounds_index_sections(link);
    frames_read(link);
    link->pattern_trees = build_trees(link);
    link_for_each_file(link, match_file, &(struct matching){link, {link->pattern_trees}});
    FOR_EACH_STEP (step, link->plan) {
        if (step->kind == STEP_OUTPUT && step->output->description->constraint)
            apply_constraint(link, step->output);
    }
}
