/* The top level of a GNU script: a list of commands. */
#include "script_parser/gnu/gnu.h"

static const struct dialect gnu = {.read_operand = gnu_read_operand, .has_hash_comments = true};

/* statements = {statement | "INCLUDE" file | ";"} */
static void read_statements(struct parser *parser, struct span opening, statement_reader *read,
                            statement_vector *list)
{
    parser_descend(parser);
    while (parser_next_statement(parser, opening)) {
        if (parser_accept_word(parser, &gnu_pattern, "INCLUDE")) {
            struct parser inner =
                parser_include(parser, parser_name(parser, &gnu_path, "a file's name"));
            read_statements(&inner, NOWHERE, read, list);
        } else {
            read(parser, list);
        }
    }
    parser_ascend(parser);
}

void gnu_read_block(struct parser *parser, statement_reader *read, statement_vector *list)
{
    read_statements(parser, parser_open_block(parser), read, list);
}

void gnu_blame_colon(struct parser *parser, struct token name)
{
    const char *text = token_text(name), *colon = strchr(text, ':');
    parser_blame_suspects(parser);
    if (name.kind == TOKEN_WORD && colon)
        parser_slip(
            parser, name.span, text_format("expected `:' after the name `%s'", text),
            "a name may hold a colon, so this one was read as part of the name",
            text_format("put a space before the colon: `%.*s :'", (int)(colon - text), text));
}

/* names = "(" {name [","]} ")" */
static string_vector read_names(struct parser *parser)
{
    string_vector names = {0};
    parser_expect(parser, "(");
    while (!parser_accept(parser, ")")) {
        VECTOR_PUSH(&names, parser_name(parser, &gnu_name, "a name or `)'"));
        parser_accept(parser, ",");
    }
    return names;
}

/* inputs = "(" {(file | "-l" library | "AS_NEEDED" inputs) [","]} ")"
 * AS_NEEDED matters only to shared libraries. */
static void read_inputs(struct parser *parser, struct statement *command)
{
    parser_expect(parser, "(");
    parser_descend(parser);
    while (!parser_accept(parser, ")")) {
        if (parser_accept_word(parser, &gnu_listed, "AS_NEEDED")) {
            read_inputs(parser, command);
        } else {
            bool is_library = parser_accept(parser, "-l");
            const char *name = parser_name(parser, &gnu_listed, "a file's name or `)'");
            VECTOR_PUSH(&command->inputs, (struct input_name){name, is_library});
        }
        parser_accept(parser, ",");
    }
    parser_ascend(parser);
}

/* insert = "INSERT" ("AFTER" | "BEFORE") name */
static void read_insert(struct parser *parser, struct statement *command)
{
    if (parser_accept_word(parser, &gnu_name, "BEFORE"))
        command->kind = STATEMENT_INSERT_BEFORE;
    else if (!parser_accept_word(parser, &gnu_name, "AFTER"))
        parser_expected(parser, "AFTER or BEFORE");
    command->name = parser_name(parser, &gnu_name, "an output section's name");
}

static void read_features(struct parser *parser)
{
    const char *list = parser_bracketed_name(parser, &gnu_path, "\"SANE_EXPR\"");
    char *rest = text_copy(list, strlen(list));
    const char *feature = strtok_r(rest, ", \t", &rest);
    do {
        if (!feature || strcasecmp(feature, "SANE_EXPR") != 0)
            parser_fail(parser, parser->previous, "unknown feature `%s': expected SANE_EXPR", list);
    } while ((feature = strtok_r(NULL, ", \t", &rest)));
}

static void read_arguments(struct parser *parser, struct statement *command)
{
    switch (command->kind) {
    case STATEMENT_INPUT:
    case STATEMENT_GROUP: read_inputs(parser, command); break;
    case STATEMENT_REGION_ALIAS:
    case STATEMENT_EXTERN:
    case STATEMENT_OUTPUT_FORMAT:
    case STATEMENT_NOCROSSREFS:
    case STATEMENT_NOCROSSREFS_TO: command->names = read_names(parser); break;
    case STATEMENT_INSERT_AFTER: read_insert(parser, command); break;
    case STATEMENT_SANE_EXPRESSIONS: read_features(parser); break;
    case STATEMENT_FORCE_COMMON_ALLOCATION:
    case STATEMENT_INHIBIT_COMMON_ALLOCATION:
    case STATEMENT_FORCE_GROUP_ALLOCATION: break;
    default: command->name = parser_bracketed_name(parser, &gnu_path, "a name");
    }
    command->span = parser_since(parser, command->span);

    if (command->kind == STATEMENT_SEARCH_DIR)
        VECTOR_PUSH(&parser->reading->context->search_folders,
                    with_sysroot(parser->reading->context, command->name));
    if (command->kind == STATEMENT_REGION_ALIAS && command->names.count != 2)
        parser_fail(parser, command->span, "REGION_ALIAS takes two names: the alias, the region");
    if (command->kind == STATEMENT_OUTPUT_FORMAT && command->names.count != 1 &&
        command->names.count != 3)
        parser_fail(parser, command->span, "OUTPUT_FORMAT takes one name, or three");
    if (command->kind == STATEMENT_NOCROSSREFS_TO && command->names.count == 0)
        parser_fail(parser, command->span, "NOCROSSREFS_TO takes at least one section's name");
}

/* Commands that GNU ld reads and that change nothing: symbols have no versions in a static link. */
static bool accept_idle_command(struct parser *parser)
{
    if (parser_accept_word(parser, &gnu_name, "VERSION"))
        parser_skip_block(parser);
    else if (parser_accept_word(parser, &gnu_name, "HLL") ||
             parser_accept_word(parser, &gnu_name, "SYSLIB"))
        read_names(parser);
    else
        return parser_accept_word(parser, &gnu_name, "FLOAT") ||
               parser_accept_word(parser, &gnu_name, "NOFLOAT");
    return true;
}

static _Noreturn void refuse_command(struct parser *parser)
{
    struct token token = parser_peek(parser, &gnu_name);
    if (token.kind == TOKEN_WORD) {
        const char *word = token_text(token);
        parser_blame_suspects(parser);
        for (const struct keyword *command = gnu_commands; command->word; command++) {
            if (strcasecmp(word, command->word) == 0 || text_distance(word, command->word, 1) <= 1)
                parser_fail(parser, token.span,
                            "syntax error: unknown command `%s'; did you mean %s?", word,
                            command->word);
        }
    }
    parser_expected(parser, "a command such as MEMORY or SECTIONS, or an assignment");
}

/* command = anywhere | "MEMORY" "{" {region} "}" | "PHDRS" "{" {segment} "}"
 *         | "SECTIONS" "{" {placement} "}" | word arguments */
static void read_command(struct parser *parser, statement_vector *list)
{
    if (gnu_accept_anywhere(parser, list) || accept_idle_command(parser))
        return;
    const struct keyword *command = keyword_accept(parser, &gnu_name, gnu_commands);
    if (!command)
        refuse_command(parser);
    else if (command->value == STATEMENT_REGION)
        gnu_read_block(parser, gnu_read_region, list);
    else if (command->value == STATEMENT_SEGMENT)
        gnu_read_block(parser, gnu_read_segment, list);
    else if (command->value == STATEMENT_SECTIONS)
        gnu_read_block(parser, gnu_read_placement,
                       &tree_add(list, STATEMENT_SECTIONS, parser->previous)->block);
    else
        read_arguments(parser, tree_add(list, command->value, parser->previous));
}

static void read_script(struct parser *parser, void *list)
{
    read_statements(parser, NOWHERE, read_command, list);
    if (parser->has_stray_bytes && !parser->previous.source) /* erased flash, for one */
        parser_fail(parser, source_line(parser->source, 1), "file format not recognized");
}

const struct script *gnu_parse(const struct source *source, struct script_context *context)
{
    struct script *script = NEW(struct script);
    struct reading reading = {.dialect = &gnu, .context = context};
    return parser_run(&reading, source, read_script, &script->statements) ? script : NULL;
}

static void read_definition(struct parser *parser, void *list)
{
    if (!gnu_accept_assignment(parser, list))
        parser_expected(parser, "name=expression");
    if (*parser_rest(parser))
        parser_expected(parser, "an operator or the end of the definition");
}

const struct statement *script_parse_definition(const struct source *source,
                                                struct script_context *context)
{
    statement_vector list = {0};
    struct reading reading = {.dialect = &gnu, .context = context};
    return parser_run(&reading, source, read_definition, &list) ? list.items[0] : NULL;
}
