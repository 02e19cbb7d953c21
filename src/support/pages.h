/* Getting fresh pages from the kernel, which is a quarter of the work of a link.
 *
 * Touching them one by one is dearest. Asking for many in one call is cheaper, and cheapest of all
 * is to have an idle core ask, a little before they are needed. These are only hints: memory works
 * the same without them.
 */
#ifndef SUPPORT_PAGES_H
#define SUPPORT_PAGES_H

#include <stddef.h>

/* `start` is the start of a page. */
void pages_fetch(char *start, size_t size);

/* Does nothing unless this thread has called pages_allow_helper, and there is a second core. */
void pages_fetch_soon(char *start, size_t size);
void pages_allow_helper(void);

/* One huge page does for 512. But a virtual machine may have handed its free ones back to the host,
 * and then they cost five times as much as small ones, so only the caller can say if they are worth
 * it. If they are allowed, pages_make_huge returns where they start in the range; else NULL. */
void pages_allow_huge(void);
char *pages_make_huge(char *start, size_t size);

#endif
