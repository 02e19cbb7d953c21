/* The harnesses for glassld. All but `options` run the whole link, with every report on. */
#include "fuzz.h"
#include "script_parser/print.h"

#define main program_main
#include "linker/main.c" /* NOLINT(bugprone-suspicious-include) */

/* No harness gives -plugin, so nothing asks for this. */
void *host_load_plugin(struct link *link, const char *name)
{
    (void)link;
    sandbox_fail("an input made the linker load a plugin", name);
}

static const char *chosen_options(unsigned choices)
{
    static const char *const layouts[] = {
        "",
        "--gc-sections --print-gc-sections",
        "-r",
        "--gc-sections -q --build-id --sort-common",
        "--noinhibit-exec --image=out.hex --warn-common",
        "--unresolved-symbols=ignore-all --allow-multiple-definition --no-warn-mismatch",
        "--unresolved-symbols=ignore-all --fix-cortex-a8 --fix-v4bx-interworking --cmse-implib "
        "--out-implib=gateways.o --compress-debug-sections=zlib --wrap=main",
        "--unresolved-symbols=ignore-all --enable-non-contiguous-regions --sort-section=name "
        "--orphan-handling=warn --no-check-sections -S",
    };
    static const char *const reports[] = {
        "",
        "-M --cref --print-memory-usage --print-script -t -t -y main --html=page.html",
        "--explain --explain-libraries --summary --why=main --why=.data --why=0x10",
        "--json=-",
    };
    return text_format("%s %s", layouts[choices & 7], reports[choices >> 3 & 3]);
}

static void link_with(const char *name, unsigned choices, const char *inputs)
{
    sandbox_name_input(name);
    sandbox_run(text_format("glassld -o /dev/null %s %s", chosen_options(choices), inputs));
}

/* NULL if the text is no script. */
static const char *reprinted(const struct source *source)
{
    struct script_context context = {NEW(struct diagnostics)};
    const struct script *script = script_parse(source, &context);
    if (!script)
        return NULL;
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    script_print(out, script->statements);
    fclose(out);
    const char *copy = text_copy(text, size);
    free(text);
    return copy;
}

static void check_round_trip(const char *path)
{
    const char *first = reprinted(source_read(path));
    if (!first || strstr(first, "\\x")) /* a byte that cannot be printed does not come back */
        return;
    const char *second = reprinted(source_from_text(path, first));
    if (!second || !text_equal(first, second))
        sandbox_fail("this printed script does not read back as itself", first);
}

/* A fuzzed command line is read and never carried out. */
static void read_options(void)
{
    sandbox_name_input("input");
    string_vector words = sandbox_words("glassld @input");
    struct diagnostics diagnostics = {0};
    options_parse(NEW(struct options), (int)words.count, (char **)words.items, &diagnostics);
    diagnostics_print(&diagnostics, stderr, "glassld");
}

void harness_run(const char *harness, unsigned choices)
{
    static const char *const around_object[] = {
        "input.o",
        "-T board.ld input.o",
        "-T board.ld arm.o input.o",
        "-T board.ld input.o input.o",
        "-T board.icf input.o",
        "-T board.lcf input.o",
        "-T board.ld input.o -L. -larm",
        "-T board.ld -R input.o arm.o",
    };
    static const char *const around_archive[] = {
        "-T board.ld arm.o input.a",
        "-T board.ld --whole-archive input.a",
        "-T board.ld input.a arm.o",
        "-T board.ld -u main -L. -( -l:input.a -larm -)",
    };
    const char *objects = choices & 32 ? "m68k.o" : "arm.o libarm.a";
    if (text_equal(harness, "object")) {
        link_with("input.o", choices, around_object[choices >> 5]);
    } else if (text_equal(harness, "archive")) {
        link_with("input.a", choices, around_archive[choices >> 5 & 3]);
    } else if (text_equal(harness, "gnu")) {
        link_with("input.ld", choices,
                  text_format("%s %s input.ld", objects, choices & 64 ? "" : "-T"));
        check_round_trip("input.ld");
    } else if (text_equal(harness, "icf")) {
        link_with("input.icf", choices, text_format("-T input.icf %s", objects));
    } else if (text_equal(harness, "lcf")) {
        link_with("input.lcf", choices, text_format("-T input.lcf %s", objects));
    } else if (text_equal(harness, "options")) {
        read_options();
    } else {
        sandbox_fail("FUZZ_HARNESS names no harness", harness);
    }
}
