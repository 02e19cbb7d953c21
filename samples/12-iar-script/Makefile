PROGRAM = iar.elf
OBJECTS = main.o vectors.o semihost.o libiar.a
SCRIPT = project.icf
LDFLAGS = -nostdlib

include ../common/lesson.mk

libiar.a:
	@$(MAKE) -s -f ../../runtime/Makefile
