#include "script_parser/inventory.h"

#include <elf.h>
#include <fnmatch.h>

#include "script_parser/tree.h"

enum { KIND_FLAGS = SHF_ALLOC | SHF_WRITE | SHF_EXECINSTR };

static const char *const split_names[] = {
    ".text",      ".rodata",           ".data",       ".bss",        ".noinit", ".ARM.extab",
    ".ARM.exidx", ".gcc_except_table", ".init_array", ".fini_array",
};

void check_selector_count(const struct parser *parser, struct span selector, uint32_t count)
{
    if (count == MOST_SELECTORS)
        parser_fail(parser, selector, "a script may have at most %d selectors", MOST_SELECTORS);
}

/* The row of split_names for this section, or NULL. */
static const char *split_name(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(split_names) && *name == '.'; i++) {
        size_t length = name[1] == split_names[i][1] ? strlen(split_names[i]) : 0;
        if (length && strncmp(name, split_names[i], length) == 0 &&
            (!name[length] || name[length] == '.'))
            return split_names[i];
    }
    return NULL;
}

const char *whole_name(const char *section_name)
{
    const char *whole = split_name(section_name);
    return whole ? whole : section_name;
}

bool is_wildcard(const char *pattern)
{
    return strpbrk(pattern, "*?");
}

bool name_matches(const char *pattern, const char *section_name)
{
    if (is_wildcard(pattern))
        return fnmatch(pattern, section_name, 0) == 0;
    return text_equal(pattern, section_name) || text_equal(pattern, whole_name(section_name));
}

bool file_matches(const char *pattern, const struct script_input_file *file)
{
    return fnmatch(pattern, text_base_name(file->name), 0) == 0 ||
           (file->archive && fnmatch(pattern, text_base_name(file->archive), 0) == 0);
}

static stock_vector filed_under(const struct name_table *table, const char *name)
{
    const stock_vector *found = name_table_find(table, name);
    return found ? *found : (stock_vector){0};
}

static void file_under(struct name_table *table, const char *name, struct stock *stock)
{
    void **place = name_table_place(table, name);
    if (!*place)
        *place = NEW(stock_vector);
    VECTOR_PUSH((stock_vector *)*place, stock);
}

static void add_stock(struct inventory *inventory, struct stock_file *file,
                      struct script_input_section section)
{
    struct stock *stock = NEW(struct stock);
    *stock = (struct stock){file, section, .twin = stock};
    if (!section.alignment) /* IAR's compiler writes 0 for 1 */
        stock->section.alignment = 1;
    stock_vector namesakes = filed_under(&inventory->by_name, section.name);
    if (namesakes.count && VECTOR_LAST(namesakes)->file == file) {
        stock->twin = VECTOR_LAST(namesakes)->twin;
        VECTOR_LAST(namesakes)->twin = stock;
    }
    VECTOR_PUSH(&inventory->all, stock);
    file_under(&inventory->by_name, section.name, stock);
    if (split_name(section.name))
        file_under(&inventory->by_whole_name, split_name(section.name), stock);
}

struct inventory *inventory_take(script_input_vector inputs, struct diagnostics *diagnostics)
{
    struct inventory *inventory = NEW(struct inventory);
    inventory->diagnostics = diagnostics;
    for (uint32_t i = 0; i < inputs.count; i++) {
        struct stock_file *file = NEW(struct stock_file);
        file->input = &inputs.items[i];
        FOR_EACH (section, file->input->sections)
            add_stock(inventory, file, section);
    }
    return inventory;
}

const char *stock_file_name(const struct stock *stock)
{
    const struct script_input_file *file = stock->file->input;
    return file->archive ? text_format("%s(%s)", file->archive, file->name) : file->name;
}

void group_add(struct group *group, struct stock *stock)
{
    stock->group = group;
    VECTOR_PUSH(&group->members, stock);
    if (stock->section.alignment > group->alignment)
        group->alignment = stock->section.alignment;
}

string_vector group_names(const struct group *group)
{
    string_vector names = {0};
    struct name_table seen = {0};
    FOR_EACH (name, group->names)
        VECTOR_PUSH(&names, name);
    FOR_EACH (member, group->members) {
        bool is_covered = false;
        FOR_EACH (name, group->names)
            is_covered = is_covered || name_matches(name, member->section.name);
        const char *whole = whole_name(member->section.name);
        if (!is_covered && !name_table_find(&seen, whole)) {
            *name_table_place(&seen, whole) = member;
            VECTOR_PUSH(&names, whole);
        }
    }
    return names;
}

static bool is_split(const char *name)
{
    return split_name(name) && text_equal(split_name(name), name);
}

/* In the order of the inputs. */
static stock_vector matching(const struct inventory *inventory, const char *name)
{
    if (!is_wildcard(name))
        return filed_under(is_split(name) ? &inventory->by_whole_name : &inventory->by_name, name);
    stock_vector found = {0};
    FOR_EACH (stock, inventory->all) {
        if (name_matches(name, stock->section.name))
            VECTOR_PUSH(&found, stock);
    }
    return found;
}

bool group_has_all(struct inventory *inventory, const struct group *group, const char *name)
{
    stock_vector found = matching(inventory, name);
    FOR_EACH (stock, found) {
        if (stock->group && stock->group != group && stock->section.size)
            return false;
    }
    return true;
}

uint32_t inventory_first_alignment(const struct inventory *inventory, const char *name)
{
    stock_vector found = matching(inventory, name);
    return found.count ? found.items[0]->section.alignment : 1;
}

/* A wildcard that matches just this text. A script has no way to write the `unwritable`. */
static const char *literal(const char *text, const char *unwritable)
{
    if (!strpbrk(text, "*?[") && !strpbrk(text, unwritable))
        return text;
    char *pattern = arena_allocate(2 * strlen(text) + 1), *end = pattern;
    for (; *text; text++) {
        if (strchr("*?[\\", *text))
            *end++ = '\\';
        *end++ = (char)(strchr(unwritable, *text) ? '?' : *text);
    }
    return pattern;
}

/* `:main.o` is main.o in no library. A plain `main.o` would also make GNU ld open that file ahead
 * of the other inputs, which changes their order. */
static const char *file_pattern(const struct stock *stock)
{
    const struct script_input_file *file = stock->file->input;
    return text_format("%s:%s", file->archive ? literal(file->archive, "\":") : "",
                       literal(file->name, "\""));
}

/* One rule in the making. */
struct request {
    struct inventory *inventory;
    const struct group *group;
    bool keep;
    statement_vector *out;
};

static bool is_own(const struct request *request, const struct stock *stock)
{
    return !stock->is_taken && stock->group == request->group && stock->keep == request->keep;
}

/* The rule must not take it. An empty section without a place may go anywhere. */
static bool is_foreign(const struct request *request, const struct stock *stock)
{
    return !stock->is_taken && !is_own(request, stock) &&
           (stock->group || stock->section.size || !(stock->section.flags & SHF_ALLOC));
}

static struct input_rule *add_rule(const struct request *request, const char *file)
{
    struct input_rule *rule =
        &tree_add(request->out, STATEMENT_INPUT_RULE, request->group->span)->rule;
    *rule = (struct input_rule){.file_wildcard = file, .keep = request->keep};
    return rule;
}

/* `with_parts` adds NAME.* */
static void add_rules(const struct request *request, const char *file, string_vector excluded,
                      const char *name, bool with_parts)
{
    struct section_pattern parts = {with_parts ? text_format("%s.*", name) : NULL};
    if (with_parts && text_ends_with(name, "_array")) { /* .init_array.101 runs before the rest */
        struct input_rule *numbered = add_rule(request, file);
        numbered->excluded_files = excluded;
        parts.sort = SORT_BY_PRIORITY;
        VECTOR_PUSH(&numbered->patterns, parts);
    }
    struct input_rule *rule = add_rule(request, file);
    rule->excluded_files = excluded;
    VECTOR_PUSH(&rule->patterns, (struct section_pattern){name});
    if (with_parts && !parts.sort)
        VECTOR_PUSH(&rule->patterns, parts);
}

/* Takes the group's sections among `found` from all files in which nothing foreign matches too. */
static void take_from_clean_files(const struct request *request, stock_vector found,
                                  const char *name, bool with_parts)
{
    /* Two new numbers mark the files, so that the marks of the last call need no clearing. */
    uint32_t mixed = ++request->inventory->stamp, clean = ++request->inventory->stamp;
    string_vector mixed_files = {0}, clean_files = {0};
    FOR_EACH (stock, found) {
        if (is_foreign(request, stock) && stock->file->stamp != mixed) {
            stock->file->stamp = mixed;
            VECTOR_PUSH(&mixed_files, file_pattern(stock));
        }
    }
    FOR_EACH (stock, found) {
        if (!is_own(request, stock) || stock->file->stamp == mixed)
            continue;
        stock->is_taken = true;
        if (stock->file->stamp != clean)
            VECTOR_PUSH(&clean_files, file_pattern(stock));
        stock->file->stamp = clean;
    }
    if (!request->group->by_file && clean_files.count && mixed_files.count <= clean_files.count) {
        add_rules(request, "*", mixed_files, name, with_parts);
        return;
    }
    FOR_EACH (file, clean_files)
        add_rules(request, file, (string_vector){0}, name, with_parts);
}

/* The last resort: file, name and, if the file has a foreign section of that name, flags. */
static void take_one(const struct request *request, struct stock *own)
{
    tree_add_alignment(request->out, request->group->span, request->group->align_each);
    struct input_rule *rule = add_rule(request, file_pattern(own));
    VECTOR_PUSH(&rule->patterns, (struct section_pattern){literal(own->section.name, "\"")});

    own->is_taken = true;
    for (struct stock *twin = own->twin; twin != own; twin = twin->twin) {
        bool same_flags = !((twin->section.flags ^ own->section.flags) & KIND_FLAGS);
        if (same_flags && is_foreign(request, twin))
            report_error_at(request->inventory->diagnostics, request->group->span,
                            "%s has two sections named %s that would go to different places",
                            stock_file_name(own), own->section.name);
        if (same_flags) {
            twin->is_taken = true;
        } else {
            rule->required_flags = own->section.flags & KIND_FLAGS;
            rule->forbidden_flags = ~own->section.flags & KIND_FLAGS;
        }
    }
}

/* The widest rules that are safe: for the whole name, for each exact name, for each section. */
static void take(const struct request *request, stock_vector found, const char *name)
{
    if (!request->group->align_each) {
        take_from_clean_files(request, found, name, is_split(name));
        struct name_table tried = {0};
        FOR_EACH (stock, found) {
            const char *exact = stock->section.name;
            if (!is_own(request, stock) || name_table_find(&tried, exact))
                continue;
            *name_table_place(&tried, exact) = stock;
            take_from_clean_files(request, filed_under(&request->inventory->by_name, exact),
                                  literal(exact, "\""), false);
        }
    }
    FOR_EACH (stock, found) {
        if (is_own(request, stock))
            take_one(request, stock);
    }
}

void group_write_rules(struct inventory *inventory, const struct group *group, const char *name,
                       statement_vector *out)
{
    stock_vector found = matching(inventory, name);
    uint32_t count_before = out->count;
    take(&(struct request){inventory, group, true, out}, found, name);
    take(&(struct request){inventory, group, false, out}, found, name);
    if (out->count > count_before || group->by_file)
        return;

    /* Nothing matches today. The rule is still worth having in a script that will be maintained. */
    struct request request = {inventory, group, group->keep, out};
    FOR_EACH (stock, found) {
        if (is_foreign(&request, stock))
            return;
    }
    add_rules(&request, "*", (string_vector){0}, name, is_split(name));
}
