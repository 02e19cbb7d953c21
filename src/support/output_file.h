/* Writing a file so that it appears whole or not at all.
 *
 * The bytes go to a file without a name, which gets its name only when all of them are written.
 * A full disk or a kill in mid-write thus leaves nothing that a later `make` would take for done.
 * A path that is no regular file, such as /dev/null or a pipe, is written in place.
 */
#ifndef SUPPORT_OUTPUT_FILE_H
#define SUPPORT_OUTPUT_FILE_H

#include "support/diagnostics.h"

struct output_file {
    FILE *stream;
    const char *path;
    const char *temporary_path; /* the file's name so far; NULL if it is written in place */
    bool nameless;
    char *buffer;
};

/* A device, a pipe, or a link such as /dev/stdout that stands for an open descriptor. One cannot
 * seek in those. */
bool output_is_written_in_place(const char *path);

/* Has all that was ever written to the stream arrived? If not, errno says why. */
bool output_flush(FILE *stream);

/* Each reports its own failure and returns false. */
bool output_file_open(struct output_file *file, const char *path, bool executable,
                      struct diagnostics *diagnostics);
bool output_file_commit(struct output_file *file, struct diagnostics *diagnostics);

/* Closes the file and forgets what was written. */
void output_file_abandon(struct output_file *file);

/* Removes what an earlier run left at `path`, if that is a regular file. */
void output_file_remove(const char *path);

#endif
