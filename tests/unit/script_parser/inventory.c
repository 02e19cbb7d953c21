/* However the sections are shared out, the first rule that matches each is one of its own group. */
#include "script_parser/inventory.h"

#include <fnmatch.h>

#include "scripts.h"

static bool gnu_file_matches(const char *pattern, const struct script_input_file *file)
{
    const char *colon = strchr(pattern, ':');
    if (!colon)
        return fnmatch(pattern, file->name, 0) == 0;
    if (colon == pattern
            ? file->archive != NULL
            : !file->archive || fnmatch(text_copy(pattern, colon - pattern), file->archive, 0) != 0)
        return false;
    return fnmatch(colon + 1, file->name, 0) == 0;
}

static bool rule_matches(const struct input_rule *rule, const struct stock *stock)
{
    bool matches = false;
    FOR_EACH (pattern, rule->patterns)
        matches = matches || fnmatch(pattern.wildcard, stock->section.name, 0) == 0;
    FOR_EACH (excluded, rule->excluded_files)
        matches = matches && !gnu_file_matches(excluded, stock->file->input);
    return matches && gnu_file_matches(rule->file_wildcard, stock->file->input) &&
           !(rule->required_flags & ~stock->section.flags) &&
           !(rule->forbidden_flags & stock->section.flags);
}

static script_input_vector random_inputs(void)
{
    static const struct script_input_file files[] = {
        {NULL, "a.o"}, {NULL, "b[1].o"}, {NULL, "c:d.o"}, {"l.a", "a.o"}, {"m:n.a", "e.o"}};
    static const struct script_input_section sections[] = {
        {".text", SHT_PROGBITS, CODE, 4},
        {".text.f", SHT_PROGBITS, CODE, 4},
        {".text.g*", SHT_PROGBITS, CODE, 4},
        {".textual", SHT_PROGBITS, CODE, 4},
        {".odd", SHT_PROGBITS, CONSTANTS, 4},
        {".odd", SHT_PROGBITS, VARIABLES, 4},
        {".init_array.1", SHT_INIT_ARRAY, VARIABLES, 4},
        {".odd", SHT_PROGBITS, 0, 4},
    };
    script_input_vector inputs = {0};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        VECTOR_PUSH(&inputs, files[i]);
        for (size_t j = 0; j < COUNT_OF(sections); j++) {
            if (random_below(2))
                VECTOR_PUSH(&VECTOR_LAST(inputs).sections, sections[j]);
        }
    }
    return inputs;
}

START_TEST(rules_take_exactly_their_group)
{
    enum { GROUPS = 3 };
    for (unsigned round = 0; round < 1000; round++) {
        struct diagnostics diagnostics = {0};
        struct inventory *inventory = inventory_take(random_inputs(), &diagnostics);
        struct group groups[GROUPS] = {{.by_file = random_below(2)},
                                       {.align_each = random_below(2) ? 8 : 0}};
        VECTOR_PUSH(&groups[2].names, random_below(2) ? ".t*" : ".text");
        FOR_EACH (stock, inventory->all) {
            unsigned choice = random_below(GROUPS + 3);
            stock->keep = random_below(8) == 0;
            if (choice != GROUPS)
                group_add(&groups[choice < GROUPS ? choice : round % GROUPS], stock);
        }

        statement_vector rules[GROUPS] = {0};
        for (int i = 0; i < GROUPS; i++) {
            string_vector names = group_names(&groups[i]);
            FOR_EACH (name, names)
                group_write_rules(inventory, &groups[i], name, &rules[i]);
        }
        ck_assert_uint_eq(diagnostics.error_count, 0);
        FOR_EACH (stock, inventory->all) {
            const struct group *taker = NULL;
            for (int i = 0; i < GROUPS; i++) {
                FOR_EACH (rule, rules[i]) {
                    if (!taker && rule->kind == STATEMENT_INPUT_RULE &&
                        rule_matches(&rule->rule, stock)) {
                        taker = &groups[i];
                        ck_assert(rule->rule.keep == stock->keep);
                    }
                }
            }
            ck_assert_msg(taker == stock->group, "round %u: %s of %s", round, stock->section.name,
                          stock_file_name(stock));
        }
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, rules_take_exactly_their_group);
}
