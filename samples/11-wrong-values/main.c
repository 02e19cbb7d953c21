#include "semihost.h"

unsigned answer = 42;
unsigned question = 6 * 9;

int main(void)
{
    print("answer = ");
    print_hex(answer);
    print("\n");
    return 0;
}
