/* What the fuzzing harnesses share. docs/testing.md says how to run them. */
#ifndef FUZZ_H
#define FUZZ_H

#include "support/bytes.h"
#include "support/text.h"
#include "support/vector.h"

/* Either libFuzzer or replay.c calls this for each input. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* linker.c and elfdump.c: tries one input, whose files are in place. */
void harness_run(const char *harness, unsigned choices);

/* The program's own main(), under another name. */
int program_main(int count, char **words);

/* Makes the input's first file known by this name. */
void sandbox_name_input(const char *name);

/* Splits a command line at its spaces. The list ends with NULL, which is not counted. */
string_vector sandbox_words(const char *command);

void sandbox_run(const char *command);

/* How many of those runs have ended with status 0. */
unsigned sandbox_successes(void);

/* Ends the run as a finding. */
_Noreturn void sandbox_fail(const char *why, const char *text);

#endif
