#include "semihost.h"

int counter = 42;

__attribute__((section(".text.show"))) void show(int value)
{
    print_hex(value);
    print("\n");
}
