PROGRAM = blinky.elf
OBJECTS = startup.o main.o led.o semihost.o
SCRIPT = blinky.ld
LDFLAGS = -nostdlib

include ../common/lesson.mk
