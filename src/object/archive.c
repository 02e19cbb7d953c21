/* libelf opens each member, but cannot walk a thin archive. Thin and ordinary archives differ in
 * one line, so this one reader of the 60-byte headers serves both. */
#include "object/archive.h"

#include <ar.h>
#include <errno.h>

#include "support/file.h"

#define THIN_MAGIC "!<thin>\n"

bool archive_recognise(struct bytes contents)
{
    return contents.size >= SARMAG && (memcmp(contents.data, ARMAG, SARMAG) == 0 ||
                                       memcmp(contents.data, THIN_MAGIC, SARMAG) == 0);
}

static bool damaged(const struct archive *archive, const char *cause,
                    struct diagnostics *diagnostics)
{
    report_error(diagnostics, "%s: malformed archive: %s", archive->path, cause);
    return false;
}

/* A decimal number, padded with spaces. Returns false if it has no digit. */
static bool read_decimal(const char *field, size_t width, uint64_t *number)
{
    size_t digits = 0;
    for (*number = 0; digits < width && field[digits] >= '0' && field[digits] <= '9'; digits++)
        *number = *number * 10 + (field[digits] - '0');
    return digits > 0;
}

/* The index and the table of long names are members too, with names that start with a slash. */
static bool is_table(const struct ar_hdr *header)
{
    return header->ar_name[0] == '/' && (header->ar_name[1] < '0' || header->ar_name[1] > '9');
}

static const struct ar_hdr *read_header(const struct archive *archive, uint64_t offset,
                                        struct archive_member *member,
                                        struct diagnostics *diagnostics)
{
    const char *cause = "it is truncated";
    uint64_t start = offset + sizeof(struct ar_hdr), size = 0;
    if (offset < start && start <= archive->contents.size) {
        const struct ar_hdr *header = (const struct ar_hdr *)(archive->contents.data + offset);
        bool intact = memcmp(header->ar_fmag, ARFMAG, 2) == 0 &&
                      read_decimal(header->ar_size, sizeof header->ar_size, &size);
        if (archive->is_thin && !is_table(header))
            size = 0;
        *member = (struct archive_member){.contents = {archive->contents.data + start, size},
                                          .offset = offset,
                                          .next_offset = align_up(start + size, 2)};
        if (!intact)
            cause = "a member's header is damaged";
        else if (size <= archive->contents.size - start)
            return header;
    }
    damaged(archive, cause, diagnostics);
    return NULL;
}

bool archive_open(struct archive *archive, const char *path, struct bytes contents,
                  struct diagnostics *diagnostics)
{
    *archive = (struct archive){.path = path,
                                .contents = contents,
                                .is_thin = memcmp(contents.data, THIN_MAGIC, SARMAG) == 0,
                                .first_offset = SARMAG};
    while (archive->first_offset < contents.size) {
        struct archive_member member;
        const struct ar_hdr *header =
            read_header(archive, archive->first_offset, &member, diagnostics);
        if (!header)
            return false;
        if (!is_table(header))
            break;
        if (header->ar_name[1] == '/') {
            archive->long_names = member.contents;
        } else if (!archive->index_word_size) {
            archive->index = member.contents;
            archive->index_word_size = memcmp(header->ar_name, "/SYM64/", 7) == 0 ? 8 : 4;
        }
        archive->first_offset = member.next_offset;
    }
    return true;
}

/* A short name is "name/". A long one is "/123", an offset in the table of long names. */
static const char *read_name(const struct archive *archive, const struct ar_hdr *header)
{
    const char *start = header->ar_name;
    size_t length = sizeof header->ar_name;
    uint64_t offset;
    if (start[0] == '/' && read_decimal(start + 1, length - 1, &offset)) {
        if (offset >= archive->long_names.size)
            return NULL;
        start = (const char *)archive->long_names.data + offset;
        const char *end = memchr(start, '\n', archive->long_names.size - offset);
        length = end ? (size_t)(end - start) : archive->long_names.size - offset;
    }
    while (length && start[length - 1] == ' ')
        length--;
    return text_copy(start, length - (length && start[length - 1] == '/'));
}

bool archive_name_member(const struct archive *archive, uint64_t offset,
                         struct archive_member *member, struct diagnostics *diagnostics)
{
    const struct ar_hdr *header = read_header(archive, offset, member, diagnostics);
    if (!header)
        return false;
    member->name = read_name(archive, header);
    if (!member->name)
        return damaged(archive, "a member's name lies outside the table of names", diagnostics);
    if (archive->is_thin && memchr(header->ar_name, ':', sizeof header->ar_name)) {
        report_error(diagnostics,
                     "%s: this thin archive holds the ordinary archive %s, which is not supported",
                     archive->path, member->name);
        return false;
    }
    int folder_length = (int)(text_base_name(archive->path) - archive->path);
    if (archive->is_thin && member->name[0] != '/')
        member->name = text_format("%.*s%s", folder_length, archive->path, member->name);
    return true;
}

bool archive_read_member(const struct archive *archive, uint64_t offset,
                         struct archive_member *member, struct diagnostics *diagnostics)
{
    if (!archive_name_member(archive, offset, member, diagnostics))
        return false;
    if (!archive->is_thin || file_read(member->name, &member->contents))
        return true;
    report_error(diagnostics, "%s: cannot open %s, a member of this thin archive: %s",
                 archive->path, member->name, strerror(errno));
    return false;
}

static uint64_t index_word(const struct archive *archive, uint64_t number)
{
    const uint8_t *at = archive->index.data + number * archive->index_word_size;
    uint64_t first = load32(at, ORDER_BIG);
    return archive->index_word_size == 8 ? first << 32 | load32(at + 4, ORDER_BIG) : first;
}

/* The index is a count, a member's offset for each name, and then the names. */
bool archive_read_index(const struct archive *archive, archive_index *index,
                        struct diagnostics *diagnostics)
{
    uint64_t words = archive->index.size / archive->index_word_size;
    uint64_t count = words ? index_word(archive, 0) : 0;
    if (count >= words)
        return damaged(archive, "its index is truncated", diagnostics);
    const uint8_t *name = archive->index.data + (count + 1) * archive->index_word_size;
    const uint8_t *end = archive->index.data + archive->index.size;
    *index = (archive_index){NEW_ARRAY(struct archive_index_entry, count), count, count};
    for (uint32_t i = 0; i < count; i++) {
        index->items[i] =
            (struct archive_index_entry){(const char *)name, index_word(archive, i + 1)};
        name = memchr(name, 0, end - name);
        if (!name)
            return damaged(archive, "its index is truncated", diagnostics);
        name++;
    }
    return true;
}
