/* What IAR's own library gives a project, under the names that its files expect. */
#ifndef RUNTIME_RUNTIME_H
#define RUNTIME_RUNTIME_H

/* The reset handler and the program's entry point. */
_Noreturn void __iar_program_start(void);

/* Gives the variables their first values, runs the constructors and calls main. */
_Noreturn void __cmain(void);

/* A program may define this to set up clocks or memory before its variables exist. If it returns 0,
 * they are neither copied nor cleared. */
int __low_level_init(void);

#endif
