#include "script_parser/parse.h"

#include "script_parser/gnu/gnu.h"
#include "script_parser/icf/icf.h"
#include "script_parser/lcf/lcf.h"

const struct script *script_parse(const struct source *source, struct script_context *context)
{
    VECTOR_PUSH(&context->sources, source);
    const char *extension = strrchr(source->path, '.');
    if (extension && strcasecmp(extension, ".icf") == 0) /* Windows does not mind the case */
        return icf_parse(source, context);
    if (extension && strcasecmp(extension, ".lcf") == 0)
        return lcf_parse(source, context);
    return gnu_parse(source, context);
}
