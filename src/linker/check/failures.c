#include "linker/check/check.h"
#include "linker/model/relocation.h"

static const char *describe(const struct link *link, const struct failure *failure)
{
    const char *symbol = failure->symbol ? failure->symbol->name : link->options.entry;
    const char *file = failure->section ? failure->section->file->name : "";
    struct relocation relocation = {0};
    if (failure->kind >= FAILURE_REMOVED_TARGET && failure->section) {
        relocation = section_relocation(link, failure->section, failure->relocation);
        symbol = file_symbol_name(failure->section->file, relocation.symbol);
    }
    const struct region *region = failure->region;
    switch (failure->kind) {
    case FAILURE_UNDEFINED: return text_format("%s: undefined reference to `%s'", file, symbol);
    case FAILURE_REQUIRED: return text_format("required symbol `%s' not defined", symbol);
    case FAILURE_SCRIPT_UNDEFINED:
        return text_format("undefined symbol `%s' referenced in expression", symbol);
    case FAILURE_NO_ENTRY: return text_format("cannot find entry symbol %s", symbol);
    case FAILURE_DUPLICATE:
        return text_format("%s: multiple definition of `%s'; first defined in %s",
                           failure->file->name, symbol, failure->symbol->file->name);
    case FAILURE_REMOVED_TARGET:
        return text_format("%s: `%s' is defined in a discarded section", file, symbol);
    case FAILURE_RELOCATION:
        return text_format("%s: relocation truncated to fit: %s against `%s'", file,
                           relocation.type->name, symbol);
    case FAILURE_CROSS_REFERENCE:
        return text_format("%s: prohibited cross reference to `%s'", file, symbol);
    case FAILURE_REGION_FULL:
        return text_format("section `%s' will not fit: region `%s' overflowed by %llu bytes",
                           failure->output->name, region->name,
                           (unsigned long long)(region->cursor - region->origin - region->length));
    case FAILURE_OUTSIDE_REGION:
        return text_format("section `%s' is not within region `%s'", failure->output->name,
                           region->name);
    default:
        return text_format("section %s overlaps section %s", failure->output->name,
                           failure->other_output->name);
    }
}

void explain_failures(const struct link *link, struct diagnostics *diagnostics)
{
    FOR_EACH (failure, link->failures)
        report(diagnostics, failure.is_tolerated ? SEVERITY_WARNING : SEVERITY_ERROR, failure.span,
               "%s", describe(link, &failure));
}

void check_boot(const struct link *link, struct diagnostics *diagnostics)
{
    (void)link, (void)diagnostics;
}
