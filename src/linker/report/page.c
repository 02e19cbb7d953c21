/* --html: one file that holds the record, and the program in page/ that draws it.
 *
 * The build turns each file there into a string. page.html has a mark where each one goes.
 */
#include "linker/report/parts.h"

extern const char page_html[], page_css[], elements_js[], record_js[], memory_js[], treemap_js[],
    resolution_js[], script_js[], route_js[], story_places_js[], story_js[], patches_js[],
    main_js[];

/* Writes the text up to the mark, and returns what follows it. */
static const char *put_until(FILE *out, const char *text, const char *mark)
{
    const char *found = strstr(text, mark);
    fwrite_unlocked(text, 1, found - text, out);
    return found + strlen(mark);
}

void page_write(const struct link *link, FILE *out)
{
    static const char *const scripts[] = {elements_js,   record_js,  memory_js, treemap_js,
                                          resolution_js, script_js,  route_js,  story_places_js,
                                          story_js,      patches_js, main_js};
    const char *rest = put_until(out, page_html, "/* STYLE */");
    put_text(out, page_css);
    rest = put_until(out, rest, "/* RECORD */");
    record_write_compact(link, out);
    rest = put_until(out, rest, "/* SCRIPTS */");
    for (size_t i = 0; i < COUNT_OF(scripts); i++)
        put_text(out, scripts[i]);
    put_text(out, rest);
}
