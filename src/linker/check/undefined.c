/* "undefined reference": who was meant to define the name?
 *
 * The definition is seldom missing altogether. It is in a library that came too early, or it is
 * static, or spelled a little differently. The suspects are tried in turn, the most certain first.
 */
#include "linker/check/boot.h"
#include "linker/check/failures.h"
#include "linker/check/spelling.h"
#include "linker/facts/nearest.h"
#include "linker/facts/search_path.h"

enum { MOST_NAMES = 8 }; /* in a headline */

struct search {
    struct facts *facts;
    struct diagnostic *message;
    const struct symbol *symbol;
    const struct section *user; /* NULL if a script or an option wants the name */
    failure_group uses;
};

static bool try_compiled_away(const struct search *search)
{
    if (!search->symbol->is_compiled_away)
        return false;
    search->message->name = "lto-removed";
    diagnostic_cause(search->message,
                     "%s defines it, but under -flto the compiler saw no use of it and removed it",
                     definer_text(search->facts, search->symbol));
    diagnostic_fix(search->message, "mark the definition __attribute__((used)), or compile that "
                                    "file without -flto");
    return true;
}

static bool try_wrapper(const struct search *search)
{
    const char *name = search->symbol->name;
    const struct symbol *wrapped = text_starts_with(name, "__wrap_")
                                       ? symbol_find(search->facts->link, name + strlen("__wrap_"))
                                       : NULL;
    if (wrapped && wrapped->is_wrapped) {
        diagnostic_cause(search->message, "--wrap=%s sends each use of %s to this name",
                         wrapped->name, wrapped->name);
        diagnostic_fix(search->message, "define %s, or drop the option", name);
    } else if (text_starts_with(name, "__real_")) {
        diagnostic_cause(search->message, "this name only has a meaning under --wrap");
        diagnostic_fix(search->message, "link with -Wl,--wrap=%s", name + strlen("__real_"));
    } else {
        return false;
    }
    search->message->name = "wrap";
    return true;
}

/* GNU ld would define the name, by a rule that glassld lacks. */
static bool try_not_implemented(const struct search *search)
{
    const char *name = search->symbol->name, *versioned = text_format("%s@@", name);
    struct diagnostic *message = search->message;
    if (text_starts_with(name, ".startof.") || text_starts_with(name, ".sizeof.")) {
        message->name = "not-implemented";
        diagnostic_cause(message, "glassld does not implement .startof. and .sizeof. names");
        diagnostic_fix(message, "define a symbol in the script, with ADDR or SIZEOF");
        return true;
    }
    FOR_EACH (other, search->facts->link->symbols) {
        if (!text_starts_with(other->name, versioned) ||
            !(symbol_is_defined(other) || other->offers))
            continue;
        message->name = "not-implemented";
        diagnostic_cause(message, "%s defines `%s', and glassld does not implement symbol versions",
                         definer_text(search->facts, other), other->name);
        diagnostic_fix(message, "remove the .symver there; versions serve only shared libraries");
        return true;
    }
    return false;
}

static bool try_inline(const struct search *search)
{
    const char *name = search->symbol->name;
    struct source_lines *lines = search->user && !file_is_toolchains(search->user->file)
                                     ? file_source_lines(search->facts, search->user->file)
                                     : NULL;
    /* GCC describes its built-in functions in the same way, but on no line. */
    struct source_position body;
    if (text_starts_with(name, "_Z") || !source_lines_is_inline_only(lines, name) ||
        !source_lines_find_definition(lines, name, &body) || !body.line)
        return false;
    search->message->name = "c99-inline";
    diagnostic_cause(search->message,
                     "%s defines it as plain `inline', which in C makes no copy to call, and this "
                     "call was not inlined, as none is at -O0",
                     position_text(body));
    diagnostic_fix(search->message, "write `static inline' there");
    return true;
}

static bool try_unnamed_library(const struct search *search)
{
    const char *path = library_on_search_path(search->facts, search->symbol);
    if (!path)
        return false;
    const char *file = text_base_name(path);
    search->message->name = text_equal(file, "libm.a") ? "missing-lm" : "missing-library";
    diagnostic_cause(search->message, "%s defines it, but is not on the command line",
                     path_is_toolchains(path) ? file : path);
    diagnostic_fix(search->message, "add -l%.*s after the objects",
                   (int)(strlen(file) - strlen("lib.a")), file + strlen("lib"));
    return true;
}

static void collect_assignments(struct step_list steps, statement_vector *assignments)
{
    FOR_EACH_STEP (step, steps) {
        if (step->kind == STEP_OUTPUT)
            collect_assignments(step->output->body, assignments);
        if (step->kind == STEP_ASSIGNMENT && step->statement && step->statement->assignment.name)
            VECTOR_PUSH(assignments, step->statement);
    }
}

/* Who defines a name that is near the wanted one; NULL if it is too far-fetched to offer. */
static const char *near_definer(struct facts *facts, statement_vector assignments, const char *name,
                                unsigned distance)
{
    FOR_EACH (statement, assignments) {
        if (text_equal(statement->assignment.name, name))
            return statement->span.source ? span_place(statement->span) : "the script";
    }
    /* Of the C library's thousands of names, one is often two letters from anything. */
    const struct symbol *symbol = symbol_find(facts->link, name);
    bool is_toolchains = symbol->file
                             ? file_is_toolchains(symbol->file)
                             : symbol->offers && library_is_toolchains(symbol->offers->library);
    return is_toolchains && distance > 1 ? NULL : definer_text(facts, symbol);
}

static void blame_spelling(struct facts *facts, struct diagnostic *message, const char *near,
                           const char *definer)
{
    const char *name = symbol_display_name(facts->link, near);
    diagnostic_cause(message, "nothing defines that name, but %s defines `%s'", definer, name);
    diagnostic_fix(message, "if `%s' was meant, spell it the same in both places", name);
}

static bool suggest_near_name(struct facts *facts, struct diagnostic *message, const char *wanted)
{
    struct nearest nearest = {wanted};
    nearest_offer_symbols(&nearest, facts->link);
    /* A PROVIDE that nothing wants has defined nothing, but may be what was meant. */
    statement_vector assignments = {0};
    collect_assignments(facts->link->plan, &assignments);
    FOR_EACH (statement, assignments)
        nearest_offer(&nearest, statement->assignment.name);

    for (uint32_t i = 0; i < nearest.count; i++) {
        const char *definer =
            near_definer(facts, assignments, nearest.names[i], nearest.distances[i]);
        if (!definer || is_other_script_name(facts->link, wanted, nearest.names[i]))
            continue;
        blame_spelling(facts, message, nearest.names[i], definer);
        return true;
    }
    return false;
}

static bool try_typo(const struct search *search)
{
    if (!suggest_near_name(search->facts, search->message, search->symbol->name))
        return false;
    search->message->name = "typo";
    return true;
}

/* A vector table with no weak defaults, and a handler that has another vendor's name. */
static bool try_other_handler(const struct search *search)
{
    const char *name = search->symbol->name;
    if (!search->user || search->user->flags & SHF_EXECINSTR ||
        !text_has_one_of(name, (const char *const[]){"handler", "isr", NULL}))
        return false;
    struct spelling handler = spelling_of(name);
    struct name_sieve sieve = {0};
    sieve_add(&sieve, name);
    FOR_EACH (function, search->facts->link->symbols) {
        if (function->state == SYMBOL_STRONG && function->type == STT_FUNC &&
            !function->is_referenced && sieve_passes(&sieve, function->name) &&
            spelling_likeness(spelling_of(function->name), handler) != UNLIKE) {
            blame_spelling(search->facts, search->message, function->name,
                           definer_text(search->facts, function));
            search->message->name = "typo";
            return true;
        }
    }
    return false;
}

/* Its debug information says nothing of an inline function that it did not inline. */
static bool is_from_clang(const struct input_file *file)
{
    FOR_EACH (section, file->sections) {
        if (section->data && text_equal(section->name, ".comment"))
            return memmem(section->data, section->original_size, "clang", strlen("clang"));
    }
    return false;
}

static void explain_plain_absence(const struct search *search)
{
    struct diagnostic *message = search->message;
    message->name = "not-defined";
    diagnostic_cause(message, "no object, library or script in this link defines it; a "
                              "declaration only promises that one will");
    diagnostic_fix(message, "write the definition, or add the file or library that has it");
    if (search->user && search->user->flags & SHF_EXECINSTR &&
        !file_is_toolchains(search->user->file) &&
        (!file_source_lines(search->facts, search->user->file) ||
         is_from_clang(search->user->file)))
        diagnostic_note(message, "or",
                        "if a header defines it as plain `inline', make that "
                        "`static inline'");
}

/* Something was meant to be the definition, and does not count as one. */
static bool try_missed_definition(const struct search *search)
{
    return explain_library_order(search->facts, search->message, search->uses) ||
           try_compiled_away(search) || try_wrapper(search) ||
           explain_linkage(search->facts, search->message, search->symbol->name) ||
           explain_static(search->facts, search->message, search->symbol->name) ||
           try_inline(search);
}

/* All uses are of one name, unless the group is that of the system calls or of a library. */
static string_vector names_used(failure_group uses)
{
    string_vector names = {0};
    FOR_EACH (use, uses) {
        if (!names.count || VECTOR_LAST(names) != use->symbol->name)
            VECTOR_PUSH(&names, use->symbol->name);
    }
    return names;
}

static void find_cause(const struct search *search, string_vector names)
{
    struct facts *facts = search->facts;
    struct diagnostic *message = search->message;
    const char *name = search->symbol->name;
    if (facts->link->stage == STAGE_STARTED || try_missed_definition(search))
        return;
    if (is_system_call(name)) {
        explain_system_calls(message, names);
        return;
    }
    if ((text_equal(name, "main") && try_typo(search)) ||
        explain_known_name(facts, message, name) || try_unnamed_library(search) ||
        explain_cxx_name(facts, message, name) ||
        (facts->link->uses_default_script && explain_script_name(facts, message, name)) ||
        explain_inlined_static(facts, message, name) || try_not_implemented(search) ||
        try_typo(search) || try_other_handler(search) || explain_script_name(facts, message, name))
        return;
    explain_plain_absence(search);
}

enum nearness { NOT_THE_USERS, TAKEN_FOR_USER, IN_USERS_CODE };

static enum nearness nearness_of(const struct failure *use)
{
    const struct input_file *file = use->section ? use->file : NULL;
    while (file && file_is_toolchains(file))
        file = file->taken_by;
    if (!file || !section_is_allocated(use->section))
        return NOT_THE_USERS;
    return file == use->file ? IN_USERS_CODE : TAKEN_FOR_USER;
}

/* The nearer a use is to the user's own code, the more it tells. */
static uint32_t most_telling(failure_group uses)
{
    uint32_t best = 0;
    enum nearness nearest = NOT_THE_USERS;
    for (uint32_t i = 0; i < uses.count && nearest != IN_USERS_CODE; i++) {
        enum nearness nearness = nearness_of(uses.items[i]);
        if (nearness > nearest) {
            best = i;
            nearest = nearness;
        }
    }
    return best;
}

bool lacks_system_call(struct facts *facts, failure_group uses)
{
    if (uses.items[0]->kind != FAILURE_UNDEFINED || !is_system_call(uses.items[0]->symbol->name))
        return false;
    const struct failure *use = uses.items[most_telling(uses)];
    struct diagnostic unheard = {0};
    return !try_missed_definition(
        &(struct search){facts, &unheard, use->symbol, use->section, uses});
}

const char *undefined_headline(const struct link *link, failure_group uses)
{
    string_vector names = names_used(uses);
    const char *text = "undefined reference to";
    FOR_EACH (name, names) {
        if (name_index >= MOST_NAMES && !is_system_call(name))
            return text_format("%s and %s more", text, text_grouped(names.count - name_index));
        text =
            text_format("%s%s `%s'", text, name_index ? "," : "", symbol_display_name(link, name));
    }
    return text;
}

void explain_undefined(struct facts *facts, struct diagnostic *message, failure_group uses)
{
    string_vector names = names_used(uses);
    uint32_t best = most_telling(uses);
    const struct failure *shown = uses.items[best];
    memmove(uses.items + 1, uses.items, best * sizeof *uses.items);
    uses.items[0] = shown;
    if (shown->section) {
        point_at_place(facts, message, shown->section, shown->offset);
        if (names.count == 1)
            note_other_places(facts, message, uses);
        note_why_taken(facts, message, shown->file, shown->symbol);
    }
    find_cause(&(struct search){facts, message, shown->symbol, shown->section, uses}, names);
}

void explain_missing_entry(struct facts *facts, struct diagnostic *message, failure_group group)
{
    const struct symbol *symbol = group.items[0]->symbol;
    const char *name = facts->link->options.entry;
    if (symbol && symbol_is_defined(symbol)) {
        diagnostic_cause(message, "it is in section %s of %s, which the script discards",
                         symbol->section->name, file_label(facts, symbol->file));
        diagnostic_fix(message, "place that section, or name another entry point");
    } else if (!explain_linkage(facts, message, name) && !explain_static(facts, message, name) &&
               !suggest_near_name(facts, message, name)) {
        diagnostic_cause(message, "no input defines it; a debugger starts the program there, and "
                                  "--gc-sections keeps what it leads to");
        diagnostic_fix(message, facts->link->uses_default_script
                                    ? "give the board's script with -T, or name the entry with -e"
                                    : "link the start-up file, or name its reset handler in ENTRY");
    }
    message->name = ENTRY_CHECK;
}
