/* The call-frame information (.debug_frame), which a debugger uses to find a function's caller.
 *
 * For each address it says where the stack pointer stood when the function was called, as a
 * register plus a number. If that register is the stack pointer, the number is the depth there.
 */
#ifndef ELFDUMP_FRAME_INFORMATION_H
#define ELFDUMP_FRAME_INFORMATION_H

#include "elfdump/file/elf_file.h"

/* NULL if the program has none. The others take NULL too. */
struct frame_information *frame_information_open(const struct elf_file *file);
void frame_information_close(struct frame_information *information);

/* False if nothing is said of this address, or only in terms of a frame pointer. */
bool frame_information_depth(struct frame_information *information, uint64_t function_start,
                             uint64_t address, uint32_t *depth);

#endif
