/* Section A dominates section B if every chain from a root to B passes through A. Then B goes when
 * A goes, so the weight of A is the size of all that it dominates.
 *
 * The dominators form a tree. It is found by the Semi-NCA method, a simpler kin of Lengauer and
 * Tarjan's, in about the time of two collections.
 * Nothing here recurses, since a chain of calls may be as long as the program.
 */
#include "linker/facts/weights.h"

#include "linker/facts/chains.h"
#include "linker/facts/memory.h"
#include "linker/model/reach.h"

/* Nodes are numbered in the order of a depth-first search. Node 0 stands above all the roots. */
struct node {
    const struct section *section;
    uint32_t parent;     /* in the search */
    uint32_t first_edge; /* of the list of edges that lead here; 0 ends a list */
    uint32_t semi;       /* the earliest node with a path to here through later nodes only */
    uint32_t ancestor;   /* a shortcut up the search tree */
    uint32_t lowest;     /* the least `semi` on the way to `ancestor` */
    uint32_t dominator;
};

struct edge {
    uint32_t from, next;
};

struct pending {
    const struct section *section;
    uint32_t from;
};

struct graph {
    struct facts *facts;
    struct node *nodes;
    uint32_t node_count;
    uint32_t *number_of; /* by section id; 0 until the search gets there */
    VECTOR(struct edge) edges;
    VECTOR(struct pending) stack;
    uint32_t *path;
};

static void add_edge(struct graph *graph, uint32_t from, uint32_t to)
{
    struct node *node = &graph->nodes[to];
    if (graph->edges.items[node->first_edge].from == from && node->first_edge)
        return;
    VECTOR_PUSH(&graph->edges, (struct edge){from, node->first_edge});
    node->first_edge = graph->edges.count - 1;
}

static void meet_needed(void *context, struct section *needed, uint32_t relocation)
{
    struct graph *graph = context;
    (void)relocation;
    if (graph->number_of[needed->id])
        add_edge(graph, graph->node_count - 1, graph->number_of[needed->id]);
    else if (section_keeper(graph->facts, needed).is_reached)
        VECTOR_PUSH(&graph->stack, (struct pending){needed, graph->node_count - 1});
}

static void search(struct graph *graph)
{
    const struct link *link = graph->facts->link;
    VECTOR_PUSH(&graph->edges, (struct edge){0});
    FOR_EACH (file, link->files) {
        FOR_EACH (section, file->sections) {
            struct keeper keeper = section_keeper(graph->facts, section);
            if (keeper.is_reached && !keeper.section)
                VECTOR_PUSH(&graph->stack, (struct pending){section, 0});
        }
    }
    while (graph->stack.count) {
        struct pending next = graph->stack.items[--graph->stack.count];
        uint32_t *number = &graph->number_of[next.section->id];
        if (*number) {
            add_edge(graph, next.from, *number);
            continue;
        }
        *number = graph->node_count++;
        graph->nodes[*number] = (struct node){next.section, next.from, .ancestor = next.from};
        section_visit_needs(link, next.section, meet_needed, graph);
    }
}

/* The least `semi` from a node up through those later than `limit`. Shortens the way as it goes. */
static uint32_t lowest_above(struct graph *graph, uint32_t start, uint32_t limit)
{
    struct node *nodes = graph->nodes;
    uint32_t length = 0;
    for (uint32_t at = start; nodes[at].ancestor > limit; at = nodes[at].ancestor)
        graph->path[length++] = at;
    while (length) {
        struct node *node = &nodes[graph->path[--length]], *above = &nodes[node->ancestor];
        if (above->lowest < node->lowest)
            node->lowest = above->lowest;
        node->ancestor = above->ancestor;
    }
    return nodes[start].lowest;
}

static void find_dominators(struct graph *graph)
{
    struct node *nodes = graph->nodes;
    for (uint32_t i = graph->node_count - 1; i > 0; i--) {
        uint32_t semi = nodes[i].parent;
        for (uint32_t at = nodes[i].first_edge; at; at = graph->edges.items[at].next) {
            uint32_t from = graph->edges.items[at].from;
            uint32_t candidate = from <= i ? from : lowest_above(graph, from, i);
            semi = candidate < semi ? candidate : semi;
        }
        nodes[i].semi = nodes[i].lowest = semi;
    }
    for (uint32_t i = 1; i < graph->node_count; i++) {
        uint32_t dominator = nodes[i].parent;
        while (dominator > nodes[i].semi)
            dominator = nodes[dominator].dominator;
        nodes[i].dominator = dominator;
    }
}

static struct weight *weigh_all(struct facts *facts)
{
    uint32_t count = facts->link->section_count;
    struct graph graph = {facts, NEW_ARRAY(struct node, count + 1), 1, NEW_ARRAY(uint32_t, count),
                          .path = NEW_ARRAY(uint32_t, count)};
    search(&graph);
    find_dominators(&graph);

    /* A node comes after its dominator, so going backwards finishes each before it is added. */
    struct weight *weights = NEW_ARRAY(struct weight, count);
    for (uint32_t i = graph.node_count - 1; i > 0; i--) {
        const struct section *section = graph.nodes[i].section;
        struct weight *weight = &weights[section->id];
        struct footprint own = section_footprint(section);
        weight->bytes += own.flash || own.ram ? section->size : 0;
        weight->flash += own.flash;
        weight->ram += own.ram;
        weight->section_count += own.flash || own.ram;
        weight->owner = graph.nodes[graph.nodes[i].dominator].section;
        if (!weight->owner)
            continue;
        struct weight *total = &weights[weight->owner->id];
        total->bytes += weight->bytes;
        total->flash += weight->flash;
        total->ram += weight->ram;
        total->section_count += weight->section_count;
    }
    return weights;
}

struct weight section_weight(struct facts *facts, const struct section *section)
{
    if (!facts->weights)
        facts->weights = weigh_all(facts);
    return facts->weights[section->id];
}
