/* Undefined names that the user never wrote: those that the compiler, the C library and the usual
 * start-up files take for granted. The libraries may not be on the search path, so this is a table.
 */
#include <fnmatch.h>

#include "linker/check/failures.h"

struct known_names {
    const char *patterns; /* wildcards, with spaces between */
    const char *mistake, *cause, *fix;
};

#define HELPER(patterns, job)                                                                      \
    {                                                                                              \
        patterns, "nostdlib-division",                                                             \
            "the compiler calls this helper in libgcc.a for " job                                  \
            ", which the core has no instruction for",                                             \
            "add -lgcc after the objects and libraries; -nostdlib leaves it out"                   \
    }

static const struct known_names known_names[] = {
    {"main", "missing-main", "the start-up code calls main, and no file in this link defines it",
     "add the object that has main to the command line"},

    HELPER("__aeabi_ldivmod __aeabi_uldivmod __divdi3 __udivdi3 __moddi3 __umoddi3",
           "64-bit division"),
    HELPER("__aeabi_idiv* __aeabi_uidiv* __divsi3 __udivsi3 __modsi3 __umodsi3", "division"),
    HELPER("__aeabi_l[mlac]* __aeabi_ulcmp __muldi3 __mulsi3 __ash[lr]di3 __lshrdi3",
           "wide arithmetic"),
    HELPER("__aeabi_[df][2acdmnrs]* __aeabi_c[df]* __aeabi_*2[df] __*[sd]f[23] __float*[sd]f "
           "__fix*[sd]f[sd]i",
           "floating-point arithmetic"),
    HELPER("__c[lt]z[sd]i2 __popcount[sd]i2 __parity[sd]i2 __ffs[sd]i2 __bswap[sd]i2",
           "counting or swapping bits"),
    HELPER("__gnu_thumb1_case_*", "the jump of a switch statement"),
    {"__aeabi_unwind_cpp_pr? _Unwind_*", "missing-library",
     "code that is compiled for exceptions names this part of the unwinder in libgcc.a",
     "add -lgcc after the objects, or compile with -fno-exceptions -fno-unwind-tables"},
    {"memcpy memset memmove memcmp __aeabi_mem*", "missing-library",
     "it is in the C library; the compiler also calls it unasked, to copy or clear a struct or an "
     "array, or in place of a loop",
     "add -lc after the objects, since -nostdlib leaves it out, or write the function"},
    {"__atomic_*_[1248] __sync_*", "missing-helper",
     "this core cannot do that atomic operation by itself, and no bare-metal library stands in",
     "switch interrupts off around a plain access, or write this function that way"},
    {"__aeabi_read_tp", "missing-helper",
     "a thread-local variable is found through this function, which an operating system supplies",
     "drop _Thread_local, or write the function"},

    {"_init _fini __dso_handle", "start-files",
     "the compiler's start files define it, and -nostartfiles or -nostdlib leaves them out",
     "define it yourself: `void _init(void) {}', `void _fini(void) {}' or `void *__dso_handle;'"},
    {"__cxa_* __gxx_personality_* _Zn[wa]* _Zd[la]Pv* _ZTVN10__cxxabiv1* _ZSt[0-9]*__throw_*",
     "missing-library", "it is a part of C++ itself, and lives in libstdc++.a",
     "link with g++ in place of gcc, or add -lstdc++ after the objects"},
};

/* Each also has a form for float and one for long double, as in sinf and sinl. */
static const char maths_names[] =
    "sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh exp exp2 expm1 log log2 "
    "log10 log1p pow sqrt cbrt hypot ceil floor round lround llround trunc rint lrint nearbyint "
    "fmod remainder fabs fmin fmax fma erf tgamma lgamma";

static bool matches_one_of(const char *patterns, const char *name)
{
    for (const char *at = patterns; *at; at += strspn(at, " ")) {
        size_t length = strcspn(at, " ");
        if (fnmatch(text_copy(at, length), name, 0) == 0)
            return true;
        at += length;
    }
    return false;
}

static bool is_maths_name(const char *name)
{
    bool has_suffix = text_ends_with(name, "f") || text_ends_with(name, "l");
    return matches_one_of(maths_names, name) ||
           (has_suffix && matches_one_of(maths_names, text_copy(name, strlen(name) - 1)));
}

bool explain_known_name(struct facts *facts, struct diagnostic *message, const char *name)
{
    if (matches_one_of("end _end __end__", name)) {
        message->name = "heap-start";
        diagnostic_cause(message,
                         "`%s' marks the end of the variables, where _sbrk starts the heap, and "
                         "only the linker script knows where that is",
                         name);
        diagnostic_fix(message, "in %s, add `PROVIDE(%s = .);' after the .bss section",
                       script_text(facts->link), name);
        return true;
    }
    if (is_maths_name(name)) {
        message->name = "missing-lm";
        diagnostic_cause(message, "it is in the maths library, libm.a, which gcc does not add");
        diagnostic_fix(message, "add -lm after the objects");
        return true;
    }
    for (const struct known_names *row = known_names; row < known_names + COUNT_OF(known_names);
         row++) {
        if (matches_one_of(row->patterns, name)) {
            message->name = row->mistake;
            diagnostic_cause(message, "%s", row->cause);
            diagnostic_fix(message, "%s", row->fix);
            return true;
        }
    }
    return false;
}

/* What the start-up files of ST, CMSIS, libopencm3 and newlib expect of a script. */
static const struct script_name {
    const char *patterns, *meaning, *value, *where;
} script_names[] = {
    {"_sidata __etext _data_loadaddr", "where the first values of the variables lie in flash",
     "LOADADDR(.data)", "after the .data section"},
    {"_sdata _data __data_start*", "the start of .data", ".", "at the start of that section"},
    {"_edata __data_end*", "the end of .data", ".", "at the end of that section"},
    {"_sbss _bss __bss_start*", "the start of .bss", ".", "at the start of that section"},
    {"_ebss __bss_end*", "the end of .bss", ".", "at the end of that section"},
    {"_estack _stack __stack __StackTop", "the top of the stack", "ORIGIN(RAM) + LENGTH(RAM)",
     "after MEMORY"},
    {"__exidx_start", "the start of the unwind tables", ".", "before *(.ARM.exidx*)"},
    {"__exidx_end", "the end of the unwind tables", ".", "after *(.ARM.exidx*)"},
    {"__*_array_start", "the start of a table of constructors or destructors", ".",
     "before the KEEP that gathers it"},
    {"__*_array_end", "the end of a table of constructors or destructors", ".",
     "after the KEEP that gathers it"},
};

static const struct script_name *find_script_name(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(script_names); i++) {
        if (matches_one_of(script_names[i].patterns, name))
            return &script_names[i];
    }
    return NULL;
}

bool is_other_script_name(const struct link *link, const char *wanted, const char *near)
{
    const struct script_name *a = find_script_name(wanted), *b = find_script_name(near);
    const struct symbol *symbol = symbol_find(link, near);
    return a && (b ? a != b : symbol && symbol->is_referenced);
}

bool explain_script_name(struct facts *facts, struct diagnostic *message, const char *name)
{
    const struct script_name *known = find_script_name(name);
    if (!known)
        return false;
    message->name = "script-symbol";
    diagnostic_cause(message, "by custom the linker script defines this name, as %s",
                     known->meaning);
    if (facts->link->uses_default_script)
        diagnostic_fix(message, "give the board's script with -T; this link has none");
    else
        diagnostic_fix(message, "in %s, add `%s = %s;' %s", script_text(facts->link), name,
                       known->value, known->where);
    return true;
}
