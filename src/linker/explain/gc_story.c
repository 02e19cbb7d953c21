/* --explain=gc: where the garbage collector started, and what it could not reach. */
#include "linker/explain/stories.h"
#include "linker/facts/chains.h"
#include "linker/model/reach.h"

enum { NAME_WIDTH = 30, FILE_WIDTH = 24, BYTES_WIDTH = 9 };

struct amount {
    uint64_t sections, bytes;
};

static void amount_add(struct amount *amount, const struct section *section)
{
    amount->sections++;
    amount->bytes += section->original_size;
}

static const char *amount_text(struct amount amount)
{
    return text_format("%s in %s", counted(amount.bytes, "byte"),
                       counted(amount.sections, "section"));
}

static bool takes_memory(const struct section *section)
{
    return section_is_allocated(section) && section->original_size;
}

static void put_root(struct printer *printer, const char *name, const struct section *section,
                     const char *reason)
{
    put_spaces(printer->out, 2);
    put_cell(printer, STYLE_PLAIN, name, NAME_WIDTH);
    put_spaces(printer->out, 2);
    put_cell(printer, STYLE_PLAIN, file_text(printer, section->file), FILE_WIDTH);
    put_spaces(printer->out, 2);
    put_cell(printer, STYLE_PLAIN, reason, 0);
    put_char(printer->out, '\n');
}

static void tell_named_roots(struct printer *printer)
{
    const struct link *link = printer->link;
    const struct symbol *entry =
        symbol_find(link, link->options.entry ? link->options.entry : "start");
    if (entry && symbol_home(entry))
        put_root(printer, name_text(printer, entry->name), symbol_home(entry),
                 link->entry_span.source
                     ? text_format("the entry point (ENTRY, %s)", line_text(link->entry_span))
                     : "the entry point");
    FOR_EACH (symbol, link->symbols) {
        if (symbol->is_root && symbol != entry && symbol_home(symbol))
            put_root(printer, name_text(printer, symbol->name), symbol_home(symbol),
                     "asked for by name (-u, EXTERN or --require-defined)");
    }
}

static void tell_other_roots(struct printer *printer)
{
    FOR_EACH (file, printer->link->files) {
        FOR_EACH (section, file->sections) {
            enum root root = section_keeper(printer->facts, section).root;
            bool is_exported = root == ROOT_SYMBOL && printer->link->options.gc_keep_exported;
            if ((root == ROOT_RETAIN || root == ROOT_INIT || root == ROOT_NOTE || is_exported) &&
                takes_memory(section))
                put_root(printer, section->name, section,
                         is_exported ? "exported (--gc-keep-exported)" : root_text(root));
        }
    }
}

/* A table that each module adds a row to has thousands of roots, all for one reason. */
static void tell_kept_by_rule(struct printer *printer, const struct step *rule)
{
    enum { MOST_SHOWN = 12 };
    const char *reason = NULL;
    uint32_t shown = 0;
    struct amount others = {0};
    FOR_EACH (section, rule->inputs) {
        if (section->root != ROOT_KEEP || !takes_memory(section))
            continue;
        reason = reason ? reason : text_format("KEEP at %s", line_text(rule->statement->span));
        if (file_is_folded(printer, section->file) ||
            (shown++ >= MOST_SHOWN && section->file->library &&
             !printer->link->options.explain_libraries))
            amount_add(&others, section);
        else
            put_root(printer, section->name, section, reason);
    }
    if (!others.sections)
        return;
    put_spaces(printer->out, 2);
    put_cell(printer, STYLE_PLAIN,
             text_format("%s of %s", counted(others.sections, shown ? "more section" : "section"),
                         shown ? "libraries" : "the toolchain"),
             NAME_WIDTH + FILE_WIDTH + 4);
    put_line(printer, "%s", reason);
}

static bool is_unused(struct printer *printer, const struct section *section)
{
    if (printer->link->options.gc_sections)
        return section->fate == FATE_UNUSED;
    return section_is_placed(section) && section->file->kind != FILE_LINKER &&
           !section_keeper(printer->facts, section).is_reached;
}

struct user_search {
    const struct section **users; /* by section id */
    const struct section *user;
};

static void note_user(void *context, struct section *needed, uint32_t relocation)
{
    struct user_search *search = context;
    (void)relocation;
    if (!search->users[needed->id] && needed != search->user &&
        section_described(search->user) != needed)
        search->users[needed->id] = search->user;
}

/* "But I do call it!" Yes, from a function that is removed too. */
static const struct section **find_unused_users(struct printer *printer)
{
    const struct link *link = printer->link;
    struct user_search search = {NEW_ARRAY(const struct section *, link->section_count)};
    FOR_EACH (file, link->files) {
        FOR_EACH (section, file->sections) {
            search.user = section;
            if (takes_memory(section) && is_unused(printer, section))
                section_visit_needs(link, section, note_user, &search);
        }
    }
    return search.users;
}

/* -ffunction-sections names a section after its function, so the name need not be said twice. */
static const char *contents_text(struct printer *printer, const struct section *section)
{
    const char *last_dot = strrchr(section->name, '.');
    if (last_dot && last_dot != section->name)
        return text_starts_with(last_dot, "._Z") ? name_text(printer, last_dot + 1) : NULL;
    struct definitions all = section_definitions(printer->facts, section);
    if (!all.count)
        return NULL;
    const char *first = name_text(printer, all.items[0].name);
    return all.count == 1 ? first : text_format("%s and %u more", first, all.count - 1);
}

static void put_removed(struct printer *printer, const struct section *section,
                        const struct section *user)
{
    const char *contents = contents_text(printer, section);
    put_number(printer, section->original_size, BYTES_WIDTH + 2);
    put_spaces(printer->out, 2);
    put_cell(printer, STYLE_PLAIN,
             contents ? text_format("%s (%s)", section->name, contents) : section->name,
             user ? NAME_WIDTH + 8 : 0);
    if (user) {
        put_text(printer->out, "  its user goes too: ");
        put_cell(printer, STYLE_PLAIN, user->name, 0);
    }
    put_char(printer->out, '\n');
}

static void tell_removed(struct printer *printer)
{
    const struct section **users = find_unused_users(printer);
    struct amount folded = {0};
    FOR_EACH (file, printer->link->files) {
        bool is_folded = file_is_folded(printer, file), has_title = false;
        FOR_EACH (section, file->sections) {
            if (!takes_memory(section) || !is_unused(printer, section))
                continue;
            if (is_folded) {
                amount_add(&folded, section);
                continue;
            }
            if (!has_title) {
                put_spaces(printer->out, 2);
                put_cell(printer, STYLE_LABEL, file_text(printer, file), 0);
                put_char(printer->out, '\n');
            }
            has_title = true;
            put_removed(printer, section, users[section->id]);
        }
    }
    if (folded.sections)
        put_line(printer, "  the toolchain's files: %s (--explain-libraries lists them)",
                 amount_text(folded));
}

void explain_gc(struct printer *printer)
{
    const struct link *link = printer->link;
    put_heading(printer,
                "Collect: keep the sections that the roots can reach, and remove the rest");
    if (!require_stage(printer, STAGE_COLLECTED))
        return;
    struct amount kept = {0}, unused = {0}, discarded = {0};
    FOR_EACH (file, link->files) {
        FOR_EACH (section, file->sections) {
            if (takes_memory(section) && is_unused(printer, section))
                amount_add(&unused, section);
            else if (takes_memory(section) && section->fate == FATE_DISCARDED)
                amount_add(&discarded, section);
            else if (takes_memory(section) && section_is_placed(section))
                amount_add(&kept, section);
        }
    }
    if (link->options.gc_sections)
        put_line(printer, "Kept %s. Removed %s.", amount_text(kept), amount_text(unused));
    else
        put_line(printer,
                 "This link has no --gc-sections, so nothing is removed. With it, %s would go.",
                 unused.sections ? amount_text(unused) : "still nothing");
    if (discarded.sections)
        put_line(printer, "The script throws away %s (/DISCARD/).", amount_text(discarded));

    put_heading(printer, "Roots");
    tell_named_roots(printer);
    FOR_EACH (rule, link->rules)
        tell_kept_by_rule(printer, rule);
    tell_other_roots(printer);
    if (!unused.sections)
        return;
    put_heading(printer, "%s, with their sizes in bytes",
                link->options.gc_sections ? "Removed sections" : "Unused sections that stay");
    tell_removed(printer);
}
