#include "support/source.h"

#include <iconv.h>

#include "support/arena.h"
#include "support/file.h"
#include "support/text.h"

static bool has_prefix(struct bytes contents, const char *prefix)
{
    return contents.size >= strlen(prefix) && memcmp(contents.data, prefix, strlen(prefix)) == 0;
}

/* Text that is not UTF-16 after all is returned as it is, for its reader to refuse. */
static struct bytes from_utf16(struct bytes contents)
{
    size_t capacity = contents.size * 2, unread = contents.size, room = capacity;
    char *text = arena_allocate(capacity), *from = (char *)contents.data, *to = text;
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    if ((intptr_t)converter == -1)
        return contents;
    iconv(converter, &from, &unread, &to, &room);
    iconv_close(converter);
    return unread ? contents : (struct bytes){(uint8_t *)text, capacity - room};
}

const struct source *source_from_bytes(const char *path, struct bytes contents)
{
    if (has_prefix(contents, "\xff\xfe") || has_prefix(contents, "\xfe\xff"))
        contents = from_utf16(contents);
    if (has_prefix(contents, "\xef\xbb\xbf"))
        contents = (struct bytes){contents.data + 3, contents.size - 3};
    struct source *source = NEW(struct source);
    *source =
        (struct source){path, text_copy((const char *)contents.data, contents.size), contents.size};
    return source;
}

const struct source *source_from_text(const char *path, const char *text)
{
    return source_from_bytes(path, (struct bytes){(const uint8_t *)text, strlen(text)});
}

const struct source *source_read(const char *path)
{
    struct bytes contents;
    return file_read(path, &contents) ? source_from_bytes(path, contents) : NULL;
}

struct span source_line(const struct source *source, uint32_t line)
{
    const char *at = source->text;
    for (uint32_t passed = 1; passed < line; passed++) {
        at = strchr(at, '\n');
        if (!at++)
            return (struct span){source_from_text(source->path, ""), line, 0, 0};
    }
    return (struct span){source, line, at - source->text, 0};
}

uint32_t span_column(struct span span)
{
    const char *text = span.source->text, *newline = memrchr(text, '\n', span.offset);
    return newline ? text + span.offset - newline - 1 : span.offset;
}

const char *span_line_text(struct span span)
{
    const char *start = span.source->text + span.offset - span_column(span);
    return text_copy(start, strcspn(start, "\r\n"));
}

const char *span_place(struct span span)
{
    return text_format("%s:%u", span.source->path, span.line);
}
