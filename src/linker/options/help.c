/* --help, drawn from the option table. */
#include "linker/options/table.h"

enum { USAGE_WIDTH = 32 };

/* "-T --script=FILE" as "-T, --script=FILE", and "-m=EMULATION" as "-m EMULATION". */
static int print_usage(FILE *out, const char *usage)
{
    int width = fprintf(out, "  ");
    for (const char *at = usage; *at; at++) {
        bool after_letter =
            *at == '=' && at - usage >= 2 && at[-2] == '-' && (at - usage == 2 || at[-3] == ' ');
        width += *at == ' ' ? fprintf(out, ", ") : fprintf(out, "%c", after_letter ? ' ' : *at);
    }
    return width;
}

void options_print_help(FILE *out)
{
    put_text(out, "Usage: glassld [options] file...\n"
                  "Links bare-metal programs as GNU ld does, and shows how.\n"
                  "Options are also read from @FILE and from GLASSLD_OPTIONS.\n");
    for (size_t i = 0; i < option_row_count; i++) {
        const struct option_row *row = &option_rows[i];
        if (!row->usage) {
            fprintf(out, "\n%s:\n", row->help);
            continue;
        }
        int width = print_usage(out, row->usage);
        if (row->help && width >= USAGE_WIDTH)
            fprintf(out, "\n%*s%s", USAGE_WIDTH, "", row->help);
        else if (row->help)
            fprintf(out, "%*s%s", USAGE_WIDTH - width, "", row->help);
        put_char(out, '\n');
    }
    /* Build systems look for these two lines. */
    fprintf(out, "\nglassld: supported targets: %s %s %s srec binary ihex\n",
            arm_target.formats[ORDER_LITTLE], arm_target.formats[ORDER_BIG],
            m68k_target.formats[ORDER_BIG]);
    fprintf(out, "glassld: supported emulations: %s %s\n", arm_target.emulation,
            m68k_target.emulation);
}
