# Builds libiar.a, the start-up code for a Cortex-M project that has an .icf file, in the current
# folder:
#
#   make -f path/to/runtime/Makefile CPU='-mcpu=cortex-m4 -mthumb'
#
# Each source is a member of its own, so a program can replace one and still get the others.

HERE := $(dir $(lastword $(MAKEFILE_LIST)))
CC = arm-none-eabi-gcc
AR = arm-none-eabi-ar
CPU = -mcpu=cortex-m3 -mthumb
MEMBERS = iar_program_start.o iar_cmain.o iar_vector_table.o

# Always built afresh, since make cannot see that CPU has changed.
.PHONY: libiar.a
libiar.a: $(MEMBERS)
	$(AR) rcs $@ $^

iar_%.o: $(HERE)%.c $(HERE)runtime.h
	$(CC) $(CPU) -Os -g -Wall -Wextra -ffreestanding -c $< -o $@

.INTERMEDIATE: $(MEMBERS)
