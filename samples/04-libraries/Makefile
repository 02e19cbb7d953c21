PROGRAM = libraries.elf
OBJECTS = startup.o main.o semihost.o
LIBRARIES = -llog -ldriver -llog
LDFLAGS = -nostdlib -L.
LDLIBS = $(LIBRARIES)

include ../common/lesson.mk

$(PROGRAM): liblog.a libdriver.a

liblog.a: count.o log.o
	@$(AR) rcs $@ $^

libdriver.a: spi.o uart.o
	@$(AR) rcs $@ $^
