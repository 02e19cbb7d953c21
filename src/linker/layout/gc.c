/* --gc-sections: keep the sections that the roots can reach, and remove the rest.
 *
 * Sections are the nodes of a graph, and relocations its edges. The roots are the entry point and
 * what the script KEEPs: the vector table needs that, since only the hardware refers to it. The
 * search is breadth first, so `kept_by` leads back to a root by a shortest chain.
 *
 * It pays off with -ffunction-sections and -fdata-sections, which give each function and variable
 * a section of its own. Try it: any sample, with --explain=gc.
 */
#include "linker/layout/layout.h"
#include "linker/layout/parts.h"
#include "linker/model/prefetch.h"
#include "linker/model/reach.h"

/* A dropped copy of a group stays dropped, but under KEEP it still keeps what it refers to. */
static bool may_mark(const struct section *section)
{
    return section && !section->is_marked && section->fate <= FATE_DUPLICATE;
}

static void mark(section_vector *queue, struct section *section, struct section *keeper,
                 uint32_t relocation)
{
    if (!may_mark(section))
        return;
    section->is_marked = true;
    section->kept_by = keeper;
    section->kept_by_relocation = relocation;
    VECTOR_PUSH(queue, section);
}

static void mark_root(section_vector *queue, struct section *section, enum root root)
{
    if (!may_mark(section))
        return;
    section->root = root;
    mark(queue, section, NULL, NO_RELOCATION);
}

static void mark_named(const struct link *link, section_vector *queue, const char *name,
                       enum root root)
{
    const struct symbol *symbol = symbol_find(link, name);
    if (symbol)
        mark_root(queue, symbol_home(symbol), root);
}

static bool is_root_symbol(const struct link *link, const struct symbol *symbol)
{
    bool is_visible = symbol->visibility == STV_DEFAULT || symbol->visibility == STV_PROTECTED;
    return symbol->is_root || is_secure_entry(link, symbol) ||
           (link->options.gc_keep_exported && is_visible);
}

static enum root root_by_nature(const struct section *section)
{
    if (section->root)
        return section->root;
    if (section->flags & SHF_GNU_RETAIN)
        return ROOT_RETAIN;
    if (section->type == SHT_NOTE && !section->ties)
        return ROOT_NOTE;
    return section->file->kind == FILE_LINKER ? ROOT_LINKER : ROOT_NONE;
}

static void mark_roots(const struct link *link, section_vector *queue)
{
    const struct options *options = &link->options;
    mark_named(link, queue, options->entry ? options->entry : "start", ROOT_ENTRY);
    FOR_EACH (symbol, link->symbols) {
        if (is_root_symbol(link, symbol))
            mark_root(queue, symbol_home(symbol), ROOT_SYMBOL);
    }
    mark_named(link, queue, options->init_function ? options->init_function : "_init", ROOT_INIT);
    mark_named(link, queue, options->fini_function ? options->fini_function : "_fini", ROOT_INIT);
    FOR_EACH (file, link->files) {
        FOR_EACH (section, file->sections) {
            enum root root = root_by_nature(section);
            if (root)
                mark_root(queue, section, root);
        }
    }
}

/* The search jumps all over memory, and would spend its time waiting. So edges are gathered in
 * batches, and each piece of memory is asked for some steps before it is read. */
enum { EDGE_BATCH = 64 };

struct marking {
    section_vector queue;
    struct section *keeper;
    struct edge {
        struct section *from, *to;
        uint32_t relocation;
    } edges[EDGE_BATCH];
    unsigned edge_count;
};

static void follow_edges(struct marking *marking)
{
    for (struct edge *edge = marking->edges; edge < marking->edges + marking->edge_count; edge++)
        mark(&marking->queue, edge->to, edge->from, edge->relocation);
    marking->edge_count = 0;
}

static void gather_edge(void *context, struct section *needed, uint32_t relocation)
{
    struct marking *marking = context;
    __builtin_prefetch(&needed->fate);
    marking->edges[marking->edge_count++] = (struct edge){marking->keeper, needed, relocation};
    if (marking->edge_count == EDGE_BATCH)
        follow_edges(marking);
}

static void mark_reachable(const struct link *link, struct marking *marking)
{
    for (uint32_t i = 0; i < marking->queue.count; i++) { /* which grows meanwhile */
        section_prefetch_needs(marking->queue.items + i, marking->queue.count - i);
        marking->keeper = marking->queue.items[i];
        section_visit_needs(link, marking->keeper, gather_edge, marking);
        if (i + 1 == marking->queue.count)
            follow_edges(marking);
    }
}

/* Debug information and comments keep nothing alive, and live as long as their file is of use. */
static bool only_describes(const struct section *section)
{
    return section->is_debug || (!section_is_allocated(section) && !section->relocation_count);
}

static bool follows_its_file(const struct section *section)
{
    const struct group *group = section_group(section);
    if (!only_describes(section) || section_described(section))
        return false;
    for (uint32_t i = 0; group && i < group->members.count; i++) {
        if (!only_describes(group->members.items[i]))
            return false;
    }
    return true;
}

static bool is_of_use(const struct input_file *file)
{
    FOR_EACH (section, file->sections) {
        if (section->is_marked &&
            (section_is_allocated(section) ? section->type != SHT_NOTE
                                           : section->is_debug && !section->root))
            return true;
    }
    return false;
}

/* With -flto, the types stay behind in objects that hold nothing else, and the debug information of
 * the compiled code refers to them. */
static void mark_early_debug_information(const struct link *link, const struct input_file *file)
{
    FOR_EACH (section, file->sections) {
        for (uint32_t i = 0; section->is_debug && i < section->relocation_count; i++) {
            struct section *target =
                file_referent(link, file, section_relocation(link, section, i).symbol).section;
            if (target && target->is_debug && target->file != file)
                target->is_marked = true;
        }
    }
}

static void sweep(void *context, uint32_t index, unsigned thread)
{
    (void)thread;
    const struct link *link = context;
    const struct input_file *file = link->files.items[index];
    bool keeps_descriptions = is_of_use(file);
    FOR_EACH (section, file->sections) {
        if (section->fate == FATE_LIVE && !section->is_marked &&
            !(keeps_descriptions && follows_its_file(section)))
            section->fate = section->type == link->processor.target->attributes_type ? FATE_STRIPPED
                                                                                     : FATE_UNUSED;
    }
}

/* An object file has no entry point. Unless a symbol is named, all of it would be removed. */
static bool starts_at_symbol(section_vector roots)
{
    enum root first = roots.count ? roots.items[0]->root : ROOT_NONE;
    return first == ROOT_ENTRY || first == ROOT_SYMBOL || first == ROOT_INIT;
}

void mark_live_sections(struct link *link)
{
    if (!link->options.gc_sections)
        return;
    struct marking marking = {
        {NEW_ARRAY(struct section *, link->section_count), 0, link->section_count}};
    mark_roots(link, &marking.queue);
    if (link->options.relocatable && !starts_at_symbol(marking.queue))
        report_error(&link->diagnostics,
                     "--gc-sections with -r requires a defined symbol root specified by -e or -u");
    mark_reachable(link, &marking);
    FOR_EACH (file, link->files) {
        if (link->shares_debug_information && is_of_use(file))
            mark_early_debug_information(link, file);
    }
    link_for_each_file(link, sweep, link);
}
