/* A library is an archive: object files laid end to end, behind an index of the names that each
 * one defines. In a thin archive the members stay in their own files, and only their paths are
 * kept.
 */
#ifndef OBJECT_ARCHIVE_H
#define OBJECT_ARCHIVE_H

#include "support/diagnostics.h"

struct archive_member {
    const char *name; /* of a thin member: the path of its file */
    struct bytes contents;
    uint64_t offset, next_offset; /* of its header in the archive, and of the next member's */
};

struct archive_index_entry {
    const char *name;
    uint64_t member_offset;
};

struct archive {
    const char *path;
    struct bytes contents;
    bool is_thin;
    uint64_t first_offset;   /* of the first member; contents.size if there is none */
    struct bytes index;      /* as stored; no data if the archive has none */
    uint8_t index_word_size; /* 4, or 8 in an archive that may pass 4 GB */
    struct bytes long_names;
};

typedef VECTOR(struct archive_index_entry) archive_index;

bool archive_recognise(struct bytes contents);

/* Each reports what is wrong and returns false. To walk all members:
 *
 *     for (at = archive.first_offset; at < archive.contents.size; at = member.next_offset)
 */
bool archive_open(struct archive *archive, const char *path, struct bytes contents,
                  struct diagnostics *diagnostics);
bool archive_read_member(const struct archive *archive, uint64_t offset,
                         struct archive_member *member, struct diagnostics *diagnostics);
/* The same, but a thin member's file is not opened. */
bool archive_name_member(const struct archive *archive, uint64_t offset,
                         struct archive_member *member, struct diagnostics *diagnostics);
bool archive_read_index(const struct archive *archive, archive_index *index,
                        struct diagnostics *diagnostics);

#endif
