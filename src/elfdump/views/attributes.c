/* -A: the build attributes, in which the compiler says what it assumed about the processor. */
#include "target/arm/attributes.h"
#include "elfdump/views/view.h"

static const char *scope_text(struct attribute_reader *reader)
{
    if (reader->scope == SCOPE_FILE)
        return NULL;
    const char *text = reader->scope == SCOPE_SECTIONS ? "sections" : "symbols";
    uint32_t index;
    for (int shown = 0; attributes_number(&reader->scope_members, &index) && index; shown++) {
        if (shown == 16)
            return text_format("%s ...", text);
        text = text_format("%s %u", text, index);
    }
    return text;
}

void view_attributes(const struct request *request)
{
    static const struct column columns[] = {
        {"tag", "tag"}, {"value", "value"}, {"number", NULL}, {"only_for", "only for"}};
    struct page *page = request->page;
    const struct section *section = request->file->attributes;
    page_heading(page,
                 section ? "Build attributes: what the compiler assumed" : "No build attributes");
    struct attribute_reader reader = {0};
    if (section)
        reader = attributes_open(section->contents, request->file->order);
    string_vector others = {0};
    page_table(page, "attributes", columns);
    while (section && attributes_next_vendor(&reader)) {
        if (!text_equal(reader.vendor, "aeabi"))
            VECTOR_PUSH(&others, reader.vendor);
        while (text_equal(reader.vendor, "aeabi") && attributes_next_scope(&reader)) {
            const char *scope = scope_text(&reader);
            for (struct attribute attribute; attributes_next(&reader, &attribute);)
                page_row(page, WORD(attribute_name(attribute.tag)),
                         TEXT(attribute_meaning(&attribute)),
                         attribute.text ? NONE : NUMBER(attribute.number), WORD(scope));
        }
    }
    page_end_table(page);
    if (others.count)
        page_field(page, "private_attributes", "private parts of", NAMES(&others), NULL);
    if (reader.damage)
        file_fault(request->file, "its build attributes are damaged: %s", reader.damage);
}
