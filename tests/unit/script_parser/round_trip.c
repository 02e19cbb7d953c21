/* What is printed reads back as the same tree, and damaged scripts are refused without a crash. */
#include "script_parser/expression.h"
#include "script_parser/gnu/vocabulary.h"
#include "script_parser/tree.h"
#include "scripts.h"

#define ANY_OF(array) ((array)[random_below(COUNT_OF(array))])

static const char *const names[] = {"x",  ".text", "a-b", "a b", "add", "ALIGN",
                                    "o",  "9z",    "$ff", "a/2", "a,b", "caf\xc3\xa9",
                                    "/x", "a=b",   "[",   "KEEP"};

static const struct expression *random_expression(int depth)
{
    struct expression node = {.kind = random_below(depth ? EXPRESSION_CONDITIONAL + 1 : 3)};
    const struct operator_spelling *sign = expression_operator(node.kind);
    const char *arguments = node.kind == EXPRESSION_SYMBOL        ? "n"
                            : node.kind == EXPRESSION_CONDITIONAL ? "eee"
                                                                  : "";
    if (sign)
        arguments = sign->precedence == PRECEDENCE_UNARY ? "e" : "ee";
    for (const struct function *function = gnu_functions; function->word; function++) {
        if (function->kind == node.kind)
            arguments = function->arguments;
    }
    for (size_t count = 0; *arguments; arguments++) {
        if (*arguments == 'e')
            node.operands[count++] = random_expression(depth - 1);
        else
            node.name = node.kind == EXPRESSION_CONSTANT ? "MAXPAGESIZE" : ANY_OF(names);
    }
    if (node.kind == EXPRESSION_NUMBER)
        node.number = (uint64_t)random_below(1000) << random_below(55);
    return tree_expression(node);
}

static bool same_expression(const struct expression *a, const struct expression *b)
{
    if (!a || !b)
        return a == b;
    return a->kind == b->kind && a->number == b->number &&
           (a->name && b->name ? text_equal(a->name, b->name) : a->name == b->name) &&
           same_expression(a->operands[0], b->operands[0]) &&
           same_expression(a->operands[1], b->operands[1]) &&
           same_expression(a->operands[2], b->operands[2]);
}

START_TEST(expressions_read_back)
{
    struct diagnostics diagnostics = {0};
    struct script_context context = {&diagnostics};
    for (int round = 0; round < 3000; round++) {
        const struct expression *tree = random_expression(4);
        const char *text = text_format("x = %s", expression_text(tree));
        const struct statement *read =
            script_parse_definition(source_from_text("t", text), &context);
        ck_assert_msg(read && same_expression(tree, read->assignment.value), "%s", text);
    }
    ck_assert_uint_eq(diagnostics.all.count, 0);
}
END_TEST

/* Texts as the printer spells them. %N stands for a name, %E for an expression, and %1 and %2 for
 * some rows of that table. */
static const char *const tables[][14] = {
    {"%N = %E; ", "PROVIDE(%N = %E); ", "ASSERT(%E, \"m\") ", "SECTIONS { x = 1; %1} ",
     "ENTRY(%N) MEMORY { %N (rx!w) : ORIGIN = %E, LENGTH = %E } ", "GROUP(%N -lc) ",
     "ENTRY(%N) PHDRS { %N PT_LOAD FILEHDR AT(%E); } ", "NOCROSSREFS(%N %N) ", "STARTUP(%N) ",
     "REGION_ALIAS(\"a\", \"b\") ", "FORCE_GROUP_ALLOCATION ", "INSERT AFTER %N "},
    {". = %E; ", "%N : { %2} > %N AT > %N :%N :%N ", "%N %E (NOLOAD) : ALIGN(%E) { %2} ",
     "%N (TYPE = SHT_NOTE) : AT(%E) ALIGN_WITH_INPUT SUBALIGN(%E) ONLY_IF_RO { %2} = 0x00ff , ",
     "OVERLAY %E : NOCROSSREFS AT(%E) { %N { %2} %N { %2} = 7 , } > %N ", "ASSERT(%E, \"m\") "},
    {"HIDDEN(%N = %E); ", "*(.a .b.*) ", "SQUAD(%E) ", "BYTE(%E) ", "FILL(0x0102030405) ",
     "KEEP(SORT_BY_NAME(EXCLUDE_FILE(a.o) *)(.c)) ",
     "*(SORT_BY_ALIGNMENT(SORT_BY_NAME(EXCLUDE_FILE(b*) .c))) ",
     "INPUT_SECTION_FLAGS(!SHF_WRITE & SHF_ALLOC) lib.a:m.o ", "\"a b.o\"(\"[\" \"a=b\") ",
     "ASSERT(%E, \"m\"); ", "FILL(1 + 2) "},
};

static const char *random_name(void)
{
    struct statement section = {STATEMENT_SECTION};
    section.section = &(struct section_description){ANY_OF(names)};
    return statement_text(&section);
}

static const char *random_text(int table)
{
    const char *text = "";
    for (unsigned count = 1 + random_below(4); count > 0; count--) {
        const char *row = NULL;
        while (!row)
            row = ANY_OF(tables[table]);
        for (const char *mark; (mark = strchr(row, '%')); row = mark + 2)
            text = text_format("%s%.*s%s", text, (int)(mark - row), row,
                               mark[1] == 'N'   ? random_name()
                               : mark[1] == 'E' ? expression_text(random_expression(2))
                                                : random_text(mark[1] - '0'));
        text = text_format("%s%s", text, row);
    }
    return text;
}

START_TEST(scripts_read_back)
{
    for (int round = 0; round < 500; round++) {
        const char *text = random_text(0),
                   *printed = outcome("t.ld", text, (script_input_vector){0});
        ck_assert_msg(text_equal(text, printed), "%.1500s\n%.1500s", text, printed);
    }
}
END_TEST

START_TEST(damaged_scripts_are_read_or_refused)
{
    static const char marks[] = "(){}[];:,=*/\"#0x \n\xff";
    for (int round = 0; round < 2000; round++) {
        char *text = text_format("%s", random_text(0));
        text[random_below(strlen(text))] = ANY_OF(marks);
        const char *said = outcome("t.ld", text, (script_input_vector){0});
        ck_assert(!strstr(said, "error:") || text_starts_with(said, "t.ld:"));
        arena_release();
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, expressions_read_back);
    tcase_add_test(tests, scripts_read_back);
    tcase_add_test(tests, damaged_scripts_are_read_or_refused);
}
