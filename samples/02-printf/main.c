#include <stdio.h>

int main(void)
{
    printf("Hello from a Cortex-M%d\n", 3);
    printf("One third is %.3f\n", 1.0 / 3);
    return 0;
}
