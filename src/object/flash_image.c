#include "object/flash_image.h"

#include <strings.h>

enum { BYTES_PER_LINE = 16 };

static size_t smaller(size_t a, size_t b)
{
    return a < b ? a : b;
}

static void write_binary(FILE *out, const struct flash_image *image)
{
    uint64_t address = image->pieces.count ? image->pieces.items[0].address : 0;
    FOR_EACH (piece, image->pieces) {
        for (; address < piece.address; address++)
            put_char(out, 0);
        fwrite_unlocked(piece.bytes.data, 1, piece.bytes.size, out);
        address = flash_piece_end(piece);
    }
}

/* These two return the sum of the bytes, from which a line's checksum is made. */
static unsigned put_number(FILE *out, uint32_t number, int size)
{
    unsigned sum = 0;
    while (size--) {
        uint8_t byte = number >> 8 * size;
        put_char(out, "0123456789ABCDEF"[byte >> 4]);
        put_char(out, "0123456789ABCDEF"[byte & 15]);
        sum += byte;
    }
    return sum;
}

static unsigned put_bytes(FILE *out, struct bytes bytes)
{
    unsigned sum = 0;
    for (size_t i = 0; i < bytes.size; i++)
        sum += put_number(out, bytes.data[i], 1);
    return sum;
}

enum hex_type { HEX_DATA, HEX_END, HEX_SEGMENT, HEX_SEGMENT_ENTRY, HEX_UPPER_HALF, HEX_ENTRY };
enum { HEX_PAGE = 0x10000, HEX_SEGMENTS_END = 0x100000 };

/* :  count  address  type  data  checksum */
static void put_hex_line(FILE *out, enum hex_type type, uint16_t address, struct bytes data)
{
    put_char(out, ':');
    unsigned sum = put_number(out, data.size << 24 | (uint32_t)address << 8 | type, 4);
    put_number(out, -(sum + put_bytes(out, data)), 1);
    put_text(out, "\r\n");
}

static void put_hex_setting(FILE *out, enum hex_type type, uint32_t value, size_t size)
{
    uint8_t bytes[4];
    store32(bytes, ORDER_BIG, value);
    put_hex_line(out, type, 0, (struct bytes){bytes + 4 - size, size});
}

/* A line's address has 16 bits. The rest is set by a line of its own: as an 8086 segment within
 * the first megabyte, and as the upper half of the address beyond it. */
static void put_hex_page(FILE *out, uint32_t page, uint32_t last_page)
{
    if (last_page && (last_page < HEX_SEGMENTS_END) != (page < HEX_SEGMENTS_END))
        put_hex_setting(out, last_page < HEX_SEGMENTS_END ? HEX_SEGMENT : HEX_UPPER_HALF, 0, 2);
    if (page < HEX_SEGMENTS_END)
        put_hex_setting(out, HEX_SEGMENT, page >> 4, 2);
    else
        put_hex_setting(out, HEX_UPPER_HALF, page >> 16, 2);
}

static void write_intel_hex(FILE *out, const struct flash_image *image)
{
    uint32_t page = 0, entry = image->entry;
    FOR_EACH (piece, image->pieces) {
        for (size_t done = 0, size; done < piece.bytes.size; done += size) {
            uint32_t address = piece.address + done, offset = address % HEX_PAGE;
            if (address - offset != page)
                put_hex_page(out, address - offset, page);
            page = address - offset;
            size = smaller(smaller(BYTES_PER_LINE, piece.bytes.size - done), HEX_PAGE - offset);
            put_hex_line(out, HEX_DATA, offset, (struct bytes){piece.bytes.data + done, size});
        }
    }
    if (entry >= HEX_SEGMENTS_END)
        put_hex_setting(out, HEX_ENTRY, entry, 4);
    else if (entry)
        put_hex_setting(out, HEX_SEGMENT_ENTRY, entry >> 16 << 28 | entry % HEX_PAGE, 4);
    put_hex_line(out, HEX_END, 0, (struct bytes){0});
}

/* S  type  count  address  data  checksum */
static void put_s_record(FILE *out, int type, uint32_t address, int address_size, struct bytes data)
{
    put_char(out, 'S');
    put_decimal(out, type, 0);
    unsigned sum = put_number(out, address_size + data.size + 1, 1);
    sum += put_number(out, address, address_size);
    put_number(out, ~(sum + put_bytes(out, data)), 1);
    put_text(out, "\r\n");
}

/* S0 names the file. S1, S2 and S3 hold data at addresses of 2, 3 and 4 bytes, and S9, S8 and S7
 * end such a file with the entry point. */
static void write_s_records(FILE *out, const struct flash_image *image)
{
    enum { LONGEST_NAME = 40 };
    int type = 1;
    FOR_EACH (piece, image->pieces) {
        while (type < 3 && (flash_piece_end(piece) - 1) >> 8 * (type + 1))
            type++;
    }
    put_s_record(
        out, 0, 0, 2,
        (struct bytes){(const uint8_t *)image->name, smaller(strlen(image->name), LONGEST_NAME)});
    FOR_EACH (piece, image->pieces) {
        for (size_t done = 0; done < piece.bytes.size; done += BYTES_PER_LINE)
            put_s_record(out, type, piece.address + done, type + 1,
                         (struct bytes){piece.bytes.data + done,
                                        smaller(BYTES_PER_LINE, piece.bytes.size - done)});
    }
    put_s_record(out, 10 - type, image->entry, type + 1, (struct bytes){0});
}

static const struct flash_format formats[] = {
    {"binary", {".bin"}, true, write_binary},
    {"ihex", {".hex", ".ihex"}, false, write_intel_hex},
    {"srec", {".srec", ".s19", ".s28", ".s37", ".mot"}, false, write_s_records},
};

const struct flash_format *flash_format_named(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        if (text_equal(formats[i].name, name))
            return &formats[i];
    }
    return NULL;
}

const struct flash_format *flash_format_for_path(const char *path)
{
    const char *extension = strrchr(path, '.');
    for (size_t i = 0; extension && i < COUNT_OF(formats); i++) {
        for (const char *const *known = formats[i].extensions; *known; known++) {
            if (strcasecmp(*known, extension) == 0)
                return &formats[i];
        }
    }
    return NULL;
}
