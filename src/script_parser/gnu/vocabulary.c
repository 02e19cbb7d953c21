#include "script_parser/gnu/vocabulary.h"

#include <ctype.h>
#include <elf.h>

const struct mode gnu_symbol = {"./\\$~"};
const struct mode gnu_name = {"./\\$~-+:[]"};
const struct mode gnu_path = {"./\\$~-+:[]=,", .is_pattern = true};
const struct mode gnu_listed = {"./\\$~-+:[]=", .is_pattern = true};
const struct mode gnu_pattern = {"./\\$~-+:[]=,*?^!", .is_pattern = true};

const struct keyword gnu_commands[] = {
    {"SECTIONS", STATEMENT_SECTIONS},
    {"MEMORY", STATEMENT_REGION},
    {"PHDRS", STATEMENT_SEGMENT},
    {"ENTRY", STATEMENT_ENTRY},
    {"REGION_ALIAS", STATEMENT_REGION_ALIAS},
    {"INPUT", STATEMENT_INPUT},
    {"GROUP", STATEMENT_GROUP},
    {"STARTUP", STATEMENT_STARTUP},
    {"SEARCH_DIR", STATEMENT_SEARCH_DIR},
    {"EXTERN", STATEMENT_EXTERN},
    {"OUTPUT", STATEMENT_OUTPUT},
    {"OUTPUT_FORMAT", STATEMENT_OUTPUT_FORMAT},
    {"OUTPUT_ARCH", STATEMENT_OUTPUT_ARCH},
    {"TARGET", STATEMENT_TARGET},
    {"MAP", STATEMENT_MAP},
    {"NOCROSSREFS", STATEMENT_NOCROSSREFS},
    {"NOCROSSREFS_TO", STATEMENT_NOCROSSREFS_TO},
    {"INSERT", STATEMENT_INSERT_AFTER},
    {"LD_FEATURE", STATEMENT_SANE_EXPRESSIONS},
    {"FORCE_COMMON_ALLOCATION", STATEMENT_FORCE_COMMON_ALLOCATION},
    {"INHIBIT_COMMON_ALLOCATION", STATEMENT_INHIBIT_COMMON_ALLOCATION},
    {"FORCE_GROUP_ALLOCATION", STATEMENT_FORCE_GROUP_ALLOCATION},
    {0},
};

const struct keyword gnu_data_sizes[] = {
    {"BYTE", 1}, {"SHORT", 2}, {"LONG", 4}, {"QUAD", 8}, {"SQUAD", 8 | GNU_SIGNED_DATA}, {0},
};

const struct keyword gnu_sorts[] = {
    {"SORT_BY_NAME", SORT_BY_NAME},
    {"SORT", SORT_BY_NAME},
    {"SORT_BY_ALIGNMENT", SORT_BY_ALIGNMENT},
    {"SORT_BY_INIT_PRIORITY", SORT_BY_PRIORITY},
    {"SORT_NONE", SORT_NONE},
    {0},
};

const struct keyword gnu_section_kinds[] = {
    {"NOLOAD", SECTION_NOLOAD},     {"COPY", SECTION_UNALLOCATED},    {"INFO", SECTION_UNALLOCATED},
    {"DSECT", SECTION_UNALLOCATED}, {"OVERLAY", SECTION_UNALLOCATED}, {0},
};

const struct keyword gnu_constraints[] = {
    {"ONLY_IF_RO", CONSTRAINT_ONLY_IF_RO},
    {"ONLY_IF_RW", CONSTRAINT_ONLY_IF_RW},
    {0},
};

/* A constant of <elf.h> that scripts call by the same name. */
#define FROM_ELF(name) #name, name

const struct keyword gnu_section_types[] = {
    {FROM_ELF(SHT_PROGBITS)},      {FROM_ELF(SHT_STRTAB)},
    {FROM_ELF(SHT_NOTE)},          {FROM_ELF(SHT_NOBITS)},
    {FROM_ELF(SHT_INIT_ARRAY)},    {FROM_ELF(SHT_FINI_ARRAY)},
    {FROM_ELF(SHT_PREINIT_ARRAY)}, {0},
};

const struct keyword gnu_section_flags[] = {
    {FROM_ELF(SHF_WRITE)},      {FROM_ELF(SHF_ALLOC)},
    {FROM_ELF(SHF_EXECINSTR)},  {FROM_ELF(SHF_MERGE)},
    {FROM_ELF(SHF_STRINGS)},    {FROM_ELF(SHF_INFO_LINK)},
    {FROM_ELF(SHF_LINK_ORDER)}, {FROM_ELF(SHF_OS_NONCONFORMING)},
    {FROM_ELF(SHF_GROUP)},      {FROM_ELF(SHF_TLS)},
    {FROM_ELF(SHF_MASKOS)},     {"SHF_ARM_PURECODE", 0x20000000},
    {FROM_ELF(SHF_EXCLUDE)},    {0},
};

const struct keyword gnu_segment_types[] = {
    {FROM_ELF(PT_NULL)},
    {FROM_ELF(PT_LOAD)},
    {FROM_ELF(PT_DYNAMIC)},
    {FROM_ELF(PT_INTERP)},
    {FROM_ELF(PT_NOTE)},
    {FROM_ELF(PT_SHLIB)},
    {FROM_ELF(PT_PHDR)},
    {FROM_ELF(PT_TLS)},
    {FROM_ELF(PT_GNU_EH_FRAME)},
    {FROM_ELF(PT_GNU_STACK)},
    {FROM_ELF(PT_GNU_RELRO)},
    {FROM_ELF(PT_GNU_PROPERTY)},
    {0},
};

const struct keyword gnu_attributes[] = {
    {"r", REGION_READ_ONLY},
    {"w", REGION_WRITABLE},
    {"x", REGION_CODE},
    {"a", REGION_ALLOCATED},
    {"i", REGION_LOADED},
    {"l", REGION_LOADED},
    {0},
};

const struct function gnu_functions[] = {
    {"ALIGN", EXPRESSION_ALIGN_DOT, "e"},
    {"ALIGN", EXPRESSION_ALIGN, "ee"},
    {"BLOCK", EXPRESSION_ALIGN_DOT, "e"},
    {"ORIGIN", EXPRESSION_ORIGIN, "n"},
    {"LENGTH", EXPRESSION_LENGTH, "n"},
    {"ADDR", EXPRESSION_ADDR, "n"},
    {"LOADADDR", EXPRESSION_LOADADDR, "n"},
    {"SIZEOF", EXPRESSION_SIZEOF, "n"},
    {"ALIGNOF", EXPRESSION_ALIGNOF, "n"},
    {"DEFINED", EXPRESSION_DEFINED, "n"},
    {"CONSTANT", EXPRESSION_CONSTANT, "n"},
    {"SIZEOF_HEADERS", EXPRESSION_SIZEOF_HEADERS, ""},
    {"ABSOLUTE", EXPRESSION_ABSOLUTE, "e"},
    {"NEXT", EXPRESSION_NEXT, "e"},
    {"LOG2CEIL", EXPRESSION_LOG2CEIL, "e"},
    {"MIN", EXPRESSION_MIN, "ee"},
    {"MAX", EXPRESSION_MAX, "ee"},
    {"ASSERT", EXPRESSION_ASSERT, "eq"},
    {"SEGMENT_START", EXPRESSION_SEGMENT_START, "qe"},
    {"DATA_SEGMENT_ALIGN", EXPRESSION_DATA_SEGMENT_ALIGN, "ee"},
    {"DATA_SEGMENT_RELRO_END", EXPRESSION_DATA_SEGMENT_RELRO_END, "ee"},
    {"DATA_SEGMENT_END", EXPRESSION_DATA_SEGMENT_END, "e"},
    {0},
};

static bool lists(const struct keyword *table, const char *word)
{
    while (table->word && !text_equal(table->word, word))
        table++;
    return table->word;
}

bool gnu_is_reserved(const char *word)
{
    static const char others[] =
        " AFTER ALIGN_WITH_INPUT AS_NEEDED AT BEFORE BIND CONSTRUCTORS CREATE_OBJECT_SYMBOLS"
        " EXCLUDE_FILE FILL FLOAT HIDDEN HLL INCLUDE INPUT_SECTION_FLAGS KEEP NOFLOAT PROVIDE"
        " PROVIDE_HIDDEN READONLY SPECIAL SUBALIGN SYSLIB TYPE VERSION l len o org ";
    if (!isalpha((unsigned char)*word))
        return false;
    for (const struct function *function = gnu_functions; function->word; function++) {
        if (text_equal(function->word, word))
            return true;
    }
    return lists(gnu_commands, word) || lists(gnu_data_sizes, word) || lists(gnu_sorts, word) ||
           lists(gnu_section_kinds, word) || lists(gnu_constraints, word) ||
           strstr(others, text_format(" %s ", word));
}

static size_t count_hex_digits(const char *text)
{
    size_t count = 0;
    while (isxdigit((unsigned char)text[count]))
        count++;
    return count;
}

static struct number convert(const char *digits, size_t count, int base, size_t length)
{
    char *end;
    uint64_t value = strtoull(text_copy(digits, count), &end, base);
    return (struct number){length, value, *end != 0};
}

/* 1Fh, 101b, 17o, 19d. The word `add` is such a number too: "ad", in decimal. */
static struct number scan_with_base_letter(const char *text)
{
    size_t count = count_hex_digits(text);
    if (count > 1 && !(text[count] && strchr("hHxXoO", text[count])))
        count--; /* b and d were counted as digits */
    switch (count ? tolower((unsigned char)text[count]) : 0) {
    case 'h':
    case 'x': return convert(text, count, 16, count + 1);
    case 'd': return convert(text, count, 10, count + 1);
    case 'o': return convert(text, count, 8, count + 1);
    case 'b': return convert(text, count, 2, count + 1);
    default: return (struct number){0};
    }
}

/* 0x1F, $1F, 31, 037, each with K or M if wanted. */
static struct number scan_as_in_c(const char *text)
{
    size_t prefix = *text == '$' ? 1 : *text == '0' && (text[1] == 'x' || text[1] == 'X') ? 2 : 0;
    size_t count = prefix ? count_hex_digits(text + prefix) : strspn(text, "0123456789");
    if (!count)
        return (struct number){0};
    struct number number = convert(text + prefix, count, prefix ? 16 : 0, prefix + count);
    int unit = tolower((unsigned char)text[number.length]);
    if (unit == 'k' || unit == 'm') {
        number.value <<= unit == 'k' ? 10 : 20;
        number.length++;
    }
    return number;
}

struct number gnu_scan_number(const char *text)
{
    struct number lettered = scan_with_base_letter(text), plain = scan_as_in_c(text);
    return lettered.length > plain.length ? lettered : plain;
}
