/* From statements to the steps of the plan, and their first effect on symbols.
 *
 * An assignment takes part in resolution before it has a value: its left side is a definition, so
 * no library is searched for that name, and the names on its right side become wanted.
 */
#include <ctype.h>

#include "linker/model/expression.h"
#include "linker/resolve/resolver.h"
#include "script_parser/tree.h"

static void add_step(struct link *link, enum step_kind kind, const struct statement *statement,
                     struct output_section *output)
{
    struct step *step = step_new(kind, statement, output);
    step_append(output ? &output->body : &link->plan, step);
    if (kind == STEP_INPUTS)
        VECTOR_PUSH(&link->rules, step);
    if (kind == STEP_ASSIGNMENT && statement->assignment.name &&
        !(output && output->description->constraint))
        assignment_perform(&(struct scope){link, PHASE_LOADING}, step);
}

static void plan_inside(struct resolver *resolver, const struct statement *statement,
                        struct output_section *output)
{
    struct link *link = resolver->link;
    switch (statement->kind) {
    case STATEMENT_ASSIGNMENT: add_step(link, STEP_ASSIGNMENT, statement, output); break;
    case STATEMENT_ASSERT: add_step(link, STEP_ASSERT, statement, output); break;
    case STATEMENT_DATA: add_step(link, STEP_DATA, statement, output); break;
    case STATEMENT_FILL: add_step(link, STEP_FILL, statement, output); break;
    case STATEMENT_INPUT_RULE:
        add_step(link, STEP_INPUTS, statement, output);
        if (!strpbrk(statement->rule.file_wildcard, "*?[:"))
            open_named_by_rule(resolver, statement->rule.file_wildcard, statement->span);
        break;
    default: break;
    }
}

static struct output_section *plan_section(struct resolver *resolver,
                                           const struct statement *statement,
                                           const struct section_description *description)
{
    struct output_section *output = output_new(resolver->link, description, statement);
    step_append(&resolver->link->plan, output->step);
    FOR_EACH (inner, description->body)
        plan_inside(resolver, inner, output);
    return output;
}

/* PROVIDE(__load_start_NAME = value), where NAME loses what C would not allow in it. */
static void provide_load_bound(struct link *link, const struct statement *member, const char *bound,
                               const struct expression *value)
{
    char *name = text_format("__load_%s_%s", bound, member->section->name), *end = name;
    for (const char *letter = name; *letter; letter++) {
        if (isalnum((unsigned char)*letter) || *letter == '_')
            *end++ = *letter;
    }
    *end = 0;
    struct statement provide = {STATEMENT_ASSIGNMENT, member->span,
                                .assignment = {name, value, true}};
    add_step(link, STEP_ASSIGNMENT, arena_copy(&provide, sizeof provide), NULL);
}

/* The members of an overlay all run at the first one's address, and are loaded back to back. */
static void plan_overlay(struct resolver *resolver, const struct overlay *overlay)
{
    const struct section_description *shared = &overlay->shared;
    const struct expression *address = shared->address;
    FOR_EACH (member, overlay->members) {
        struct section_description *description = arena_copy(member->section, sizeof *description);
        description->address = address;
        description->load_address = member_index == 0 ? shared->load_address : NULL;
        description->input_alignment = shared->input_alignment;
        description->region = shared->region;
        description->load_region = shared->load_region;
        if (!description->segments.count)
            description->segments = shared->segments;
        if (!description->fill.value && !description->fill.literal.size)
            description->fill = shared->fill;
        plan_section(resolver, member, description)->overlay = overlay;
        if (member_index == 0)
            address = tree_named(EXPRESSION_ADDR, member->span, description->name);

        const char *name = member->section->name;
        const struct expression *start = tree_named(EXPRESSION_LOADADDR, member->span, name);
        const struct expression *size = tree_named(EXPRESSION_SIZEOF, member->span, name);
        provide_load_bound(resolver->link, member, "start", start);
        provide_load_bound(resolver->link, member, "stop",
                           tree_operation(EXPRESSION_ADD, start, size));
    }
}

void plan_statement(struct resolver *resolver, const struct statement *statement)
{
    switch (statement->kind) {
    case STATEMENT_SECTIONS:
        FOR_EACH (inner, statement->block)
            plan_statement(resolver, inner);
        break;
    case STATEMENT_SECTION: plan_section(resolver, statement, statement->section); break;
    case STATEMENT_OVERLAY: plan_overlay(resolver, statement->overlay); break;
    case STATEMENT_INSERT_AFTER:
    case STATEMENT_INSERT_BEFORE: add_step(resolver->link, STEP_INSERT, statement, NULL); break;
    default: plan_inside(resolver, statement, NULL);
    }
}

static void mention_names(const struct scope *scope, const struct expression *expression)
{
    if (expression)
        expression_evaluate(scope, expression, &(uint64_t){0});
}

/* Returns how many assignments are in effect. */
static uint32_t assign_early(struct link *link, struct step_list steps,
                             struct output_section *output)
{
    struct scope scope = {link, PHASE_RESOLVED, output};
    uint32_t active = 0;
    FOR_EACH_STEP (step, steps) {
        const struct statement *statement = step->statement;
        if (step->kind == STEP_ASSIGNMENT && statement->assignment.name) {
            assignment_perform(&scope, step);
            active += step->is_active;
        } else if (step->kind == STEP_ASSIGNMENT) {
            mention_names(&scope, statement->assignment.value);
        } else if (step->kind == STEP_DATA) {
            mention_names(&scope, statement->data.value);
        } else if (step->kind == STEP_ASSERT) {
            mention_names(&scope, statement->assertion);
        } else if (step->kind == STEP_OUTPUT && !step->output->description->constraint) {
            active += assign_early(link, step->output->body, step->output);
        }
    }
    return active;
}

/* One PROVIDE may want another, so this repeats until none more comes into effect. The garbage
 * collector then knows which names are the script's, and MEMORY can use them. */
void plan_assign_early(struct link *link)
{
    enum { LONGEST_CHAIN = 100 };
    uint32_t active = 0, before = UINT32_MAX;
    for (int round = 0; round <= LONGEST_CHAIN && active != before; round++) {
        link->walk++;
        before = round ? active : UINT32_MAX;
        active = assign_early(link, link->plan, NULL);
        regions_evaluate(&(struct scope){link, PHASE_RESOLVED});
    }
    if (active != before)
        diagnostic_fix(report_error(&link->diagnostics,
                                    "PROVIDEs want one another in a chain of more than %d",
                                    LONGEST_CHAIN),
                       "write a plain assignment for a symbol in the middle of the chain");
}
