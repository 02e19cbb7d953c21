/* Stands in for libFuzzer: runs the harness once on each file that is named. */
#include "fuzz.h"

enum { LARGEST_INPUT = 1 << 20 };

int main(int count, char **paths)
{
    static uint8_t input[LARGEST_INPUT];
    for (int i = 1; i < count; i++) {
        FILE *file = fopen(paths[i], "rb");
        if (!file)
            sandbox_fail("cannot open", paths[i]);
        size_t size = fread(input, 1, sizeof input, file);
        fclose(file);
        LLVMFuzzerTestOneInput(input, size);
    }
    printf("%d inputs\n", count - 1);
    return count < 2;
}
