/* What the files of this folder call in each other. */
#ifndef LINKER_LAYOUT_PARTS_H
#define LINKER_LAYOUT_PARTS_H

#include "linker/model/expression.h"

/* match.c */
void match_section(const struct link *link, struct section *section);
bool pattern_matches(const struct input_rule *rule, const struct section_pattern *pattern,
                     const struct section *section);
bool section_is_unique(const struct link *link, const struct section *section);
struct step *next_matching_rule(const struct link *link, struct section *section);

/* sort.c: puts the inputs of a rule into the order that its SORTs ask for. */
void sort_inputs(const struct link *link, struct step *rule);

/* place.c */
void output_bring_about(struct link *link, struct output_section *output);
void output_take(struct output_section *output, struct section *section);

/* An empty section that the linker made, in case it would be needed. */
static inline bool section_is_placeholder(const struct section *section)
{
    return !section->size && (section->root == ROOT_LINKER || section->file->kind == FILE_LINKER);
}

/* orphans.c */
void place_orphans(struct link *link);
struct output_section *output_append(struct link *link, const char *name);

/* splice.c */

/* What a newcomer follows, in the plan and in the section table. NULL is the very start. */
struct spot {
    struct step *in_plan;
    struct output_section *in_table;
};

struct spot spot_after(const struct link *link, const struct output_section *anchor);
struct spot spot_among_notes(const struct link *link, const struct section *note,
                             struct spot otherwise, bool *makes_row);
struct spot spot_past_notes(const struct link *link, struct spot spot);
void plan_splice(struct step_list *plan, struct step *after, struct step *first, struct step *last);
void carry_out_inserts(struct link *link);

/* regions.c */
void regions_attach(struct link *link);
struct region *region_by_attributes(struct link *link, const struct output_section *output);
void regions_rewind(struct link *link);
void region_check(struct link *link, const struct output_section *output, struct region *region,
                  bool was_given_address);

/* addresses.c */
void addresses_try(struct link *link);
bool addresses_settle(struct link *link);
void addresses_finish(struct link *link);
void addresses_forget(struct section *changed);

/* load_addresses.c */
struct alignments {
    uint64_t written; /* `: ALIGN(n)`, or 1 */
    uint64_t applied; /* to the address */
    uint64_t padding; /* that this took */
};

uint64_t choose_load_address(const struct scope *scope, struct output_section *output,
                             struct alignments alignments);
void remember_in_region(const struct link *link, const struct output_section *output, uint64_t dot);

/* empty.c: fills link->outputs, once a first walk has given each section a size. */
void choose_outputs(struct link *link);

/* bounds.c */
void bounds_index_sections(struct link *link);
void bounds_define(struct link *link);
void bounds_update(struct link *link);

/* unwind.c */
void order_descriptions(struct link *link);
void edit_unwind_tables(struct link *link);

/* holes.c: in the order of the inputs, the relocations that pass the test, of the live sections
 * that have one of the flags. */
struct hole {
    const struct section *section;
    uint32_t relocation;
};

typedef VECTOR(struct hole) hole_vector;
typedef bool hole_test(const struct link *link, struct hole hole);
hole_vector holes_find(const struct link *link, uint32_t flags, hole_test *test);

/* veneers.c: returns true if it added any, so that addresses must settle again. */
bool add_veneers(struct link *link);

struct section *veneer_block_for(struct link *link, const struct section *caller);

/* cortex_a8.c: add_detours returns true as add_veneers does. */
bool fixes_cortex_a8(const struct link *link);
bool add_detours(struct link *link);

/* tails.c: gives a host to each string of a pool's sections that can be the tail of another. */
void fold_tails(section_vector sections, uint32_t character_size);

/* frames.c */
void frames_read(struct link *link);
void frames_reserve_index(struct link *link);
void edit_frames(struct link *link);

/* gateways.c */
bool is_secure_entry(const struct link *link, const struct symbol *symbol);
void add_gateways(struct link *link);

/* v4bx.c */
void add_bx_glue(struct link *link);

/* got.c */
void got_allocate(struct link *link);

/* attributes.c */
void sum_up_attributes(const struct link *link);

/* spill.c */
void spill_inputs(struct link *link);

/* listing.c */
void list_script_symbols(const struct link *link);

/* segments.c */
void build_segments(struct link *link);

/* verify.c */
void verify_layout(struct link *link);

#endif
