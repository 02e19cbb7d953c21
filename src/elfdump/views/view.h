/* A view is one function, which puts what it knows of one file on the page. */
#ifndef ELFDUMP_VIEW_H
#define ELFDUMP_VIEW_H

#include "elfdump/file/elf_file.h"
#include "elfdump/page/page.h"

struct request {
    struct page *page;
    struct elf_file *file;
    string_vector arguments;  /* of the view's option, one for each time that it was given */
    bool *found;              /* for each of them: set by a view that finds what it names */
    struct elf_file *program; /* of --against */
    bool with_source;
    bool is_first; /* no file was shown before this one */
};

void view_summary(const struct request *request);
void view_header(const struct request *request);
void view_segments(const struct request *request);
void view_sections(const struct request *request);
void view_groups(const struct request *request);
void view_symbols(const struct request *request);
void view_relocations(const struct request *request);
void view_attributes(const struct request *request);
void view_notes(const struct request *request);
void view_hex(const struct request *request);
void view_strings(const struct request *request);
void view_code(const struct request *request);
void view_nm(const struct request *request);
void view_size(const struct request *request);
void view_lists(const struct request *request);
void view_vectors(const struct request *request);
void view_memory(const struct request *request);
void view_at(const struct request *request);
void view_against(const struct request *request);
void view_stack(const struct request *request);

/* These two are about several files at once. */
typedef VECTOR(struct elf_file *) file_list;
void view_library_summary(struct page *page, const char *path, file_list members);
bool view_diff(struct page *page, struct elf_file *old, struct elf_file *new); /* true: the same */

#endif
