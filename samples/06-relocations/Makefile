PROGRAM = relocations.elf
OBJECTS = startup.o main.o counter.o semihost.o
LDFLAGS = -nostdlib

include ../common/lesson.mk
