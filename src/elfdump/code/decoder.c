#include "elfdump/code/decoder.h"

#include "elfdump/file/core.h"
#include "elfdump/file/describe.h"

struct decoder *decoder_open(const struct elf_file *file)
{
    struct core core = core_of(file);
    bool is_be8 = file->header.e_machine == EM_ARM && file->header.e_flags & EF_ARM_BE8;
    struct decoder *decoder = NEW(struct decoder);
    *decoder = (struct decoder){.order = is_be8 ? ORDER_LITTLE : file->order,
                                .is_microcontroller = core.is_microcontroller ||
                                                      (!core.is_known && file->header.e_entry & 1),
                                .has_mve = core.has_mve,
                                .is_coldfire = file_is_coldfire(file)};
    return decoder;
}

void decoder_close(struct decoder *decoder)
{
    for (size_t i = 0; i < COUNT_OF(decoder->engines); i++) {
        if (decoder->engines[i].result) {
            cs_free(decoder->engines[i].result, 1);
            cs_close(&decoder->engines[i].handle);
        }
    }
}

bool decoder_ask_capstone(struct engine *engine, cs_arch architecture, cs_mode mode,
                          struct instruction *instruction)
{
    if (!engine->result && cs_open(architecture, mode, &engine->handle) == CS_ERR_OK) {
        cs_option(engine->handle, CS_OPT_SYNTAX, CS_OPT_SYNTAX_NOREGNAME); /* r9, and not sb */
        engine->result = cs_malloc(engine->handle);
    }
    const uint8_t *bytes = instruction->bytes;
    size_t size = instruction->size;
    uint64_t address = instruction->address;
    cs_insn *result = engine->result;
    if (!result || !cs_disasm_iter(engine->handle, &bytes, &size, &address, result) ||
        result->size > instruction->size)
        return false;
    instruction->size = result->size;
    instruction->id = result->id;
    instruction->mnemonic = text_copy(result->mnemonic, strlen(result->mnemonic));
    instruction->operands = text_copy(result->op_str, strlen(result->op_str));
    return true;
}
