/* .eh_frame: how to unwind each function, in DWARF's form. ARM compilers use .ARM.exidx instead,
 * so this comes from hand-written .cfi directives, and from ColdFire code.
 *
 * The section is a list of records. A CIE holds what many functions have in common. An FDE is about
 * one function, and points back at its CIE. The linker drops the FDEs of removed code, and keeps
 * one copy of each CIE. ("Linux Standard Base Core Specification", section 10.6.)
 */
#ifndef LINKER_MODEL_FRAMES_H
#define LINKER_MODEL_FRAMES_H

#include "linker/model/input.h"

struct frame_record {
    struct section *table;
    uint32_t offset, size;
    uint32_t first_relocation, end_relocation;
    struct frame_record *cie;       /* NULL if this is one, or is the zero word that ends a list */
    struct frame_record *kept_copy; /* of a CIE in use: itself, or an equal one further up */
    struct section *code;           /* that an FDE is about, if that is still this file's own */
    uint32_t code_offset;
    VECTOR(struct section *) needs; /* what its relocations refer to */
    bool is_kept;
    uint32_t new_offset;
};

enum { FRAME_INDEX_START = 12, FRAME_INDEX_ROW = 8 }; /* sizes in .eh_frame_hdr */

#endif
