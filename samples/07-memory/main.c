#include <stdlib.h>

#include "semihost.h"

#ifndef SAMPLE_COUNT
#define SAMPLE_COUNT 1000
#endif

const int limits[2] = {10, 20};
int speed = 9600;
int samples[SAMPLE_COUNT];

static void show(const char *what, const void *address)
{
    print_hex((unsigned)address);
    print(what);
}

int main(void)
{
    static int calls;
    int local = 0;
    void *block = malloc(100);
    show("  a constant\n", limits);
    show("  a global with a first value\n", &speed);
    show("  a global without one\n", samples);
    show("  a static local\n", &calls);
    show("  a block from malloc\n", block);
    show("  a local\n", &local);
    free(block);
    return 0;
}
