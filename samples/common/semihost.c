#include "semihost.h"

#include <stdint.h>

/* From Arm's "Semihosting for AArch32 and AArch64". */
enum { SYS_WRITEC = 0x03, SYS_WRITE0 = 0x04, SYS_EXIT = 0x18 };
enum { STOPPED_BY_ERROR = 0x20023, STOPPED_BY_EXIT = 0x20026 };

/* The debugger catches this one breakpoint number, does what r0 asks, and lets the program go on.
 */
static void request(uint32_t operation, uintptr_t argument)
{
    register uint32_t r0 __asm__("r0") = operation;
    register uintptr_t r1 __asm__("r1") = argument;
    __asm__ volatile("bkpt 0xab" : "+r"(r0) : "r"(r1) : "memory");
}

void print(const char *text)
{
    request(SYS_WRITE0, (uintptr_t)text);
}

void print_char(char c)
{
    request(SYS_WRITEC, (uintptr_t)&c);
}

void print_hex(unsigned value)
{
    print("0x");
    for (int shift = 28; shift >= 0; shift -= 4)
        print_char("0123456789abcdef"[value >> shift & 15]);
}

_Noreturn void stop(int status)
{
    for (;;)
        request(SYS_EXIT, status == 0 ? STOPPED_BY_EXIT : STOPPED_BY_ERROR);
}
