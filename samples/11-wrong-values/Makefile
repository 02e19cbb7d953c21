PROGRAM = values.elf
OBJECTS = startup.o main.o semihost.o
LDFLAGS = -nostdlib

include ../common/lesson.mk
