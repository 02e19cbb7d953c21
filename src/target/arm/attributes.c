/* Reading and writing the bytes of an attributes section. No length in them is trusted. */
#include "target/arm/attributes.h"

#include "support/arena.h"

enum { FORMAT_VERSION = 'A', LONGEST_NUMBER = 5 };

static struct bytes take(struct bytes *bytes, size_t size)
{
    struct bytes front = {bytes->data, size};
    *bytes = (struct bytes){bytes->data + size, bytes->size - size};
    return front;
}

static bool take_text(struct bytes *bytes, const char **text)
{
    const uint8_t *end = memchr(bytes->data, 0, bytes->size);
    if (end)
        *text = (const char *)take(bytes, (size_t)(end - bytes->data) + 1).data;
    return end;
}

/* Seven bits a byte, the lowest first. The top bit says that more follow. */
bool attributes_number(struct bytes *bytes, uint32_t *number)
{
    uint64_t sum = 0;
    for (unsigned i = 0; i < LONGEST_NUMBER && bytes->size > 0; i++) {
        uint8_t byte = *take(bytes, 1).data;
        sum |= (uint64_t)(byte & 0x7f) << (7 * i);
        *number = (uint32_t)sum;
        if (byte < 0x80)
            return sum <= UINT32_MAX;
    }
    return false;
}

static bool damaged(struct attribute_reader *reader, const char *damage)
{
    reader->damage = damage;
    return false;
}

/* A block has a header that ends in the length of the whole block. Takes it, and gives its body. */
static bool take_block(struct attribute_reader *reader, struct bytes *from, size_t header_size,
                       struct bytes *body)
{
    uint32_t size =
        from->size < header_size ? 0 : load32(from->data + header_size - 4, reader->order);
    if (size < header_size || size > from->size)
        return damaged(reader, "a part has a wrong length");
    *body = take(from, size);
    take(body, header_size);
    return true;
}

struct attribute_reader attributes_open(struct bytes contents, enum byte_order order)
{
    struct attribute_reader reader = {.order = order, .vendors = contents};
    if (contents.size > 0 && *take(&reader.vendors, 1).data != FORMAT_VERSION)
        reader.damage = "the format's version is unknown";
    return reader;
}

bool attributes_next_vendor(struct attribute_reader *reader)
{
    if (reader->damage || reader->vendors.size == 0 ||
        !take_block(reader, &reader->vendors, 4, &reader->scopes))
        return false;
    reader->tags.size = 0;
    return take_text(&reader->scopes, &reader->vendor) ||
           damaged(reader, "a vendor's name has no end");
}

bool attributes_next_scope(struct attribute_reader *reader)
{
    if (reader->damage || reader->scopes.size == 0)
        return false;
    reader->scope = reader->scopes.data[0];
    if (!take_block(reader, &reader->scopes, 5, &reader->tags))
        return false;

    reader->scope_members = (struct bytes){reader->tags.data, 0};
    uint32_t index = reader->scope == SCOPE_SECTIONS || reader->scope == SCOPE_SYMBOLS;
    while (index != 0) {
        reader->scope_members.size = (size_t)(reader->tags.data - reader->scope_members.data);
        if (!attributes_number(&reader->tags, &index))
            return damaged(reader, "a list of sections or symbols has no end");
    }
    return true;
}

/* Above 32 the odd tags have texts, so that a reader can step over a tag that it does not know. */
static bool has_text(uint32_t tag)
{
    return tag == TAG_CPU_RAW_NAME || tag == TAG_CPU_NAME || tag == TAG_COMPATIBILITY ||
           (tag > TAG_COMPATIBILITY && tag % 2 == 1);
}

static bool has_number(uint32_t tag)
{
    return !has_text(tag) || tag == TAG_COMPATIBILITY;
}

bool attributes_next(struct attribute_reader *reader, struct attribute *attribute)
{
    struct bytes *tags = &reader->tags;
    if (reader->damage || tags->size == 0)
        return false;
    *attribute = (struct attribute){0};
    if (!attributes_number(tags, &attribute->tag) ||
        (has_number(attribute->tag) && !attributes_number(tags, &attribute->number)))
        return damaged(reader, "a number is cut short or too large");
    return !has_text(attribute->tag) || take_text(tags, &attribute->text) ||
           damaged(reader, "a text has no end");
}

static uint8_t *put_number(uint8_t *at, uint32_t number)
{
    for (; number >= 0x80; number >>= 7)
        *at++ = (uint8_t)(number | 0x80);
    *at++ = (uint8_t)number;
    return at;
}

struct bytes attributes_write(const struct attribute *attributes, size_t count,
                              enum byte_order order)
{
    static const char vendor[] = "aeabi";
    size_t header_size = 1 + 4 + sizeof vendor + 1 + 4, room = header_size;
    for (size_t i = 0; i < count; i++)
        room +=
            2 * (size_t)LONGEST_NUMBER + (attributes[i].text ? strlen(attributes[i].text) + 1 : 0);

    uint8_t *start = arena_allocate(room), *at = start + header_size;
    for (size_t i = 0; i < count; i++) {
        at = put_number(at, attributes[i].tag);
        if (has_number(attributes[i].tag))
            at = put_number(at, attributes[i].number);
        if (attributes[i].text)
            at = mempcpy(at, attributes[i].text, strlen(attributes[i].text) + 1);
    }

    uint8_t *part = start + 1, *scope = mempcpy(part + 4, vendor, sizeof vendor);
    start[0] = FORMAT_VERSION;
    store32(part, order, (uint32_t)(at - part));
    scope[0] = SCOPE_FILE;
    store32(scope + 1, order, (uint32_t)(at - scope));
    return (struct bytes){start, (size_t)(at - start)};
}
