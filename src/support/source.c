#include "support/source.h"

#include "support/arena.h"
#include "support/file.h"
#include "support/text.h"

static bool has_prefix(struct bytes contents, const char *prefix)
{
    return contents.size >= strlen(prefix) && memcmp(contents.data, prefix, strlen(prefix)) == 0;
}

/* iconv would do, but a static program cannot load its converters. Text that is not UTF-16 after
 * all is returned as it is, for its reader to refuse. */
static struct bytes from_utf16(struct bytes contents)
{
    enum byte_order order = contents.data[0] == 0xfe ? ORDER_BIG : ORDER_LITTLE;
    uint8_t *text = arena_allocate(contents.size * 2), *end = text;
    for (size_t at = 0; at < contents.size; at += 2) {
        if (at + 1 == contents.size)
            return contents;
        uint32_t code = load16(contents.data + at, order);
        if (code >> 11 == 0xd800 >> 11) { /* half of a surrogate pair */
            uint32_t low = (at += 2) + 1 < contents.size ? load16(contents.data + at, order) : 0;
            if (code >= 0xdc00 || low >> 10 != 0xdc00 >> 10)
                return contents;
            code = 0x10000 + ((code & 0x3ff) << 10 | (low & 0x3ff));
        }
        int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
        *end++ = more ? 0xff80 >> more | code >> 6 * more : code;
        while (more--)
            *end++ = 0x80 | (code >> 6 * more & 0x3f);
    }
    return (struct bytes){text, end - text};
}

const struct source *source_from_bytes(const char *path, struct bytes contents)
{
    if (has_prefix(contents, "\xff\xfe") || has_prefix(contents, "\xfe\xff"))
        contents = from_utf16(contents);
    if (has_prefix(contents, "\xef\xbb\xbf"))
        contents = (struct bytes){contents.data + 3, contents.size - 3};
    char *text = text_copy((const char *)contents.data, contents.size);
    if (!strchr(text, '\n')) { /* CodeWarrior comes from the old Mac, where CR alone ends a line */
        for (char *end = text; (end = strchr(end, '\r'));)
            *end = '\n';
    }
    struct source *source = NEW(struct source);
    *source = (struct source){path, text, contents.size};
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
        if (!at)
            return (struct span){source_from_text(source->path, ""), line, 0, 0};
        at++;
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
