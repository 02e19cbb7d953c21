/* Semihosting: the program asks its debugger, here QEMU, to print or to stop for it. */
#ifndef SEMIHOST_H
#define SEMIHOST_H

void print(const char *text);
void print_char(char c);
void print_hex(unsigned value); /* as 0x0000002a */

/* Ends the run. Status 0 means that all went well. */
_Noreturn void stop(int status);

#endif
