/* The harness for elfdump: each of its views, as text or as JSON. */
#include "fuzz.h"

#define main program_main
#include "elfdump/main.c" /* NOLINT(bugprone-suspicious-include) */

void harness_run(const char *harness, unsigned choices)
{
    static const char *const views[] = {
        "input",
        "-h -l -S -g -s -r -A -n input",
        "-d --source input",
        "-x 1 -x .data -p .comment -p 2 --disassemble=main input",
        "--nm --size --lists input",
        "--vectors --memory --at=10 --at=main --at=20000000 input",
        "--stack input",
        "--against arm.elf input",
        "--against input arm.o",
        "--diff arm.elf input",
    };
    (void)harness;
    sandbox_name_input("input");
    sandbox_run(text_format("elfdump %s %s", choices & 128 ? "--json" : "",
                            views[(choices & 127) % COUNT_OF(views)]));
}
