#include "linker/model/link.h"

void link_fail(struct link *link, struct failure failure)
{
    VECTOR_PUSH(&link->failures, failure);
    link->untolerated_failures += !failure.is_tolerated;
}

struct input_file *link_add_file(struct link *link, enum file_kind kind, const char *name)
{
    struct input_file *file = NEW(struct input_file);
    *file = (struct input_file){
        .kind = kind, .id = link->file_count++, .name = name, .path = name, .typed_name = name};
    VECTOR_PUSH(&link->files, file);
    return file;
}

struct section *link_add_section(struct link *link, struct input_file *file, const char *name,
                                 uint32_t type, uint32_t flags, uint32_t alignment)
{
    struct section *section = NEW(struct section);
    *section = (struct section){.name = name,
                                .file = file,
                                .id = link->section_count++,
                                .type = type,
                                .flags = flags,
                                .alignment = alignment};
    VECTOR_PUSH(&file->sections, section);
    return section;
}

FILE *link_open_product(struct link *link, const char *path, bool executable)
{
    struct output_file *file = NEW(struct output_file);
    if (!output_file_open(file, path, executable, &link->diagnostics))
        return NULL;
    VECTOR_PUSH(&link->unfinished_files, file);
    return file->stream;
}

unsigned link_thread_count(const struct link *link)
{
    enum { SECTIONS_FOR_A_THREAD = 4000 };
    return 1 + link->section_count / SECTIONS_FOR_A_THREAD;
}

enum { FILES_IN_RUN = 16 };

struct file_job {
    uint32_t file_count;
    parallel_work *work;
    void *context;
};

static void do_run(void *context, uint32_t run, unsigned thread)
{
    const struct file_job *job = context;
    for (uint32_t i = run * FILES_IN_RUN; i < job->file_count && i / FILES_IN_RUN == run; i++)
        job->work(job->context, i, thread);
}

void link_for_each_file(const struct link *link, parallel_work *work, void *context)
{
    parallel_for(link->files.count / FILES_IN_RUN + 1, link_thread_count(link), do_run,
                 &(struct file_job){link->files.count, work, context});
}

uint32_t link_page_size(const struct link *link)
{
    if (link->options.max_page_size)
        return link->options.max_page_size;
    uint32_t usual = (link->processor.target ? link->processor.target : &arm_target)->page_size;
    return link->options.common_page_size > usual ? link->options.common_page_size : usual;
}

const char *file_short_name(const struct input_file *file)
{
    if (!file->library || file->library->archive.is_thin)
        return file->name;
    return text_format("%s(%s)", text_base_name(file->library->archive.path), file->path);
}
