/* Global symbols: the names that files share.
 *
 * Each name has one struct symbol, whichever files mention it. The textbook's two lists are two
 * ranges of its state: a symbol is on the undefined list until a definition moves it to the
 * exported list. Local symbols never meet those of another file, and stay in their ELF tables.
 */
#ifndef LINKER_MODEL_SYMBOL_H
#define LINKER_MODEL_SYMBOL_H

#include "linker/model/input.h"

/* In rising strength: a later state replaces an earlier one. */
enum symbol_state {
    SYMBOL_UNSEEN,         /* only a library's index, or an option, has named it */
    SYMBOL_UNDEFINED_WEAK, /* wanted, but may stay 0; takes nothing from a library */
    SYMBOL_UNDEFINED,
    SYMBOL_WEAK,   /* a default, like an interrupt handler's */
    SYMBOL_COMMON, /* `int x;` under -fcommon: room that the linker finds */
    SYMBOL_STRONG,
    SYMBOL_SCRIPTED, /* an assignment gives its value, whatever the objects say */
};

/* What an assignment, or the linker itself, has made of a symbol. */
struct scripted {
    struct step *step;             /* the last assignment; NULL for __start_ and __stop_ symbols */
    uint64_t value;                /* an address, or an offset in `output` */
    struct output_section *output; /* NULL: absolute */
    const struct output_section *beside; /* an absolute value that came from dot is listed there */
    struct symbol *alias_of;             /* if the assignment is just another name */
    struct symbol *overridden;           /* what the objects alone would have made of the name */
    uint32_t walk;                       /* when it was last assigned, for DEFINED */
    bool is_from_dot;     /* an absolute address that was taken from dot or from a region */
    bool is_common_since; /* an object after the assignment has it as COMMON */
    bool is_typed;        /* it has the type of the one symbol that it is made from */
};

struct symbol {
    const char *name;
    struct input_file *file; /* whose definition won; NULL if a script's did */
    struct section *section; /* NULL if it is absolute */
    uint32_t value;          /* in the section, without the Thumb bit; of a COMMON, its alignment
                                until it has a section */
    uint32_t size;
    uint32_t id;   /* its place in link->symbols */
    uint8_t state; /* enum symbol_state */
    uint8_t type, visibility;
    bool is_thumb : 1;
    bool is_hidden : 1;           /* by a script, which makes it local in the output */
    bool is_wrapped : 1;          /* --wrap: undefined references to it go elsewhere */
    bool is_referenced : 1;       /* by an object, a script or an option */
    bool is_compiled_away : 1;    /* an LTO input defined it, and the compiler's output does not */
    bool is_root : 1;             /* the entry, or named by -u, EXTERN or --require-defined */
    bool is_seen_by_object : 1;   /* something other than an LTO input uses it */
    struct input_file *wanted_by; /* the first file to need it; NULL if a script or option was */
    struct offer *offers;         /* the libraries that could define it, the latest first */
    struct scripted *scripted;
};

static inline bool symbol_is_defined(const struct symbol *symbol)
{
    return symbol->state >= SYMBOL_WEAK;
}

/* It is on the undefined list. */
static inline bool symbol_is_wanted(const struct symbol *symbol)
{
    return symbol->state == SYMBOL_UNDEFINED || symbol->state == SYMBOL_UNDEFINED_WEAK;
}

/* Defined, and not in a section that was removed. */
static inline bool symbol_is_in_program(const struct symbol *symbol)
{
    return symbol_is_defined(symbol) && (!symbol->section || section_is_placed(symbol->section));
}

struct link;

/* NULL if nothing has named it. */
struct symbol *symbol_find(const struct link *link, const char *name);
__attribute__((returns_nonnull)) struct symbol *symbol_intern(struct link *link, const char *name);

/* The same for each name of a list, and quicker than one by one. */
struct symbol **symbols_intern(struct link *link, uint32_t count,
                               const char *(*name_of)(const void *list, uint32_t index),
                               const void *list);

struct symbol *symbol_unwrap(struct link *link, const struct symbol *symbol);

/* Under --wrap=f, a use of f goes to __wrap_f, and a use of __real_f goes to f. */
static inline struct symbol *symbol_for_use(struct link *link, struct symbol *symbol)
{
    return symbol->is_wrapped ? symbol_unwrap(link, symbol) : symbol;
}

/* Puts it on the undefined list, unless it is defined. `file` is NULL for a script or an option. */
void symbol_want(struct symbol *symbol, struct input_file *file);

/* Tells the libraries that offer the name to look at it in their next search. */
void symbol_alert_libraries(const struct symbol *symbol);

/* Looks into the member without taking it. NULL if its symbol table lacks the name; `elf` has no
 * sections if it cannot be read. */
const elf_symbol *offer_read_symbol(const struct offer *offer, struct elf_object *elf);

/* Makes it the script's, with the value 0 so far. */
struct scripted *symbol_take_over(struct symbol *symbol);

/* After layout, without the Thumb bit. 0 if it is not in the program. */
uint32_t symbol_address(const struct symbol *symbol);

/* The output section that it is listed under; NULL if it is absolute or not in the program. */
const struct output_section *symbol_output(const struct symbol *symbol);

/* Its name for a message: demangled, unless --no-demangle. */
const char *symbol_display_name(const struct link *link, const char *name);

#endif
