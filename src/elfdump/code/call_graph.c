#include "elfdump/code/call_graph.h"

typedef VECTOR(struct function *) function_list;

/* libgcc has functions with several entry points, which lie within each other. Each is read to its
 * end, so one with this many inside it is cut short there, and runs on into the next. */
enum { DEEPEST_NESTING = 8 };

/* Assembly code often gives its functions no type and no size. So a plain label starts a function
 * too, if it is global or no function is under way, and then it reaches up to the next. */
static void find_functions(struct elf_file *file, const struct section *section,
                           struct call_graph *graph)
{
    uint64_t section_end = section->header.sh_addr + section->contents.size, covered = 0;
    label_vector marks = map_marks(file, section), labels = map_labels(file, section);
    bool is_open_ended = false;
    for (uint32_t i = 0; i < labels.count && labels.items[i].address < section_end; i++) {
        const struct symbol *symbol = labels.items[i].symbol;
        uint64_t address = labels.items[i].address;
        uint32_t marks_before = labels_below(marks, address + 1);
        bool is_data = symbol->type == STT_OBJECT ||
                       (marks_before && marks.items[marks_before - 1].symbol->name[1] == 'd');
        bool starts =
            symbol->type == STT_FUNC ||
            (!is_data && address >= covered && (symbol->binding != STB_LOCAL || !is_open_ended));
        if (!starts || (i && labels.items[i - 1].address == address))
            continue;
        if (is_open_ended)
            VECTOR_LAST(graph->functions).end = address;
        is_open_ended = !symbol->size;
        uint64_t end = symbol->size && symbol->size < section_end - address ? address + symbol->size
                                                                            : section_end;
        covered = !is_open_ended && end > covered ? end : covered;
        if (graph->functions.count >= DEEPEST_NESTING) {
            struct function *outer =
                &graph->functions.items[graph->functions.count - DEEPEST_NESTING];
            if (outer->section == section && outer->end > address)
                outer->end = address;
        }
        VECTOR_PUSH(&graph->functions, (struct function){symbol, section, address, end});
    }
}

static int compare_starts(const void *left, const void *right)
{
    const struct function *a = left, *b = right;
    return a->start != b->start ? COMPARE(a->start, b->start) : COMPARE(a->symbol, b->symbol);
}

struct function *call_graph_find(const struct call_graph *graph, uint64_t address)
{
    uint32_t count = LOWER_BOUND(graph->functions, function, function.start <= address);
    for (uint32_t i = count; i-- && count - i <= DEEPEST_NESTING;) {
        if (address < graph->functions.items[i].end)
            return &graph->functions.items[i];
    }
    return NULL;
}

/* A call that closes a circle adds nothing: how often it goes round is not in the code. */
static void add_call(struct function *caller, const struct call *call)
{
    struct function *callee = call->callee;
    if (callee->visit == ON_CHAIN) {
        caller->recurses_into = callee;
        caller->own_doubts |= DOUBT_RECURSION;
        caller->doubts |= DOUBT_RECURSION;
        return;
    }
    uint64_t depth = (call->is_jump ? call->depth : caller->frame) + callee->worst;
    caller->doubts |= callee->doubts;
    if (depth > caller->worst || (depth == caller->worst && !caller->deepest)) {
        caller->worst = depth;
        caller->deepest = call;
    }
}

/* Depth first, with a list for a stack: a chain of calls can be as long as the program. */
static void walk_from(struct function *root, function_list *chain)
{
    if (root->visit == UNSEEN)
        VECTOR_PUSH(chain, root);
    while (chain->count) {
        struct function *function = VECTOR_LAST(*chain);
        if (function->visit == UNSEEN) {
            function->visit = ON_CHAIN;
            function->worst = function->frame;
            function->doubts = function->own_doubts;
        }
        if (function->next_call == function->calls.count) {
            function->visit = FINISHED;
            chain->count--;
        } else if (function->calls.items[function->next_call].callee->visit == UNSEEN) {
            VECTOR_PUSH(chain, function->calls.items[function->next_call].callee);
        } else {
            add_call(function, &function->calls.items[function->next_call++]);
        }
    }
}

struct call_graph call_graph_of(struct elf_file *file, uint64_t first_root)
{
    struct call_graph graph = {0};
    FOR_EACH (section, file->sections) {
        if (section_is_code(section) && section_takes_memory(section))
            find_functions(file, section, &graph);
    }
    VECTOR_SORT(&graph.functions, compare_starts);
    measure_functions(file, &graph);
    function_list chain = {0};
    struct function *first = call_graph_find(&graph, first_root);
    if (first)
        walk_from(first, &chain);
    for (uint32_t i = 0; i < graph.functions.count; i++)
        walk_from(&graph.functions.items[i], &chain);
    return graph;
}

void call_graph_reach(struct function *root)
{
    function_list waiting = {0};
    VECTOR_PUSH(&waiting, root);
    FOR_EACH (function, waiting) {
        if (function->is_reached)
            continue;
        function->is_reached = true;
        FOR_EACH (call, function->calls)
            VECTOR_PUSH(&waiting, call.callee);
    }
}
