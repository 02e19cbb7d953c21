/* What the files of this folder share while the inputs are read. */
#ifndef LINKER_RESOLVE_RESOLVER_H
#define LINKER_RESOLVE_RESOLVER_H

#include "linker/model/link.h"

/* The libraries between --start-group and --end-group. */
struct search_group {
    struct search_group *outer;
    VECTOR(struct search_entry *) entries;
};

/* One of the two is set. */
struct search_entry {
    struct library *library;
    struct search_group *group;
    /* For lto.c, which searches again and must put what it finds in its place. */
    uint32_t files_before;                /* how many had joined the link after its first search */
    const struct input_file *last_member; /* that this search took, if any */
};

struct resolver {
    struct link *link;
    struct search_group *group; /* the innermost open one; at first, the whole command line */
    struct input_mode mode;     /* of the argument at hand */
    unsigned depth;             /* of groups, and of scripts that name scripts */
    struct name_table contents_by_path, libraries_by_path;
    struct name_table opened_names; /* as typed; see open_named_by_rule */
    VECTOR(const struct script *) unlowered_scripts;
    VECTOR(const struct script *) late_scripts; /* given as inputs, and with output sections */
    VECTOR(struct section *) warning_sections;
    VECTOR(struct input_file *) versioned_files; /* some name in each has an @ */
    bool has_entry_option;
    struct lto *lto;
};

/* inputs.c: finding files, and telling what kind each is. */
void open_file(struct resolver *resolver, const char *name);
void open_library(struct resolver *resolver, const char *name);
void open_named_by_script(struct resolver *resolver, const char *name, struct span span);
void open_named_by_rule(struct resolver *resolver, const char *name, struct span span);
void open_just_symbols(struct resolver *resolver, const char *path);
const char *find_on_search_path(const struct link *link, const char *name);

/* libraries.c */
void library_add(struct resolver *resolver, const char *path, const char *typed_name,
                 struct bytes contents);
void search_again(struct resolver *resolver, struct search_entry *entry, uint32_t first_round);
bool group_open(struct resolver *resolver);
void group_close(struct resolver *resolver);

/* objects.c: `file` has its names, and gets the rest from `contents`. */
void object_load(struct resolver *resolver, struct input_file *file, struct bytes contents);

/* sections.c */
bool sections_load(struct resolver *resolver, struct input_file *file);

void group_enter(struct link *link, struct group *group);

/* symbols.c */
struct mention {
    enum symbol_state state; /* what the file says the symbol is */
    struct section *section;
    uint32_t value, size;
    uint8_t type, visibility;
    bool is_thumb;
};

void symbols_load(struct link *link, struct input_file *file);
/* Returns the symbol that is meant, which under --wrap may be another. */
struct symbol *symbol_mention(struct link *link, struct input_file *file, struct symbol *symbol,
                              const struct mention *mention);
void symbol_add_root(struct link *link, const char *name, const char *reason,
                     const struct span *span);
void symbols_warn_of_uses(const struct resolver *resolver);

/* versions.c */
void versions_notice(struct resolver *resolver, struct input_file *file);
void versions_refuse(const struct resolver *resolver);

/* common.c */
void commons_allocate(struct link *link);

/* build_id.c */
void build_id_declare(struct link *link);

/* binary.c */
void binary_load(struct link *link, const char *path, struct bytes contents);

/* processor.c */
bool processor_admit(struct link *link, const struct input_file *file);
void processor_settle(struct link *link);

/* scripts.c */
const struct script *script_load(struct link *link, const char *name);
const struct script *script_load_default(struct link *link);
bool script_inserts(const struct script *script);
void script_declare(struct resolver *resolver, statement_vector statements);
void script_add(struct resolver *resolver, const struct script *script);
void scripts_lower(struct resolver *resolver);

/* forecast.c: what struct script_context calls `forecast`. */
void forecast_survivors(const void *context, bool *stays);

/* formats.c */
const char *format_chosen(const struct link *link, string_vector names);
void formats_check(struct link *link);

/* planning.c */
void plan_statement(struct resolver *resolver, const struct statement *statement);
void plan_assign_early(struct link *link);

#endif
