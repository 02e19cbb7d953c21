/* What the files of this folder call in each other. */
#ifndef LINKER_OUTPUT_PARTS_H
#define LINKER_OUTPUT_PARTS_H

#include "linker/model/link.h"

/* stream.c: stream_sections writes the streamed sections into the file, each at its file_offset. */
struct stream;
void choose_streamed_sections(struct link *link);
void stream_sections(struct link *link, int descriptor);
uint8_t *stream_room(struct stream *stream, unsigned thread, const struct section *section);

/* contents.c: render_sections gives the other output sections their contents. */
void render_sections(struct link *link);
void render_inputs(struct link *link, struct stream *stream);

/* relocate.c: patches `bytes`, a copy of the section's own. */
void section_relocate(const struct link *link, const struct section *section, uint8_t *bytes,
                      failure_vector *failures);

/* synthetic.c: gives the sections that the linker made their bytes. */
void write_synthetic_sections(struct link *link);

/* glue.c */
void write_glue(struct link *link);

/* frame_index.c */
void write_frame_index(const struct link *link);

/* import_library.c */
void write_import_library(struct link *link);

/* be8.c */
void swap_code_for_be8(struct link *link);

/* build_id.c */
void build_id_store(struct link *link);

/* symbol_table.c */
struct symbol_table {
    VECTOR(Elf32_Sym) entries; /* in the host's byte order */
    uint32_t first_global;
    char *names;
    size_t names_size, names_capacity;

    /* Only if relocations are written out: where each symbol went, or 0. */
    uint32_t *index_of_global; /* by the symbol's id */
    uint32_t **index_of_local; /* by the file's id, and then by the index there */
};

void symbol_table_build(struct link *link, struct symbol_table *table);
uint32_t symbol_table_add(struct symbol_table *table, const char *name, Elf32_Sym entry);

/* elf_file.c: an ELF file as a list of parts, each of which becomes a section. */
struct elf_part {
    const char *name;
    Elf32_Shdr header;             /* sh_name and sh_offset are left to elf_file_write */
    struct output_section *output; /* whose bytes it holds; or else */
    const void *table;             /* these, in the host's byte order */
    int table_type;                /* an Elf_Type */
    const struct group *group;     /* of an SHT_GROUP part */
};

struct elf_file {
    uint16_t type;
    uint32_t entry;
    bool has_segments; /* those of the link */
    VECTOR(struct elf_part) parts;
};

/* Returns the index of the part. */
uint32_t elf_file_add(struct elf_file *file, struct elf_part part);
void elf_file_add_symbols(struct elf_file *file, const struct symbol_table *symbols);
void elf_file_write(struct link *link, struct elf_file *file, FILE *stream);

/* file_layout.c: sets each part's sh_offset, and returns the program headers. */
Elf32_Phdr *elf_file_lay_out(struct link *link, struct elf_file *file, uint64_t *end);

/* program.c */
void write_program(struct link *link, FILE *stream);

/* compress.c */
void compress_part(struct link *link, struct elf_part *part);

/* partial.c: -r and --emit-relocs. */
void section_adjust_addends(const struct link *link, const struct section *section, uint8_t *bytes,
                            failure_vector *failures);
void report_unmoved(struct link *link, struct failure failure);
void partial_add_groups(const struct link *link, struct elf_file *file);
void partial_add_relocations(const struct link *link, struct elf_file *file,
                             const struct symbol_table *symbols);

/* images.c: --image, --oformat and --checksum. */
void store_checksum(struct link *link);
void write_image(struct link *link, const char *path, const char *format);

/* products.c: the files that were opened, and those named but not reached before an error. */
string_vector input_paths(const struct link *link);

#endif
