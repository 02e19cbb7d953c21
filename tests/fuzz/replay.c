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
    /* A harness whose every run is refused at the door would test nothing. */
    const char *harness = getenv("FUZZ_HARNESS");
    if (!harness)
        return 1;
    printf("%s: %d inputs, %u ran to the end\n", harness, count - 1, sandbox_successes());
    return !sandbox_successes() && !text_equal(harness, "options");
}
