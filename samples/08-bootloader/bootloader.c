/* Does for the application what the core does at reset for the program at address 0. */
#include "semihost.h"

#define VECTOR_TABLE_OFFSET (*(volatile unsigned *)0xe000ed08)

extern const unsigned application_vectors[]; /* from bootloader.ld */

int main(void)
{
    unsigned stack = application_vectors[0], reset = application_vectors[1];
    print("bootloader: the application starts at ");
    print_hex(reset);
    print("\n");
    if (reset < (unsigned)application_vectors) {
        print("bootloader: that is not in its part of the flash\n");
        return 1;
    }
    VECTOR_TABLE_OFFSET = (unsigned)application_vectors; /* interrupts go to its handlers now */
    __asm__ volatile("msr msp, %0; bx %1" : : "r"(stack), "r"(reset));
    return 1;
}
