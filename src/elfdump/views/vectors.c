/* --vectors: where the processor goes at reset, and for each exception. */
#include <strings.h>

#include "elfdump/file/core.h"
#include "elfdump/file/symbol_map.h"
#include "elfdump/file/vector_table.h"
#include "elfdump/views/view.h"

/* Start-up code makes each handler a weak name for one endless loop, so a weak name that is still
 * there was never replaced. Start-up code without weak names at least calls the loop a default. */
static bool is_default(struct elf_file *file, const struct section *section, uint64_t address)
{
    static const char *const hints[] = {"default", "dummy", "unused", "unexpected", "unhandled"};
    label_vector labels = map_labels(file, section);
    for (uint32_t i = labels_below(labels, address);
         i < labels.count && labels.items[i].address == address; i++) {
        const struct symbol *symbol = labels.items[i].symbol;
        bool is_hinted = false;
        for (size_t hint = 0; hint < COUNT_OF(hints); hint++)
            is_hinted |= strcasestr(symbol->name, hints[hint]) != NULL;
        if (symbol->binding == STB_WEAK || is_hinted)
            return true;
    }
    return false;
}

/* Many weak names may share one default handler, and any but the slot's own would mislead. So take
 * a name that is not weak, or else the one that starts like the exception's (SysTick_Handler). */
static const struct label *handler_label(struct elf_file *file, const struct section *section,
                                         uint32_t address, uint32_t slot)
{
    enum { TELLING_LETTERS = 3 }; /* SVCall has SVC_Handler */
    const struct label *best = map_label_at(file, section, address);
    label_vector labels = map_labels(file, section);
    for (uint32_t i = labels_below(labels, address);
         i < labels.count && labels.items[i].address == address; i++) {
        const struct symbol *symbol = labels.items[i].symbol;
        if (best->symbol->binding != STB_WEAK)
            break;
        if (symbol->binding == STB_GLOBAL ||
            !strncasecmp(symbol->name, file->target->vector_name(slot), TELLING_LETTERS))
            best = &labels.items[i];
    }
    return best;
}

static const char *problem_with(const struct elf_file *file, uint32_t slot, uint32_t value,
                                bool is_code)
{
    bool is_arm = file->target->has_thumb_bit;
    if (!slot)
        return is_arm && value % 8 ? "not a multiple of 8" : NULL;
    if (!value)
        return NULL;
    if (!is_code)
        return "does not point at this program's code";
    if (is_arm != (value & 1))
        return is_arm ? "will fault: the Thumb bit (bit 0) is missing"
                      : "will fault: the address is odd";
    return NULL;
}

static void show_slot(struct page *page, struct elf_file *file, uint32_t slot, uint32_t value)
{
    const struct section *code = slot ? vector_handler_section(file, value) : NULL;
    const struct label *label = code   ? handler_label(file, code, value & ~1U, slot)
                                : slot ? NULL
                                       : map_boundary_at(file, value);
    struct value handler = !label ? NONE
                           : !code || label->address == (value & ~1U)
                               ? SYMBOL(label->symbol->name)
                               : TEXT(map_place_text(file, code, value & ~1U));
    page_row(page, NUMBER(slot), WORD(file->target->vector_name(slot)), ADDRESS(file, value),
             handler, FLAG(slot > 1 && code && is_default(file, code, value & ~1U), "default"),
             WORD(problem_with(file, slot, value, code)));
}

void view_vectors(const struct request *request)
{
    static const struct column columns[] = {{"slot", "slot"},       {"exception", "exception"},
                                            {"address", "address"}, {"handler", "handler", 28},
                                            {"default", ""},        {"problem", ""}};
    struct page *page = request->page;
    struct elf_file *file = request->file;
    struct core core = core_of(file);
    struct vector_table table;
    if (!vector_table_find(file, &table)) {
        file_fault(
            file, core.is_known && !core.is_microcontroller
                      ? "no vector table of addresses: this core's vectors are instructions, which "
                        "-d shows"
                      : "no vector table: nothing holds a stack address and then a reset handler's "
                        "(if the linker removed it, put KEEP round it in the script)");
        return;
    }
    page_heading(page, "Vector table: %s at 0x%08x, in %s", counted(table.count, "slot"),
                 (uint32_t)table.address, table.section->name);
    page_open(page, "vectors");
    page_fact(page, "address", NUMBER(table.address));
    page_fact(page, "section", TEXT(table.section->name));
    bool is_copied = table.section->load_address != table.section->header.sh_addr;
    page_fact(page, "is_copied", FLAG(is_copied, ""));
    if (is_copied)
        page_say(page,
                 "This is RAM, which is filled only after reset. Is the table's `const` missing?");
    page_fact(page, "slot_count", NUMBER(table.count));
    page_table(page, "slots", columns);
    uint32_t empty = 0;
    for (uint32_t slot = 0; slot < table.count; slot++) {
        uint32_t value = vector_value(file, &table, slot);
        if (value || slot < 16 || page->is_json)
            show_slot(page, file, slot, value);
        else
            empty++;
    }
    page_end_table(page);
    page_close(page);
    if (empty)
        page_say(page, "Left out: %s holding 0, which %s no handler.", counted(empty, "slot"),
                 empty == 1 ? "has" : "have");
    if (file->target->has_thumb_bit)
        page_say(page, "A handler's address is odd: bit 0 tells the core that it is Thumb code.");
}
