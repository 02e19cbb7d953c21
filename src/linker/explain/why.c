/* --why=WHAT: what could the user mean? Each reading is tried in turn, the most exact first. */
#include "linker/explain/why.h"

#include <ctype.h>
#include <errno.h>

#include "linker/explain/stories.h"
#include "linker/facts/members.h"

enum { MOST_ANSWERS = 4, LARGEST_IN_REGION = 12 };

struct question {
    struct printer *printer;
    const struct link *link;
    const char *what;
    uint32_t answers;
    struct list others; /* forty files may each have a static `buffer' */
};

static bool has_room_for(struct question *question, const char *name, const struct input_file *file)
{
    if (question->answers++ < MOST_ANSWERS)
        return true;
    if (question->answers == MOST_ANSWERS + 1)
        put_heading(question->printer, "%s fits these too", question->what);
    list_add(&question->others,
             file ? text_format("%s (%s)", name, file_text(question->printer, file)) : name);
    return false;
}

/* A fault handler prints 08000abc or c0000100 without the 0x, so eight digits are hexadecimal too.
 */
static void try_address(struct question *question)
{
    const char *what = question->what;
    bool has_eight = strlen(what) == 8;
    if (!(has_eight ? isxdigit((unsigned char)*what) : isdigit((unsigned char)*what)))
        return;
    bool is_decimal = !what[strspn(what, "0123456789")] && !has_eight;
    char *end;
    errno = 0;
    unsigned long long address = strtoull(what, &end, is_decimal ? 10 : 16);
    if (*end)
        return;
    question->answers++;
    if (errno || address > UINT32_MAX)
        put_heading(question->printer, "%s: an address has at most 32 bits", what);
    else
        why_address(question->printer, address);
}

typedef bool name_test(const char *name, const char *what);

/* Led::toggle(int), Led::toggle or toggle. Demangling is slow, so most names are ruled out first
 * by the last word before the bracket, which stands in the mangled name as it is. */
static bool is_same_in_source(const char *name, const char *what)
{
    if (name[0] != '_' || name[1] != 'Z')
        return false;
    size_t end = strcspn(what, "(<"), start = end, length = strlen(what);
    while (start && (isalnum((unsigned char)what[start - 1]) || what[start - 1] == '_'))
        start--;
    if (!strstr(what, "operator") && !strstr(what, "std::") &&
        !memmem(name, strlen(name), what + start, end - start))
        return false;
    const char *plain = text_demangled(name), *bracket = strchr(plain, '(');
    for (const char *at = plain; (at = strstr(at, what)) && (!bracket || at <= bracket); at++) {
        if ((at == plain || at[-1] == ':' || at[-1] == ' ') && strchr("(<[ ", at[length]))
            return true;
    }
    return false;
}

static bool has_local(const struct input_file *file, name_test *test, const char *what)
{
    for (uint32_t i = 1; i < file->elf.first_global; i++) {
        if (file->elf.symbols[i].st_name && test(elf_object_symbol_name(&file->elf, i), what))
            return true;
    }
    return file->kind == FILE_LINKER;
}

static void try_locals(struct question *question, name_test *test)
{
    struct printer *printer = question->printer;
    FOR_EACH (file, question->link->files) {
        if (!has_local(file, test, question->what))
            continue;
        struct definitions all = file_definitions(printer->facts, file);
        for (uint32_t i = 0; i < all.count; i++) {
            const struct definition *local = &all.items[i];
            if (!local->global && test(local->name, question->what) &&
                has_room_for(question, name_text(printer, local->name), file))
                why_definition(printer, local);
        }
    }
}

static bool is_known(const struct symbol *symbol)
{
    return symbol->state != SYMBOL_UNSEEN || symbol->offers || symbol->is_compiled_away ||
           symbol->is_wrapped;
}

static void try_name(struct question *question)
{
    const struct symbol *symbol = symbol_find(question->link, question->what);
    /* Under -flto it may live on as a static, and then that is the answer. */
    bool may_be_static = symbol && symbol->is_compiled_away;
    if (may_be_static)
        try_locals(question, is_form_of_name);
    if (symbol && is_known(symbol) && !question->answers &&
        has_room_for(question, symbol->name, NULL))
        why_symbol(question->printer, symbol);
    if (!may_be_static)
        try_locals(question, is_form_of_name);
}

static void try_source_name(struct question *question)
{
    for (int wants_linked = 1; wants_linked >= 0 && !question->answers; wants_linked--) {
        FOR_EACH (symbol, question->link->symbols) {
            bool is_linked = symbol->state != SYMBOL_UNSEEN && !symbol->is_compiled_away;
            if (is_linked == wants_linked && is_known(symbol) &&
                is_same_in_source(symbol->name, question->what) &&
                has_room_for(question, name_text(question->printer, symbol->name), symbol->file))
                why_symbol(question->printer, symbol);
        }
        if (wants_linked)
            try_locals(question, is_same_in_source);
    }
}

static void try_provide_in(struct question *question, struct step_list steps)
{
    FOR_EACH_STEP (step, steps) {
        if (step->kind == STEP_OUTPUT)
            try_provide_in(question, step->output->body);
        else if (step->kind == STEP_ASSIGNMENT && step->statement->assignment.name &&
                 text_equal(step->statement->assignment.name, question->what) &&
                 !question->answers++)
            why_idle_provide(question->printer, step->statement);
    }
}

static void try_script(struct question *question)
{
    const struct link *link = question->link;
    const struct region *region = region_find(link, question->what);
    struct memory_use memory = region ? memory_use_of(link) : (struct memory_use){0};
    for (uint32_t i = 0; i < memory.regions.count; i++) {
        if (memory.regions.items[i].region != region)
            continue;
        question->answers++;
        put_heading(question->printer, "%s: a memory region at 0x%08llx, declared at %s",
                    region->name, (unsigned long long)region->origin,
                    line_text(region->statement->span));
        print_region(question->printer, &memory.regions.items[i], LARGEST_IN_REGION);
    }
    try_provide_in(question, link->plan);
}

static bool is_called(struct question *question, const struct input_file *file, const char *name)
{
    return file->kind != FILE_LINKER &&
           (text_equal(text_base_name(file->path), name) || text_equal(file->name, name) ||
            text_equal(file_text(question->printer, file), name));
}

/* .text, .text.main, or main.o(.text) as a script would write it. */
static void try_section(struct question *question)
{
    const char *name = question->what, *bracket = strrchr(name, '('), *file_name = NULL;
    if (bracket && text_ends_with(name, ")")) {
        file_name = text_copy(name, bracket - name);
        name = text_copy(bracket + 1, strlen(bracket) - 2);
    }
    const struct output_section *output = file_name ? NULL : output_find(question->link, name);
    if (output && has_room_for(question, name, NULL))
        why_output(question->printer, output);
    VECTOR(const struct section *) found = {0};
    FOR_EACH (file, question->link->files) {
        if (file_name && !is_called(question, file, file_name))
            continue;
        FOR_EACH (section, file->sections) {
            if (text_equal(section->name, name) && (section->original_size || !output))
                VECTOR_PUSH(&found, section);
        }
    }
    FOR_EACH (section, found) {
        if ((!output || found.count == 1) && has_room_for(question, name, section->file))
            why_section(question->printer, section);
    }
}

static void try_left_out(struct question *question, const struct library *library)
{
    string_vector names = library_left_out(library);
    FOR_EACH (path, names) {
        const char *name = text_base_name(path);
        if (!strstr(question->what, name))
            continue;
        const char *label = text_format("%s(%s)", library_label(library), name);
        if ((!text_equal(question->what, name) && !text_ends_with(question->what, label)) ||
            !has_room_for(question, label, NULL))
            continue;
        put_heading(question->printer, "%s: not in the program; left in its library", label);
        put_row(question->printer, "left out",
                "none of its names was undefined when the library was searched");
        struct list list = {question->printer, "defines", 2 * MOST_ANSWERS};
        for (uint32_t i = 0; i < library->offers.count; i++) {
            const struct offer *offer = &library->offers.items[i];
            const char *member = offer->is_taken ? NULL : offer_member_name(offer);
            if (member && text_equal(member, path))
                list_add(&list, name_text(question->printer, offer->symbol->name));
        }
        list_end(&list);
    }
}

static void try_file(struct question *question)
{
    const char *what = question->what;
    FOR_EACH (file, question->link->files) {
        if (is_called(question, file, what) && has_room_for(question, file->name, NULL))
            why_file(question->printer, file);
    }
    FOR_EACH (library, question->link->libraries) {
        if ((text_equal(library_label(library), what) || text_equal(library->typed_name, what) ||
             text_equal(library->archive.path, what)) &&
            has_room_for(question, library->archive.path, NULL))
            why_library(question->printer, library);
    }
}

static void try_member_left_out(struct question *question)
{
    FOR_EACH (library, question->link->libraries)
        try_left_out(question, library);
}

static void suggest(struct question *question)
{
    struct printer *printer = question->printer;
    struct nearest nearest = {question->what, true};
    nearest_offer_symbols(&nearest, question->link);
    FOR_EACH (file, question->link->files) {
        for (uint32_t i = 1; i < file->elf.first_global; i++) {
            int type = ELF32_ST_TYPE(file->elf.symbols[i].st_info);
            if (type == STT_FUNC || type == STT_OBJECT)
                nearest_offer(&nearest, elf_object_symbol_name(&file->elf, i));
        }
        if (file->kind != FILE_LINKER && file->kind != FILE_LTO_OUTPUT)
            nearest_offer(&nearest, text_base_name(file->path));
    }
    FOR_EACH (output, question->link->outputs)
        nearest_offer(&nearest, output->name);
    FOR_EACH (region, question->link->regions)
        nearest_offer(&nearest, region->name);
    put_heading(printer, "%s: this link has no symbol, section or file of that name%s",
                question->what, question->link->stage < STAGE_RESOLVED ? ", as far as it got" : "");
    row_nearest(printer, &nearest);
    put_row(
        printer, "note",
        "a macro has no symbol, nor has a local variable or a static function that was inlined");
}

void explain_why(struct printer *printer, const char *what)
{
    static void (*const readings[])(struct question *) = {
        try_name, try_address,     try_script,         try_section,
        try_file, try_source_name, try_member_left_out};
    struct question question = {printer, printer->link, what, .others = {printer, "", 20}};
    printer->indent = 2;
    printer->label_width = 13;
    for (size_t i = 0; i < COUNT_OF(readings) && !question.answers && *what; i++)
        readings[i](&question);
    list_end(&question.others);
    if (!question.answers)
        suggest(&question);
}
