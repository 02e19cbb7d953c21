/* elfdump: for each file, and each member of a library, show each view that was asked for.
 *
 *     file/    reads an ELF file, and finds what lies at an address
 *     code/    decodes instructions, and follows calls
 *     views/   turns that into facts
 *     page/    turns facts into text or JSON
 */
#include <errno.h>
#include <signal.h>

#include "elfdump/file/describe.h"
#include "elfdump/options.h"
#include "object/archive.h"
#include "support/file.h"

enum { OUTPUT_BUFFER = 8 << 10 };

struct run {
    struct options options;
    struct diagnostics diagnostics;
    struct page page;
    struct elf_file *program;  /* of --against */
    bool *found[OPTION_COUNT]; /* of each option's arguments, those found in the current path */
    const char *refusals[OPTION_COUNT]; /* the last reason given for the current path */
    bool has_views;
    bool has_untitled_views; /* some view does not say which file it is about */
    bool has_shown_file;
};

static bool is_wanted(const struct options *options, int id)
{
    const struct option_row *row = &option_table[id];
    return row->view &&
           (options->given[id] || (options->given[OPTION_ALL] && row->traits & IN_ALL));
}

/* NULL if a view with these traits can show the file. */
static const char *why_not(unsigned traits, const struct elf_file *file)
{
    if (traits & NEEDS_TARGET && !file->target)
        return text_format("knows 32-bit ARM and ColdFire, and this is %d-bit %s",
                           file->address_digits * 4, describe_machine(file));
    if (traits & NEEDS_PROGRAM && file->is_object)
        return file->member ? "needs a linked program: a library's members have no addresses yet"
                            : "needs a linked program: an object file has no addresses yet";
    if (traits & NEEDS_OBJECT && !file->is_object)
        return text_format("needs an object file, and this is %s", describe_file_kind(file));
    return NULL;
}

static bool suits(struct elf_file *file, enum option_id id, unsigned traits)
{
    const char *reason = file ? why_not(traits, file) : NULL;
    if (reason)
        file_fault(file, "--%s %s", option_table[id].name, reason);
    return file && !reason;
}

/* What rules out one member of a library usually rules out hundreds, and is said once. */
static bool suits_view(struct run *run, struct elf_file *file, enum option_id id)
{
    unsigned traits = option_table[id].traits;
    const char *reason = why_not(traits, file), **last = &run->refusals[id];
    if (reason && *last && text_equal(reason, *last))
        return false;
    *last = reason ? reason : *last;
    return suits(file, id, traits);
}

/* nm has a title of its own, which must be as GNU's. */
static void show_title(struct run *run, const char *full_name, const char *short_name)
{
    if (run->has_untitled_views)
        run->page.title = full_name;
    else if (run->options.given[OPTION_NM] && !run->page.is_json)
        fprintf(run->page.out, "\n%s:\n", text_printable(short_name));
}

/* Such a file looks empty, since its code and names are in the compiler's own format. */
static void warn_of_lto(struct run *run, struct elf_file *file)
{
    const bool *given = run->options.given;
    bool needs_code = !run->has_views || given[OPTION_LISTS] || given[OPTION_AGAINST] ||
                      given[OPTION_NM] || given[OPTION_CODE];
    symbol_vector symbols = needs_code && file->is_object ? file_symbols(file) : (symbol_vector){0};
    bool is_slim = false;
    FOR_EACH (symbol, symbols)
        is_slim |= text_equal(symbol.name, "__gnu_lto_slim");
    if (is_slim)
        report_warning(&run->diagnostics,
                       "%s: compiled with -flto, so it has no machine code or symbols yet; "
                       "-ffat-lto-objects adds them",
                       file->name);
}

static void show_file(struct run *run, struct elf_file *file)
{
    const struct options *options = &run->options;
    struct request request = {.page = &run->page,
                              .file = file,
                              .program = run->program,
                              .with_source = options->given[OPTION_SOURCE],
                              .is_first = !run->has_shown_file};
    run->has_shown_file = true;
    warn_of_lto(run, file);
    if (file->member || options->paths.count > 1)
        show_title(run, file->name, file->member ? file->member : file->path);
    page_open(&run->page, NULL);
    page_fact(&run->page, "file", TEXT(file->path));
    page_fact(&run->page, "member", TEXT(file->member));
    if (!run->has_views && !options->given[OPTION_DIFF])
        view_summary(&request);
    for (int id = 0; id < OPTION_COUNT; id++) {
        const struct option_row *row = &option_table[id];
        if (!is_wanted(options, id))
            continue;
        request.arguments = options->arguments[id];
        request.found = run->found[id];
        if (!options->given[id] && why_not(row->traits, file))
            page_heading(&run->page, "Left out: --%s %s", row->name, why_not(row->traits, file));
        else if (suits_view(run, file, id))
            row->view(&request);
        else /* refused, which is message enough */
            memset(request.found, true, request.arguments.count);
    }
    run->page.title = NULL;
    page_close(&run->page);
}

/* In a library it is enough that one member has what was asked for. */
static void report_not_found(struct run *run, const char *path)
{
    static const char *const kinds[OPTION_COUNT] = {
        [OPTION_HEX] = "section", [OPTION_STRINGS] = "section", [OPTION_CODE] = "function"};
    for (int id = 0; id < OPTION_COUNT; id++) {
        FOR_EACH (name, run->options.arguments[id]) {
            if (kinds[id] && !run->found[id][name_index])
                report_error(&run->diagnostics, "%s: it has no %s %s; %s", path, kinds[id], name,
                             id == OPTION_CODE ? "-s lists its symbols" : "-S lists them");
        }
    }
}

static void show_library(struct run *run, const char *path, struct bytes contents)
{
    struct archive archive;
    struct archive_member member;
    if (!archive_open(&archive, path, contents, &run->diagnostics))
        return;
    if (run->options.paths.count > 1)
        show_title(run, path, path);
    page_put_title(&run->page);
    file_list members = {0};
    for (uint64_t at = archive.first_offset; at < contents.size; at = member.next_offset) {
        if (!archive_read_member(&archive, at, &member, &run->diagnostics))
            break;
        struct elf_file *file = file_open(path, member.name, member.contents, &run->diagnostics);
        if (file && !run->has_views) {
            VECTOR_PUSH(&members, file);
        } else if (file) {
            show_file(run, file);
            file_close(file);
        }
    }
    report_not_found(run, path);
    if (!run->has_views)
        view_library_summary(&run->page, path, members);
    FOR_EACH (file, members)
        file_close(file);
}

static void report_unreadable(struct run *run, const char *path)
{
    bool may_be_function = errno == ENOENT && run->options.given[OPTION_CODE] &&
                           run->options.paths.count > 1 && !strpbrk(path, "./");
    struct diagnostic *error =
        report_error(&run->diagnostics, "cannot open %s: %s", path, strerror(errno));
    if (may_be_function)
        diagnostic_fix(error, "if that is a function, write --disassemble=%s", path);
}

static void show_path(struct run *run, const char *path)
{
    for (int id = 0; id < OPTION_COUNT; id++)
        run->found[id] = NEW_ARRAY(bool, run->options.arguments[id].count);
    memset(run->refusals, 0, sizeof run->refusals);
    struct bytes contents;
    if (!file_read(path, &contents)) {
        report_unreadable(run, path);
    } else if (archive_recognise(contents)) {
        show_library(run, path, contents);
    } else {
        struct elf_file *file = file_open(path, NULL, contents, &run->diagnostics);
        if (!file)
            return;
        show_file(run, file);
        report_not_found(run, path);
        file_close(file);
    }
}

static void show_paths(struct run *run)
{
    const struct options *options = &run->options;
    for (int id = 0; id < OPTION_COUNT; id++) {
        run->has_views |= is_wanted(options, id);
        run->has_untitled_views |=
            is_wanted(options, id) && !(option_table[id].traits & NAMES_FILE);
    }
    bool can_start = run->has_views || !options->given[OPTION_DIFF];
    if (options->given[OPTION_AGAINST]) {
        run->program =
            file_open_path(options->arguments[OPTION_AGAINST].items[0], &run->diagnostics);
        can_start = suits(run->program, OPTION_AGAINST, NEEDS_PROGRAM);
    }
    page_open_list(&run->page, "files");
    for (uint32_t i = 0; can_start && i < options->paths.count; i++)
        show_path(run, options->paths.items[i]);
    page_close(&run->page);
    file_close(run->program);
}

static bool programs_agree(struct run *run)
{
    struct elf_file *old = file_open_path(run->options.paths.items[0], &run->diagnostics);
    struct elf_file *new = file_open_path(run->options.paths.items[1], &run->diagnostics);
    bool agree = suits(old, OPTION_DIFF, NEEDS_PROGRAM) && suits(new, OPTION_DIFF, NEEDS_PROGRAM) &&
                 view_diff(&run->page, old, new);
    file_close(old);
    file_close(new);
    return agree;
}

/* Returns false if --diff found a difference. */
static bool show_everything(struct run *run)
{
    struct page *page = &run->page;
    *page = (struct page){stdout, run->options.given[OPTION_JSON], text_wants_colour(stdout)};
    page_open(page, NULL);
    show_paths(run);
    bool agree = !run->options.given[OPTION_DIFF] || programs_agree(run);
    page_open_list(page, "errors");
    FOR_EACH (diagnostic, run->diagnostics.all) {
        if (diagnostic->severity == SEVERITY_ERROR)
            page_fact(page, NULL, TEXT(diagnostic->text));
    }
    page_close(page);
    page_close(page);
    return agree;
}

int main(int count, char **words)
{
    signal(SIGPIPE, SIG_DFL); /* so that `elfdump | head` ends quietly, whoever started it */
    setvbuf(stdout, arena_allocate(OUTPUT_BUFFER), _IOFBF, OUTPUT_BUFFER);
    struct run run = {0};
    options_parse(&run.options, count, words, &run.diagnostics);

    bool agree = true;
    if (run.options.given[OPTION_HELP])
        options_print_help(stdout);
    else if (run.options.given[OPTION_VERSION])
        puts("elfdump (glassld) " GLASSLD_VERSION);
    else if (!run.diagnostics.error_count)
        agree = show_everything(&run);

    if (fflush(stdout) != 0 || ferror(stdout))
        report_error(&run.diagnostics, "cannot write the output: %s", strerror(errno));
    diagnostics_print(&run.diagnostics, stderr, "elfdump");
    if (run.diagnostics.error_count)
        return run.options.given[OPTION_DIFF] ? 2 : 1; /* as with cmp, 1 means "different" */
    return agree ? 0 : 1;
}
