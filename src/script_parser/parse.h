/* Text to tree. A file named *.icf is in IAR's dialect, *.lcf in CodeWarrior's, any other in GNU's.
 */
#ifndef SCRIPT_PARSER_PARSE_H
#define SCRIPT_PARSER_PARSE_H

#include "script_parser/script.h"
#include "support/diagnostics.h"

/* What all the scripts of one link share. */
struct script_context {
    struct diagnostics *diagnostics;
    const char *sysroot;          /* may be NULL */
    string_vector search_folders; /* -L, for INCLUDE; each SEARCH_DIR is added as it is read */
    VECTOR(const struct source *) sources; /* every script that was read, included ones too */

    /* While a dialect is lowered: does an input refer to this symbol and none define it? This only
     * spares the printed script its unused PROVIDEs, so it may be NULL, which means "perhaps". */
    bool (*is_wanted)(const void *link, const char *name);
    /* `stays` has `section_count` entries, by id, and is true for the sections that the script
     * keeps. This adds those that are likely to survive too. NULL without --gc-sections. */
    void (*forecast)(const void *link, bool *stays);
    uint32_t section_count;
    const void *link;
};

/* A leading "=" or $SYSROOT in a path stands for the folder given with --sysroot. */
const char *with_sysroot(const struct script_context *context, const char *path);

/* An input section, as much as a dialect needs to know of it. */
struct script_input_section {
    const char *name; /* "COMMON" for a file's common symbols */
    uint32_t type, flags, size, alignment, id;
};

struct script_input_file {
    const char *archive; /* its path; NULL for an object that is no member */
    const char *name;    /* the object's path, or the member's name */
    VECTOR(struct script_input_section) sections;
};

typedef VECTOR(struct script_input_file) script_input_vector;

struct script {
    statement_vector statements;

    /* The vendors' rules cannot be put in GNU's terms until the inputs are known. Such a script
     * first has only what resolution needs, like its entry point. Once no more files join the link
     * the linker calls `lower`, which returns the rest. NULL for a GNU script. */
    statement_vector (*lower)(const struct script *script, script_input_vector inputs,
                              struct script_context *context);
    void *unlowered;
};

/* Each reports what is wrong and returns NULL. */
const struct script *script_parse(const struct source *source, struct script_context *context);

/* "name=expression", the argument of --defsym. */
const struct statement *script_parse_definition(const struct source *source,
                                                struct script_context *context);

#endif
