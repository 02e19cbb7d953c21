/* The members of a library that did not join the link. The link never opened them. */
#ifndef LINKER_FACTS_MEMBERS_H
#define LINKER_FACTS_MEMBERS_H

#include "linker/facts/facts.h"

/* Their names, in the library's order, as far as it can be read. A name may have folders. */
string_vector library_left_out(const struct library *library);

/* The name of the member that makes the offer; NULL if the library is damaged there. */
const char *offer_member_name(const struct offer *offer);

/* "libhal.a(uart.o)" */
const char *offer_text(const struct offer *offer);

#endif
