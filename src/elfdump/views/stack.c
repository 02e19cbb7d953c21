/* --stack: how deep can the stack get, and is there room for that?
 *
 * An interrupt can come when the main program is at its deepest. The core then pushes some
 * registers, the exception frame, and the handler's own calls go on top of that.
 */
#include "elfdump/code/call_graph.h"
#include "elfdump/file/core.h"
#include "elfdump/file/memory.h"
#include "elfdump/file/vector_table.h"
#include "elfdump/views/view.h"

enum {
    /* Eight registers, or 26 words with the FPU's, and a word that aligns the stack to 8. */
    EXCEPTION_FRAME = 8 * 4 + 4,
    EXCEPTION_FRAME_WITH_FPU = 26 * 4 + 4,
};

struct root {
    struct function *function;
    uint32_t slot, slot_count; /* the first slot that points at it, and how many do */
};

struct survey {
    struct page *page;
    struct elf_file *file;
    struct core core;
    struct call_graph graph;
    VECTOR(struct root) roots; /* reset, and then each handler */
    bool has_vectors;
    bool has_strange_handler; /* a slot points at no function */
    uint32_t exception_frame;
};

static void add_handler(struct survey *survey, uint32_t slot, uint32_t value)
{
    struct function *function = call_graph_find(&survey->graph, value & ~1U);
    survey->has_strange_handler |= !function && slot != CHECKSUM_SLOT &&
                                   !core_slot_is_reserved(survey->file, survey->core, slot);
    for (uint32_t i = 1; function && i < survey->roots.count; i++) {
        if (survey->roots.items[i].function == function) {
            survey->roots.items[i].slot_count++;
            return;
        }
    }
    if (function)
        VECTOR_PUSH(&survey->roots, (struct root){function, slot, 1});
}

static bool find_roots(struct survey *survey)
{
    struct elf_file *file = survey->file;
    struct vector_table table = {0};
    survey->has_vectors = vector_table_find(file, &table);
    uint64_t start =
        (survey->has_vectors ? vector_value(file, &table, 1) : file->header.e_entry) & ~1U;
    survey->graph = call_graph_of(file, start);
    struct function *reset = call_graph_find(&survey->graph, start);
    if (!reset)
        return false;
    VECTOR_PUSH(&survey->roots, (struct root){reset, 1, 1});
    for (uint32_t slot = 2; slot < table.count; slot++) {
        if (vector_value(file, &table, slot))
            add_handler(survey, slot, vector_value(file, &table, slot));
    }
    FOR_EACH (root, survey->roots)
        call_graph_reach(root.function);
    bool uses_fpu = false;
    FOR_EACH (function, survey->graph.functions)
        uses_fpu |= function.uses_fpu;
    survey->exception_frame = uses_fpu ? EXCEPTION_FRAME_WITH_FPU : EXCEPTION_FRAME;
    return true;
}

static void show_room(struct survey *survey, uint64_t need, uint64_t nested, bool is_bound)
{
    struct page *page = survey->page;
    struct stack_room room;
    if (!stack_room_of(survey->file, &room) || !room.size) {
        page_field(page, "room_unknown", "room", WORD("not known"),
                   survey->has_vectors ? "(nothing marks the low end of the stack)"
                                       : "(no vector table gives the stack pointer)");
        return;
    }
    page_field(page, "room", "room", BYTES(room.size),
               text_format(room.is_reserved ? "bytes from 0x%08x down, reserved as %s"
                                            : "bytes from 0x%08x down to %s, shared with any heap",
                           (uint32_t)room.top, room.bound));
    page_fact(page, "top", NUMBER(room.top));
    page_fact(page, "room_is_reserved", FLAG(room.is_reserved, ""));
    if (need > room.size)
        page_field(
            page, "verdict", "verdict", WORD("too small"),
            text_format("by %s%s", is_bound ? "" : "at least ", counted(need - room.size, "byte")));
    else if (!is_bound)
        page_field(page, "verdict", "verdict", WORD("not proven"),
                   "either way: see what could not be followed, below");
    else
        page_field(page, "verdict", "verdict", WORD("fits"),
                   text_format("with %s to spare%s", counted(room.size - need, "byte"),
                               nested > room.size ? ", but not if all interrupts nest" : ""));
}

static void show_answer(struct survey *survey)
{
    struct page *page = survey->page;
    const struct function *reset = survey->roots.items[0].function, *deepest = NULL;
    uint64_t nested = reset->worst;
    bool is_bound = !reset->doubts && !survey->has_strange_handler;
    for (uint32_t i = 1; i < survey->roots.count; i++) {
        const struct root *root = &survey->roots.items[i];
        nested += root->slot_count * (survey->exception_frame + root->function->worst);
        is_bound &= !root->function->doubts;
        if (!deepest || root->function->worst > deepest->worst)
            deepest = root->function;
    }
    uint64_t need = reset->worst + (deepest ? survey->exception_frame + deepest->worst : 0);
    page_heading(page, "Stack: %s %s%s", is_bound ? "at most" : "at least", counted(need, "byte"),
                 deepest               ? ", with one interrupt at a time"
                 : survey->has_vectors ? ""
                                       : ", not counting any interrupt");
    page_fact(page, "bytes", NUMBER(need));
    page_fact(page, "is_bound", FLAG(is_bound, ""));
    page_field(page, "from_reset", survey->has_vectors ? "from reset" : "from the entry",
               BYTES(reset->worst), "bytes");
    if (deepest) {
        page_field(page, "exception_frame", "exception frame", BYTES(survey->exception_frame),
                   text_format("bytes (%u of registers, and 4 that may be needed to align them)",
                               survey->exception_frame - 4));
        page_field(page, "deepest_handler", "deepest handler", BYTES(deepest->worst),
                   text_format("bytes (%s)", text_demangled(deepest->symbol->name)));
        page_field(page, "all_nested", "if all nest", BYTES(nested),
                   "bytes in all (each slot's handler interrupted by the next)");
    }
    show_room(survey, need, nested, is_bound);
}

static const char *slots_text(const struct survey *survey, const struct root *root)
{
    const char *first = survey->has_vectors ? core_slot_name(survey->file, survey->core, root->slot)
                                            : "the entry point";
    return root->slot_count > 1
               ? text_format("%s and %s", first, counted(root->slot_count - 1, "other slot"))
               : first;
}

static void show_chain(struct survey *survey, const struct root *root, bool is_handler)
{
    static const struct column columns[] = {
        {"frame", "frame"}, {"total", "total"}, {"function", "function"}, {"note", ""}};
    struct page *page = survey->page;
    const struct function *function = root->function;
    uint64_t total = is_handler ? survey->exception_frame : 0;
    page_heading(page, "Deepest chain from %s: %s%s", slots_text(survey, root),
                 function->doubts ? "at least " : "", counted(total + function->worst, "byte"));
    page_open(page, NULL);
    page_fact(page, "from", WORD(slots_text(survey, root)));
    page_fact(page, "slot", survey->has_vectors ? NUMBER(root->slot) : NONE);
    page_fact(page, "slot_count", NUMBER(root->slot_count));
    page_fact(page, "bytes", NUMBER(total + function->worst));
    page_fact(page, "is_bound", FLAG(!function->doubts, ""));
    page_table(page, "chain", columns);
    if (is_handler)
        page_row(page, BYTES(total), BYTES(total), WORD("(exception frame)"), NONE);
    for (; function; function = function->deepest ? function->deepest->callee : NULL) {
        const struct call *call = function->deepest;
        uint32_t frame = call && call->is_jump ? call->depth : function->frame;
        total += frame;
        page_row(
            page, BYTES(frame), BYTES(total), SYMBOL(function->symbol->name),
            WORD(frame < function->frame ? "gives up its frame, and jumps to the next" : NULL));
    }
    page_end_table(page);
    page_close(page);
}

/* Most handlers call nothing, and in the text those share one table. */
static void show_chains(struct survey *survey)
{
    static const struct column columns[] = {
        {NULL, "frame"}, {NULL, "with the exception frame"}, {NULL, "handler"}, {NULL, "for"}};
    struct page *page = survey->page;
    VECTOR(struct root) simple = {0};
    page_open_list(page, "chains");
    FOR_EACH (root, survey->roots) {
        if (root_index && !root.function->calls.count && !root.function->doubts && !page->is_json)
            VECTOR_PUSH(&simple, root);
        else
            show_chain(survey, &root, root_index > 0);
    }
    page_close(page);
    if (!simple.count)
        return;
    page_heading(page, "Handlers that call nothing, in bytes");
    page_table(page, NULL, columns);
    FOR_EACH (root, simple)
        page_row(page, BYTES(root.function->frame),
                 BYTES(survey->exception_frame + root.function->frame),
                 SYMBOL(root.function->symbol->name), WORD(slots_text(survey, &root)));
    page_end_table(page);
}

static const char *doubt_text(const struct function *function, enum doubt doubt)
{
    switch (doubt) {
    case DOUBT_RECURSION:
        if (function->recurses_into == function)
            return "recursion: it calls itself";
        return text_format("recursion: it calls %s, which leads back to it",
                           text_demangled(function->recurses_into->symbol->name));
    case DOUBT_POINTER: return "calls through a pointer";
    case DOUBT_DYNAMIC:
        return "moves the stack pointer by an amount that is known only when it runs";
    case DOUBT_OUTSIDE: return "calls an address that is in no function of this program";
    default: return "has an instruction that could not be decoded";
    }
}

static void show_doubts(struct survey *survey)
{
    static const struct column columns[] = {{"function", ""}, {"reason", ""}};
    struct page *page = survey->page;
    bool has_any = survey->has_strange_handler;
    FOR_EACH (function, survey->graph.functions)
        has_any |= function.is_reached && function.own_doubts;
    if (has_any)
        page_heading(page, "What could not be followed, and may need more");
    page_table(page, "doubts", columns);
    if (survey->has_strange_handler)
        page_row(page, WORD("(vector table)"),
                 WORD("a slot points at no function of this program"));
    for (uint32_t i = 0; i < survey->graph.functions.count; i++) {
        const struct function *function = &survey->graph.functions.items[i];
        for (unsigned doubt = 1; function->is_reached && doubt <= function->own_doubts;
             doubt *= 2) {
            if (function->own_doubts & doubt)
                page_row(page, SYMBOL(function->symbol->name), TEXT(doubt_text(function, doubt)));
        }
    }
    page_end_table(page);
}

static int compare_depths(const void *left, const void *right)
{
    const struct function *a = *(const struct function *const *)left,
                          *b = *(const struct function *const *)right;
    return a->worst != b->worst ? COMPARE(b->worst, a->worst) : COMPARE(a, b);
}

static void show_functions(struct survey *survey)
{
    static const struct column columns[] = {{"frame", "frame", 5}, {"with_calls", "with calls"},
                                            {"may_need_more", ""}, {"read_from", "read from", 9},
                                            {"is_reached", NULL},  {"function", "function"}};
    VECTOR(const struct function *) sorted = {0};
    for (uint32_t i = 0; i < survey->graph.functions.count; i++)
        VECTOR_PUSH(&sorted, &survey->graph.functions.items[i]);
    VECTOR_SORT(&sorted, compare_depths);
    page_heading(survey->page, "Each function, in bytes");
    page_table(survey->page, "functions", columns);
    FOR_EACH (function, sorted)
        page_row(survey->page, BYTES(function->frame), BYTES(function->worst),
                 FLAG(function->doubts, "or more"),
                 WORD(function->has_frame_information ? "debug info" : "code"),
                 FLAG(function->is_reached, ""), SYMBOL(function->symbol->name));
    page_end_table(survey->page);
}

void view_stack(const struct request *request)
{
    struct survey survey = {request->page, request->file, core_of(request->file)};
    if (request->file->target != &arm_target) {
        file_fault(request->file, "--stack can follow only ARM code");
        return;
    }
    if (!find_roots(&survey)) {
        file_fault(
            request->file,
            file_symbols(request->file).count
                ? "--stack finds no function where the program starts"
                : "--stack needs symbols to tell functions apart, and this program was stripped");
        return;
    }
    page_open(survey.page, "stack");
    show_answer(&survey);
    show_chains(&survey);
    show_doubts(&survey);
    show_functions(&survey);
    page_close(survey.page);
}
