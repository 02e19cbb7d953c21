#include "linker/facts/search_path.h"

#include <dirent.h>
#include <sys/stat.h>

#include "support/file.h"

static void read_library(struct facts *facts, const char *path)
{
    struct diagnostics unheard = {0};
    struct bytes contents;
    struct archive archive;
    archive_index index = {0};
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode) || !file_read(path, &contents) ||
        !archive_recognise(contents) || !archive_open(&archive, path, contents, &unheard) ||
        !archive.index.data || !archive_read_index(&archive, &index, &unheard))
        return;
    FOR_EACH (entry, index) {
        const struct symbol *symbol = symbol_find(facts->link, entry.name);
        if (symbol && !facts->offering_libraries[symbol->id])
            facts->offering_libraries[symbol->id] = path;
    }
}

static int is_library_name(const struct dirent *entry)
{
    return text_starts_with(entry->d_name, "lib") && text_ends_with(entry->d_name, ".a");
}

static void read_folder(struct facts *facts, const char *folder)
{
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, is_library_name, alphasort);
    for (int i = 0; i < count; i++) {
        read_library(facts, text_format("%s/%s", folder, entries[i]->d_name));
        free(entries[i]);
    }
    free(entries);
}

const char *library_on_search_path(struct facts *facts, const struct symbol *symbol)
{
    if (!facts->offering_libraries) {
        facts->offering_libraries = NEW_ARRAY(const char *, facts->link->symbols.count);
        FOR_EACH (folder, facts->link->scripts.search_folders)
            read_folder(facts, folder);
    }
    return facts->offering_libraries[symbol->id];
}
