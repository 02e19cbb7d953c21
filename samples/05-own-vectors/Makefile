PROGRAM = vectors.elf
OBJECTS = main.o vectors.o semihost.o
LDFLAGS = -nostdlib -L.
LDLIBS = -lboard

include ../common/lesson.mk

$(PROGRAM): libboard.a

libboard.a: reset.o board_vectors.o
	@$(AR) rcs $@ $^
