/* Two inputs were built with options that do not go together.
 *
 * The target finds that, and knows the files only by their paths. One of the two is often the
 * toolchain's, since gcc picks those by the options of the link command. Its path is a line of
 * folders that the user never typed, so it gets the short name that all other messages use.
 */
#include "linker/check/failures.h"

static bool is_mismatch(const struct diagnostic *message)
{
    static const char *const names[] = {"float-abi", "cpu-mismatch", "enum-size", "wchar-size"};
    for (size_t i = 0; message->name && i < COUNT_OF(names); i++) {
        if (text_equal(message->name, names[i]))
            return true;
    }
    return false;
}

static void shorten_paths(struct facts *facts, struct diagnostic *message)
{
    FOR_EACH (file, facts->link->files) {
        const char *text = message->text, *path = strstr(text, file->name);
        if (path && file_is_toolchains(file))
            message->text = text_format("%.*sthe toolchain's %s%s", (int)(path - text), text,
                                        file_label(facts, file), path + strlen(file->name));
    }
}

void reword_mismatches(struct facts *facts, struct diagnostics *diagnostics)
{
    uint32_t count = 0;
    FOR_EACH (message, diagnostics->all) {
        if (is_mismatch(message) && count++ < DIAGNOSTICS_SHOWN)
            shorten_paths(facts, message);
    }
}
