/* An undefined name that a library does define. A library is searched once, where it stands on the
 * command line, and gives only what is wanted by then. */
#include "linker/check/failures.h"

/* What stands for the file on the command line. */
static const char *argument_text(struct facts *facts, const struct input_file *file)
{
    return file->library ? file->library->typed_name : file_label(facts, file);
}

static bool library_needs(const struct library *library, const struct library *other)
{
    FOR_EACH (member, other->members) {
        if (member->taken_by && member->taken_by->library == library)
            return true;
    }
    return false;
}

/* The compiler and its driver add the others, so no library can be moved behind them. */
static bool is_named_by_user(const struct input_file *file)
{
    return file && file->kind != FILE_LTO_OUTPUT && !file_is_toolchains(file);
}

/* Under -flto the use is in the compiler's output, but the symbol knows who asked first. */
static const struct input_file *asker_of(const struct failure *use)
{
    const struct input_file *user = use->section ? use->section->file : NULL;
    return user && user->kind != FILE_LTO_OUTPUT ? user : use->symbol->wanted_by;
}

/* A library that follows this file comes in time for them all. Files are numbered as they load. */
static const struct input_file *last_asker(failure_group uses)
{
    const struct input_file *last = NULL;
    FOR_EACH (use, uses) {
        const struct input_file *asker = asker_of(use);
        if (is_named_by_user(asker) && (!last || asker->id > last->id))
            last = asker;
    }
    return last;
}

const struct library *library_too_early(failure_group uses)
{
    const struct symbol *symbol = uses.items[0]->symbol;
    bool is_offered = uses.items[0]->kind == FAILURE_UNDEFINED && symbol->offers &&
                      !symbol->offers->is_taken && !symbol->is_compiled_away;
    return is_offered && last_asker(uses) ? symbol->offers->library : NULL;
}

/* A library that has asked for a name, and that `library` has needed in turn; or NULL. */
static const struct library *find_partner(const struct library *library, failure_group uses)
{
    struct name_table seen = {0};
    FOR_EACH (use, uses) {
        const struct input_file *asker = asker_of(use);
        if (!is_named_by_user(asker) || !asker->library ||
            name_table_find(&seen, asker->library->archive.path))
            continue;
        *name_table_place(&seen, asker->library->archive.path) = asker->library;
        if (library_needs(library, asker->library))
            return asker->library;
    }
    return NULL;
}

static void advise_order(struct facts *facts, struct diagnostic *message, failure_group uses)
{
    const struct symbol *symbol = uses.items[0]->symbol;
    const struct library *library = symbol->offers->library, *partner = find_partner(library, uses);
    const struct input_file *last = last_asker(uses);
    const char *behind = last ? argument_text(facts, last) : "the script";
    FOR_EACH (use, uses) {
        if (use->section && use->section->file->kind == FILE_LTO_OUTPUT)
            behind = "the objects"; /* any of which may have asked */
    }
    if (last && partner)
        diagnostic_fix(
            message,
            "the two libraries need each other, so group them%s: -Wl,--start-group %s %s "
            "-Wl,--end-group",
            last->library == partner ? "" : text_format(", after %s", behind), library->typed_name,
            partner->typed_name);
    else if (!last && uses.items[0]->section)
        diagnostic_fix(message,
                       "move %s after the objects, and add -Wl,-u,%s to ask for the name in time",
                       library->typed_name, symbol->name);
    else
        diagnostic_fix(message, "move %s after %s", library->typed_name, behind);
}

bool explain_library_order(struct facts *facts, struct diagnostic *message, failure_group uses)
{
    const struct symbol *symbol = uses.items[0]->symbol;
    const struct offer *offer = symbol->offers;
    if (!offer || symbol->is_compiled_away)
        return false;
    const char *library = library_label(offer->library);
    if (offer->is_taken) {
        message->name = "stale-index";
        diagnostic_cause(message, "the index of %s promises it in %s, which does not define it",
                         library, offer_text(offer));
        diagnostic_fix(message, "delete the library and build it again");
        return true;
    }
    const struct input_file *asker = asker_of(uses.items[0]);
    const char *asker_text = asker ? file_label(facts, asker) : "the script";
    bool is_one_name = true;
    FOR_EACH (use, uses)
        is_one_name &= use->symbol == symbol;
    message->name = "library-order";
    if (is_one_name)
        diagnostic_cause(message, "%s defines it, but %s was searched before %s asked for it",
                         offer_text(offer), library, asker_text);
    else
        diagnostic_cause(message,
                         "%s defines them all, but was searched before they were asked for; %s "
                         "needs `%s' from %s",
                         library, asker_text, symbol_display_name(facts->link, symbol->name),
                         offer_text(offer));
    advise_order(facts, message, uses);
    return true;
}
