/* Reading whole files. */
#ifndef SUPPORT_FILE_H
#define SUPPORT_FILE_H

#include <stdbool.h>

#include "support/bytes.h"

/* Maps the file, read-only, for the rest of the run. A pipe is read to its end instead.
 * Returns false, with errno set, if that cannot be done. */
bool file_read(const char *path, struct bytes *contents);

/* Something has been read that could not be read a second time. */
bool file_has_drained_pipe(void);

/* Something other than a folder has that name. */
bool file_exists(const char *path);

#endif
