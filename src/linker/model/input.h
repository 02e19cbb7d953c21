/* What goes into a link: files, their sections, and the libraries that some of them came from. */
#ifndef LINKER_MODEL_INPUT_H
#define LINKER_MODEL_INPUT_H

#include "object/archive.h"
#include "object/elf_object.h"

#ifndef SHF_ARM_PURECODE
#define SHF_ARM_PURECODE 0x20000000U /* execute-only: the code may not be read as data */
#endif

/* What became of a section. Only a live one is in the output. */
enum fate {
    FATE_LIVE,
    FATE_DUPLICATE, /* an earlier file had the same COMDAT group */
    FATE_UNUSED,    /* --gc-sections found nothing that needs it */
    FATE_DISCARDED, /* the script sent it to /DISCARD/ */
    FATE_STRIPPED,  /* debug information under -S, or a note meant for the linker alone */
    FATE_EMPTIED,   /* all that it held is in another section; it has an output but takes no room */
};

/* Why the garbage collector started from a section. */
enum root {
    ROOT_NONE,
    ROOT_ENTRY,
    ROOT_SYMBOL, /* -u, EXTERN, --require-defined or --gc-keep-exported */
    ROOT_INIT,   /* _init or _fini */
    ROOT_KEEP,
    ROOT_RETAIN, /* __attribute__((retain)) */
    ROOT_NOTE,
    ROOT_LINKER, /* the linker made it */
};

/* Sections that live or die together, like an inline function and its static variables. */
struct group {
    const char *signature;
    bool is_comdat; /* of all groups with this signature, only the first is linked */
    struct input_file *file;
    uint32_t symbol; /* the one in that file whose name is the signature */
    VECTOR(struct section *) members;
    const struct group *winner; /* if this one is a duplicate */
};

/* Ties to other sections. Few sections have any, so they are kept out of struct section. */
struct ties {
    struct group *group;
    uint32_t place_in_group;
    struct section *next_in_group; /* in a ring */
    struct section *described;     /* SHF_LINK_ORDER: the code that this unwind table is about */
    VECTOR(struct section *) descriptions; /* the reverse */
    VECTOR(struct frame_record *) frames;  /* of code: its FDEs; of .eh_frame: all its records */
};

/* A section is the unit of linking: it is kept or removed whole, and moves as one piece. */
struct section {
    /* Where it went. Every relocation that leads here reads these, so they stand together. */
    struct output_section *output;
    struct merged_section *merged; /* if its strings or constants went into a pool */
    uint32_t address;
    uint8_t fate;       /* enum fate */
    uint8_t root;       /* enum root */
    bool is_marked : 1; /* the garbage collector reached it */
    bool has_explicit_addends : 1;
    bool is_debug : 1;
    bool is_common : 1;
    bool has_frames : 1;           /* it is an .eh_frame that could be read */
    bool ends_with_cantunwind : 1; /* an unwind table that was given one more entry */

    /* What it is. */
    uint32_t size;          /* in the output */
    uint32_t original_size; /* of `data`: merging makes a section smaller */
    uint32_t type, flags, alignment, entry_size;
    uint32_t id; /* from 0 up over the whole link, to index a table by section */
    uint32_t relocation_count;
    const void *relocations; /* read them with section_relocation */
    struct input_file *file;
    struct ties *ties;
    const uint8_t *data; /* NULL if it is all zeros */
    const char *name;
    uint32_t index; /* in its file's section table; 0 if the linker made it */

    /* Why it went there. */
    uint32_t kept_by_relocation; /* of `kept_by`; NO_RELOCATION if a tie keeps this one */
    struct section *kept_by; /* the last link in a shortest chain from a root; NULL for a root */
    struct step *rule;       /* the line of the script that placed it */
};

#define NO_RELOCATION UINT32_MAX

enum file_kind {
    FILE_OBJECT,
    FILE_BINARY,       /* -b binary */
    FILE_JUST_SYMBOLS, /* -R: lends its addresses and none of its bytes */
    FILE_LINKER,       /* holds the sections that the linker makes */
    FILE_LTO_INPUT,  /* holds the compiler's own code, which its plugin compiles during the link */
    FILE_LTO_OUTPUT, /* what the plugin made of those */
};

struct input_file {
    enum file_kind kind;
    uint32_t id;             /* from 0 up, in the order of loading */
    const char *name;        /* as GNU ld prints it: "/lib/libc.a(puts.o)" */
    const char *path;        /* of a member: its name in the archive */
    const char *typed_name;  /* how it, or its archive, was named on the command line or in INPUT */
    struct library *library; /* NULL unless it is a member */
    struct elf_object elf;

    VECTOR(struct section *) sections; /* those with bytes or room for the output, in file order */
    struct section **section_by_index; /* NULL for a table that only the linker reads */
    struct symbol **globals;           /* for each symbol from elf.first_global on */
    const struct section *stack_note;  /* its .note.GNU-stack */
    const struct section *attributes;  /* what it says of the processor that it needs */
    struct section *common;            /* holds its COMMON symbols, if it has any */

    /* Why a member joined the link. `taken_for` is NULL under --whole-archive, and `taken_by` is
     * NULL if the command line or the script wanted the name. */
    struct symbol *taken_for;
    struct input_file *taken_by;
};

/* One line of a library's index: the member that defines a name. */
struct offer {
    struct library *library;
    struct symbol *symbol;
    uint64_t member_offset;
    bool is_taken;             /* that member is in the link, for this name or another */
    bool is_examined, is_data; /* see examine_member */
    struct offer *next;        /* an earlier offer of the same name */
};

struct library {
    struct archive archive;
    const char *typed_name;      /* "-lc" or "lib/libhal.a" */
    VECTOR(struct offer) offers; /* in the index's order; empty if it was only linked whole */
    bool is_indexed;
    uint64_t *wanted;                    /* a bit for each offer whose name has become undefined */
    VECTOR(struct input_file *) members; /* those taken, in that order */
    uint32_t files_at_last_search;       /* files with this id or higher came too late to use it */
};

static inline bool section_is_allocated(const struct section *section)
{
    return section->flags & SHF_ALLOC;
}

static inline bool section_is_unwind_table(const struct section *section)
{
    return section->type == SHT_ARM_EXIDX;
}

/* Symbols in it have an address. */
static inline bool section_is_placed(const struct section *section)
{
    return section->output != NULL;
}

static inline struct section *section_described(const struct section *section)
{
    return section->ties ? section->ties->described : NULL;
}

static inline struct group *section_group(const struct section *section)
{
    return section->ties ? section->ties->group : NULL;
}

static inline struct ties *section_ties(struct section *section)
{
    return section->ties ? section->ties : (section->ties = NEW(struct ties));
}

#endif
