#include "script_parser/tree.h"

#include "support/text.h"

const struct expression *tree_expression(struct expression node)
{
    for (size_t i = 0; i < COUNT_OF(node.operands) && node.operands[i]; i++) {
        if (node.operands[i]->depth >= node.depth)
            node.depth = node.operands[i]->depth + 1;
    }
    return arena_copy(&node, sizeof node);
}

const struct expression *tree_number(struct span span, uint64_t number)
{
    return tree_expression(
        (struct expression){.kind = EXPRESSION_NUMBER, .span = span, .number = number});
}

const struct expression *tree_named(enum expression_kind kind, struct span span, const char *name)
{
    return tree_expression((struct expression){.kind = kind, .span = span, .name = name});
}

const struct expression *tree_symbol(struct span span, const char *name)
{
    return text_equal(name, ".") ? tree_named(EXPRESSION_DOT, span, NULL)
                                 : tree_named(EXPRESSION_SYMBOL, span, name);
}

const struct expression *tree_operation(enum expression_kind kind, const struct expression *first,
                                        const struct expression *second)
{
    return tree_expression(
        (struct expression){.kind = kind, .span = first->span, .operands = {first, second}});
}

const struct expression *tree_section_end(struct span span, const char *section)
{
    return tree_operation(EXPRESSION_ADD, tree_named(EXPRESSION_ADDR, span, section),
                          tree_named(EXPRESSION_SIZEOF, span, section));
}

const struct expression *tree_region_end(struct span span, const char *region)
{
    return tree_operation(EXPRESSION_ADD, tree_named(EXPRESSION_ORIGIN, span, region),
                          tree_named(EXPRESSION_LENGTH, span, region));
}

const struct expression *tree_aligned(const struct expression *value, uint64_t alignment)
{
    if (alignment <= 1)
        return value;
    return tree_operation(EXPRESSION_ALIGN, value, tree_number(value->span, alignment));
}

struct statement *tree_add(statement_vector *list, enum statement_kind kind, struct span span)
{
    struct statement *statement = NEW(struct statement);
    statement->kind = kind;
    statement->span = span;
    VECTOR_PUSH(list, statement);
    return statement;
}

struct statement *tree_add_assignment(statement_vector *list, const char *name,
                                      const struct expression *value)
{
    struct statement *statement = tree_add(list, STATEMENT_ASSIGNMENT, value->span);
    statement->assignment.name = text_equal(name, ".") ? NULL : name;
    statement->assignment.value = value;
    return statement;
}

void tree_add_alignment(statement_vector *list, struct span span, uint64_t alignment)
{
    if (alignment > 1)
        tree_add_assignment(
            list, ".", tree_operation(EXPRESSION_ALIGN_DOT, tree_number(span, alignment), NULL));
}

void tree_add_assertion(statement_vector *list, const struct expression *test, const char *message)
{
    tree_add(list, STATEMENT_ASSERT, test->span)->assertion = tree_expression((struct expression){
        .kind = EXPRESSION_ASSERT, .span = test->span, .name = message, .operands = {test}});
}

void tree_add_limit(statement_vector *list, const struct expression *value,
                    const struct expression *limit, const char *message)
{
    tree_add_assertion(list, tree_operation(EXPRESSION_LESS_EQUAL, value, limit), message);
}

void tree_add_data(statement_vector *list, uint8_t size, const struct expression *value)
{
    tree_add(list, STATEMENT_DATA, value->span)->data = (struct data_item){size, false, value};
}

const char *tree_fresh_name(struct name_table *taken, const char *name)
{
    void **place = name_table_place(taken, name);
    uint32_t *repeats = *place; /* so that the search goes on where the last one ended */
    if (repeats)
        return tree_fresh_name(taken, text_format("%s_%u", name, ++*repeats + 1));
    *place = NEW(uint32_t);
    return name;
}

struct section_description *tree_add_section(statement_vector *list, struct span span,
                                             const char *name)
{
    struct section_description *section = NEW(struct section_description);
    section->name = name;
    tree_add(list, STATEMENT_SECTION, span)->section = section;
    return section;
}
