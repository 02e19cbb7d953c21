# The rules that all lessons share. A lesson sets PROGRAM and OBJECTS, and then includes this file.
#
#   make            builds PROGRAM with glassld
#   make run        boots it in QEMU
#   make clean      removes what was built
#   make -B LINKER= builds it again with GNU ld

CC = arm-none-eabi-gcc
AR = arm-none-eabi-ar
CPU = -mcpu=cortex-m3 -mthumb
CFLAGS += -Og -g -Wall -Wextra -I../common
SCRIPT ?= ../common/board.ld
BOOT ?= $(PROGRAM)

# gcc looks for its linker in the folder that -B names.
LINKER = -B"$$(glassld --print-gcc-dir)"
ifeq ($(shell command -v glassld),)
$(error glassld is not on the PATH. Install it, or run: export PATH="$(abspath ../../build):$$PATH")
endif

# An object's source is in the lesson's folder, or else in this one.
vpath %.c ../common

$(PROGRAM): $(OBJECTS) $(SCRIPT)
	$(CC) $(CPU) $(LINKER) -nostartfiles -T $(SCRIPT) $(OBJECTS) $(strip $(LDFLAGS) $(LDLIBS) -o) $@

%.o: %.c $(wildcard *.h ../common/*.h)
	@$(CC) $(CPU) $(CFLAGS) -c $< -o $@

%.o: %.s
	@$(CC) $(CPU) -g -c $< -o $@

.PHONY: run clean
run: $(PROGRAM)
	@../common/boot $(BOOT)

clean:
	@rm -f *.o *.a *.elf *.map *.bin *.hex
