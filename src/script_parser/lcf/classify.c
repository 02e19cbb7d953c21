/* Which selector of an .lcf file gets a section? The first that matches, as in a GNU script. Only
 * one that spells out `.text.fast` goes before a `.text` above it, which CodeWarrior would not have
 * matched to that name at all. */
#include <elf.h>

#include "script_parser/lcf/lcf.h"

/* The script names the source, uart.c, whose object is uart.o, uart.c.o, uart_c.obj or the like. */
static bool is_made_from(const char *object, const char *source)
{
    const char *dot = strrchr(source, '.');
    size_t stem = dot ? (size_t)(dot - source) : strlen(source);
    if (strncmp(object, source, stem) != 0)
        return false;
    const char *rest = object + stem;
    if (dot && (*rest == '.' || *rest == '_') && text_starts_with(rest + 1, dot + 1) &&
        rest[strlen(dot)] == '.')
        rest += strlen(dot);
    return text_equal(rest, ".o") || text_equal(rest, ".obj");
}

static bool takes_file(const struct lcf_selector *selector, const struct stock *stock)
{
    const struct script_input_file *file = stock->file->input;
    return !selector->file || is_made_from(text_base_name(file->name), selector->file) ||
           file_matches(selector->file, file);
}

/* With -ffunction-sections, f lies in .text.f, and main in .text.startup.main. */
static bool holds_object(const char *section, const char *object)
{
    const char *part = section + strlen(whole_name(section));
    return *part && text_equal(strrchr(part, '.') + 1, object);
}

enum fit { FITS_NOT, FITS_AS_PART, FITS_EXACTLY };

static enum fit fit_of(const struct lcf_selector *selector, const struct stock *stock)
{
    const char *name = stock->section.name;
    bool takes_name = selector->is_object ? holds_object(name, selector->name) &&
                                                stock->section.type != SHT_ARM_EXIDX
                                          : name_matches(selector->name, name);
    if (!takes_name || !takes_file(selector, stock))
        return FITS_NOT;
    return selector->is_object || text_equal(selector->name, name) ? FITS_EXACTLY : FITS_AS_PART;
}

static bool is_kept(const struct lcf *lcf, const char *name)
{
    FOR_EACH (pattern, lcf->kept_sections) {
        if (name_matches(pattern, name))
            return true;
    }
    return false;
}

static void check_unused(const struct lcf_selector *selector, const struct inventory *inventory)
{
    bool has_file = false, has_object = false;
    FOR_EACH (stock, inventory->all) {
        has_file = has_file || takes_file(selector, stock);
        has_object = has_object || (selector->is_object && fit_of(selector, stock));
    }
    if (selector->is_object && !has_object) {
        struct diagnostic *error = report_error_at(
            inventory->diagnostics, selector->span, "no input made from %s has a section .text.%s",
            selector->file ? selector->file : "any file", selector->name);
        diagnostic_fix(error, "check both names, and compile with -ffunction-sections, which gives "
                              "each function a section of its own");
    } else if (selector->file && !has_file) {
        report_warning_at(inventory->diagnostics, selector->span,
                          "no input was made from %s, so this line places nothing", selector->file);
    }
}

struct group *lcf_classify(const struct lcf *lcf, struct inventory *inventory)
{
    struct group *groups = NEW_ARRAY(struct group, lcf->selectors.count);
    FOR_EACH (stock, inventory->all) {
        const struct lcf_selector *best = NULL;
        enum fit best_fit = FITS_NOT;
        FOR_EACH (selector, lcf->selectors) {
            enum fit fit = fit_of(selector, stock);
            if (fit > best_fit) {
                best = selector;
                best_fit = fit;
            }
        }
        if (best) {
            group_add(&groups[best->number], stock);
            stock->keep = best->is_constructors || is_kept(lcf, stock->section.name);
        }
    }

    FOR_EACH (selector, lcf->selectors) {
        struct group *group = &groups[selector->number];
        group->span = selector->span;
        group->by_file = selector->file;
        group->keep = selector->is_constructors || is_kept(lcf, selector->name);
        if (selector->is_object) {
            FOR_EACH (member, group->members)
                VECTOR_PUSH(&group->names, member->section.name);
        } else {
            VECTOR_PUSH(&group->names, selector->name);
        }
        if (!group->members.count)
            check_unused(selector, inventory);
    }
    return groups;
}
