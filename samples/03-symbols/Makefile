PROGRAM = symbols.elf
OBJECTS = startup.o defaults.o main.o semihost.o
CFLAGS = -fcommon
LDFLAGS = -nostdlib

include ../common/lesson.mk
