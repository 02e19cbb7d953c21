/* From reset to main. The linker makes the two tables from the .icf file's `initialize` lines. */
#include <stdint.h>

#include "runtime.h"

/* `volatile` keeps the compiler from turning the loops into calls to the C library. */
struct copy_row {
    const uint32_t *source;
    volatile uint32_t *destination;
    uint32_t word_count;
};

struct zero_row {
    volatile uint32_t *destination;
    uint32_t word_count;
};

typedef void (*constructor)(void);

extern const struct copy_row __copy_table_start__[], __copy_table_end__[];
extern const struct zero_row __zero_table_start__[], __zero_table_end__[];
extern const constructor __preinit_array_start[], __preinit_array_end[];
extern const constructor __init_array_start[], __init_array_end[];

int main(void);

__attribute__((weak)) int __low_level_init(void)
{
    return 1;
}

/* After a reset, the first floating-point instruction would fault. */
static void switch_on_floating_point(void)
{
#ifdef __ARM_FP
    *(volatile uint32_t *)0xe000ed88 |= 0xf << 20; /* CPACR: full access to CP10 and CP11 */
    __asm__ volatile("dsb\n\tisb" ::: "memory");
#endif
}

static void initialize_variables(void)
{
    for (const struct copy_row *row = __copy_table_start__; row < __copy_table_end__; row++) {
        for (uint32_t i = 0; i < row->word_count; i++)
            row->destination[i] = row->source[i];
    }
    for (const struct zero_row *row = __zero_table_start__; row < __zero_table_end__; row++) {
        for (uint32_t i = 0; i < row->word_count; i++)
            row->destination[i] = 0;
    }
}

static void call_each(const constructor *first, const constructor *end)
{
    for (; first < end; first++)
        (*first)();
}

_Noreturn void __cmain(void)
{
    switch_on_floating_point();
    if (__low_level_init())
        initialize_variables();
    call_each(__preinit_array_start, __preinit_array_end);
    call_each(__init_array_start, __init_array_end);
    main();
    for (;;) /* there is nothing to return to */
        continue;
}
