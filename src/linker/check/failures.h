/* The parts of explain_failures. Each finds the cause of one kind of failure and adds it, with the
 * place and the fix, to a message that has its first line already. */
#ifndef LINKER_CHECK_FAILURES_H
#define LINKER_CHECK_FAILURES_H

#include "linker/check/wording.h"

/* Failures with one cause, like all the uses of one undefined name. The first is the one shown. */
typedef VECTOR(const struct failure *) failure_group;

/* undefined.c */
const char *undefined_headline(const struct link *link, failure_group uses);
void explain_undefined(struct facts *facts, struct diagnostic *message, failure_group uses);
void explain_missing_entry(struct facts *facts, struct diagnostic *message, failure_group group);

/* The uses are of a system call that nothing even tries to define. */
bool lacks_system_call(struct facts *facts, failure_group uses);

/* library_order.c. The first gives the library that the user can move to define the name, or NULL.
 */
const struct library *library_too_early(failure_group uses);
bool explain_library_order(struct facts *facts, struct diagnostic *message, failure_group uses);

/* system_calls.c */
bool is_system_call(const char *name);
void explain_system_calls(struct diagnostic *message, string_vector names);

/* statics.c. The second reads debug information, so it is tried late. */
bool explain_static(struct facts *facts, struct diagnostic *message, const char *name);
bool explain_inlined_static(struct facts *facts, struct diagnostic *message, const char *name);

/* known_names.c. Each returns false, and adds nothing, if it does not know the name. */
bool explain_known_name(struct facts *facts, struct diagnostic *message, const char *name);
bool explain_script_name(struct facts *facts, struct diagnostic *message, const char *name);

/* The near name has a job of its own, as _sdata has beside _edata, so it is no slip of the pen. */
bool is_other_script_name(const struct link *link, const char *wanted, const char *near);

/* cxx_names.c. These two also return false if the name is not theirs to explain. */
bool explain_linkage(struct facts *facts, struct diagnostic *message, const char *name);
bool explain_cxx_name(struct facts *facts, struct diagnostic *message, const char *name);

/* "f" for "_Z1fi", a C++ name outside all classes and namespaces; else NULL. */
const char *cxx_plain_name(const char *mangled);

/* duplicates.c */
bool is_file_given_twice(const struct failure *duplicate);
void explain_duplicate(struct facts *facts, struct diagnostic *message, failure_group group);

/* mismatches.c. These messages are whole already: the target made them. */
void reword_mismatches(struct facts *facts, struct diagnostics *diagnostics);

/* no_room.c */
const char *no_room_headline(const struct failure *failure);
void explain_full_region(struct facts *facts, struct diagnostic *message, failure_group group);
void explain_outside_region(struct facts *facts, struct diagnostic *message, failure_group group);
void explain_overlap(struct facts *facts, struct diagnostic *message, failure_group group);

/* Of two sections that overlap, the one whose address is to blame. */
const struct output_section *overlap_culprit(const struct failure *overlap);

/* bad_references.c */
const char *reference_headline(const struct link *link, const struct failure *failure);
void explain_removed_target(struct facts *facts, struct diagnostic *message, failure_group group);
void explain_relocation(struct facts *facts, struct diagnostic *message, failure_group group);
void explain_cross_reference(struct facts *facts, struct diagnostic *message, failure_group group);

/* Adds a note that counts the group's other failures, and names their files. */
void note_other_places(struct facts *facts, struct diagnostic *message, failure_group group);

#endif
