/* A relocation's type already tells the family of the instruction, so a few bits tell the rest.
 * The encodings are those of the Arm Architecture Reference Manual. */
#include "linker/explain/instruction.h"

#include <elf.h>
#include <string.h>

#include "linker/explain/wording.h"

/* With the first halfword of a long Thumb instruction highest. */
static uint32_t encoding_at(const struct processor *processor, const struct field *field,
                            const uint8_t *place)
{
    if (field->unit == 4)
        return load32(place, processor->order);
    uint32_t first = load16(place, processor->order);
    return field->size == 2 ? first : first << 16 | load16(place + 2, processor->order);
}

static const char *conditional(const char *mnemonic, uint32_t condition, const char *width)
{
    static const char *const names[16] = {"eq", "ne", "cs", "cc", "mi", "pl", "vs", "vc",
                                          "hi", "ls", "ge", "lt", "gt", "le", "",   ""};
    return JOINED(mnemonic, names[condition & 15], width);
}

const char *branch_mnemonic(const struct processor *processor, const struct relocation_type *type,
                            const uint8_t *place)
{
    if (processor->target->machine != EM_ARM || (!type->branch && !strstr(type->name, "_JUMP")))
        return NULL;
    uint32_t code = encoding_at(processor, type->field, place);
    if (type->field->unit == 4)
        return code >> 28 == 15 ? "blx" : conditional(code >> 24 & 1 ? "bl" : "b", code >> 28, "");
    if (type->field->size == 2 && code >> 12 == 0xb)
        return text_format("%s r%u,", code >> 11 & 1 ? "cbnz" : "cbz", code & 7);
    if (type->field->size == 2)
        return code >> 12 == 0xd ? conditional("b", code >> 8, ".n") : "b.n";
    if (code >> 14 & 1)
        return code >> 12 & 1 ? "bl" : "blx";
    return code >> 12 & 1 ? "b.w" : conditional("b", code >> 22, ".w");
}

const char *move_text(const struct processor *processor, const struct relocation_type *type,
                      const uint8_t *place)
{
    bool is_top = strstr(type->name, "_MOVT_");
    if (!is_top && !strstr(type->name, "_MOVW_"))
        return NULL;
    uint32_t code = encoding_at(processor, type->field, place);
    return text_format("%s r%u, #0x%x", is_top ? "movt" : "movw",
                       code >> (type->field->unit == 4 ? 12 : 8) & 15,
                       (uint16_t)type->field->read(place, processor->order));
}
