#include "target/arm/mismatch.h"

static const struct explanation {
    const char *name, *cause, *fix;
    const char *sides[4]; /* what a file with each value does, where there are plain words for it */
    bool is_warning;
} explanations[TAG_LIMIT] = {
    [TAG_VFP_ARGS] =
        {"float-abi",
         "a function would look for its float arguments where the caller did not put them",
         "compile every file with the same -mfloat-abi, and give it to the link command too, where "
         "it picks the libraries",
         {"does not use VFP register arguments (-mfloat-abi=soft or softfp)",
          "uses VFP register arguments (-mfloat-abi=hard)"}},
    [TAG_CPU_ARCH] = {"cpu-mismatch",
                      "conflicting CPU architectures: no core runs the code of both",
                      "compile every file with the same -mcpu, and give it to the link command "
                      "too, where it picks the libraries"},
    [TAG_PROFILE] =
        {"cpu-mismatch",
         "conflicting architecture profiles: a core is a Cortex-A, a Cortex-R or a Cortex-M",
         "compile every file with the same -mcpu, and give it to the link command too, where it "
         "picks the libraries"},
    [TAG_ENUM_SIZE] = {"enum-size",
                       "they would disagree on the layout of a struct that holds an enum",
                       "compile both with -fshort-enums or both with -fno-short-enums; if they "
                       "share no enum, link with --no-enum-size-warning",
                       {[1] = "uses variable-size enums", [2] = "uses 32-bit enums"},
                       true},
    [TAG_WCHAR_SIZE] = {"wchar-size", "they would misread each other's wide strings",
                        "compile both with -fshort-wchar or neither; if they share no wchar_t, "
                        "link with --no-wchar-size-warning",
                        .is_warning = true},
    [TAG_FP_16BIT_FORMAT] = {.cause = "they would misread each other's __fp16 values",
                             .fix = "compile both with the same -mfp16-format"},
    [TAG_R9_USE] = {.cause = "they use register r9 for different things",
                    .fix = "compile both with -frwpi or neither"},
    [TAG_RW_DATA] =
        {.cause = "one finds its variables through r9, which the other uses for something else",
         .fix = "compile both with -frwpi or neither"},
    [TAG_PCS_CONFIG] = {.cause = "they were compiled for different platforms", .is_warning = true},
};

static const char *describe(struct mismatch_side side)
{
    uint32_t tag = side.attribute.tag, number = side.attribute.number;
    const char *meaning = attribute_meaning(&side.attribute);
    if (number < COUNT_OF(explanations[tag].sides) && explanations[tag].sides[number])
        return explanations[tag].sides[number];
    switch (tag) {
    case TAG_CPU_ARCH: return text_format("is for architecture %s", meaning);
    case TAG_PROFILE: return text_format("is for the %s profile", meaning);
    case TAG_WCHAR_SIZE: return text_format("uses %u-byte wchar_t", number);
    default: return text_format("has %s: %s", attribute_name(tag), meaning);
    }
}

void mismatch_report(const struct target_options *options, struct mismatch_side earlier,
                     struct mismatch_side later, struct diagnostics *diagnostics)
{
    uint32_t tag = later.attribute.tag;
    if (options->no_mismatch_errors || (tag == TAG_ENUM_SIZE && options->no_enum_size_warning) ||
        (tag == TAG_WCHAR_SIZE && options->no_wchar_size_warning))
        return;

    const struct explanation *explanation = &explanations[tag];
    struct diagnostic *message =
        report(diagnostics, explanation->is_warning ? SEVERITY_WARNING : SEVERITY_ERROR, NOWHERE,
               "%s %s, but %s %s", later.file, describe(later), earlier.file, describe(earlier));
    message->name = explanation->name;
    diagnostic_cause(message, "%s",
                     explanation->cause ? explanation->cause
                                        : "their build attributes cannot both hold in one program");
    diagnostic_fix(message, "%s",
                   explanation->fix ? explanation->fix
                                    : "build both with the same compiler and options");
}

void mismatch_check_alone(const struct target_options *options, struct mismatch_side side,
                          struct diagnostics *diagnostics)
{
    struct attribute attribute = side.attribute;
    if (options->no_mismatch_errors || (attribute.number == 0 && !attribute.text))
        return;

    /* The ABI lets a linker ignore the tags from 64 to 127, and no others. */
    struct diagnostic *error = NULL;
    if (!attribute_is_known(attribute.tag) && attribute.tag % 128 < 64)
        error = report_error(diagnostics, "%s: unknown mandatory EABI object attribute %u",
                             side.file, attribute.tag);
    else if (attribute.tag == TAG_COMPATIBILITY && attribute.number != 0 &&
             !text_equal(attribute.text, "gnu"))
        error = report_error(diagnostics,
                             "%s: its attributes say that only the '%s' toolchain may link it",
                             side.file, attribute.text);
    if (error)
        diagnostic_fix(
            error,
            "compile it again with GCC or clang, or pass --no-warn-mismatch to link it as it is");
}
