/* Boots a Cortex-M under QEMU, runs main, and talks through semihosting. Link with board.ld.
   Compile with -ffreestanding, so that the loops stay loops and no C library is needed. */
extern char __stack_top[], __data_start[], __data_end[], __data_load[], __bss_start[], __bss_end[];
extern void (*__init_array_start[])(void), (*__init_array_end[])(void);
int main(void);
void *__dso_handle;

enum { WRITE_CHAR = 3, WRITE_STRING = 4, EXIT = 0x18, EXIT_CLEANLY = 0x20026 };

static void semihost(int operation, const void *argument)
{
    register int r0 __asm__("r0") = operation;
    register const void *r1 __asm__("r1") = argument;
    __asm__ volatile("bkpt 0xab" : "+r"(r0) : "r"(r1) : "memory");
}

void print(const char *text)
{
    semihost(WRITE_STRING, text);
}

/* Lower-case hexadecimal without leading zeros, then one space. */
void print_hex(unsigned value)
{
    char text[10], *at = text + 8;
    text[8] = ' ';
    text[9] = 0;
    do
        *--at = "0123456789abcdef"[value & 15];
    while (value >>= 4);
    print(at);
}

/* What newlib needs for stdout and for leaving; nosys.specs gives the rest. */
int _write(int file, const char *bytes, int count)
{
    (void)file;
    for (int i = 0; i < count; i++)
        semihost(WRITE_CHAR, bytes + i);
    return count;
}

void _exit(int status)
{
    (void)status;
    for (;;)
        semihost(EXIT, (const void *)EXIT_CLEANLY);
}

void _fini(void)
{
}

static void fault(void)
{
    print("FAULT\n");
    _exit(1);
}

void reset(void)
{
#ifdef __ARM_FP
    *(volatile unsigned *)0xe000ed88 |= 0xf << 20; /* switch the FPU on */
    __asm__ volatile("dsb; isb");
#endif
    char *from = __data_load;
    for (char *to = __data_start; to != __data_end;)
        *to++ = *from++;
    for (char *to = __bss_start; to != __bss_end;)
        *to++ = 0;
    for (void (**hook)(void) = __init_array_start; hook != __init_array_end; hook++)
        (*hook)();
    _exit(main());
}

__attribute__((section(".vectors"), used)) static const void *const vectors[] = {__stack_top, reset,
                                                                                 fault, fault};
