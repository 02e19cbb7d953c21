PROGRAM = hello.elf
OBJECTS = startup.o main.o syscalls.o semihost.o
LDFLAGS = -Wl,--gc-sections

include ../common/lesson.mk
