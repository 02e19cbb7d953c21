/* Reading a script from a string, and seeing what comes of it. */
#ifndef TESTS_UNIT_SCRIPT_PARSER_SCRIPTS_H
#define TESTS_UNIT_SCRIPT_PARSER_SCRIPTS_H

#include <elf.h>

#include "../support/helpers.h"
#include "script_parser/parse.h"
#include "script_parser/print.h"

enum {
    CODE = SHF_ALLOC | SHF_EXECINSTR,
    CONSTANTS = SHF_ALLOC,
    VARIABLES = SHF_ALLOC | SHF_WRITE,
};

/* A script, and a piece of what it must give. `...` in the piece stands for any text. */
struct example {
    const char *script, *wanted;
};

static inline void add_section(script_input_vector *inputs, const char *file,
                               struct script_input_section section)
{
    if (!inputs->count || !text_equal(VECTOR_LAST(*inputs).name, file))
        VECTOR_PUSH(inputs, (struct script_input_file){NULL, file});
    VECTOR_PUSH(&VECTOR_LAST(*inputs).sections, section);
}

/* The messages, then the printed script if there was no error. Blanks are squeezed to one space. */
static inline const char *outcome_in(struct script_context context, const struct source *source,
                                     script_input_vector inputs)
{
    struct diagnostics diagnostics = {0};
    context.diagnostics = &diagnostics;
    const struct script *script = script_parse(source, &context);
    ck_assert((script == NULL) == (diagnostics.error_count > 0));
    statement_vector lowered = {0};
    if (script && script->lower)
        lowered = script->lower(script, inputs, &context);

    const char *printed = "";
    if (script && !diagnostics.error_count)
        CAPTURE(printed, script_print(out, script->statements), script_print(out, lowered));
    const char *all = text_format("%s%s", messages(&diagnostics), printed);
    char *text = arena_allocate(strlen(all) + 1), *end = text;
    for (const char *at = all; *at; at++) {
        if (*at != ' ' && *at != '\n')
            *end++ = *at;
        else if (end > text && end[-1] != ' ')
            *end++ = ' ';
    }
    return text;
}

static inline const char *outcome(const char *path, const char *text, script_input_vector inputs)
{
    return outcome_in((struct script_context){0}, source_from_text(path, text), inputs);
}

static inline void assert_holds(const char *text, const char *wanted)
{
    const char *at = text;
    for (const char *piece = wanted, *gap = piece; gap; piece = gap ? gap + 3 : NULL) {
        gap = strstr(piece, "...");
        const char *part = gap ? text_copy(piece, gap - piece) : piece;
        at = strstr(at, part);
        ck_assert_msg(at, "wanted: %s\n   got: %.2500s", wanted, text);
        at += strlen(part);
    }
}

/* A message quotes its script, so finding the wanted text proves nothing after an error. */
static inline void assert_gives(const char *text, const char *wanted)
{
    ck_assert_msg(!strstr(text, "error:"), "%.2500s", text);
    assert_holds(text, wanted);
}

/* before, then `count` times `repeated`, then after. */
static inline const char *repeating(const char *before, const char *repeated, size_t count,
                                    const char *after)
{
    char *text = arena_allocate(strlen(before) + strlen(repeated) * count + strlen(after) + 1);
    char *end = stpcpy(text, before);
    while (count--)
        end = stpcpy(end, repeated);
    stpcpy(end, after);
    return text;
}

#endif
