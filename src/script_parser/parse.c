#include "script_parser/parse.h"

#include "script_parser/gnu/gnu.h"

const struct script *script_parse(const struct source *source, struct script_context *context)
{
    VECTOR_PUSH(&context->sources, source);
    return gnu_parse(source, context);
}
