/* A relocation is a row in a table.
 *
 * The compiler leaves a hole wherever it needed an address that it could not know. A relocation
 * says where the hole is and which symbol it is about. Its type says the rest, in two parts: a
 * formula gives a number, and a field says how that number is packed into the bytes. The linker,
 * its explanations and elfdump all read the same row.
 *
 * The letters are those of "ELF for the Arm Architecture", section 5.6.1.
 */
#ifndef TARGET_RELOCATION_H
#define TARGET_RELOCATION_H

#include <stdbool.h>

#include "support/bytes.h"

struct processor;

enum formula {
    FORMULA_UNSUPPORTED,      /* the row has only a name, by which the link is refused */
    FORMULA_NONE,             /* patches nothing, but keeps its symbol alive */
    FORMULA_ABSOLUTE,         /* S + A */
    FORMULA_PC_RELATIVE,      /* S + A - P */
    FORMULA_ALIGNED_PC,       /* S + A - (P & ~3) */
    FORMULA_STATIC_BASE,      /* S + A - B, where B is the start of the symbol's output section */
    FORMULA_FROM_GOT,         /* S + A - GOT_ORG */
    FORMULA_GOT_PC_RELATIVE,  /* GOT_ORG + A - P */
    FORMULA_SLOT,             /* GOT(S) + A */
    FORMULA_SLOT_FROM_GOT,    /* GOT(S) + A - GOT_ORG */
    FORMULA_SLOT_PC_RELATIVE, /* GOT(S) + A - P */
    FORMULA_FROM_THREAD,      /* S + A - tp */
    FORMULA_FROM_TLS_BLOCK,   /* S + A - TLS */
};

/* What GOT(S) holds, for the formulas that use it. */
enum got_slot {
    SLOT_NONE,
    SLOT_ADDRESS,       /* the symbol's address */
    SLOT_THREAD_OFFSET, /* its distance from the thread pointer (initial-exec) */
    SLOT_TLS_INDEX,     /* two words: the module, and the offset in its block (general-dynamic) */
    SLOT_TLS_MODULE,    /* the same with offset 0, shared by all symbols (local-dynamic) */
};

/* Where in the bytes a number goes. */
struct field {
    uint8_t size;  /* bytes at the place */
    uint8_t unit;  /* they are read as numbers of this size: 2 for any Thumb instruction */
    uint32_t mask; /* the bits that hold the number, with the first unit highest */
    int64_t lowest, highest; /* its reach; both 0 if the number is cut to fit */
    int32_t (*read)(const uint8_t *place, enum byte_order order); /* the addend of a REL entry */
    void (*write)(uint8_t *place, enum byte_order order, uint32_t value); /* its inverse */

    /* Some instructions take only a part of the formula's result, as MOVT takes the top half,
     * though their addend is a whole number. The result then goes through this and not through
     * `write`. It returns false if the part has no form in the instruction. */
    bool (*write_part)(uint8_t *place, enum byte_order order, uint32_t value, unsigned part);
    unsigned part; /* which one, counted as write_part counts */
    int32_t step;  /* if not 0, the number must be a multiple of this */
};

/* For a field's initializer. FIELD(..., movw) uses the functions movw_read and movw_write. */
#define FIELD(bytes, unit_bytes, bits, form)                                                       \
    .size = (bytes), .unit = (unit_bytes), .mask = (bits), .read = form##_read,                    \
    .write = form##_write
#define REACH(from, to) .lowest = (from), .highest = (to)
#define PART(function, number) .write_part = (function), .part = (number)

enum branch_kind { BRANCH_NONE, BRANCH_CALL, BRANCH_JUMP };

struct relocation_type {
    const char *name;
    const struct field *field;
    enum formula formula;
    enum got_slot slot;
    const char *purpose;     /* for a student: "a call from Thumb code" */
    bool uses_thumb_bit;     /* the formula starts with (S + A) | T */
    bool tolerates_far_weak; /* the distance to an undefined weak symbol is cut to fit */
    enum branch_kind branch;
};

/* All that a formula may ask about one relocation. */
struct relocation_terms {
    uint32_t symbol;        /* S, without the Thumb bit */
    int32_t addend;         /* A */
    uint32_t place;         /* P */
    bool thumb;             /* T: the symbol is a Thumb function */
    bool is_function;       /* only then is it known which state a branch must arrive in */
    bool is_undefined_weak; /* S is 0, and a call becomes a no-op */
    uint32_t static_base;   /* B */
    uint32_t got_origin, got_slot, thread_pointer, tls_block;
};

enum patch_outcome {
    PATCH_DONE,
    PATCH_SKIPS_CALL,     /* done: the call to an undefined weak symbol became a no-op */
    PATCH_SWITCHES_STATE, /* done: BL became BLX, or the reverse */
    /* From here on the link fails. */
    PATCH_OUT_OF_REACH,
    PATCH_NOT_ENCODABLE, /* in reach, but misaligned or without a form in this instruction */
    PATCH_WRONG_STATE,   /* the branch would have to change between ARM and Thumb, and cannot */
};

struct patch {
    enum patch_outcome outcome;
    int32_t value; /* what the formula gave */
};

/* Works out the formula and packs the result into the bytes at `place`. */
struct patch relocation_apply(const struct processor *processor, const struct relocation_type *type,
                              const struct relocation_terms *terms, uint8_t *place);

/* The two halves of relocation_apply, for a target's patch_branch. */
int32_t relocation_evaluate(const struct relocation_type *type,
                            const struct relocation_terms *terms);
enum patch_outcome field_pack(const struct field *field, uint8_t *place, enum byte_order order,
                              int32_t value);

/* For a partial link, which moves the addend of a REL entry. It is stored whole even in a MOVT:
 * the part is taken only from the final result. Returns false if the field cannot hold it. */
bool relocation_store_addend(const struct relocation_type *type, uint8_t *place,
                             enum byte_order order, int32_t addend);

/* "((S + A) | T) - P" */
const char *relocation_formula_text(const struct relocation_type *type);

#endif
