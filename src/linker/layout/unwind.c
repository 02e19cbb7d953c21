/* .ARM.exidx, the table by which an exception finds its way up the stack.
 *
 * It has two words for each function: where the function starts, and how to unwind it. The unwinder
 * does a binary search, and takes an entry to hold up to the next one. So the table must be in the
 * order of the code; an entry that repeats the one before can go; and code without an entry needs
 * one that says "cannot unwind", or it would be taken for part of the function before it.
 * ("Exception Handling ABI for the Arm Architecture", section 6.)
 */
#include "linker/layout/parts.h"
#include "linker/model/prefetch.h"
#include "linker/model/relocation.h"

enum { ENTRY_SIZE = 8, CANNOT_UNWIND = 1 };
#define IS_INLINE 0x80000000U /* the second word is the instructions, and no pointer to them */

static uint64_t load_address_of(const struct section *section)
{
    return section->output->load_address + (uint32_t)(section->address - section->output->address);
}

static int compare_descriptions(const void *left, const void *right)
{
    const struct section *a = *(struct section *const *)left, *b = *(struct section *const *)right;
    const struct section *x = section_described(a), *y = section_described(b);
    if (!x || !y || x == y)
        return x != y ? COMPARE(x != NULL, y != NULL) : COMPARE(a->address, b->address);
    int order = COMPARE(load_address_of(x), load_address_of(y));
    if (!order)
        order = COMPARE(x->size, y->size);
    if (!order)
        order = COMPARE(x->address, y->address);
    return order ? order : COMPARE(x->id, y->id);
}

/* Under -r all output sections start at 0, so an address that is shared says nothing of sizes. */
static int compare_partial_descriptions(const void *left, const void *right)
{
    const struct section *x = section_described(*(struct section *const *)left);
    const struct section *y = section_described(*(struct section *const *)right);
    if (x && y && x != y && load_address_of(x) == load_address_of(y))
        return COMPARE(x->id, y->id);
    return compare_descriptions(left, right);
}

/* Any section with SHF_LINK_ORDER follows the order of the sections that it describes. */
void order_descriptions(struct link *link)
{
    FOR_EACH (output, link->outputs) {
        if (!(output->elf_flags & SHF_LINK_ORDER) || !output_has(output, TRAIT_CONTENTS))
            continue;
        FOR_EACH_STEP (step, output->body) {
            bool has_descriptions = false;
            FOR_EACH (section, step->inputs)
                has_descriptions |= section_described(section) != NULL;
            if (!has_descriptions)
                continue;
            FOR_EACH (section, step->inputs) /* breaks ties, and is worked out again anyway */
                section->address = section_index;
            VECTOR_SORT(&step->inputs, link->options.relocatable ? compare_partial_descriptions
                                                                 : compare_descriptions);
            addresses_forget(step->inputs.items[0]);
        }
    }
}

struct editor {
    struct link *link;
    struct section *last_table;
    uint32_t last_how; /* the second word of the last entry; 0 if it has nothing to compare with */
};

static bool repeats(struct editor *editor, uint32_t how)
{
    bool is_same = how == editor->last_how && !editor->link->options.relocatable;
    editor->last_how = how == CANNOT_UNWIND || how & IS_INLINE ? how : 0;
    return is_same && (how == CANNOT_UNWIND ||
                       (how & IS_INLINE && !editor->link->options.no_merge_exidx_entries));
}

enum { DROPPED = UINT32_MAX / 2 };

/* `moved_to` has each entry's new offset. */
static void move_relocations(struct section *table, const uint32_t *moved_to)
{
    Elf32_Rel *kept = NEW_ARRAY(Elf32_Rel, table->relocation_count);
    uint32_t count = 0;
    for (uint32_t i = 0; i < table->relocation_count; i++) {
        Elf32_Rel entry = ((const elf_relocation *)table->relocations)[i];
        if (entry.r_offset < table->size) {
            if (moved_to[entry.r_offset / ENTRY_SIZE] == DROPPED)
                continue;
            entry.r_offset = moved_to[entry.r_offset / ENTRY_SIZE] + entry.r_offset % ENTRY_SIZE;
        }
        kept[count++] = entry;
    }
    table->relocations = kept;
    table->relocation_count = count;
}

static void drop_repeats(struct editor *editor, struct section *table)
{
    uint32_t *moved_to = NEW_ARRAY(uint32_t, table->size / ENTRY_SIZE), size = 0;
    uint8_t *data = arena_allocate(table->size);
    for (uint32_t at = 0; at < table->size; at += ENTRY_SIZE) {
        moved_to[at / ENTRY_SIZE] = DROPPED;
        if (repeats(editor, load32(table->data + at + 4, editor->link->processor.order)))
            continue;
        memcpy(data + size, table->data + at, ENTRY_SIZE);
        moved_to[at / ENTRY_SIZE] = size;
        size += ENTRY_SIZE;
    }
    if (size == table->size)
        return;
    move_relocations(table, moved_to);
    table->data = data;
    table->size = table->original_size = size;
    addresses_forget(table);
}

/* The entry itself is written with the section's contents, once the code has its final address. */
static void end_coverage(struct editor *editor)
{
    struct section *table = editor->last_table;
    if (!table || editor->last_how == CANNOT_UNWIND)
        return;
    table->ends_with_cantunwind = true;
    table->size += ENTRY_SIZE;
    editor->last_how = CANNOT_UNWIND;
    addresses_forget(table);
}

static struct section *table_of(const struct section *code)
{
    for (uint32_t i = 0; code->ties && i < code->ties->descriptions.count; i++) {
        struct section *table = code->ties->descriptions.items[i];
        if (section_is_unwind_table(table) && table->size % ENTRY_SIZE == 0 &&
            !table->has_explicit_addends && !table->merged)
            return table;
    }
    return NULL;
}

static void edit_for(struct editor *editor, const struct section *code)
{
    struct section *table = table_of(code);
    if (!table && code->size) {
        end_coverage(editor);
    } else if (table && section_is_placed(table)) {
        /* The code before the table's first entry has none, either. */
        if (table->size && load32(table->data, editor->link->processor.order) != 0)
            end_coverage(editor);
        drop_repeats(editor, table);
        editor->last_table = table;
    }
}

static int compare_input_addresses(const void *left, const void *right)
{
    const struct section *a = *(struct section *const *)left, *b = *(struct section *const *)right;
    return a->address != b->address ? COMPARE(a->address, b->address) : COMPARE(a->id, b->id);
}

static int compare_addresses(const void *left, const void *right)
{
    const struct output_section *a = *(struct output_section *const *)left;
    const struct output_section *b = *(struct output_section *const *)right;
    return a->address != b->address ? COMPARE(a->address, b->address)
                                    : COMPARE(a->load_address, b->load_address);
}

/* Under -r every output section starts at 0, so the order of the code is not known, and no entry
 * may go. GNU ld still ends the coverage wherever code without a table has the next offset. Those
 * entries do no harm, and reach the final image. */
static void edit_for_partial_link(struct link *link)
{
    section_vector code = {0};
    FOR_EACH (file, link->files) {
        FOR_EACH (section, file->sections) {
            if (section->output && section->flags & SHF_EXECINSTR && section->type == SHT_PROGBITS)
                VECTOR_PUSH(&code, section);
        }
    }
    VECTOR_SORT(&code, compare_input_addresses);
    struct editor editor = {link};
    FOR_EACH (section, code)
        edit_for(&editor, section);
}

void edit_unwind_tables(struct link *link)
{
    output_vector code = {0};
    bool has_tables = false;
    FOR_EACH (output, link->outputs) {
        has_tables |= output->elf_flags & SHF_LINK_ORDER;
        if (output_has(output, TRAIT_CODE))
            VECTOR_PUSH(&code, output);
    }
    if (!has_tables)
        return;
    if (link->options.relocatable) {
        edit_for_partial_link(link);
        return;
    }
    VECTOR_SORT(&code, compare_addresses);
    struct editor editor = {link};
    section_vector inputs = {0};
    uint64_t end = 0;
    bool has_overlay = false;
    FOR_EACH (output, code) {
        has_overlay |= output->address < end;
        end = output->address + output->size;
        FOR_EACH_STEP (step, output->body) {
            FOR_EACH (section, step->inputs) {
                sections_prefetch(step->inputs, section_index);
                if (section->flags & SHF_EXECINSTR && section->type == SHT_PROGBITS)
                    VECTOR_PUSH(&inputs, section);
            }
        }
    }
    if (has_overlay) /* its members share addresses, so their inputs interleave */
        VECTOR_SORT(&inputs, compare_input_addresses);
    FOR_EACH (section, inputs)
        edit_for(&editor, section);
    end_coverage(&editor);
}
