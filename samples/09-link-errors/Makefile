PROGRAM = weather.elf
OBJECTS = startup.o main.o semihost.o libsensor.a
LDFLAGS = -nostdlib
LDLIBS = -lgcc

include ../common/lesson.mk

libsensor.a: sensor.o
	@$(AR) rcs $@ $^
