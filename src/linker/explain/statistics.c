/* --stats: how long each pass took, and how much there was to do. */
#include <sys/resource.h>

#include "linker/explain/explain.h"

void print_statistics(const struct link *link, FILE *out)
{
    uint64_t total = 0, live = 0, relocations = 0;
    FOR_EACH (pass, link->pass_times) {
        fprintf(out, "%-10s %9.3f ms\n", pass.name, (double)pass.nanoseconds / 1e6);
        total += pass.nanoseconds;
    }
    FOR_EACH (file, link->files) {
        FOR_EACH (section, file->sections) {
            live += section->fate == FATE_LIVE;
            relocations += section->fate == FATE_LIVE ? section->relocation_count : 0;
        }
    }
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    fprintf(out, "%-10s %9.3f ms, %s KiB of memory at most\n", "total", (double)total / 1e6,
            text_grouped(usage.ru_maxrss));
    fprintf(out,
            "%s files, %s names, %s sections of which %s are linked, %s relocations, %s veneers\n",
            text_grouped(link->files.count - 1), text_grouped(link->symbols.count),
            text_grouped(link->section_count), text_grouped(live), text_grouped(relocations),
            text_grouped(link->veneers.count));
}
