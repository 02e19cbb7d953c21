PROGRAM = ticker.elf
OBJECTS = startup.o main.o tick.o semihost.o
LDFLAGS = -nostdlib -Wl,--gc-sections

include ../common/lesson.mk
