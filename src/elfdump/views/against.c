/* --against: an object on the left, and on the right the same bytes as the linker left them. */
#include "elfdump/code/listing.h"

#include "elfdump/file/placement.h"
#include "elfdump/views/view.h"

enum { UNPATCHED_DATA_SHOWN = 2 }; /* of a run of data that the linker only copied */

struct sides {
    struct page *page;
    struct listing before, after;
    uint64_t shift; /* from an offset in the object's section to its address in the program */
};

static struct value instruction_text(const struct line *line)
{
    return TEXT(line->operands[0] ? text_format("%-5s %s", line->mnemonic, line->operands)
                                  : line->mnemonic);
}

static struct value encoding_of(const struct line *line)
{
    return WORD(text_copy(line->encoding, strlen(line->encoding)));
}

/* Each side says its part once: the left what was asked for, the right what was filled in. */
static void shorten(struct line *left, struct line *right, const struct instruction *before,
                    const char *goal)
{
    const struct symbol *symbol = left->relocation->symbol;
    const struct relocation_type *type = left->relocation->type;
    const char *string = strstr(left->operands, "?> \"");
    if (string && text_ends_with(string, "\""))
        left->operands = text_copy(left->operands, string + strlen("?>") - left->operands);
    if (before->state == STATE_M68K && right->comment)
        right->operands = text_format("%s %s", right->operands, right->comment);
    if (before->state != STATE_DATA || before->size != 4)
        return;
    /* Several symbols may share an address, and the object says which of them was meant. */
    if (symbol && symbol_is_undefined(symbol) && type && type->formula == FORMULA_ABSOLUTE &&
        symbol->binding != STB_WEAK)
        right->operands = text_format("<%s>", goal);
    else if (strchr(right->operands, ' '))
        right->operands = strchr(right->operands, ' ') + 1; /* the number is the encoding */
}

static void show_pair(struct sides *sides, const struct instruction *before,
                      const struct instruction *after)
{
    struct line left, right;
    listing_annotate(&sides->before, before, &left);
    listing_annotate(&sides->after, after, &right);
    const struct relocation *relocation = left.relocation;
    const char *type = NULL, *goal = NULL;
    if (relocation) {
        type = relocation_type_text(relocation);
        goal = relocation_goal(sides->before.file, relocation, before);
        shorten(&left, &right, before, goal);
    }
    bool names_goal = strstr(left.operands, "?>");
    page_row(sides->page, WORD(text_format("%04x", (uint32_t)before->address)),
             NUMBER(before->address), encoding_of(&left), instruction_text(&left),
             FLAG(relocation, "*"), WORD(text_format("%08x", (uint32_t)after->address)),
             NUMBER(after->address), encoding_of(&right), instruction_text(&right), WORD(type),
             TEXT(goal), TEXT(names_goal ? NULL : goal));
}

static void show_lines(struct sides *sides)
{
    static const struct column columns[] = {{NULL, "offset"},
                                            {"offset", NULL},
                                            {"object_encoding", "object", 8},
                                            {"object_text", "", 30},
                                            {"patched", ""},
                                            {NULL, "address"},
                                            {"address", NULL},
                                            {"program_encoding", "program", 8},
                                            {"program_text", "", 34},
                                            {"relocation", "relocation"},
                                            {"symbol", NULL},
                                            {NULL, ""}};
    page_table(sides->page, "lines", columns);
    uint32_t unpatched = 0;
    uint64_t start = sides->before.address;
    for (struct instruction before; listing_next(&sides->before, &before);) {
        struct instruction after =
            listing_read_like(&sides->after, sides->shift + before.address, &before);
        const struct relocation *next = listing_relocation_from(&sides->before, before.address);
        bool is_plain_data = !section_is_code(sides->before.section) &&
                             !(next && next->offset < sides->before.address);
        struct label *label =
            map_label_at(sides->before.file, sides->before.section, before.address);
        if (label && label->address == before.address && label->symbol->size &&
            !sides->page->is_json &&
            (before.address > start || label->symbol->size < sides->before.end - start)) {
            page_add_row(sides->page, (const struct value[COUNT_OF(columns)]){
                                          [3] = TEXT(text_format("%s:", label_text(label)))});
            unpatched = 0;
        }
        unpatched = is_plain_data ? unpatched + 1 : 0;
        if (unpatched <= UNPATCHED_DATA_SHOWN || sides->page->is_json)
            show_pair(sides, &before, &after);
        else if (unpatched == UNPATCHED_DATA_SHOWN + 1)
            page_add_row(sides->page, (const struct value[COUNT_OF(columns)]){WORD("...")});
    }
    page_end_table(sides->page);
}

/* ".text.main (36 bytes)". A section whose name does not tell is known by its first symbol. */
static const char *title_of(struct elf_file *object, const struct placement *part)
{
    const struct section *section = part->section;
    struct label *label = map_label_at(object, section, part->start);
    bool is_telling = !label || text_ends_with(section->name, label->symbol->name);
    bool has_more = label && label->symbol->size + 3 < part->end - part->start;
    return text_format(
        "%s %s%s (%s%s)", object->name, section->name,
        part->start ? text_format("+0x%x", (uint32_t)part->start) : "",
        is_telling ? "" : text_format(has_more ? "from %s on, " : "%s, ", label_text(label)),
        counted(part->end - part->start, "byte"));
}

static void show_placed(const struct request *request, const struct placement *placement,
                        struct sides *sides)
{
    static const char *const ways[] = {[FOUND_BY_SYMBOL] = "symbol",
                                       [FOUND_BY_REFERENCE] = "reference",
                                       [FOUND_BY_BYTES] = "bytes"};
    struct page *page = request->page;
    const struct section *section = placement->section, *output = placement->output;
    page_heading(page, "%s is at 0x%08x in %s of %s", title_of(request->file, placement),
                 (uint32_t)placement->address, output->name, request->program->name);
    page_fact(page, "found_by", WORD(ways[placement->found_by]));
    page_fact(page, "output_section", TEXT(output->name));
    page_fact(page, "address", NUMBER(placement->address));
    if (placement->found_by == FOUND_BY_BYTES)
        page_say(page, "No symbol says so, but that is the only place with these bytes.");
    if (!section->contents.size || !output->contents.size) {
        page_say(page, "It only reserves space: the program holds no bytes for it.");
        return;
    }
    uint64_t load_address = placement->address - output->header.sh_addr + output->load_address;
    page_fact(page, "load_address", NUMBER(load_address));
    if (load_address != placement->address)
        page_say(page, "Its bytes are kept at 0x%08x, and start-up code copies them.",
                 (uint32_t)load_address);
    if (sides->before.section != section) /* the parts of one section share a listing */
        sides->before = listing_open(request->file, section, sides->before.decoder);
    listing_seek(&sides->before, placement->start, placement->end);
    sides->after = listing_open(request->program, output, sides->after.decoder);
    sides->shift = placement->address - placement->start;
    if (section_is_code(section) || sides->before.relocations.count)
        show_lines(sides);
    else
        page_say(page, "It has no relocations: the linker copied it unchanged.");
}

static void show_missing(const struct request *request, const struct placement *placement)
{
    static const char *const verdicts[] = {[FATE_NOT_FOUND] = "cannot be found in",
                                           [FATE_REMOVED] = "was removed from",
                                           [FATE_REPLACED] = "was replaced in",
                                           [FATE_DIFFERS] = "cannot be found in",
                                           [FATE_MERGED] = "has no one place in"};
    struct page *page = request->page;
    const char *witness = placement->witness ? text_demangled(placement->witness->name) : NULL;
    page_heading(page, "%s %s %s", title_of(request->file, placement), verdicts[placement->fate],
                 request->program->name);
    page_fact(page, "symbol", witness ? SYMBOL(placement->witness->name) : NONE);
    switch (placement->fate) {
    case FATE_REMOVED:
        page_say(
            page,
            "The program has no %s: nothing used it (--gc-sections), or this file was not linked.",
            witness);
        break;
    case FATE_REPLACED:
        page_say(page, "This %s is weak or shared, and the linker took another file's.", witness);
        break;
    case FATE_DIFFERS:
        page_say(page,
                 "The program's %s is different: was it linked from another version of this file?",
                 witness);
        break;
    case FATE_MERGED:
        page_say(page, "The linker takes such %s apart, and keeps each entry that is needed once.",
                 placement->section->header.sh_flags & SHF_MERGE ? "strings and constants"
                                                                 : "unwinding tables");
        break;
    default:
        page_say(page,
                 "It may have been removed: no symbol leads to it, and its bytes do not tell.");
        break;
    }
}

void view_against(const struct request *request)
{
    static const char *const fates[] = {
        [FATE_NOT_FOUND] = "not found", [FATE_REMOVED] = "removed", [FATE_REPLACED] = "replaced",
        [FATE_DIFFERS] = "differs",     [FATE_MERGED] = "merged",   [FATE_PLACED] = "placed"};
    struct page *page = request->page;
    struct elf_file *object = request->file, *program = request->program;
    if (object->target != program->target || object->order != program->order) {
        file_fault(object,
                   "it cannot have gone into %s, which is for another processor or byte order",
                   program->name);
        return;
    }
    placement_vector placements = place_sections(object, program);
    struct sides sides = {
        page, {.decoder = decoder_open(object)}, {.decoder = decoder_open(program)}};
    page_open_list(page, "against");
    FOR_EACH (placement, placements) {
        page_open(page, NULL);
        page_fact(page, "section", TEXT(placement.section->name));
        page_fact(page, "section_index", NUMBER(placement.section->index));
        page_fact(page, "offset", NUMBER(placement.start));
        page_fact(page, "size", NUMBER(placement.end - placement.start));
        page_fact(page, "fate", WORD(fates[placement.fate]));
        if (placement.fate == FATE_PLACED)
            show_placed(request, &placement, &sides);
        else
            show_missing(request, &placement);
        page_close(page);
    }
    page_close(page);
    if (!placements.count)
        page_heading(page, "%s has no code and no data", object->name);
    decoder_close(sides.before.decoder);
    decoder_close(sides.after.decoder);
}
