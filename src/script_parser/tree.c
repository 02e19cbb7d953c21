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
    if (kind == EXPRESSION_SYMBOL && text_equal(name, "."))
        return tree_expression((struct expression){.kind = EXPRESSION_DOT, .span = span});
    return tree_expression((struct expression){.kind = kind, .span = span, .name = name});
}

const struct expression *tree_operation(enum expression_kind kind, const struct expression *first,
                                        const struct expression *second)
{
    return tree_expression(
        (struct expression){.kind = kind, .span = first->span, .operands = {first, second}});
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

struct section_description *tree_add_section(statement_vector *list, struct span span,
                                             const char *name)
{
    struct section_description *section = NEW(struct section_description);
    section->name = name;
    tree_add(list, STATEMENT_SECTION, span)->section = section;
    return section;
}
