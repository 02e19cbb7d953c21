/* "multiple definition": how did two files come to define one name?
 *
 * Most often nobody wrote it twice. A header holds a definition where a declaration belongs, and
 * each file that includes it gets a copy.
 */
#include "linker/check/failures.h"

static bool is_copy_in_library(const struct input_file *member, const struct input_file *object)
{
    struct bytes one = member->elf.contents, other = object->elf.contents;
    return member->library && one.size && one.size == other.size &&
           memcmp(one.data, other.data, one.size) == 0;
}

bool is_file_given_twice(const struct failure *duplicate)
{
    const struct input_file *first = duplicate->first_file, *second = duplicate->file;
    return second != first && !second->library &&
           (text_equal(second->name, first->name) || is_copy_in_library(first, second));
}

/* "ticks.h:3", or NULL. */
static const char *defining_line(struct facts *facts, const struct input_file *file,
                                 const struct symbol *symbol)
{
    struct source_position position = {0};
    if (!file_is_toolchains(file))
        source_lines_find_definition(file_source_lines(facts, file), symbol->name, &position);
    return position_text(position);
}

static const char *definition_text(struct facts *facts, const struct input_file *file,
                                   const struct symbol *symbol)
{
    const char *line = defining_line(facts, file, symbol), *label = file_label(facts, file);
    return line ? text_format("%s (%s)", label, line) : label;
}

static void note_definers(struct facts *facts, struct diagnostic *message, failure_group group)
{
    const struct failure *first = group.items[0];
    string_vector others = {0};
    FOR_EACH (failure, group)
        VECTOR_PUSH(&others, file_label(facts, failure->file));
    diagnostic_note(message, "where", "first defined in %s, and again in %s",
                    definition_text(facts, first->first_file, first->symbol), list_text(others));
}

static bool sizes_agree(failure_group group)
{
    FOR_EACH (failure, group) {
        if (failure->size != failure->symbol->size)
            return false;
    }
    return true;
}

static void find_cause(struct facts *facts, struct diagnostic *message, failure_group group)
{
    const struct failure *second = group.items[0];
    const struct symbol *symbol = second->symbol;
    const char *line = defining_line(facts, second->file, symbol);
    const char *first_line = defining_line(facts, second->first_file, symbol);
    bool is_one_line = line && first_line && text_equal(line, first_line);
    bool may_be_one_line = is_one_line || (!(line && first_line) && sizes_agree(group));
    bool is_code = second->section && second->section->flags & SHF_EXECINSTR;
    const char *source = is_one_line ? line : "most likely a header";

    message->name = "defined-twice";
    if (second->file->taken_for) {
        diagnostic_cause(message,
                         "%s was taken for `%s', and a member brings all its definitions along",
                         file_label(facts, second->file),
                         symbol_display_name(facts->link, second->file->taken_for->name));
        diagnostic_fix(message, "rename yours, or define all that the program needs from that "
                                "member, so that it stays in its library");
    } else if (is_one_line &&
               (strstr(line, ".c:") || strstr(line, ".cc:") || strstr(line, ".cpp:"))) {
        message->name = "file-twice";
        diagnostic_cause(
            message,
            "both come from %s: that source file is compiled twice, or another one includes it",
            line);
        diagnostic_fix(message, "link one copy of it, and #include only headers");
    } else if (is_code && is_one_line) {
        message->name = "function-in-header";
        diagnostic_cause(message, "%s has its body, so each file that includes that has a copy",
                         source);
        diagnostic_fix(message, "make it `static inline', or move the body to one source file");
    } else if (!is_code && may_be_one_line && symbol->type != STT_FUNC) {
        message->name = "variable-in-header";
        diagnostic_cause(message, "%s defines it, so each file that includes that has a copy",
                         source);
        diagnostic_fix(message, "write `extern' before it in the header, without a value, and "
                                "define it in one source file");
    } else {
        diagnostic_cause(message, "a name that is not static belongs to the whole program, and "
                                  "can mean only one thing");
        diagnostic_fix(message, "remove or rename one, or make it `static'%s",
                       is_code ? "; a default that others may replace must be weak"
                               : "; if they are to be one variable, declare the others `extern'");
    }
}

static void explain_file_twice(struct facts *facts, struct diagnostic *message, failure_group group)
{
    const struct input_file *first = group.items[0]->first_file, *second = group.items[0]->file;
    message->name = "file-twice";
    if (!first->library) {
        diagnostic_cause(message,
                         "%s is linked twice, so each of its names is first defined in "
                         "itself: %s in all",
                         second->name, text_grouped(group.count));
        diagnostic_fix(message, "name it once, on the command line or in the script");
        return;
    }
    const char *object = file_label(facts, second);
    diagnostic_cause(message, "%s is linked twice: its names were first defined in its copy, %s",
                     object, file_label(facts, first));
    diagnostic_fix(message, "leave it out of the library%s",
                   first->taken_for
                       ? text_format(", or move %s after %s", first->library->typed_name, object)
                       : "");
}

void explain_duplicate(struct facts *facts, struct diagnostic *message, failure_group group)
{
    const struct failure *second = group.items[0];
    if (is_file_given_twice(second)) {
        explain_file_twice(facts, message, group);
        return;
    }
    if (second->section && second->file->elf.symbols)
        point_at_definition(facts, message, second->section, second->offset);
    note_definers(facts, message, group);
    note_why_taken(facts, message, second->file, NULL);
    find_cause(facts, message, group);
}
