/* Each unit test program is main.c and one file that defines this function. */
#ifndef TESTS_UNIT_SUITE_H
#define TESTS_UNIT_SUITE_H

#include <check.h>

void add_tests(TCase *tests);

#endif
