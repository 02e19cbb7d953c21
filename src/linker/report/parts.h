/* What the files of this folder call in each other. */
#ifndef LINKER_REPORT_PARTS_H
#define LINKER_REPORT_PARTS_H

#include "linker/model/link.h"

/* map.c */
void map_write(const struct link *link, FILE *out);

/* Prints a name from an input, with its control bytes escaped. Returns the width. */
int map_put_name(FILE *out, const char *name);

/* From `column` to the end of the size, or, without one, to where a symbol's name starts. */
void map_put_numbers(FILE *out, int column, const uint32_t *address, const uint32_t *size);

/* ".text           0x08000000       0x4e", and the same for an input, with its file. */
void map_put_row(FILE *out, int indent, const char *name, uint32_t address, uint32_t size);
void map_put_section(FILE *out, const struct section *section, uint32_t address);

/* map_layout.c: "Linker script and memory map". */
void map_write_layout(const struct link *link, FILE *out);

/* map_script.c: pieces of the script as a map spells them. */
void map_put_expression(const struct link *link, FILE *out, const struct expression *expression);
void map_put_rule(FILE *out, const struct input_rule *rule);
uint64_t map_evaluate(const struct link *link, const struct expression *expression, uint64_t dot);

/* cross_reference.c */
void cross_reference_write(const struct link *link, FILE *out);

/* record.c: --json, and the same with less detail and in fewer bytes, for the page. */
void record_write_json(const struct link *link, FILE *out);
void record_write_compact(const struct link *link, FILE *out);

/* page.c: --html */
void page_write(const struct link *link, FILE *out);

/* traces.c: GNU ld's short reports. */
void print_script_in_effect(const struct link *link, FILE *out);
void print_opened_files(const struct link *link, FILE *out);
void print_traced_symbols(const struct link *link, FILE *out);
void print_removed_sections(const struct link *link, FILE *out);
void print_memory_usage(const struct link *link, FILE *out);

#endif
