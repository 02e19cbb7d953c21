#include "elfdump/options.h"

#include <getopt.h>

const struct option_row option_table[OPTION_COUNT] = {
    [OPTION_HEADER] = {"-h", "file-header", NULL, "the ELF header", view_header, IN_ALL,
                       "Tables, under readelf's letters"},
    [OPTION_SEGMENTS] = {"-l", "segments", NULL, "what is loaded, and where", view_segments,
                         IN_ALL},
    [OPTION_SECTIONS] = {"-S", "sections", NULL, "the sections", view_sections, IN_ALL},
    [OPTION_GROUPS] = {"-g", "section-groups", NULL, "sections that are kept or dropped together",
                       view_groups, IN_ALL},
    [OPTION_SYMBOLS] = {"-s", "symbols", NULL, "the symbol table", view_symbols, IN_ALL},
    [OPTION_RELOCATIONS] = {"-r", "relocs", NULL, "the places that the linker must patch",
                            view_relocations, IN_ALL},
    [OPTION_ATTRIBUTES] = {"-A", "arch-specific", NULL, "what processor the code was built for",
                           view_attributes, IN_ALL | NEEDS_TARGET},
    [OPTION_NOTES] = {"-n", "notes", NULL, "notes, such as the build ID", view_notes, IN_ALL},
    [OPTION_HEX] = {"-x", "hex-dump", "SECTION", "a section's bytes, by name or number", view_hex},
    [OPTION_STRINGS] = {"-p", "string-dump", "SECTION", "a section's strings", view_strings},
    [OPTION_CODE] = {"-d", "disassemble", "SYMBOL", "all the code, or one function", view_code,
                     IN_ALL | NEEDS_TARGET | ARGUMENT_OPTIONAL, "Code"},
    [OPTION_SOURCE] = {NULL, "source", NULL, "the code with its source lines"},
    [OPTION_ALL] = {"-a", "all", NULL, "every table, and the code"},
    [OPTION_NM] = {NULL, "nm", NULL, "what GNU nm prints", view_nm, NAMES_FILE, "Names and sizes"},
    [OPTION_SIZE] = {NULL, "size", NULL, "what GNU size prints", view_size, NAMES_FILE},
    [OPTION_LISTS] = {NULL, "lists", NULL, "what each object exports and imports", view_lists,
                      NAMES_FILE},
    [OPTION_VECTORS] = {NULL, "vectors", NULL, "the vector table", view_vectors,
                        NEEDS_TARGET | NEEDS_PROGRAM, "A linked program"},
    [OPTION_MEMORY] = {NULL, "memory", NULL, "flash and RAM as a picture", view_memory,
                       NEEDS_PROGRAM},
    [OPTION_AT] = {NULL, "at", "ADDRESS", "what lies at a hexadecimal address, or at a symbol",
                   view_at, NEEDS_PROGRAM},
    [OPTION_STACK] = {NULL, "stack", NULL, "how deep the stack can get", view_stack,
                      NEEDS_TARGET | NEEDS_PROGRAM},
    [OPTION_AGAINST] = {NULL, "against", "PROGRAM",
                        "an object beside the program that it went into", view_against,
                        NEEDS_TARGET | NEEDS_OBJECT | NAMES_FILE, "Two files"},
    [OPTION_DIFF] = {NULL, "diff", NULL,
                     "whether two programs flash the same bytes, and what changed"},
    [OPTION_JSON] = {NULL, "json", NULL, "all the chosen views as one JSON value",
                     .group = "Other"},
    [OPTION_WIDE] = {"-W", "wide", NULL, "does nothing: no line is ever cut short"},
    [OPTION_HELP] = {NULL, "help", NULL, "this text"},
    [OPTION_VERSION] = {NULL, "version", NULL, "the version"},
};

void options_print_help(FILE *out)
{
    put_text(out, "Usage: elfdump [OPTION]... FILE...\n"
                  "Shows what is in ELF objects, libraries and programs. Views combine.\n"
                  "With no option it prints a summary.\n");
    for (const struct option_row *row = option_table; row < option_table + OPTION_COUNT; row++) {
        if (row->group)
            fprintf(out, "\n%s:\n", row->group);
        const char *argument =
            row->argument
                ? text_format(row->traits & ARGUMENT_OPTIONAL ? "[=%s]" : "=%s", row->argument)
                : "";
        fprintf(out, "  %-3s --%-21s %s\n",
                row->short_form ? text_format("%s,", row->short_form) : "",
                text_format("%s%s", row->name, argument), row->help);
    }
}

enum { FIRST_LONG_CODE = 256 }; /* getopt gives this plus the id for a long option */

static void describe_to_getopt(char *letters, struct option *names)
{
    *letters++ = ':';
    for (int id = 0; id < OPTION_COUNT; id++) {
        const struct option_row *row = &option_table[id];
        int argument = !row->argument                    ? no_argument
                       : row->traits & ARGUMENT_OPTIONAL ? optional_argument
                                                         : required_argument;
        names[id] = (struct option){row->name, argument, NULL, FIRST_LONG_CODE + id};
        if (row->short_form)
            *letters++ = row->short_form[1];
        if (row->short_form && argument == required_argument)
            *letters++ = ':';
    }
}

static int id_of(int code)
{
    for (int id = 0; id < OPTION_COUNT; id++) {
        if (code == FIRST_LONG_CODE + id ||
            (option_table[id].short_form && code == option_table[id].short_form[1]))
            return id;
    }
    return -1;
}

static void refuse(int code, const char *word, struct diagnostics *diagnostics)
{
    int id = id_of(optopt);
    if (id < 0)
        diagnostic_fix(report_error(diagnostics, "unknown option %s",
                                    optopt ? text_format("-%c", optopt) : word),
                       "elfdump --help lists the options");
    else if (code == ':')
        report_error(diagnostics, "%s must be followed by its %s", word, option_table[id].argument);
    else
        report_error(diagnostics, "--%s takes no value", option_table[id].name);
}

static void check_together(const struct options *options, struct diagnostics *diagnostics)
{
    if (options->given[OPTION_HELP] || options->given[OPTION_VERSION])
        return;
    if (options->given[OPTION_DIFF] && options->paths.count != 2)
        report_error(diagnostics, "--diff compares two programs: elfdump --diff OLD NEW");
    else if (!options->paths.count)
        diagnostic_fix(report_error(diagnostics, "no file to show"),
                       "name an object, a library or a program; elfdump --help lists the views");
    if (options->arguments[OPTION_AGAINST].count > 1)
        report_error(diagnostics, "--against takes one program");
}

void options_parse(struct options *options, int count, char **words,
                   struct diagnostics *diagnostics)
{
    char letters[2 * OPTION_COUNT + 2] = {0};
    struct option names[OPTION_COUNT + 1] = {0};
    describe_to_getopt(letters, names);
    for (int code; (code = getopt_long(count, words, letters, names, NULL)) != -1;) {
        int id = id_of(code);
        if (id < 0) {
            refuse(code, words[optind - 1], diagnostics);
            continue;
        }
        options->given[id] = true;
        if (optarg)
            VECTOR_PUSH(&options->arguments[id], optarg);
    }
    options->given[OPTION_CODE] |= options->given[OPTION_SOURCE];
    while (optind < count)
        VECTOR_PUSH(&options->paths, words[optind++]);
    if (!diagnostics->error_count)
        check_together(options, diagnostics);
}
