PROGRAM = memory.elf
OBJECTS = startup.o main.o syscalls.o semihost.o
CFLAGS = -fdata-sections $(EXTRA)
LDFLAGS = --specs=nano.specs -Wl,--gc-sections

include ../common/lesson.mk
