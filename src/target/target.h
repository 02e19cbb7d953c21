/* What differs between processors.
 *
 * A target is one constant record of tables and hooks. The hooks see bytes and numbers, never the
 * link, so they can be read and tested alone. A hook that a target has no use for is NULL.
 */
#ifndef TARGET_TARGET_H
#define TARGET_TARGET_H

#include "support/diagnostics.h"
#include "target/relocation.h"

/* Command-line options that change how code is patched. */
struct target_options {
    bool target1_is_relative;
    enum { TARGET2_RELATIVE, TARGET2_ABSOLUTE, TARGET2_GOT_RELATIVE } target2;
    enum { V4BX_KEEP, V4BX_TO_MOV, V4BX_INTERWORK } fix_v4bx;
    bool use_blx, no_fix_arm1176, pic_veneers, be8;
    bool is_partial_link; /* -r, whose header does not yet tell how floats are passed */
    bool no_mismatch_errors, no_enum_size_warning, no_wchar_size_warning;
};

/* The processor that the inputs were compiled for, gathered from all of them. */
struct processor {
    const struct target *target;
    enum byte_order order;
    struct target_options options;
    uint32_t elf_flags; /* e_flags of the output */

    /* ARM: from the merged build attributes. */
    bool is_microcontroller;   /* M profile: Thumb only, and it boots from a vector table */
    bool has_thumb2;           /* all of it, which v6-M and v8-M Baseline lack */
    bool has_blx;              /* and the options allow the linker to use it */
    bool has_long_bl;          /* Thumb BL reaches 16 MiB, and not 4 */
    bool has_movw;             /* Thumb MOVW and MOVT, which v8-M Baseline has too */
    bool has_arm_nop;          /* ARM state has a NOP that is not a MOV */
    bool has_unaligned_access; /* the core's, whatever the compiler was told */
    bool has_security_extension;
    bool may_be_cortex_a8;
    struct arm_attributes *attributes;

    const char *flags_origin; /* the input that last changed elf_flags */
};

/* What one input says about its processor. */
struct processor_input {
    const char *name;
    uint32_t elf_flags;
    struct bytes attributes; /* the contents of its attributes section; may be empty */
    bool has_code;
};

/* A few instructions that carry a branch further than it can reach, or into the other state. */
struct veneer_type {
    const char *purpose; /* for a student: "loads the address into the PC" */
    uint8_t size; /* if a multiple of 4, so must its address be: it holds a word or ARM code */
    bool starts_in_thumb;
    struct {
        uint8_t offset;
        char kind; /* the mapping symbol there: 'a', 't' or 'd'; 0 ends the list */
    } marks[4];
    const void *code; /* the target's own description, for write_veneer */
};

struct veneer_choice {
    const struct veneer_type *type; /* NULL: the branch needs none, or none can help it */
    const char *name_suffix;        /* __NAME_veneer, __NAME_from_thumb or __NAME_from_arm */
};

struct target {
    const char *name;          /* "ARM" */
    uint16_t machine;          /* e_machine */
    const char *architecture;  /* as OUTPUT_ARCH names it */
    const char *emulation;     /* as -m names it */
    const char *formats[2];    /* as OUTPUT_FORMAT names it, by byte order; NULL if there is none */
    bool has_explicit_addends; /* RELA, and not REL */
    bool has_thumb_bit;        /* bit 0 of a function's address tells its instruction set */
    bool has_mapping_symbols;  /* $a, $t and $d tell code from data */
    uint32_t page_size;
    uint32_t attributes_type;   /* the sh_type of build attributes, or 0 */
    uint32_t word_relocation;   /* the type that stores S + A in a word: nearly all there are */
    uint32_t thread_block_size; /* bytes between the thread pointer and the TLS block, unaligned */

    /* Indexed by type. A number that the ABI does not define has a row without a name. */
    const struct relocation_type *relocations;
    uint32_t relocation_count;

    /* Adds one input to the processor, and reports what cannot go together. */
    void (*merge_input)(struct processor *processor, const struct processor_input *input,
                        struct diagnostics *diagnostics);
    /* After the last input: settles elf_flags, and returns the output's attributes section. */
    struct bytes (*finish_merge)(struct processor *processor);

    /* The row in effect for a type whose meaning an option picks, like R_ARM_TARGET2. */
    const struct relocation_type *(*choose_relocation)(const struct processor *processor,
                                                       uint32_t type);

    /* Stands in for relocation_apply on branch rows, where the instruction itself may change. */
    struct patch (*patch_branch)(const struct processor *processor,
                                 const struct relocation_type *type,
                                 const struct relocation_terms *terms, uint8_t *place);

    /* `terms` describe the branch as it stands, at `place`, before it is patched. If there is a
     * veneer, patch the branch with S = the veneer, T = starts_in_thumb and the same addend.
     *
     * A branch to `f + 8` gets no veneer, and so is refused if it needs one. GNU ld aims it 8 bytes
     * into the veneer for `f`, where the program crashes.
     *
     * To GNU ld a symbol that a script or --defsym sets to a number is an ARM function: pass
     * is_function for it. An execute-only caller gets a veneer with a 'd' mark only if the core has
     * no MOVW, or the veneer must be position-independent; that deserves a warning. */
    struct veneer_choice (*choose_veneer)(const struct processor *processor,
                                          const struct relocation_type *type,
                                          const struct relocation_terms *terms, bool execute_only);
    /* `destination` has the Thumb bit if it is Thumb code. */
    void (*write_veneer)(const struct processor *processor, const struct veneer_type *type,
                         uint8_t *bytes, uint32_t address, uint32_t destination);

    /* The name of a slot in the vector table ("HardFault", "IRQ 3"), on the cores that have the
     * most of them; "reserved" if none has a use for it. Slot 0 is the stack pointer. */
    const char *(*vector_name)(uint32_t slot);
};

extern const struct target arm_target, m68k_target;

/* NULL for a processor that is not supported. */
const struct target *target_for_machine(uint16_t machine);

/* "x86-64", for a message about a foreign file. */
const char *target_machine_name(uint16_t machine);

/* The row that the link uses for `type`. Never NULL: an unknown type is FORMULA_UNSUPPORTED. */
const struct relocation_type *target_relocation(const struct processor *processor, uint32_t type);

#endif
