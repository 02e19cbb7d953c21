/* --explain=resolve: the link's events, retold input by input, with the undefined list after each.
 *
 * One call to printf takes some seventy members out of newlib. Of the toolchain's libraries the
 * story therefore tells only where they meet the user's files: what those took, and what the
 * members need in return.
 */
#include "linker/explain/mentions.h"
#include "linker/explain/stories.h"
#include "linker/explain/undefined_list.h"
#include "linker/facts/members.h"

enum { TITLE_WIDTH = 24, ROW_INDENT = 5, LABEL_WIDTH = 11 };

struct story {
    struct printer *printer;
    const struct event *next, *end;
    struct undefined_list undefined;
    uint32_t input_number;
    struct name_table last_searches; /* by a library's path: its last EVENT_SEARCH */
    struct name_table searched;      /* by its path: a library that was searched before */
    uint32_t newest_file;            /* the id of the last one that joined */
    bool has_explained_library;
};

static const struct event *take(struct story *story)
{
    undefined_list_follow(&story->undefined, story->next);
    if (story->next->kind == EVENT_FILE)
        story->newest_file = story->next->file->id;
    return story->next++;
}

static bool next_is(const struct story *story, enum event_kind kind)
{
    return story->next < story->end && story->next->kind == kind;
}

static struct mentions take_mentions(struct story *story)
{
    struct mentions mentions = {story->next};
    for (; next_is(story, EVENT_SYMBOL) || next_is(story, EVENT_DUPLICATE_GROUP); take(story))
        mentions.count++;
    return mentions;
}

static void put_title(struct story *story, bool is_numbered, const char *name, const char *remark)
{
    struct printer *printer = story->printer;
    if (is_numbered)
        name = text_format("%u. %s", ++story->input_number, name);
    put_cell(printer, STYLE_STRONG, name, TITLE_WIDTH);
    put_spaces(printer->out, 2);
    put_cell(printer, STYLE_PLAIN, remark, 0);
    put_char(printer->out, '\n');
}

static void tell_roots(struct story *story)
{
    struct printer *printer = story->printer;
    put_title(story, false, story->input_number ? "Options" : "Start",
              "names that are wanted from the outset");
    struct list list = {printer, story->input_number ? "needs" : "undefined"};
    while (next_is(story, EVENT_ROOT)) {
        const struct event *root = take(story);
        list_add(&list,
                 text_format("%s (%s%s%s)", name_text(printer, root->symbol->name), root->text,
                             root->span ? ", " : "", root->span ? line_text(*root->span) : ""));
    }
    list_end(&list);
    story->undefined.has_changed = false;
}

static void tell_script(struct story *story)
{
    const struct source *source = story->next->span->source;
    struct mentions mentions = {story->next};
    for (; (next_is(story, EVENT_SCRIPT_NEED) || next_is(story, EVENT_SCRIPT_DEFINITION)) &&
           story->next->span->source == source;
         take(story))
        mentions.count++;
    put_title(story, false, source ? text_base_name(source->path) : "The script",
              "its assignments define names too");
    print_mentions(story->printer, mentions);
    if (story->undefined.has_changed)
        undefined_list_print(&story->undefined, story->printer);
}

static const char *kind_text(const struct input_file *file)
{
    switch (file->kind) {
    case FILE_BINARY: return "raw bytes (-b binary): always linked";
    case FILE_JUST_SYMBOLS: return "lends its addresses, and none of its bytes (--just-symbols)";
    case FILE_LTO_INPUT: return "compiled with -flto: it has names, but no machine code yet";
    case FILE_LTO_OUTPUT: return "the machine code that the compiler made";
    default:
        return file_is_toolchains(file) ? "a start file of the toolchain: always linked"
                                        : "an object file: always linked";
    }
}

static void tell_object(struct story *story)
{
    struct printer *printer = story->printer;
    const struct input_file *file = take(story)->file;
    struct mentions mentions = take_mentions(story);
    bool is_folded = file_is_folded(printer, file);
    put_title(story, true, file_text(printer, file), kind_text(file));
    (is_folded ? print_choices : print_mentions)(printer, mentions);
    if (!is_folded || story->undefined.has_changed)
        undefined_list_print(&story->undefined, printer);
}

static const char *taking_text(struct printer *printer, const struct input_file *member)
{
    const char *name = text_base_name(member->path);
    const struct input_file *taker = member->taken_by;
    if (!member->taken_for)
        return text_format("takes %s", name);
    return text_format("takes %s for %s (needed by %s)", name,
                       name_text(printer, member->taken_for->name),
                       !taker                              ? "the script or an option"
                       : taker->library == member->library ? text_base_name(taker->path)
                                                           : file_text(printer, taker));
}

static bool is_in_search(const struct story *story)
{
    return story->next < story->end && story->next->kind != EVENT_SEARCH_END;
}

static void tell_members(struct story *story, const char *label)
{
    struct printer *printer = story->printer;
    while (is_in_search(story)) {
        const struct event *event = take(story);
        if (event->kind == EVENT_PASS)
            label = text_format("pass %u", event->number);
        if (event->kind != EVENT_FILE)
            continue;
        put_row(printer, label, "%s", taking_text(printer, event->file));
        label = "";
        printer->indent += LABEL_WIDTH + 2;
        print_mentions(printer, take_mentions(story));
        printer->indent = ROW_INDENT;
    }
}

/* What newlib leaves to the board, such as _write, and names that the user's files took over. */
static void list_needs_of_user(struct story *story, const struct event *first)
{
    struct printer *printer = story->printer;
    struct list list = {printer, "uses your"};
    struct name_table listed = {0};
    for (const struct event *event = first; event < story->next; event++) {
        if (event->kind != EVENT_SYMBOL || event->offered >= SYMBOL_WEAK ||
            event->before < SYMBOL_WEAK || !event->other_file ||
            file_is_folded(printer, event->other_file))
            continue;
        void **place = name_table_place(&listed, event->symbol->name);
        if (!*place)
            list_add(&list, name_text(printer, event->symbol->name));
        *place = event->symbol;
    }
    list_end(&list);
}

static void tell_members_folded(struct story *story)
{
    struct printer *printer = story->printer;
    const struct event *first = story->next;
    uint32_t told = 0, others = 0, passes = 1;
    while (is_in_search(story)) {
        const struct event *event = take(story);
        if (event->kind == EVENT_PASS)
            passes = event->number;
        if (event->kind != EVENT_FILE)
            continue;
        const struct input_file *member = event->file;
        if (!member->taken_for || (member->taken_by && file_is_folded(printer, member->taken_by)))
            others++;
        else
            put_row(printer, told++ ? "" : "for you", "%s", taking_text(printer, member));
    }
    if (others)
        put_row(printer, "for itself", "takes %s that the toolchain's own code needs, in %u %s",
                counted(others, told ? "more member" : "member"), passes,
                passes == 1 ? "pass" : "passes");
    print_choices(printer, (struct mentions){first, story->next - first});
    list_needs_of_user(story, first);
}

static void tell_left_out(struct printer *printer, const struct library *library)
{
    string_vector members = library_left_out(library);
    struct list list = {printer, "left out"};
    if (library_is_toolchains(library) && members.count)
        list_add(&list, counted(members.count, "member"));
    else
        FOR_EACH (name, members)
            list_add(&list, text_base_name(name));
    list_end(&list);
}

/* After a library's first search: the members that a later search will take. */
static void tell_taken_later(struct story *story, const struct library *library)
{
    enum { MOST_SHOWN = 12 };
    void **searched = name_table_place(&story->searched, library->archive.path);
    if (*searched)
        return;
    *searched = story;
    struct list list = {story->printer, "not yet", MOST_SHOWN};
    FOR_EACH (member, library->members) {
        if (member->id > story->newest_file && member->elf.symbol_count)
            list_add(&list, text_base_name(member->path));
    }
    list_end(&list);
}

static const char *search_text(struct story *story, const struct event *search)
{
    if (search->number)
        return "a library under --whole-archive: every member is linked";
    if (next_is(story, EVENT_SEARCH_END))
        return "a library, with no name that is undefined now: nothing is taken";
    if (!story->has_explained_library) {
        story->has_explained_library = true;
        return "a library: a member is taken only if it defines an undefined name";
    }
    return "a library";
}

static void tell_library(struct story *story)
{
    struct printer *printer = story->printer;
    const struct event *search = take(story);
    const struct library *library = search->library;
    bool is_folded = !printer->link->options.explain_libraries && library_is_toolchains(library);
    bool takes_nothing = next_is(story, EVENT_SEARCH_END);
    put_title(story, true, library_label(library), search_text(story, search));
    if (is_folded)
        tell_members_folded(story);
    else
        tell_members(story, "whole");
    if (!is_folded)
        tell_taken_later(story, library);
    if (!is_folded && name_table_find(&story->last_searches, library->archive.path) == search)
        tell_left_out(printer, library);
    if (!takes_nothing)
        undefined_list_print(&story->undefined, printer);
}

/* gcc wraps its libraries in groups. One that never goes round again needs no mention. */
static void tell_round(struct story *story)
{
    uint32_t round = take(story)->number;
    if (round > 1)
        put_title(story, false, text_format("Round %u", round),
                  "a group (--start-group) is searched again while that takes members");
}

static void tell_compilation(struct story *story)
{
    struct printer *printer = story->printer;
    take(story);
    put_title(story, false, "Link-time optimisation",
              "the compiler compiles all -flto inputs as one, and its output replaces them");
    struct list list = {printer, "hides", printer->link->options.explain_libraries ? 0 : 60};
    FOR_EACH (symbol, printer->link->symbols) {
        if (symbol->is_compiled_away)
            list_add(&list, name_text(printer, symbol->name));
    }
    list_end(&list);
    if (list.count)
        put_row(printer, "",
                "(nothing outside needs these: each is inlined, removed or made static)");
}

static const char *verdict_on_undefined(const struct link *link)
{
    if (link->options.relocatable)
        return "A partial link (-r) leaves undefined names to a later link.";
    FOR_EACH (failure, link->failures) {
        if (failure.symbol && failure.symbol->state == SYMBOL_UNDEFINED)
            return "An undefined name is an error if something that stays in the program uses it.";
    }
    return link->stage < STAGE_RELOCATED || link->options.ignore_unresolved
               ? NULL
               : "That is no error here: nothing that stays in the program uses them.";
}

static void tell_end(struct printer *printer)
{
    const struct link *link = printer->link;
    uint32_t exported = 0, undefined = 0;
    FOR_EACH (symbol, link->symbols) {
        exported += symbol_is_defined(symbol);
        undefined += symbol->state == SYMBOL_UNDEFINED;
    }
    put_line(printer, "%s: %s, %s, %s undefined.",
             link->stage < STAGE_RESOLVED ? "Stopped at an error" : "Done",
             counted(link->files.count - 1, "file"), counted(exported, "exported name"),
             undefined ? text_grouped(undefined) : "none");
    struct list missing = {printer, "undefined"}, weak = {printer, "left as 0"};
    FOR_EACH (symbol, link->symbols) {
        if (symbol->state == SYMBOL_UNDEFINED)
            list_add(&missing, text_format("%s (needed by %s)", name_text(printer, symbol->name),
                                           symbol->wanted_by ? file_text(printer, symbol->wanted_by)
                                                             : "the script or an option"));
    }
    list_end(&missing);
    if (undefined && verdict_on_undefined(link))
        put_row(printer, "", "%s", verdict_on_undefined(link));
    FOR_EACH (symbol, link->symbols) {
        if (symbol->state == SYMBOL_UNDEFINED_WEAK && symbol->wanted_by &&
            !file_is_folded(printer, symbol->wanted_by) && !link->options.relocatable)
            list_add(&weak, text_format("%s (weak)", name_text(printer, symbol->name)));
    }
    list_end(&weak);
}

void explain_resolve(struct printer *printer)
{
    const struct link *link = printer->link;
    struct story story = {printer, link->events.items,
                          link->events.count ? link->events.items + link->events.count : NULL,
                          undefined_list_new(link)};
    for (uint32_t i = 0; i < link->events.count; i++) {
        struct event *event = &link->events.items[i];
        if (event->kind == EVENT_SEARCH)
            *name_table_place(&story.last_searches, event->library->archive.path) = event;
    }
    printer->indent = ROW_INDENT;
    printer->label_width = LABEL_WIDTH;
    put_heading(printer,
                "Resolve: read the inputs from left to right, and find each name's definition");
    put_char(printer->out, '\n');
    while (story.next != story.end) {
        switch (story.next->kind) {
        case EVENT_ROOT: tell_roots(&story); break;
        case EVENT_FILE: tell_object(&story); break;
        case EVENT_SEARCH: tell_library(&story); break;
        case EVENT_GROUP: tell_round(&story); break;
        case EVENT_COMPILED: tell_compilation(&story); break;
        case EVENT_SCRIPT_NEED:
        case EVENT_SCRIPT_DEFINITION: tell_script(&story); break;
        default: take(&story);
        }
    }
    tell_end(printer);
}
