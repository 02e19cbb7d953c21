/* Asking QEMU to print or to stop. */
#ifndef HOST_H
#define HOST_H

enum { HOST_EXIT = 0, HOST_WRITE = 5 };

void host_call(int operation, unsigned long argument);

#endif
