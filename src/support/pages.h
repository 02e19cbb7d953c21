/* Fresh memory from the kernel, for the arena. A first reading can skip this.
 *
 * Getting pages is a quarter of the work of a link. Touching them one by one is dearest. Asking for
 * many in one call is cheaper, and cheapest of all is to have an idle core ask, a little before
 * they are needed.
 */
#ifndef SUPPORT_PAGES_H
#define SUPPORT_PAGES_H

#include <stddef.h>

/* Zeros, for any thread. `size` is a multiple of 8. Without memory the program ends. */
char *pages_take(size_t size);
void pages_release(void);

/* Lets a second core fetch pages, once the job has turned out large. */
void pages_allow_helper(void);

/* One huge page does for 512. But a virtual machine may have handed its free ones back to the host,
 * and then they cost five times as much as small ones, so only the caller can say if they are worth
 * it. */
void pages_allow_huge(void);

#endif
