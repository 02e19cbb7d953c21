#include "host.h"

char greeting[] = "Hello from a ColdFire\n";

int main(void)
{
    unsigned long request[] = {1, (unsigned long)greeting, sizeof greeting - 1};
    host_call(HOST_WRITE, (unsigned long)request);
    return 0;
}
