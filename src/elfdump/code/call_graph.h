/* The functions of a program: how much stack each one takes, and which others it calls. */
#ifndef ELFDUMP_CALL_GRAPH_H
#define ELFDUMP_CALL_GRAPH_H

#include "elfdump/code/listing.h"

/* Why a function's figure is only what it takes at least. */
enum doubt {
    DOUBT_RECURSION = 1,
    DOUBT_POINTER = 2, /* it calls through a pointer */
    DOUBT_DYNAMIC = 4, /* it moves the stack pointer by an amount that is not in its code */
    DOUBT_OUTSIDE = 8, /* it calls what is no function of the program, such as code in ROM */
    DOUBT_UNDECODED = 16,
};

struct call {
    struct function *callee;
    bool is_jump;   /* a tail call: the callee returns in the caller's stead */
    uint32_t depth; /* of a jump: what the caller still has on the stack */
};

struct function {
    const struct symbol *symbol;
    const struct section *section;
    uint64_t start, end;

    /* From frames.c. */
    uint32_t frame;             /* the most that it has on the stack itself */
    bool has_frame_information; /* otherwise the frame was read from the instructions alone */
    bool uses_fpu;
    unsigned own_doubts;
    VECTOR(struct call) calls;

    /* From the walk through the calls. */
    uint64_t worst;                 /* with all that it calls */
    const struct call *deepest;     /* the call that gives that; NULL if its own frame does */
    unsigned doubts;                /* its own, and those of all that it calls */
    struct function *recurses_into; /* the function on the chain that it calls again */
    enum { UNSEEN, ON_CHAIN, FINISHED } visit;
    uint32_t next_call;
    bool is_reached; /* see call_graph_reach */
};

struct call_graph {
    VECTOR(struct function) functions; /* by address */
};

/* A circle of calls is cut where it closes, as seen from the function at `first_root`. */
struct call_graph call_graph_of(struct elf_file *file, uint64_t first_root);

/* The function whose code this is, or NULL. */
struct function *call_graph_find(const struct call_graph *graph, uint64_t address);

/* Marks all that can be called from `root`. */
void call_graph_reach(struct function *root);

/* Reads each function's frame and calls (frames.c). */
void measure_functions(struct elf_file *file, struct call_graph *graph);

#endif
