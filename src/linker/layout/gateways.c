/* TrustZone: the gateways through which non-secure code calls secure code.
 *
 * For a cmse_nonsecure_entry function f, the compiler defines both f and __acle_se_f. The linker
 * moves the name f to a gateway, "SG; B.W __acle_se_f", in the section .gnu.sgstubs, which alone is
 * marked callable. The non-secure program is linked against an import library with those addresses.
 * An update of the secure program must not move them, so --in-implib reads the old library.
 * ("ARMv8-M Security Extensions: Requirements on Development Tools", section 5.4.)
 */
#include <errno.h>

#include "linker/layout/parts.h"
#include "linker/model/glue.h"
#include "support/file.h"
#include "target/arm/glue.h"

enum { GATEWAY_ALIGNMENT = 32 }; /* the grain of the security attribution unit */

static const char prefix[] = "__acle_se_";

bool is_secure_entry(const struct link *link, const struct symbol *symbol)
{
    return link->processor.has_security_extension && symbol->section &&
           text_starts_with(symbol->name, prefix);
}

/* NULL if the source has a gateway of its own, in which case the two names differ in address. */
static struct symbol *name_to_move(struct link *link, const struct symbol *function)
{
    struct symbol *name = symbol_find(link, function->name + strlen(prefix));
    if (!name || name->section != function->section || name->type != STT_FUNC ||
        function->type != STT_FUNC) {
        report_error(&link->diagnostics,
                     "%s: `%s' needs a global function `%s' in the same section",
                     function->file->name, function->name, function->name + strlen(prefix));
        return NULL;
    }
    return name->value == function->value && section_is_placed(name->section) ? name : NULL;
}

struct old_gateways {
    struct elf_object elf;
    struct name_table by_name;
    uint32_t start, size;
};

static const char *read_old_gateways(const char *path, struct old_gateways *old)
{
    struct bytes contents;
    if (!file_read(path, &contents))
        return strerror(errno);
    const char *fault = elf_object_read_header(&old->elf, contents);
    if (fault ||
        (fault = old->elf.is_64_bit ? "it is a 64-bit file" : elf_object_read_tables(&old->elf)))
        return fault;
    uint32_t last = 0;
    old->start = UINT32_MAX;
    for (uint32_t i = old->elf.first_global; i < old->elf.symbol_count; i++) {
        const elf_symbol *symbol = &old->elf.symbols[i];
        if (symbol->st_shndx != SHN_ABS || symbol->st_value % SECURE_GATEWAY_SIZE != 1)
            return "it has a symbol that is not the address of a gateway";
        *name_table_place(&old->by_name, elf_object_symbol_name(&old->elf, i)) = (void *)symbol;
        old->start = symbol->st_value - 1 < old->start ? symbol->st_value - 1 : old->start;
        last = symbol->st_value - 1 > last ? symbol->st_value - 1 : last;
    }
    old->size = old->by_name.count ? last - old->start + SECURE_GATEWAY_SIZE : 0;
    return old->size > 1 << 24 ? "its gateways are more than 16 MiB apart" : NULL;
}

static void warn_of_losses(struct link *link, const struct old_gateways *old)
{
    for (uint32_t i = old->elf.first_global; i < old->elf.symbol_count; i++) {
        const char *name = elf_object_symbol_name(&old->elf, i);
        const struct symbol *symbol = symbol_find(link, name);
        if (!symbol || !symbol_is_in_program(symbol))
            report_warning(&link->diagnostics, "entry function `%s' disappeared from secure code",
                           name);
    }
}

/* Like GNU ld's, the block goes at the very end of the output section, after its assignments. */
static struct section *start_block(struct link *link, const struct old_gateways *old)
{
    struct output_section *output = output_find(link, ".gnu.sgstubs");
    if (!output) {
        diagnostic_fix(
            report_error(&link->diagnostics,
                         "no address assigned to the veneers output section .gnu.sgstubs"),
            "describe it in the script, or give --section-start=.gnu.sgstubs=ADDRESS");
        return NULL;
    }
    struct section *block =
        link_add_section(link, link->linker_file, ".gnu.sgstubs.__stub", SHT_PROGBITS,
                         SHF_ALLOC | SHF_EXECINSTR, GATEWAY_ALIGNMENT);
    block->size = block->original_size = old->size;
    block->root = ROOT_LINKER;
    block->rule = step_new(STEP_INPUTS, NULL, output);
    VECTOR_PUSH(&block->rule->inputs, block);
    step_append(&output->body, block->rule);
    output_take(output, block);
    block->fate = FATE_LIVE;
    link->old_gateways_start = old->size ? &old->start : NULL;
    return block;
}

static void add_gateway(struct link *link, struct section *block, struct symbol *name,
                        const struct symbol *function, const struct old_gateways *old)
{
    const elf_symbol *before = name_table_find(&old->by_name, name->name);
    if (!before && link->options.in_implib && !link->options.out_implib)
        report_warning(&link->diagnostics,
                       "new entry function `%s', but no --out-implib to list it", name->name);
    name->section = block;
    name->value = before ? before->st_value - 1 - old->start : block->original_size;
    name->size = SECURE_GATEWAY_SIZE;
    block->original_size += before ? 0 : SECURE_GATEWAY_SIZE;
    block->size = align_up(block->original_size, GATEWAY_ALIGNMENT);
    VECTOR_PUSH(&link->glue, (struct glue){GLUE_GATEWAY, block, name->value, name, function});
    VECTOR_PUSH(&link->labels, (struct label){NULL, block, name->value, .kind = 't'});
}

/* Secure code needs no gateway to call itself. */
static void bypass_gateways(struct link *link, const struct section *block)
{
    FOR_EACH (file, link->files) {
        for (uint32_t i = 0; i + file->elf.first_global < file->elf.symbol_count; i++) {
            if (file->globals[i]->section == block)
                file->globals[i] =
                    symbol_find(link, text_format("%s%s", prefix, file->globals[i]->name));
        }
    }
}

void add_gateways(struct link *link)
{
    struct old_gateways *old = NEW(struct old_gateways);
    const char *path = link->options.in_implib;
    const char *fault = !path                       ? NULL
                        : link->options.cmse_implib ? read_old_gateways(path, old)
                                                    : "it needs --cmse-implib";
    if (fault) {
        report_error(&link->diagnostics, "--in-implib=%s: %s", path, fault);
        return;
    }
    if (path)
        warn_of_losses(link, old);
    if (!link->processor.has_security_extension)
        return;
    struct section *block = NULL;
    FOR_EACH (function, link->symbols) {
        struct symbol *name = is_secure_entry(link, function) ? name_to_move(link, function) : NULL;
        if (name && !block && !(block = start_block(link, old)))
            return;
        if (name)
            add_gateway(link, block, name, function, old);
    }
    if (block)
        bypass_gateways(link, block);
}
