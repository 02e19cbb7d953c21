/* Which selector gets a section? The most specific one, wherever it stands in the file. */
#include <elf.h>

#include "script_parser/icf/plan.h"

enum { ALLOCATED_AND_WRITABLE = SHF_ALLOC | SHF_WRITE };

/* A section as the selectors see it. */
struct candidate {
    const char *name;
    const struct script_input_file *file; /* NULL if no `object` selector is to match */
    unsigned kinds;
    bool is_copied; /* then it ends up in RAM, so it counts as readwrite even if it is code */
};

/* Each list has the contents of its blocks in place of the blocks. */
struct classifier {
    struct plan *plan;
    selector_vector placed, copied, untouched, kept;
};

static void flatten(selector_vector selectors, selector_vector *flat)
{
    FOR_EACH (selector, selectors) {
        if (!selector->block)
            VECTOR_PUSH(flat, selector);
        else if (selector->block->is_placed)
            flatten(selector->block->contents, flat);
    }
}

/* What is copied counts as readwrite, except to a read-only selector that names it. */
static bool matches(const struct icf_selector *selector, struct candidate candidate)
{
    unsigned kinds = candidate.kinds;
    bool is_named = selector->section || selector->object;
    if (candidate.is_copied && !(is_named && (selector->kinds & ICF_READ_ONLY)))
        kinds = (kinds & ~ICF_READ_ONLY) | ICF_VARIABLES;
    if ((kinds & ~selector->kinds) ||
        (selector->section && !name_matches(selector->section, candidate.name)) ||
        (selector->object && !(candidate.file && file_matches(selector->object, candidate.file))))
        return false;
    FOR_EACH (exception, selector->exceptions) {
        if (matches(exception, candidate))
            return false;
    }
    return true;
}

static size_t count_exact_names(const struct icf_selector *selector)
{
    return (selector->section && !is_wildcard(selector->section)) +
           (selector->object && !is_wildcard(selector->object));
}

static size_t length_of(const char *name)
{
    return name ? strlen(name) : 0;
}

/* Positive if `a` is the more specific. NULL stands for no selector at all. */
static int compare_selectors(const struct icf_selector *a, const struct icf_selector *b)
{
    if (!a || !b)
        return COMPARE(a != NULL, b != NULL);
    const int verdicts[] = {
        /* the first that is no tie decides */
        COMPARE(count_exact_names(a), count_exact_names(b)),
        COMPARE(!!a->section + !!a->object, !!b->section + !!b->object),
        COMPARE(length_of(a->section), length_of(b->section)),
        COMPARE(length_of(a->object), length_of(b->object)),
        COMPARE(__builtin_popcount(b->kinds), __builtin_popcount(a->kinds)), /* fewer wins */
    };
    for (size_t i = 0; i < COUNT_OF(verdicts); i++) {
        if (verdicts[i])
            return verdicts[i];
    }
    return 0;
}

static const struct icf_selector *best_match(selector_vector selectors, struct candidate candidate)
{
    const struct icf_selector *best = NULL;
    FOR_EACH (selector, selectors) {
        if (matches(selector, candidate) && compare_selectors(selector, best) > 0)
            best = selector;
    }
    return best;
}

static bool lists_functions(struct script_input_section section)
{
    return section.type == SHT_INIT_ARRAY || section.type == SHT_FINI_ARRAY ||
           section.type == SHT_PREINIT_ARRAY;
}

/* Tells what becomes of a section, and fills in how the `place` selectors will see it. */
static enum contents describe(const struct classifier *classifier,
                              struct script_input_section section, struct candidate *candidate)
{
    /* Run-time code finds these two lists by their bounds, so neither may be split by file. */
    if (lists_functions(section) || section.type == SHT_ARM_EXIDX) {
        bool is_index = section.type == SHT_ARM_EXIDX;
        *candidate = (struct candidate){is_index ? ".ARM.exidx" : ".init_array", NULL,
                                        ICF_READ_ONLY | ICF_DATA};
        return is_index ? CONTENTS_UNWIND_INDEX : CONTENTS_CONSTRUCTORS;
    }
    bool is_code = section.flags & SHF_EXECINSTR, is_writable = section.flags & SHF_WRITE;
    bool is_zeros = is_writable && section.type == SHT_NOBITS;
    candidate->kinds = (is_zeros      ? ICF_ZEROS
                        : is_writable ? ICF_VARIABLES
                                      : ICF_READ_ONLY) |
                       (is_code ? ICF_CODE : ICF_DATA);
    const struct icf_selector *copy = best_match(classifier->copied, *candidate);
    const struct icf_selector *leave = best_match(classifier->untouched, *candidate);
    if (leave && compare_selectors(leave, copy) >= 0) {
        if (is_writable)
            return CONTENTS_UNTOUCHED;
        copy = NULL;
    }
    if (is_zeros)
        return CONTENTS_CLEARED;
    candidate->is_copied = copy;
    return copy          ? CONTENTS_COPIED
           : is_writable ? CONTENTS_LOADED
           : is_code     ? CONTENTS_CODE
                         : CONTENTS_CONSTANTS;
}

static struct group *group_of(struct plan *plan, const struct icf_selector *selector,
                              enum contents contents)
{
    struct group **group = &plan->shares[selector->number].groups[contents];
    if (*group)
        return *group;
    *group = NEW(struct group);
    (*group)->span = selector->span;
    if (contents == CONTENTS_UNWIND_INDEX) {
        VECTOR_PUSH(&(*group)->names, ".ARM.exidx*");
    } else if (contents == CONTENTS_CONSTRUCTORS) {
        VECTOR_PUSH(&(*group)->names, ".preinit_array");
        VECTOR_PUSH(&(*group)->names, ".init_array");
        VECTOR_PUSH(&(*group)->names, ".fini_array");
        (*group)->keep = true;
    } else if (contents != CONTENTS_TABLES) {
        (*group)->by_file = selector->object;
        if (selector->section)
            VECTOR_PUSH(&(*group)->names, selector->section);
    }
    return *group;
}

static void report_unplaced(const struct plan *plan, const struct stock *stock, unsigned kinds)
{
    struct diagnostic *error =
        report_error(plan->context->diagnostics, "no `place' directive takes section %s of %s",
                     stock->section.name, stock_file_name(stock));
    error->place = plan->icf->source->path;
    diagnostic_fix(error, "add `section %s', or `%s', to one", whole_name(stock->section.name),
                   kinds & ICF_READ_ONLY ? "readonly" : "readwrite");
}

static void classify_section(struct classifier *classifier, struct stock *stock)
{
    struct plan *plan = classifier->plan;
    const char *name = stock->section.name;
    struct candidate candidate = {name, stock->file->input};
    enum contents contents = describe(classifier, stock->section, &candidate);
    const struct icf_selector *selector = best_match(classifier->placed, candidate);
    if (!selector && contents == CONTENTS_CONSTRUCTORS)
        selector = plan->read_only;
    if (!selector) {
        if (stock->section.size)
            report_unplaced(plan, stock, candidate.kinds);
        return;
    }
    if (stock->section.flags & SHF_TLS)
        report_error_at(plan->context->diagnostics, selector->span,
                        "thread-local section %s of %s is not supported with an .icf file", name,
                        stock_file_name(stock));
    group_add(group_of(plan, selector, contents), stock);
    stock->keep = best_match(classifier->kept, candidate) || contents == CONTENTS_CONSTRUCTORS ||
                  text_equal(name, ".init") || text_equal(name, ".fini");
}

/* The selector that takes constants in general, or else one that takes code. */
static const struct icf_selector *find_read_only(const struct classifier *classifier)
{
    static const struct candidate likely[] = {
        {".iar.init_table", NULL, ICF_READ_ONLY | ICF_DATA},
        {".rodata", NULL, ICF_READ_ONLY | ICF_DATA},
        {".text", NULL, ICF_READ_ONLY | ICF_CODE},
    };
    const struct icf_selector *found = NULL;
    for (size_t i = 0; i < COUNT_OF(likely) && !found; i++)
        found = best_match(classifier->placed, likely[i]);
    return found;
}

/* The printed script should still serve when the program has grown, so the usual sections get a
 * rule even if no input has them yet. */
static void add_usual_names(struct classifier *classifier)
{
    static const struct script_input_section usual[] = {
        {".text", SHT_PROGBITS, SHF_ALLOC | SHF_EXECINSTR},
        {".rodata", SHT_PROGBITS, SHF_ALLOC},
        {".note.gnu.build-id", SHT_NOTE, SHF_ALLOC}, /* GNU ld would put it on the vectors */
        {".init_array", SHT_INIT_ARRAY, ALLOCATED_AND_WRITABLE},
        {".data", SHT_PROGBITS, ALLOCATED_AND_WRITABLE},
        {".bss", SHT_NOBITS, ALLOCATED_AND_WRITABLE},
        {"COMMON", SHT_NOBITS, ALLOCATED_AND_WRITABLE},
        {".noinit", SHT_NOBITS, ALLOCATED_AND_WRITABLE},
    };
    for (size_t i = 0; i < COUNT_OF(usual); i++) {
        struct candidate candidate = {usual[i].name};
        enum contents contents = describe(classifier, usual[i], &candidate);
        const struct icf_selector *selector = best_match(classifier->placed, candidate);
        if (contents == CONTENTS_CONSTRUCTORS)
            group_of(classifier->plan, selector ? selector : classifier->plan->read_only, contents);
        else if (selector && !selector->section)
            VECTOR_PUSH(&group_of(classifier->plan, selector, contents)->names, usual[i].name);
    }
}

static bool is_empty(const struct share *share)
{
    for (size_t i = 0; i < COUNT_OF(share->groups); i++) {
        if (share->groups[i])
            return false;
    }
    return true;
}

/* A section that the file names gets a rule too. */
static void add_unmatched_names(struct classifier *classifier)
{
    FOR_EACH (selector, classifier->placed) {
        if (!selector->section || selector->object ||
            !is_empty(&classifier->plan->shares[selector->number]))
            continue;
        group_of(classifier->plan, selector, CONTENTS_NOTHING)->keep =
            best_match(classifier->kept, (struct candidate){selector->section});
    }
}

static void forecast(struct plan *plan)
{
    const struct script_context *context = plan->context;
    if (!context->forecast)
        return;
    plan->stays = NEW_ARRAY(bool, context->section_count);
    FOR_EACH (stock, plan->inventory->all)
        plan->stays[stock->section.id] = stock->keep;
    context->forecast(context->link, plan->stays);
}

void icf_classify(struct plan *plan)
{
    struct classifier classifier = {plan};
    FOR_EACH (placement, plan->icf->placements)
        flatten(placement->contents, &classifier.placed);
    flatten(plan->icf->copied, &classifier.copied);
    flatten(plan->icf->untouched, &classifier.untouched);
    flatten(plan->icf->kept, &classifier.kept);
    plan->shares = NEW_ARRAY(struct share, plan->icf->all_selectors.count);

    plan->read_only = find_read_only(&classifier);
    if (plan->read_only) {
        group_of(plan, plan->read_only, CONTENTS_TABLES);
        add_usual_names(&classifier);
    }
    FOR_EACH (stock, plan->inventory->all) {
        if (stock->section.flags & SHF_ALLOC)
            classify_section(&classifier, stock);
    }
    add_unmatched_names(&classifier);
    forecast(plan);
    if (!plan->read_only)
        report_error(plan->context->diagnostics,
                     "no `place' directive takes `readonly', so the start-up tables have no place")
            ->place = plan->icf->source->path;
}
