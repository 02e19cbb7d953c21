/* --vectors: where the processor goes at reset, and for each exception. */
#include <strings.h>

#include "elfdump/file/core.h"
#include "elfdump/file/symbol_map.h"
#include "elfdump/file/vector_table.h"
#include "elfdump/views/view.h"

static bool sounds_like_default(const char *name)
{
    static const char *const hints[] = {"default",    "dummy",     "unused",
                                        "unexpected", "unhandled", NULL};
    return text_has_one_of(name, hints);
}

/* All the names of one place, the best first. */
static label_vector labels_at(struct elf_file *file, const struct section *section,
                              uint64_t address)
{
    label_vector labels = map_labels(file, section);
    uint32_t first = labels_below(labels, address), end = labels_below(labels, address + 1);
    return first < end ? (label_vector){&labels.items[first], end - first} : (label_vector){0};
}

/* Start-up code makes each handler a weak name for one endless loop, so a weak name that is still
 * there was never replaced. Start-up code without weak names at least calls the loop a default. */
static bool is_default(label_vector names)
{
    FOR_EACH (name, names) {
        if (name.symbol->binding == STB_WEAK || sounds_like_default(name.symbol->name))
            return true;
    }
    return false;
}

/* Many weak names may share one default handler, and another slot's would mislead. So take a name
 * that is not weak, or the one that starts like the exception's (SysTick_Handler), or one that
 * calls itself the default. Failing all that, take none. */
static const char *handler_name(label_vector names, const char *exception)
{
    enum { TELLING_LETTERS = 3 }; /* SVCall has SVC_Handler */
    const char *own = NULL, *general = NULL;
    bool is_telling = !text_starts_with(exception, "IRQ") && !text_equal(exception, "reserved");
    FOR_EACH (name, names) {
        const struct symbol *symbol = name.symbol;
        if (names.count == 1 || symbol->binding == STB_GLOBAL ||
            (symbol->binding == STB_LOCAL && !name_index))
            return symbol->name;
        if (is_telling && !strncasecmp(symbol->name, exception, TELLING_LETTERS))
            own = symbol->name;
        if (!general && sounds_like_default(symbol->name))
            general = symbol->name;
    }
    return own ? own : general;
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

static void show_slot(struct page *page, struct elf_file *file, struct core core, uint32_t slot,
                      uint32_t value)
{
    const char *exception = core_slot_name(file, core, slot);
    const struct section *code = slot ? vector_handler_section(file, value) : NULL;
    const struct label *stack_top = slot ? NULL : map_boundary_at(file, value);
    label_vector names = code ? labels_at(file, code, value & ~1U) : (label_vector){0};
    struct value handler = stack_top     ? SYMBOL(stack_top->symbol->name)
                           : names.count ? SYMBOL(handler_name(names, exception))
                                         : TEXT(map_place_text(file, code, value & ~1U));
    page_row(page, NUMBER(slot), WORD(exception), ADDRESS(file, value), handler,
             FLAG(slot > 1 && is_default(names), "default"),
             core_slot_is_reserved(file, core, slot) ? NONE
                                                     : WORD(problem_with(file, slot, value, code)));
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
    if (is_copied && table.section->header.sh_flags & SHF_WRITE)
        page_say(page,
                 "This is RAM, which is filled only after reset. Is the table's `const` missing?");
    else if (is_copied)
        page_say(page, "It is loaded at 0x%08x, and at reset the core must find it there.",
                 (uint32_t)(table.address - table.section->header.sh_addr +
                            table.section->load_address));
    page_fact(page, "slot_count", NUMBER(table.count));
    page_table(page, "slots", columns);
    uint32_t empty = 0;
    for (uint32_t slot = 0; slot < table.count; slot++) {
        uint32_t value = vector_value(file, &table, slot);
        if (value || slot < 16 || page->is_json)
            show_slot(page, file, core, slot, value);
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
