#include "linker/explain/explain.h"

void print_explanations(const struct link *link, FILE *out)
{
    (void)link, (void)out;
}
