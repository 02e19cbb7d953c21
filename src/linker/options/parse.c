/* From the words of the command line to struct options.
 *
 * As with GNU ld, a long option may have one dash or two, and may be cut short as long as it stays
 * unambiguous. getopt_long_only does all that, given tables that are drawn here from ours.
 */
#include <elf.h>
#include <errno.h>
#include <getopt.h>
#include <libiberty/libiberty.h>
#include <limits.h>

#include "linker/options/table.h"

enum { MOST_RESPONSE_FILES = 1000 };

/* getopt returns a letter for a short option, and for a long one FIRST_ROW_CODE plus its row. */
enum { FILE_NAME_CODE = 1, FIRST_ROW_CODE = 256 };

typedef VECTOR(struct option) long_option_vector; /* its last row is zeros */

struct getopt_tables {
    long_option_vector long_options;
    char letters[2 * UCHAR_MAX]; /* each is followed by a colon if it takes an argument */
    const struct option_row *row_of_letter[UCHAR_MAX + 1];
};

/* Takes a usage such as "-T --script=FILE" apart. */
static void add_spellings(struct getopt_tables *tables, size_t row_index)
{
    const struct option_row *row = &option_rows[row_index];
    size_t length = strchrnul(row->usage, '=') - row->usage;
    length -= row->usage[length - 1] == '[';
    int takes = row->usage[length] == '=' ? required_argument
                : row->usage[length]      ? optional_argument
                                          : no_argument;
    char *rest = text_copy(row->usage, length);
    for (char *name = rest; *name; name = rest) {
        rest = strchrnul(name, ' ');
        if (*rest)
            *rest++ = 0;
        if (name[2]) {
            const char *bare = name + (name[1] == '-' ? 2 : 1);
            VECTOR_PUSH(&tables->long_options,
                        (struct option){bare, takes, NULL, FIRST_ROW_CODE + (int)row_index});
            continue;
        }
        tables->row_of_letter[(unsigned char)name[1]] = row;
        char *end = strchr(tables->letters, 0);
        end[0] = name[1];
        end[1] = takes == required_argument ? ':' : 0;
    }
}

static const struct getopt_tables *draw_tables(void)
{
    struct getopt_tables *tables = NEW(struct getopt_tables);
    /* Hand over file names in their place, and tell a missing argument from an unknown option. */
    memcpy(tables->letters, "-:", 2);
    for (size_t i = 0; i < option_row_count; i++) {
        if (option_rows[i].usage)
            add_spellings(tables, i);
    }
    VECTOR_PUSH(&tables->long_options, (struct option){0});
    return tables;
}

/* The words so far, with each @file replaced by those in it, and the names of those files. */
struct expansion {
    string_vector words, files;
    struct diagnostics *diagnostics;
};

static void add_word(struct expansion *expansion, const char *word);

/* Splits `text` into words as a shell would. */
static void add_words_of(struct expansion *expansion, const char *text)
{
    if (!text[strspn(text, " \t\r\n")])
        return; /* buildargv would make one empty word of it */
    char **words = buildargv(text);
    for (char **word = words; *word && !expansion->diagnostics->error_count; word++)
        add_word(expansion, text_copy(*word, strlen(*word)));
    freeargv(words);
}

static void add_word(struct expansion *expansion, const char *word)
{
    if (word[0] != '@') {
        VECTOR_PUSH(&expansion->words, word);
        return;
    }
    const struct source *source = source_read(word + 1);
    VECTOR_PUSH(&expansion->files, word + 1);
    if (!source)
        report_error(expansion->diagnostics, "cannot open response file %s: %s", word + 1,
                     strerror(errno));
    else if (strlen(source->text) != source->length)
        report_error(expansion->diagnostics, "%s: a response file must be text", word + 1);
    else if (expansion->files.count > MOST_RESPONSE_FILES)
        report_error(expansion->diagnostics,
                     "%s: more than %d response files; does it name itself?", word + 1,
                     MOST_RESPONSE_FILES);
    else
        add_words_of(expansion, source->text);
}

static void report_unknown(const struct getopt_tables *tables, const char *word,
                           struct diagnostics *diagnostics)
{
    struct diagnostic *error = report_error(diagnostics, "unrecognized option '%s'", word);
    const char *name = word + strspn(word, "-");
    name = text_copy(name, strcspn(name, "="));
    FOR_EACH (option, tables->long_options) {
        const char *known = option.name;
        if (known && strlen(name) > 3 && text_distance(name, known, 2) <= 2 &&
            !text_equal(name, known)) {
            diagnostic_fix(error, "did you mean --%s?", known);
            return;
        }
    }
    diagnostic_fix(error, "glassld --help lists the options");
}

/* -lm and -omagic name a library and an output file, though long options start the same way. */
static bool is_letter_with_value(const char *word)
{
    return word[0] == '-' && (word[1] == 'l' || word[1] == 'o');
}

/* Without the options that are only accepted or refused. */
static const struct option *effective_options(const struct getopt_tables *tables)
{
    long_option_vector effective = {0};
    FOR_EACH (option, tables->long_options) {
        if (!option.name || option_rows[option.val - FIRST_ROW_CODE].help)
            VECTOR_PUSH(&effective, option);
    }
    return effective.items;
}

/* Has getopt read the word at `next`, and returns its code. */
static int read_option(const struct getopt_tables *tables, string_vector words, int next)
{
    char *const *items = (char *const *)words.items;
    int count = (int)words.count;
    int code = (is_letter_with_value(items[next]) ? getopt_long : getopt_long_only)(
        count, items, tables->letters, tables->long_options.items, NULL);
    if (code != '?' || items[next][1] != '-')
        return code;
    optind = next; /* --undef is --undefined, though the idle --undefined-version starts so too */
    return getopt_long(count, items, tables->letters, effective_options(tables), NULL);
}

/* The first word is the program's name, as getopt expects. */
static void read_words(struct reading *reading, const struct getopt_tables *tables,
                       string_vector words)
{
    opterr = 0;
    optind = 0; /* start afresh */
    for (int next = 1; next < (int)words.count; next = optind) {
        const char *word = words.items[next];
        int code = read_option(tables, words, next);
        if (code == -1) { /* "--": the rest are files */
            for (uint32_t i = optind; i < words.count; i++)
                add_file(reading, words.items[i]);
            return;
        }
        reading->row = code >= FIRST_ROW_CODE ? &option_rows[code - FIRST_ROW_CODE]
                                              : tables->row_of_letter[code];
        if (code == FILE_NAME_CODE)
            add_file(reading, optarg);
        else if (code == ':')
            report_error(reading->diagnostics, "option '%s' requires an argument", word);
        else if (reading->row)
            reading->row->act(reading, reading->row->act == refuse ? word : optarg);
        else
            report_unknown(tables, word, reading->diagnostics);
        if (reading->diagnostics->error_count && optind == next)
            return; /* the rest of this word would only be taken for more letters */
    }
}

void options_parse(struct options *options, int count, char **words,
                   struct diagnostics *diagnostics)
{
    options->command = words;
    options->start_stop_visibility = STV_PROTECTED;
    options->stub_group_size = 1; /* which stands for the usual size */

    /* Two lists, so that a last `-o' or `--' of the command line cannot take the other's words. */
    struct expansion expansion = {.diagnostics = diagnostics};
    VECTOR_PUSH(&expansion.words, "glassld");
    for (int i = 1; i < count; i++)
        add_word(&expansion, words[i]);
    string_vector typed = expansion.words;
    expansion.words = (string_vector){0};
    VECTOR_PUSH(&expansion.words, "glassld");
    const char *more = getenv("GLASSLD_OPTIONS");
    if (more)
        add_words_of(&expansion, more);
    if (diagnostics->error_count)
        return;
    options->response_files = expansion.files;

    const struct getopt_tables *tables = draw_tables();
    struct reading reading = {options, diagnostics};
    read_words(&reading, tables, typed);
    read_words(&reading, tables, expansion.words);
    if (reading.open_groups)
        report_warning(diagnostics, "missing --end-group; added as last command line option");
    while (reading.open_groups)
        end_group(&reading, NULL);
}
