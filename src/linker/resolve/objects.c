/* An object file joins the link: first its sections, then its symbols, which point into them. */
#include "linker/resolve/lto.h"
#include "linker/resolve/resolver.h"

static const char *kind_fault(const struct input_file *file)
{
    if (file->elf.type == ET_REL || (file->elf.type == ET_EXEC && file->kind == FILE_JUST_SYMBOLS))
        return NULL;
    if (file->elf.type == ET_EXEC)
        return "cannot use an executable file as input to a link; --just-symbols borrows its "
               "addresses";
    if (file->elf.type == ET_DYN)
        return "it is a shared library, and dynamic linking is not supported";
    return "it is an ELF file, but not an object file";
}

static bool read_elf(struct link *link, struct input_file *file, struct bytes contents)
{
    const char *fault = elf_recognise(contents) ? elf_object_read_header(&file->elf, contents)
                                                : "file format not recognized";
    if (!fault && !processor_admit(link, file))
        return false;
    if (!fault)
        fault = kind_fault(file);
    if (!fault)
        fault = elf_object_read_tables(&file->elf);
    if (fault)
        report_error(&link->diagnostics, "%s: %s", file->name, fault);
    return !fault;
}

void object_load(struct resolver *resolver, struct input_file *file, struct bytes contents)
{
    struct link *link = resolver->link;
    if (read_elf(link, file, contents)) {
        LOG_EVENT(link, EVENT_FILE, .file = file);
        if (!lto_claim(resolver, file) && sections_load(resolver, file)) {
            symbols_load(link, file);
            versions_notice(resolver, file);
            return;
        }
    }
    /* It is the plugin's, or damaged. Later passes and reports must find nothing half-read. */
    file->elf = (struct elf_object){.machine = file->elf.machine};
    file->sections.count = 0;
}
