/* What the command line asks for. */
#ifndef LINKER_OPTIONS_OPTIONS_H
#define LINKER_OPTIONS_OPTIONS_H

#include "script_parser/script.h"
#include "support/diagnostics.h"
#include "target/target.h"

/* Most options hold for the whole link. For these, the place on the command line matters. */
enum argument_kind {
    ARGUMENT_FILE,
    ARGUMENT_LIBRARY,      /* -l */
    ARGUMENT_SCRIPT,       /* -T */
    ARGUMENT_DEFINITION,   /* --defsym */
    ARGUMENT_JUST_SYMBOLS, /* -R */
    ARGUMENT_GROUP_START,
    ARGUMENT_GROUP_END,
};

/* Switches that hold for the inputs after them. */
struct input_mode {
    bool whole_archive;
    bool binary; /* -b binary */
};

struct argument {
    enum argument_kind kind;
    const char *text;
    struct input_mode mode;
};

/* -Ttext, --section-start and their kin. */
struct named_address {
    const char *name;
    uint32_t address;
    uint32_t position; /* how many inputs and scripts stand before it */
};

typedef VECTOR(struct named_address) named_address_vector;

enum explain_step { EXPLAIN_RESOLVE = 1, EXPLAIN_GC = 2, EXPLAIN_LAYOUT = 4, EXPLAIN_RELOCS = 8 };

/* A question that is answered without a link. */
enum query {
    QUERY_NONE,
    QUERY_HELP,
    QUERY_VERSION,
    QUERY_GCC_DIR,
    QUERY_OUTPUT_FORMAT,
    QUERY_SYSROOT,
};

struct options {
    char **command; /* as it was given */
    /* Inputs. */
    VECTOR(struct argument) arguments;
    string_vector search_folders, response_files;
    const char *sysroot, *default_script, *emulation;
    bool only_given_folders; /* -nostdlib */
    enum { ENDIAN_UNSPECIFIED, ENDIAN_LITTLE, ENDIAN_BIG } endian;
    const char *plugin;
    string_vector plugin_options;

    /* Resolution. */
    const char *entry;
    bool entry_is_thumb;
    string_vector undefined, required, wrapped, tolerated_undefined;
    bool allow_multiple_definition, warn_common;
    bool ignore_unresolved, warn_unresolved;
    bool force_common_allocation, force_group_allocation;
    enum { COMMON_IN_ORDER, COMMON_DESCENDING, COMMON_ASCENDING } sort_common;

    /* Layout. */
    const char *init_function, *fini_function;
    bool gc_sections, gc_keep_exported, start_stop_gc;
    enum sort_key sort_sections;
    named_address_vector section_starts, segment_starts;
    enum { ORPHANS_PLACE, ORPHANS_WARN, ORPHANS_ERROR, ORPHANS_DISCARD } orphan_handling;
    uint8_t start_stop_visibility;
    bool unique_orphans, separate_code;
    string_vector unique_sections;
    enum { PAGED, UNPAGED, UNPAGED_WRITABLE_TEXT } paging; /* the default, -n and -N */
    uint32_t max_page_size, common_page_size;              /* 0: the target's */
    bool no_check_sections, no_merge_exidx_entries, warn_section_align;
    bool non_contiguous_regions;
    int32_t stub_group_size;
    enum { FIX_IF_V7A, FIX_ALWAYS, FIX_NEVER } fix_cortex_a8;
    struct target_options target;
    bool cmse_implib;
    const char *out_implib, *in_implib;

    /* Output. */
    const char *output, *output_format;
    string_vector images;
    const char *checksum, *build_id, *dependency_file, *retained_symbols_file;
    bool eh_frame_header;
    bool relocatable, emit_relocations, compress_debug, write_despite_errors;
    enum { STRIP_NOTHING, STRIP_DEBUG, STRIP_ALL } strip;
    enum { LOCALS_DEFAULT, LOCALS_KEEP_ALL, LOCALS_DROP_TEMPORARY, LOCALS_DROP_ALL } locals;
    enum { STACK_AS_INPUTS_SAY, STACK_EXECUTABLE, STACK_NOT_EXECUTABLE } stack;
    uint32_t stack_size;

    /* Messages. */
    bool fatal_warnings, no_warnings, no_demangle, warn_rwx_segments;
    enum { CHECKS_WARN, CHECKS_ERROR, CHECKS_OFF } checks;
    string_vector disabled_checks;

    /* Reports. */
    unsigned explain; /* enum explain_step */
    bool explain_libraries, summary, stats, print_script, verbose;
    string_vector why, traced_symbols;
    const char *map, *json, *html; /* a map named "-" goes to standard output */
    bool cross_reference, map_without_discarded, print_memory_usage, print_gc_sections;
    unsigned trace; /* how often -t was given */

    enum query query;
    bool print_version, print_emulations; /* -v and -V: print, and link if there are inputs */
};

/* Reads GLASSLD_OPTIONS too, and expands each @file. Reports what is wrong. */
void options_parse(struct options *options, int count, char **words,
                   struct diagnostics *diagnostics);

void options_print_help(FILE *out);

#endif
