/* --explain=relocs: each hole that the compiler left, the sum that fills it, and the bytes before
 * and after. A large link has a hundred thousand, so little here goes through printf. */
#include "linker/explain/instruction.h"
#include "linker/explain/stories.h"
#include "linker/facts/lines.h"
#include "linker/facts/replay.h"
#include "linker/model/veneer.h"

enum { BYTES_WIDTH = 12 };

/* Libraries may have a million relocations, and telling them would take far longer than the link.
 * If they have more than the first number, only about the second are told. */
enum { MOST_TOLD_IN_FULL = 20000, TOLD_OF_HUGE_LIBRARIES = 1000 };

/* One relocation, carried out. */
struct hole {
    const struct section *section;
    struct relocation_result result;
    const struct relocation_type *type;
    const char *target;
    const uint8_t *before, *after;
};

/* As a disassembler groups them. Returns the columns taken. */
static int put_bytes(struct printer *printer, const struct field *field, const uint8_t *bytes)
{
    bool is_big = printer->link->processor.order == ORDER_BIG;
    int width = 0;
    for (int unit = 0; unit < field->size; unit += field->unit) {
        put_spaces(printer->out, unit > 0);
        for (int i = 0; i < field->unit; i++)
            put_hex(printer->out, bytes[unit + (is_big ? i : field->unit - 1 - i)], 2);
        width += 2 * field->unit + (unit > 0);
    }
    return width;
}

static void put_bytes_row(struct printer *printer, const char *label, const struct hole *hole,
                          const uint8_t *bytes, const char *remark)
{
    put_label(printer, label);
    put_spaces(printer->out, BYTES_WIDTH - put_bytes(printer, hole->type->field, bytes));
    put_cell(printer, STYLE_PLAIN, remark, 0);
    put_char(printer->out, '\n');
}

static const char *before_text(const struct printer *printer, const struct hole *hole)
{
    const struct processor *processor = &printer->link->processor;
    const char *branch = branch_mnemonic(processor, hole->type, hole->before);
    const char *move = move_text(processor, hole->type, hole->before);
    int32_t addend = hole->result.terms.addend;
    if (hole->section->has_explicit_addends)
        return "a blank; the addend A stands in the relocation";
    if (branch && addend == (hole->type->field->unit == 2 ? -4 : -8))
        return JOINED(branch, " <itself>, for the compiler could not know where to");
    const char *content =
        addend ? "holds only the addend A" : "a blank, for the compiler could not know the value";
    return branch ? JOINED(branch, " <?>: ", content)
           : move ? JOINED(move, ": ", content)
                  : content;
}

/* Where the name of the target does not hold the addend already. */
static const char *offset_text(const struct hole *hole)
{
    const struct relocation_result *result = &hole->result;
    const char *name = file_symbol_name(hole->section->file, result->relocation.symbol);
    bool is_named = result->referent.type != STT_SECTION && !text_starts_with(name, ".L");
    return is_named && result->terms.addend ? text_format("%+d", result->terms.addend) : "";
}

static const char *after_text(const struct printer *printer, const struct hole *hole)
{
    const struct processor *processor = &printer->link->processor;
    const struct relocation_result *result = &hole->result;
    const char *target = result->veneer ? result->veneer->name : hole->target;
    const char *branch = branch_mnemonic(processor, hole->type, hole->after);
    const char *move = move_text(processor, hole->type, hole->after);
    if (result->patch.outcome == PATCH_SKIPS_CALL)
        return "does nothing: the name is weak, and nothing defines it";
    if (result->terms.is_undefined_weak)
        return "the name is weak and nothing defines it, so S is 0";
    if (branch)
        return JOINED(branch, " ", target,
                      result->patch.outcome == PATCH_SWITCHES_STATE
                          ? ": changed to suit the target's instruction set"
                          : "");
    if (move)
        return text_format("%s: half of the result, packed into the bits %08x", move,
                           hole->type->field->mask);
    if (hole->type->formula != FORMULA_ABSOLUTE || hole->type->field->mask != UINT32_MAX)
        return text_format("the result, packed into the bits %08x", hole->type->field->mask);
    bool has_thumb_bit = result->terms.thumb && processor->target->has_thumb_bit;
    return JOINED("the address of ", target, offset_text(hole),
                  has_thumb_bit ? ", plus 1 for Thumb code" : "");
}

static const char *fault_text(const struct hole *hole)
{
    const struct field *field = hole->type->field;
    switch (hole->result.fault) {
    case FAULT_UNSUPPORTED: return "this relocation is damaged, or of a type that is not supported";
    case FAULT_UNDEFINED: return text_format("%s is undefined, so there is no S", hole->target);
    case FAULT_REMOVED: return text_format("%s is in a section that is not linked", hole->target);
    default: break;
    }
    if (hole->result.patch.outcome == PATCH_OUT_OF_REACH)
        return text_format("that is out of reach: the field holds %lld to %lld",
                           (long long)field->lowest, (long long)field->highest);
    return hole->result.patch.outcome == PATCH_WRONG_STATE
               ? "this branch cannot change between ARM and Thumb code"
               : "the instruction has no form for that number";
}

static void put_term(struct printer *printer, const char *formula, const char *letter,
                     uint32_t value)
{
    if (!strstr(formula, letter))
        return;
    put_spaces(printer->out, 3);
    put_text(printer->out, letter + (*letter == ' '));
    put_text(printer->out, " = ");
    put_address(printer, value);
}

static void put_terms(struct printer *printer, const struct hole *hole)
{
    const struct relocation_terms *terms = &hole->result.terms;
    const char *formula = relocation_formula_text(hole->type);
    put_label(printer, "terms");
    put_text(printer->out, "S = ");
    put_address(printer, terms->symbol);
    put_text(printer->out, terms->addend < 0 ? "   A = -" : "   A = ");
    put_decimal(printer->out, llabs(terms->addend), 0);
    put_text(printer->out, "   P = ");
    put_address(printer, terms->place);
    if (hole->type->uses_thumb_bit)
        put_text(printer->out, terms->thumb ? "   T = 1" : "   T = 0");
    put_term(printer, formula, " B", terms->static_base);
    put_term(printer, formula, "GOT(S)", terms->got_slot);
    put_term(printer, formula, "GOT_ORG", terms->got_origin);
    put_term(printer, formula, "tp", terms->thread_pointer);
    put_term(printer, formula, "TLS", terms->tls_block);
    put_char(printer->out, '\n');
}

/* An address is shown in full, and a distance with its sign. */
static void put_sum(struct printer *printer, const struct hole *hole)
{
    int32_t value = hole->result.patch.value;
    put_label(printer, "sum");
    put_text(printer->out, relocation_formula_text(hole->type));
    put_text(printer->out, " = ");
    if (hole->type->formula == FORMULA_ABSOLUTE) {
        put_address(printer, (uint32_t)value);
    } else {
        put_text(printer->out, value < 0 ? "-0x" : "0x");
        put_hex(printer->out, llabs(value), 0);
    }
    put_char(printer->out, '\n');
}

static void put_title(struct printer *printer, const struct hole *hole, bool with_line)
{
    const struct section *section = hole->section;
    uint32_t offset = hole->result.relocation.offset;
    const struct definition *owner = definition_covering(printer->facts, section, offset);
    const char *line =
        with_line ? position_text(place_position(printer->facts, section, offset)) : NULL;
    put_char(printer->out, '\n');
    put_cell(printer, STYLE_STRONG,
             JOINED(file_text(printer, section->file), " ", section->name,
                    text_format("+0x%x", offset),
                    owner ? JOINED(", in ", name_text(printer, owner->name)) : "",
                    line ? JOINED(" (", line, ")") : "", ": ", hole->target),
             0);
    put_char(printer->out, '\n');
}

static const char *type_text(const struct hole *hole)
{
    const struct relocation_type *type = hole->type;
    const char *name =
        type->name ? type->name : text_format("number %u", hole->result.relocation.number);
    return type->purpose ? JOINED(name, ": ", type->purpose) : name;
}

static void tell_hole(struct printer *printer, const struct hole *hole, bool with_line)
{
    const struct relocation_result *result = &hole->result;
    put_title(printer, hole, with_line);
    put_plain_row(printer, "type", type_text(hole));
    if (result->fault != FAULT_UNSUPPORTED)
        put_bytes_row(printer, "before", hole, hole->before, before_text(printer, hole));
    if (result->veneer)
        put_row(printer, "veneer", "the branch cannot get to 0x%08x by itself, so S is %s",
                referent_address(result->referent, 0), veneer_text(printer, result->veneer));
    bool has_terms = !result->fault || result->fault == FAULT_PATCH;
    if (has_terms)
        put_terms(printer, hole);
    if (has_terms && result->patch.outcome != PATCH_SKIPS_CALL)
        put_sum(printer, hole);
    if (result->fault)
        put_row(printer, "fails", "%s", fault_text(hole));
    else
        put_bytes_row(printer, "after", hole, hole->after, after_text(printer, hole));
}

/* A vector table is a hundred words that are all patched alike. */
static void tell_briefly(struct printer *printer, const struct hole *hole, bool is_first)
{
    put_label(printer, is_first ? "likewise" : "");
    put_text(printer->out, "P = ");
    put_address(printer, hole->result.terms.place);
    put_spaces(printer->out, 3);
    put_bytes(printer, hole->type->field, hole->before);
    put_text(printer->out, " -> ");
    put_bytes(printer, hole->type->field, hole->after);
    put_spaces(printer->out, 3);
    put_cell(printer, STYLE_PLAIN, hole->target, 0);
    put_char(printer->out, '\n');
}

struct turn {
    uint32_t offset, index; /* of a relocation */
};

typedef VECTOR(struct turn) turn_vector;

static int compare_turns(const void *left, const void *right)
{
    const struct turn *a = left, *b = right;
    return a->offset != b->offset ? COMPARE(a->offset, b->offset) : COMPARE(a->index, b->index);
}

/* An assembler lists relocations as it settles them, but people read code from the top. */
static turn_vector in_reading_order(const struct link *link, const struct section *section)
{
    turn_vector turns = {0};
    for (uint32_t i = 0; i < section->relocation_count; i++)
        VECTOR_PUSH(&turns, (struct turn){section_relocation(link, section, i).offset, i});
    VECTOR_SORT(&turns, compare_turns);
    return turns;
}

static void tell_section(struct printer *printer, const struct section *section, bool with_lines)
{
    enum { MOST_IN_FULL = 2 };
    uint32_t words = 0; /* in a row */
    turn_vector turns = in_reading_order(printer->link, section);
    FOR_EACH (turn, turns) {
        uint32_t i = turn.index;
        const struct relocation_type *type = section_relocation(printer->link, section, i).type;
        if (type->formula == FORMULA_NONE)
            continue;
        struct replay replay = relocation_replay(printer->link, section, i);
        struct hole hole = {section,
                            replay.result,
                            type,
                            target_text(printer, section, i),
                            section->data + replay.result.relocation.offset,
                            replay.after};
        bool is_plain = type == printer->link->word_relocation && !hole.result.fault &&
                        !(section->flags & SHF_EXECINSTR);
        words = is_plain ? words + 1 : 0;
        if (words > MOST_IN_FULL)
            tell_briefly(printer, &hole, words == MOST_IN_FULL + 1);
        else
            tell_hole(printer, &hole, with_lines);
    }
}

static void tell_veneers(struct printer *printer)
{
    enum { NAME_WIDTH = 40 };
    if (!printer->link->veneers.count)
        return;
    put_heading(printer, "Veneers: code that the linker added for branches that fall short");
    FOR_EACH (veneer, printer->link->veneers) {
        uint32_t offset =
            section_relocation(printer->link, veneer->caller, veneer->relocation).offset;
        put_spaces(printer->out, 2);
        put_address(printer, veneer_address(veneer));
        put_spaces(printer->out, 2);
        put_cell(printer, STYLE_PLAIN, name_text(printer, veneer->name), NAME_WIDTH);
        put_text(printer->out, "  for a branch in ");
        put_cell(printer, STYLE_PLAIN, name_at(printer->facts, veneer->caller, offset), 0);
        put_char(printer->out, '\n');
    }
}

struct untold {
    uint64_t of_toolchain, of_libraries, of_tables, of_debugging;
};

static void put_untold(struct printer *printer, uint64_t count, const char *where)
{
    if (!count)
        return;
    put_number(printer, count, 9);
    fprintf(printer->out, "  %s\n", where);
}

static void tell_untold(struct printer *printer, struct untold untold)
{
    if (untold.of_toolchain + untold.of_libraries + untold.of_tables + untold.of_debugging)
        put_heading(printer, "Patched too, and not shown");
    put_untold(printer, untold.of_libraries,
               "more in your libraries (--explain-libraries shows them)");
    put_untold(printer, untold.of_toolchain,
               "in the toolchain's files (--explain-libraries shows them)");
    put_untold(printer, untold.of_tables, "in the tables that unwind the stack");
    put_untold(printer, untold.of_debugging,
               "in debug information, and all else that is not loaded");
}

static bool has_huge_libraries(const struct printer *printer)
{
    uint64_t count = 0;
    FOR_EACH (file, printer->link->files) {
        if (!file->library || file_is_folded(printer, file))
            continue;
        FOR_EACH (section, file->sections) {
            if (section_is_placed(section) && section_is_allocated(section))
                count += section->relocation_count;
        }
    }
    return count > MOST_TOLD_IN_FULL;
}

void explain_relocations(struct printer *printer)
{
    const struct link *link = printer->link;
    put_heading(printer, "Relocate: write the addresses that the compiler could not know");
    if (!require_stage(printer, STAGE_LAID_OUT))
        return;
    if (link->options.relocatable) {
        put_line(printer, "A partial link (-r) patches nothing: it hands its relocations on to a "
                          "later link.");
        return;
    }
    put_line(printer,
             "S is the symbol's address, A a number to add (the addend), and P the place "
             "that is patched.%s",
             link->processor.target && link->processor.target->has_thumb_bit
                 ? " T is 1 if the symbol is a Thumb function."
                 : "");
    printer->indent = 4;
    printer->label_width = 10;
    struct untold untold = {0};
    uint64_t told_of_libraries = 0;
    bool is_huge = has_huge_libraries(printer);
    FOR_EACH (file, link->files) {
        bool is_folded = file_is_folded(printer, file);
        bool is_cut = is_huge && file->library && told_of_libraries >= TOLD_OF_HUGE_LIBRARIES &&
                      !link->options.explain_libraries;
        FOR_EACH (section, file->sections) {
            uint32_t count = section->relocation_count;
            if (!count || section->fate != FATE_LIVE || !section_is_placed(section))
                continue;
            if (!output_has(section->output, TRAIT_ALLOCATED | TRAIT_CONTENTS))
                untold.of_debugging += count;
            else if (section_is_unwind_table(section))
                untold.of_tables += count;
            else if (is_folded || is_cut)
                *(is_folded ? &untold.of_toolchain : &untold.of_libraries) += count;
            else {
                tell_section(printer, section,
                             !file->library || (!is_huge && !file_is_toolchains(file)) ||
                                 shows_source_lines(printer, file));
                told_of_libraries += file->library ? count : 0;
            }
        }
    }
    tell_veneers(printer);
    tell_untold(printer, untold);
}
