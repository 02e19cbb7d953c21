/* The words of GNU's language. The parser and the printer read the same tables. */
#ifndef SCRIPT_PARSER_GNU_VOCABULARY_H
#define SCRIPT_PARSER_GNU_VOCABULARY_H

#include "script_parser/keywords.h"

extern const struct mode gnu_symbol;  /* in an expression, where `a-b` is a subtraction */
extern const struct mode gnu_name;    /* of a section or region, or left of `=` */
extern const struct mode gnu_path;    /* a file or folder that stands alone */
extern const struct mode gnu_listed;  /* a file in a list, where a comma separates */
extern const struct mode gnu_pattern; /* in an input rule */

extern const struct keyword gnu_commands[];      /* enum statement_kind */
extern const struct keyword gnu_data_sizes[];    /* bytes; SQUAD has GNU_SIGNED_DATA too */
extern const struct keyword gnu_sorts[];         /* enum sort_key */
extern const struct keyword gnu_section_kinds[]; /* enum section_type */
extern const struct keyword gnu_constraints[];   /* enum section_constraint */
extern const struct keyword gnu_section_types[]; /* SHT_ */
extern const struct keyword gnu_section_flags[]; /* SHF_ */
extern const struct keyword gnu_segment_types[]; /* PT_ */
extern const struct keyword gnu_attributes[];    /* enum region_attribute */

enum { GNU_SIGNED_DATA = 0x80 };

struct function {
    const char *word;
    enum expression_kind kind;
    const char *arguments; /* a letter for each: e an expression, n a name, q a quoted name */
};

extern const struct function gnu_functions[];

/* GNU ld would not take this word for a name unless it is quoted. */
bool gnu_is_reserved(const char *word);

struct number {
    size_t length; /* 0 if the text does not start with a number */
    uint64_t value;
    bool is_garbled; /* it has digits that its base has not, and GNU ld reads it up to there */
};

struct number gnu_scan_number(const char *text);

#endif
