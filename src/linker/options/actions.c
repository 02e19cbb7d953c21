/* What the rows of the option table do. */
#include <errno.h>
#include <sys/stat.h>

#include "linker/options/table.h"
#include "object/flash_image.h"

/* The row's last spelling, which is its longest: "--script". */
static const char *option_name(const struct reading *reading)
{
    const char *usage = text_copy(reading->row->usage, strcspn(reading->row->usage, "=["));
    const char *space = strrchr(usage, ' ');
    return space ? space + 1 : usage;
}

static void bad_argument(struct reading *reading, const char *argument, const char *wanted)
{
    report_error(reading->diagnostics, "invalid argument `%s' to %s: it takes %s", argument,
                 option_name(reading), wanted);
}

static void *field_of(const struct reading *reading)
{
    return (char *)reading->options + reading->row->field;
}

/* The field is a bool, or an enum. */
static void store(struct reading *reading, int value)
{
    if (reading->row->field_size == sizeof(bool))
        *(bool *)field_of(reading) = value;
    else
        *(int *)field_of(reading) = value;
}

/* The position of `word` in "a|b|c", or -1. */
static int position_in(const char *words, const char *word)
{
    for (int position = 0; *words; position++) {
        size_t length = strcspn(words, "|");
        if (length == strlen(word) && strncasecmp(words, word, length) == 0)
            return position;
        words += length + (words[length] != 0);
    }
    return -1;
}

/* The same for a word that must be there. */
static int read_choice(struct reading *reading, const char *word, const char *words)
{
    int position = position_in(words, word);
    if (position >= 0)
        return position;
    bad_argument(reading, word, words);
    return 0;
}

static uint32_t read_number(struct reading *reading, const char *text, int base)
{
    char *end;
    errno = 0;
    long long number = strtoll(text, &end, base);
    if (end == text || *end || errno || number > UINT32_MAX || number < INT32_MIN)
        bad_argument(reading, text, base == 16 ? "a 32-bit address in hexadecimal" : "a number");
    return number;
}

void set_value(struct reading *reading, const char *argument)
{
    (void)argument;
    store(reading, reading->row->value);
}

void set_text(struct reading *reading, const char *argument)
{
    *(const char **)field_of(reading) = argument ? argument : reading->row->text;
}

void add_text(struct reading *reading, const char *argument)
{
    VECTOR_PUSH((string_vector *)field_of(reading), argument);
}

/* Checked here, since a failed link removes its images, and this may be a slip for another file. */
void add_image(struct reading *reading, const char *argument)
{
    if (flash_format_for_path(argument))
        VECTOR_PUSH(&reading->options->images, argument);
    else
        diagnostic_fix(report_error(reading->diagnostics,
                                    "--image=%s: the extension names no format", argument),
                       "end the name in .bin, .hex or .srec");
}

void set_number(struct reading *reading, const char *argument)
{
    store(reading, (int)read_number(reading, argument, 0));
}

/* The row lists the words in the order of their values. Without an argument it is the first. */
void set_choice(struct reading *reading, const char *argument)
{
    int position = argument ? read_choice(reading, argument, reading->row->text) : 0;
    store(reading, reading->row->value + position);
}

static void push_argument(struct reading *reading, enum argument_kind kind, const char *text)
{
    VECTOR_PUSH(&reading->options->arguments, (struct argument){kind, text, reading->mode});
}

void add_argument(struct reading *reading, const char *argument)
{
    push_argument(reading, reading->row->value, argument);
}

void add_file(struct reading *reading, const char *path)
{
    push_argument(reading, ARGUMENT_FILE, path);
}

void ignore(struct reading *reading, const char *argument)
{
    (void)reading, (void)argument;
}

/* It is given the option as it was typed. */
void refuse(struct reading *reading, const char *spelling)
{
    report_error(reading->diagnostics, "option %s is not supported: %s", spelling,
                 reading->row->text);
}

/* Workarounds for errata that glassld does not make. Switching them off is fine. */
void only_none(struct reading *reading, const char *argument)
{
    if (!argument || !text_equal(argument, "none"))
        report_error(reading->diagnostics, "option %s is not supported: it is not implemented",
                     option_name(reading));
}

void start_group(struct reading *reading, const char *argument)
{
    reading->open_groups++;
    push_argument(reading, ARGUMENT_GROUP_START, argument);
}

void end_group(struct reading *reading, const char *argument)
{
    if (!reading->open_groups) {
        report_error(reading->diagnostics, "--end-group has no --start-group before it");
        return;
    }
    reading->open_groups--;
    push_argument(reading, ARGUMENT_GROUP_END, argument);
}

void set_whole_archive(struct reading *reading, const char *argument)
{
    (void)argument;
    reading->mode.whole_archive = reading->row->value;
}

void set_input_format(struct reading *reading, const char *argument)
{
    reading->mode.binary = text_equal(argument, "binary");
    if (!reading->mode.binary && !text_equal(argument, "default") &&
        !text_starts_with(argument, "elf32-"))
        bad_argument(reading, argument, "binary, default or an ELF format");
}

void push_state(struct reading *reading, const char *argument)
{
    (void)argument;
    VECTOR_PUSH(&reading->saved_modes, reading->mode);
}

void pop_state(struct reading *reading, const char *argument)
{
    (void)argument;
    if (reading->saved_modes.count)
        reading->mode = reading->saved_modes.items[--reading->saved_modes.count];
    else
        report_error(reading->diagnostics, "--pop-state has no --push-state before it");
}

/* With a folder, -R is the old spelling of -rpath. */
void add_just_symbols(struct reading *reading, const char *argument)
{
    struct stat status;
    if (stat(argument, &status) != 0 || !S_ISDIR(status.st_mode))
        push_argument(reading, ARGUMENT_JUST_SYMBOLS, argument);
}

void set_section_start(struct reading *reading, const char *argument)
{
    const char *equals = strchr(argument, '=');
    if (!equals || equals == argument) {
        bad_argument(reading, argument, "SECTION=ADDRESS");
        return;
    }
    VECTOR_PUSH(&reading->options->section_starts,
                (struct named_address){text_copy(argument, equals - argument),
                                       read_number(reading, equals + 1, 16),
                                       reading->options->arguments.count});
}

/* -Ttext serves both SEGMENT_START("text", ...) and the section .text. */
void set_segment_start(struct reading *reading, const char *argument)
{
    struct named_address start = {reading->row->text, read_number(reading, argument, 16),
                                  reading->options->arguments.count};
    VECTOR_PUSH(&reading->options->segment_starts, start);
    start.name = text_format(".%s", start.name);
    if (reading->row->value)
        VECTOR_PUSH(&reading->options->section_starts, start);
}

void set_entry(struct reading *reading, const char *argument)
{
    reading->options->entry = argument;
    reading->options->entry_is_thumb = reading->row->value;
}

void set_explain(struct reading *reading, const char *argument)
{
    if (argument)
        reading->options->explain |= 1U
                                     << read_choice(reading, argument, "resolve|gc|layout|relocs");
    else
        reading->options->explain = EXPLAIN_RESOLVE | EXPLAIN_GC | EXPLAIN_LAYOUT | EXPLAIN_RELOCS;
}

void set_unique(struct reading *reading, const char *argument)
{
    if (argument)
        VECTOR_PUSH(&reading->options->unique_sections, argument);
    else
        reading->options->unique_orphans = true;
}

/* A static link has only object files, so the modes come in two pairs that mean the same. */
void set_unresolved(struct reading *reading, const char *argument)
{
    const char *modes = "ignore-all|ignore-in-object-files|report-all|ignore-in-shared-libs";
    reading->options->ignore_unresolved = read_choice(reading, argument, modes) < 2;
}

void count_trace(struct reading *reading, const char *argument)
{
    (void)argument;
    reading->options->trace++;
}

/* What follows the "=" of a -z keyword. */
static const char *value_of(const char *keyword)
{
    return strchr(keyword, '=') + 1;
}

static uint32_t read_page_size(struct reading *reading, const char *keyword)
{
    char *end;
    unsigned long long size = strtoull(value_of(keyword), &end, 0);
    if (*end || __builtin_popcountll(size) != 1 || size > 1U << 24)
        bad_argument(reading, keyword, "a page size that is a power of two, up to 16 MiB");
    return size;
}

/* -z KEYWORD */
void set_keyword(struct reading *reading, const char *keyword)
{
    static const char without_effect[] =
        "combreloc|nocombreloc|global|globalaudit|initfirst|interpose|unique|nounique|lazy|now|"
        "loadfltr|nocopyreloc|nodefaultlib|nodelete|nodlopen|nodump|origin|relro|norelro|"
        "common|nocommon|text|notext|textoff|nounique-symbol";
    static const char visibilities[] = "default|internal|hidden|protected"; /* in STV_ order */
    struct options *options = reading->options;
    bool is_on = !text_starts_with(keyword, "no");
    const char *feature = is_on ? keyword : keyword + strlen("no");
    if (text_equal(keyword, "muldefs"))
        options->allow_multiple_definition = true;
    else if (text_equal(keyword, "defs") || text_equal(keyword, "undefs"))
        options->ignore_unresolved = text_equal(keyword, "undefs");
    else if (text_equal(feature, "execstack"))
        options->stack = is_on ? STACK_EXECUTABLE : STACK_NOT_EXECUTABLE;
    else if (text_equal(feature, "start-stop-gc"))
        options->start_stop_gc = is_on;
    else if (text_equal(feature, "separate-code"))
        options->separate_code = is_on;
    else if (text_starts_with(keyword, "max-page-size="))
        options->max_page_size = read_page_size(reading, keyword);
    else if (text_starts_with(keyword, "common-page-size="))
        options->common_page_size = read_page_size(reading, keyword);
    else if (text_starts_with(keyword, "stack-size="))
        options->stack_size = read_number(reading, value_of(keyword), 0);
    else if (text_starts_with(keyword, "start-stop-visibility="))
        options->start_stop_visibility = read_choice(reading, value_of(keyword), visibilities);
    else if (text_equal(keyword, "unique-symbol"))
        report_error(reading->diagnostics, "option -z %s is not supported", keyword);
    else if (position_in(without_effect, keyword) < 0) /* GNU ld does not know it either */
        report_warning(reading->diagnostics, "-z %s ignored", keyword);
}
