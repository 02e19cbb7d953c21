/* What runs before main. board.lcf defines the table and the two bounds. */
#include "host.h"

/* `volatile` keeps the compiler from turning the loops into calls to the C library. */
struct copy_row {
    const char *source;
    volatile char *destination;
    unsigned long byte_count;
};

extern const struct copy_row __S_romp[];
extern char zero_start[], zero_end[];

int main(void);

void start(void)
{
    for (const struct copy_row *row = __S_romp; row->destination; row++) {
        for (unsigned long i = 0; i < row->byte_count; i++)
            row->destination[i] = row->source[i];
    }
    for (volatile char *byte = zero_start; byte != zero_end; byte++)
        *byte = 0;
    host_call(HOST_EXIT, main());
}
