/* Text that a person wrote, and places in it, so that a message can point at the line. */
#ifndef SUPPORT_SOURCE_H
#define SUPPORT_SOURCE_H

#include <stdint.h>

#include "support/bytes.h"

struct source {
    const char *path;
    const char *text; /* ends in a zero byte; without the byte-order mark, if there was one */
    uint32_t length;
};

struct span {
    const struct source *source; /* NULL: nowhere */
    uint32_t line;               /* from 1 */
    uint32_t offset, length;     /* in source->text; length 0 means the whole line */
};

/* Windows editors put a byte-order mark first, and PowerShell saves UTF-16. Both become plain
 * UTF-8 here, so no reader has to know. */
const struct source *source_from_bytes(const char *path, struct bytes contents);
const struct source *source_from_text(const char *path, const char *text);

/* NULL, with errno set, if the file cannot be read. */
const struct source *source_read(const char *path);

/* The whole of line `line`. Past the end of the text it is an empty line. */
struct span source_line(const struct source *source, uint32_t line);

/* The line on which the span starts, without its line ending. */
const char *span_line_text(struct span span);

/* How many bytes of that line stand before the span. */
uint32_t span_column(struct span span);

/* "board.ld:14" */
const char *span_place(struct span span);

#endif
