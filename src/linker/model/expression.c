#include "linker/model/expression.h"

#include "linker/model/merged.h"

struct value {
    enum { UNKNOWN, NUMBER, ADDRESS, OFFSET } kind;
    uint64_t number;
    struct output_section *output; /* of an offset */
    struct symbol *alias_of;       /* if the expression is nothing but this symbol */
};

/* One expression at work, and what an assignment wants to know about it afterwards. */
struct evaluation {
    struct scope scope;
    const struct symbol *assigned; /* the symbol on the left, if there is one */
    const struct symbol *operand;  /* the last symbol read */
    unsigned operand_count;
    bool is_from_dot;
};

static struct value evaluate(struct evaluation *at, const struct expression *expression);

static const struct value unknown = {UNKNOWN};

/* Outside sections every number is an address, unless LD_FEATURE("SANE_EXPR") says otherwise. */
static struct value number(const struct evaluation *at, uint64_t amount)
{
    bool is_plain = at->scope.output || at->scope.link->has_sane_expressions;
    return (struct value){is_plain ? NUMBER : ADDRESS, amount};
}

bool expression_names(const struct expression *expression, enum expression_kind kind,
                      const char *name)
{
    if (!expression)
        return false;
    if (expression->kind == kind)
        return text_equal(expression->name, name);
    return expression_names(expression->operands[0], kind, name) ||
           expression_names(expression->operands[1], kind, name);
}

bool expression_is_constant(const struct expression *expression)
{
    if (!expression || expression->kind == EXPRESSION_NUMBER)
        return true;
    enum expression_kind kind = expression->kind;
    bool is_arithmetic = (kind >= EXPRESSION_NEGATE && kind <= EXPRESSION_NOT) ||
                         (kind >= EXPRESSION_MULTIPLY && kind <= EXPRESSION_MAX) ||
                         kind == EXPRESSION_LOG2CEIL || kind == EXPRESSION_CONDITIONAL;
    return is_arithmetic && expression_is_constant(expression->operands[0]) &&
           expression_is_constant(expression->operands[1]) &&
           expression_is_constant(expression->operands[2]);
}

/* The result of a comparison is never an address, unless it is as good as a number written out. */
static struct value plain(const struct evaluation *at, const struct expression *expression,
                          uint64_t amount)
{
    return expression_is_constant(expression) ? number(at, amount) : (struct value){NUMBER, amount};
}

static uint64_t absolute(struct value value)
{
    return value.number + (value.kind == OFFSET ? value.output->address : 0);
}

/* An address as the location counter would hold it: inside a section, as an offset. */
static struct value like_dot(struct evaluation *at, uint64_t address)
{
    struct output_section *output = at->scope.output;
    at->is_from_dot = true;
    if (output)
        return (struct value){OFFSET, address - output->address, output};
    return (struct value){ADDRESS, address};
}

static bool has_addresses(const struct evaluation *at)
{
    return at->scope.phase >= PHASE_TRIAL;
}

/* Before the last walk, a mistake may only be a value that has not settled. */
static struct value refuse(const struct evaluation *at, const struct expression *expression,
                           const char *text)
{
    if (at->scope.phase == PHASE_FINAL)
        report_error_at(&at->scope.link->diagnostics, expression->span, "%s", text);
    return unknown;
}

static uint64_t round_up(uint64_t value, uint64_t multiple)
{
    return multiple <= 1 ? value : (value + multiple - 1) / multiple * multiple;
}

static struct value read_undefined(struct evaluation *at, const struct expression *expression,
                                   struct symbol *symbol)
{
    struct link *link = at->scope.link;
    if (symbol->state == SYMBOL_UNSEEN) {
        symbol_want(symbol, NULL);
        LOG_EVENT(link, EVENT_SCRIPT_NEED, .after = symbol->state, .symbol = symbol,
                  .span = &expression->span);
    }
    if (at->scope.phase == PHASE_FINAL)
        link_fail(link, (struct failure){FAILURE_SCRIPT_UNDEFINED, .symbol = symbol,
                                         .span = expression->span});
    return unknown;
}

static struct value read_symbol(struct evaluation *at, const struct expression *expression)
{
    struct link *link = at->scope.link;
    struct symbol *symbol = symbol_for_use(link, symbol_intern(link, expression->name));
    /* In `x = DEFINED(x) ? x : 1` the x on the right is the one that an object defines. */
    if (at->assigned && symbol == at->assigned && symbol->scripted &&
        symbol->scripted->walk != link->walk && symbol_is_defined(symbol->scripted->overridden))
        symbol = symbol->scripted->overridden;
    symbol->is_seen_by_object = true;
    at->operand = symbol;
    at->operand_count++;

    struct value value = number(at, symbol->value);
    const struct section *section = symbol->section;
    if (!symbol_is_defined(symbol))
        value = read_undefined(at, expression, symbol);
    else if (symbol->scripted && symbol->scripted->output)
        value = (struct value){OFFSET, symbol->scripted->value, symbol->scripted->output};
    else if (symbol->scripted)
        value = number(at, symbol->scripted->value);
    else if (section && !has_addresses(at))
        value = (struct value){ADDRESS, symbol->value}; /* a stand-in, until layout */
    else if (section && section_is_placed(section))
        value = (struct value){
            OFFSET, (uint32_t)(symbol_address(symbol) - section->output->address), section->output};
    value.alias_of = symbol;
    return value;
}

/* DEFINED sees what the objects define, and what the script has assigned above this line. */
static bool is_defined_here(struct link *link, const char *name)
{
    const struct symbol *symbol = symbol_for_use(link, symbol_intern(link, name));
    if (symbol->scripted)
        return symbol->scripted->walk == link->walk ||
               symbol_is_defined(symbol->scripted->overridden);
    return symbol_is_defined(symbol);
}

static struct value read_section(struct evaluation *at, const struct expression *expression)
{
    if (!has_addresses(at))
        return unknown;
    struct output_section *output = output_find(at->scope.link, expression->name);
    if (!output)
        return refuse(
            at, expression,
            text_format("undefined section `%s' referenced in expression", expression->name));
    if (expression->kind == EXPRESSION_SIZEOF)
        return (struct value){NUMBER, output->size};
    if (expression->kind == EXPRESSION_ALIGNOF)
        return (struct value){NUMBER, output->exists ? output->alignment : 0};
    if (!output->has_address && at->scope.phase != PHASE_FINAL)
        return unknown;
    if (expression->kind == EXPRESSION_ADDR)
        return (struct value){OFFSET, 0, output};
    return (struct value){ADDRESS, output->load_address};
}

static struct value read_region(struct evaluation *at, const struct expression *expression)
{
    const struct region *region = region_find(at->scope.link, expression->name);
    if (!region)
        return refuse(
            at, expression,
            text_format("undefined MEMORY region `%s' referenced in expression", expression->name));
    if (expression->kind == EXPRESSION_LENGTH)
        return (struct value){NUMBER, region->length};
    return like_dot(at, region->origin);
}

static struct value read_constant(const struct evaluation *at, const struct expression *expression)
{
    const struct link *link = at->scope.link;
    bool is_common = text_equal(expression->name, "COMMONPAGESIZE");
    if (!is_common && !text_equal(expression->name, "MAXPAGESIZE"))
        return refuse(
            at, expression,
            text_format("unknown constant `%s' referenced in expression", expression->name));
    bool is_built_in = text_equal(expression->span.source->path, BUILT_IN_SCRIPT);
    if (is_built_in && link->options.paging == UNPAGED_WRITABLE_TEXT)
        return (struct value){NUMBER, 1}; /* under -N, data follows code without a gap */
    uint32_t common = link->options.common_page_size;
    return (struct value){NUMBER, is_common && common ? common : link_page_size(link)};
}

/* If the script asks for -Ttext through SEGMENT_START, the option no longer sets .text itself. */
static void cancel_section_start(struct link *link, const char *segment)
{
    named_address_vector *starts = &link->options.section_starts;
    for (uint32_t i = 0; i < starts->count; i++) {
        if (text_equal(starts->items[i].name + 1, segment))
            starts->items[i--] = starts->items[--starts->count];
    }
}

static struct value read_segment_start(struct evaluation *at, const struct expression *expression)
{
    const struct named_address *last = NULL;
    const named_address_vector *starts = &at->scope.link->options.segment_starts;
    for (uint32_t i = 0; i < starts->count; i++) {
        if (text_equal(starts->items[i].name, expression->name))
            last = &starts->items[i];
    }
    if (last)
        cancel_section_start(at->scope.link, last->name);
    struct value otherwise = evaluate(at, expression->operands[0]);
    if (otherwise.kind == UNKNOWN)
        return unknown;
    return like_dot(at, last ? last->address : otherwise.number);
}

/* Most assertions set a size or an address against its limit. Then say by how much it is over. */
static void fail_assertion(struct evaluation *at, const struct expression *assertion)
{
    if (at->scope.phase != PHASE_FINAL)
        return;
    struct diagnostic *message =
        report_error_at(&at->scope.link->diagnostics, assertion->span, "%s", assertion->name);
    const struct expression *test = assertion->operands[0];
    if (test->kind < EXPRESSION_LESS || test->kind > EXPRESSION_NOT_EQUAL)
        return;
    struct value left = evaluate(at, test->operands[0]), right = evaluate(at, test->operands[1]);
    bool are_places = left.kind != NUMBER && right.kind != NUMBER;
    unsigned long long a = are_places ? absolute(left) : left.number,
                       b = are_places ? absolute(right) : right.number;
    bool is_limit = a != b && test->kind != EXPRESSION_EQUAL;
    diagnostic_cause(message, "it finds 0x%llx against 0x%llx%s", a, b,
                     is_limit ? text_format(", which is %s bytes %s",
                                            text_grouped(a > b ? a - b : b - a),
                                            a > b ? "over" : "short")
                              : "");
}

static struct value evaluate_unary(struct evaluation *at, const struct expression *expression)
{
    struct value value = evaluate(at, expression->operands[0]);
    uint64_t x = value.number;
    if (value.kind == UNKNOWN)
        return unknown;
    switch (expression->kind) {
    case EXPRESSION_NEGATE: x = -x; break;
    case EXPRESSION_COMPLEMENT: x = ~x; break;
    case EXPRESSION_NOT: x = !x; break;
    case EXPRESSION_LOG2CEIL:
        return plain(at, expression, x <= 1 ? 0 : 64 - __builtin_clzll(x - 1));
    case EXPRESSION_ABSOLUTE:
        at->is_from_dot = false;
        return (struct value){ADDRESS, absolute(value)};
    case EXPRESSION_ALIGN_DOT:
        return has_addresses(at) ? like_dot(at, round_up(at->scope.dot, x)) : unknown;
    case EXPRESSION_NEXT:
        at->is_from_dot = false;
        return has_addresses(at) ? (struct value){ADDRESS, round_up(at->scope.dot, absolute(value))}
                                 : unknown;
    case EXPRESSION_DATA_SEGMENT_END: at->scope.link->data_segment.end = x; break;
    case EXPRESSION_ASSERT:
        if (!x)
            fail_assertion(at, expression);
        break;
    default: break;
    }
    return (struct value){value.kind, x, value.output};
}

/* All arithmetic is 64 bits wide. Only division is signed. */
static uint64_t calculate(enum expression_kind kind, uint64_t a, uint64_t b)
{
    switch (kind) {
    case EXPRESSION_MULTIPLY: return a * b;
    case EXPRESSION_DIVIDE: return b == UINT64_MAX ? -a : (uint64_t)((int64_t)a / (int64_t)b);
    case EXPRESSION_REMAINDER: return b == UINT64_MAX ? 0 : (uint64_t)((int64_t)a % (int64_t)b);
    case EXPRESSION_ADD: return a + b;
    case EXPRESSION_SUBTRACT: return a - b;
    case EXPRESSION_SHIFT_LEFT: return a << b % 64;
    case EXPRESSION_SHIFT_RIGHT: return a >> b % 64;
    case EXPRESSION_LESS: return a < b;
    case EXPRESSION_LESS_EQUAL: return a <= b;
    case EXPRESSION_GREATER: return a > b;
    case EXPRESSION_GREATER_EQUAL: return a >= b;
    case EXPRESSION_EQUAL: return a == b;
    case EXPRESSION_NOT_EQUAL: return a != b;
    case EXPRESSION_AND: return a & b;
    case EXPRESSION_XOR: return a ^ b;
    case EXPRESSION_OR: return a | b;
    case EXPRESSION_LOGICAL_AND: return a && b;
    case EXPRESSION_LOGICAL_OR: return a || b;
    case EXPRESSION_MIN: return a < b ? a : b;
    case EXPRESSION_MAX: return a > b ? a : b;
    case EXPRESSION_ALIGN: return round_up(a, b);
    default: return b; /* DATA_SEGMENT_RELRO_END, which moves nothing in a static program */
    }
}

static bool gives_truth(enum expression_kind kind)
{
    return (kind >= EXPRESSION_LESS && kind <= EXPRESSION_NOT_EQUAL) ||
           kind == EXPRESSION_LOGICAL_AND || kind == EXPRESSION_LOGICAL_OR;
}

static struct value start_data_segment(struct evaluation *at, uint64_t page, uint64_t small_page)
{
    if (!has_addresses(at))
        return unknown;
    uint64_t dot = at->scope.dot;
    return like_dot(at, data_segment_start(&at->scope.link->data_segment, dot, round_up(dot, page),
                                           page, small_page));
}

static struct value evaluate_binary(struct evaluation *at, const struct expression *expression)
{
    enum expression_kind kind = expression->kind;
    struct value left = evaluate(at, expression->operands[0]);
    struct value right = evaluate(at, expression->operands[1]);
    if (left.kind == UNKNOWN || right.kind == UNKNOWN)
        return unknown;
    if (kind == EXPRESSION_DATA_SEGMENT_ALIGN)
        return start_data_segment(at, left.number, right.number);

    /* Places in different sections can only be compared as addresses. */
    if (left.kind != NUMBER && right.kind != NUMBER && left.output != right.output) {
        at->is_from_dot = false;
        left = (struct value){ADDRESS, absolute(left)};
        right = (struct value){ADDRESS, absolute(right)};
    }
    if ((kind == EXPRESSION_DIVIDE || kind == EXPRESSION_REMAINDER) && right.number == 0)
        return refuse(at, expression, "division by zero");
    uint64_t result = calculate(kind, left.number, right.number);

    /* A place and a number give a place. Two places give a number, unless one of them is picked. */
    bool picks = kind >= EXPRESSION_MIN;
    if (gives_truth(kind))
        return plain(at, expression, result);
    if (left.kind == right.kind && !picks)
        return number(at, result);
    struct value place = right.kind == NUMBER ? left : right;
    return (struct value){place.kind, result, place.output};
}

static struct value evaluate_conditional(struct evaluation *at, const struct expression *expression)
{
    struct evaluation aside = *at;
    struct value condition = evaluate(&aside, expression->operands[0]);
    if (condition.kind == UNKNOWN)
        return unknown;
    at->is_from_dot = aside.is_from_dot;
    return evaluate(at, expression->operands[condition.number ? 1 : 2]);
}

static struct value evaluate(struct evaluation *at, const struct expression *expression)
{
    struct link *link = at->scope.link;
    switch (expression->kind) {
    case EXPRESSION_NUMBER: return number(at, expression->number);
    case EXPRESSION_SYMBOL: return read_symbol(at, expression);
    case EXPRESSION_DOT: return like_dot(at, at->scope.dot);
    case EXPRESSION_SIZEOF_HEADERS:
        link->loads_headers = true;
        return has_addresses(at) ? (struct value){NUMBER, link->headers_size} : unknown;
    case EXPRESSION_CONSTANT: return read_constant(at, expression);
    case EXPRESSION_DEFINED: return (struct value){NUMBER, is_defined_here(link, expression->name)};
    case EXPRESSION_ADDR:
    case EXPRESSION_LOADADDR:
    case EXPRESSION_SIZEOF:
    case EXPRESSION_ALIGNOF: return read_section(at, expression);
    case EXPRESSION_ORIGIN:
    case EXPRESSION_LENGTH: return read_region(at, expression);
    case EXPRESSION_SEGMENT_START: return read_segment_start(at, expression);
    case EXPRESSION_CONDITIONAL: return evaluate_conditional(at, expression);
    default:
        return expression->operands[1] ? evaluate_binary(at, expression)
                                       : evaluate_unary(at, expression);
    }
}

bool expression_evaluate(const struct scope *scope, const struct expression *expression,
                         uint64_t *result)
{
    struct value value = evaluate(&(struct evaluation){*scope}, expression);
    if (value.kind != UNKNOWN)
        *result = absolute(value);
    return value.kind != UNKNOWN;
}

/* Inside a section, a number that is assigned counts from the start of the section. */
static struct value evaluate_assigned(struct evaluation *at, const struct expression *expression)
{
    struct value value = evaluate(at, expression);
    if (value.kind == NUMBER && at->scope.output)
        return (struct value){OFFSET, value.number, at->scope.output, value.alias_of};
    return value;
}

bool expression_evaluate_dot(const struct scope *scope, const struct expression *expression,
                             uint64_t *result)
{
    struct value value = evaluate_assigned(&(struct evaluation){*scope}, expression);
    if (value.kind != UNKNOWN)
        *result = absolute(value);
    return value.kind != UNKNOWN;
}

void assignment_perform(const struct scope *scope, struct step *step)
{
    struct link *link = scope->link;
    const struct assignment *assignment = &step->statement->assignment;
    struct symbol *symbol = symbol_intern(link, assignment->name);
    symbol->is_hidden |= assignment->hidden; /* even if it is someone else who defines it */
    if (assignment->provide && !step->is_active && !symbol_is_wanted(symbol))
        return;

    struct evaluation at = {*scope, symbol};
    struct value value = evaluate_assigned(&at, assignment->value);
    if (value.kind == UNKNOWN && scope->phase == PHASE_LOADING && symbol_is_wanted(symbol)) {
        step->is_active = true;
        return; /* until it has a value, libraries are still searched for the name */
    }
    if (!step->is_active || !symbol->scripted)
        LOG_EVENT(link, EVENT_SCRIPT_DEFINITION, .before = symbol->state, .after = SYMBOL_SCRIPTED,
                  .wins = true, .symbol = symbol, .other_file = symbol->file,
                  .span = &step->statement->span);
    step->is_active = true;

    bool is_new = !symbol->scripted;
    struct scripted *scripted = symbol_take_over(symbol);
    scripted->step = step;
    if (is_new || value.kind != UNKNOWN)
        scripted->walk = link->walk;
    scripted->alias_of = value.alias_of;
    scripted->is_from_dot = at.is_from_dot && value.kind != OFFSET;
    if (value.kind != UNKNOWN) {
        scripted->value = value.number;
        scripted->output = value.output;
        step->value = absolute(value);
    }
    /* Another name for a Thumb function must be called in Thumb state too. */
    if (at.operand_count == 1 && value.kind != UNKNOWN) {
        scripted->is_typed = !at.operand->scripted || at.operand->scripted->is_typed;
        symbol->type = at.operand->type;
        symbol->is_thumb = at.operand->is_thumb;
    }
}

void regions_evaluate(const struct scope *scope)
{
    FOR_EACH (region, scope->link->regions) {
        if (!region->statement)
            continue;
        expression_evaluate(scope, region->statement->region.origin, &region->origin);
        expression_evaluate(scope, region->statement->region.length, &region->length);
        region->origin = address_from(region->origin);
    }
}
