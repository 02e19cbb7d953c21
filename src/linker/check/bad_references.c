/* References to a name that is defined, and that still cannot be patched in: the target is out of
 * the instruction's reach, or is not in the program, or the script forbids the reference.
 */
#include "linker/check/failures.h"
#include "linker/facts/replay.h"

static struct relocation_result replay(const struct link *link, const struct failure *failure)
{
    return relocation_replay(link, failure->section, failure->relocation).result;
}

static const char *target_name(const struct link *link, const struct section *section,
                               struct relocation relocation)
{
    return symbol_display_name(link, file_symbol_name(section->file, relocation.symbol));
}

static const char *relocation_headline(const struct link *link, const struct failure *failure)
{
    struct relocation_result result = replay(link, failure);
    struct relocation relocation = result.relocation;
    const char *type = relocation.type->name;
    const char *target = target_name(link, failure->section, relocation);
    if (relocation.type == &damaged_relocation)
        return text_format("relocation %u of section %s is damaged: its offset or its symbol is "
                           "out of range",
                           failure->relocation, failure->section->name);
    if (result.fault == FAULT_UNSUPPORTED)
        return text_format("unsupported relocation %s against `%s'",
                           type ? text_format("%s (type %u)", type, relocation.number)
                                : text_format("type %u", relocation.number),
                           target);
    if (result.patch.outcome == PATCH_OUT_OF_REACH)
        return text_format("relocation truncated to fit: %s against `%s'", type, target);
    return text_format("dangerous relocation: %s against `%s' cannot be encoded", type, target);
}

const char *reference_headline(const struct link *link, const struct failure *failure)
{
    if (failure->kind == FAILURE_RELOCATION)
        return relocation_headline(link, failure);
    const struct section *section = failure->section;
    struct relocation relocation = section_relocation(link, section, failure->relocation);
    const char *name = target_name(link, section, relocation);
    if (failure->kind == FAILURE_CROSS_REFERENCE)
        return text_format("prohibited cross reference from %s to `%s' in %s",
                           section->output->name, name, failure->other_output->name);
    const struct section *target = file_referent(link, section->file, relocation.symbol).section;
    return text_format("`%s' referenced in section `%s' of %s: defined in discarded section `%s' "
                       "of %s",
                       name, section->name, file_short_name(section->file), target->name,
                       file_short_name(target->file));
}

static void point_at_references(struct facts *facts, struct diagnostic *message,
                                failure_group group)
{
    const struct failure *first = group.items[0];
    point_at_place(facts, message, first->section,
                   section_relocation(facts->link, first->section, first->relocation).offset);
    note_other_places(facts, message, group);
}

void explain_removed_target(struct facts *facts, struct diagnostic *message, failure_group group)
{
    const struct section *target = replay(facts->link, group.items[0]).referent.section;
    const struct group *copy = section_group(target);
    message->name = "discarded-target";
    point_at_references(facts, message, group);
    if (target->fate == FATE_DUPLICATE && copy && copy->winner) {
        diagnostic_cause(message,
                         "that section is in a second copy of `%s', dropped for the one in %s, and "
                         "the reference is to a part that only this copy has",
                         symbol_display_name(facts->link, copy->signature),
                         file_label(facts, copy->winner->file));
        diagnostic_fix(message, "compile both files from the same header, with the same options");
    } else if (target->rule && target->rule->output->is_discard) {
        diagnostic_cause(message, "%s sends that section to /DISCARD/",
                         span_place(target->rule->statement->span));
        diagnostic_fix(message,
                       "narrow that pattern, or discard the section that refers to it too");
    } else {
        diagnostic_cause(message, "that section is left out of the program: it is stripped, marked "
                                  "for exclusion, or an orphan that is discarded");
        diagnostic_fix(message, "give it a place in the script, or remove the reference");
    }
}

static void explain_unsupported(struct diagnostic *message, const struct relocation_type *type)
{
    if (type == &damaged_relocation) {
        message->name = "damaged-relocation";
        diagnostic_cause(message, "the object file is corrupt");
        diagnostic_fix(message, "delete it and compile it again");
        return;
    }
    message->name = "unsupported-relocation";
    diagnostic_cause(message, type->name ? "glassld does not implement this type"
                                         : "the processor's ABI defines no such type");
    diagnostic_fix(message, "compile for a static bare-metal program: without -fPIC, -mfdpic, "
                            "-msep-data or thread-local variables");
}

static void explain_reach(struct facts *facts, struct diagnostic *message,
                          const struct relocation_result *result, const char *target)
{
    const struct relocation_type *type = result->relocation.type;
    const struct field *field = type->field;
    long long lowest = field->lowest, highest = field->highest, value = result->patch.value;
    bool is_arm = facts->link->processor.target == &arm_target;
    if (type->formula != FORMULA_PC_RELATIVE && type->formula != FORMULA_ALIGNED_PC) {
        message->name = "narrow-field";
        diagnostic_cause(message, "this is %s, which holds %lld to %lld, but %s gives 0x%08x",
                         type->purpose, lowest, highest, target, (uint32_t)value);
        diagnostic_fix(message, "use a form that holds all 32 bits");
        return;
    }
    message->name = "short-branch";
    if (value >= lowest && value <= highest) /* an older core's form of it reaches less far */
        diagnostic_cause(message, "%s is %s bytes away, too far for %s on this core", target,
                         text_grouped(llabs(value)), type->purpose);
    else
        diagnostic_cause(message, "%s is %s bytes %s, and %s reaches only %s", target,
                         text_grouped(llabs(value)), value < 0 ? "back" : "ahead", type->purpose,
                         text_grouped(llabs(value < 0 ? lowest : highest)));
    if (!is_arm)
        diagnostic_fix(message, "use a longer form, such as `jmp' or `jsr', and drop -mpcrel");
    else if (type->branch || strstr(type->name, "JUMP"))
        diagnostic_fix(message, "use `bl', or load the address and jump: `ldr r0, =NAME' and "
                                "`bx r0'");
    else
        diagnostic_fix(message, "load the address with `ldr r0, =NAME', or move the two closer");
}

void explain_relocation(struct facts *facts, struct diagnostic *message, failure_group group)
{
    const struct failure *failure = group.items[0];
    struct relocation_result result = replay(facts->link, failure);
    const struct relocation_type *type = result.relocation.type;
    point_at_references(facts, message, group);
    if (result.fault == FAULT_UNSUPPORTED) {
        explain_unsupported(message, type);
        return;
    }
    const char *target =
        text_format("%s (0x%08x)", target_name(facts->link, failure->section, result.relocation),
                    result.terms.symbol);
    if (result.patch.outcome == PATCH_OUT_OF_REACH) {
        explain_reach(facts, message, &result, target);
    } else if (result.patch.outcome == PATCH_WRONG_STATE) {
        message->name = "wrong-state";
        diagnostic_cause(message, "%s is %s code, and %s cannot change the instruction set", target,
                         result.terms.thumb ? "Thumb" : "ARM", type->purpose);
        diagnostic_fix(message, "load the address and use `bx', or give all files and the link "
                                "the same -mcpu and -mthumb");
    } else {
        message->name = "not-encodable";
        diagnostic_cause(message, "%s gives the number %d, which %s has no form for", target,
                         result.patch.value, type->purpose);
        diagnostic_fix(message, "align the target with `.balign 4', or load its address with "
                                "`ldr r0, =NAME'");
    }
}

void explain_cross_reference(struct facts *facts, struct diagnostic *message, failure_group group)
{
    const struct failure *failure = group.items[0];
    message->name = "cross-reference";
    point_at_references(facts, message, group);
    diagnostic_cause(message,
                     "NOCROSSREFS at %s forbids it, as the two may not be in memory together",
                     span_place(failure->span));
    diagnostic_fix(message, "move what both need into a section that is always there");
}
