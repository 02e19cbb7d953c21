PROGRAM = application.elf
OBJECTS = startup.o application.o semihost.o
SCRIPT = application.ld
LDFLAGS = -nostdlib -Wl,--image=application.bin

# Two links make two programs. Both are flashed, and the board starts the one at address 0.
BOOT = bootloader.elf -device loader,file=application.bin,addr=0x4000

.PHONY: both
both: $(PROGRAM) bootloader.elf

include ../common/lesson.mk

$(PROGRAM): sections.ld

bootloader.elf: startup.o bootloader.o semihost.o bootloader.ld sections.ld
	$(CC) $(CPU) $(LINKER) -nostartfiles -nostdlib -T bootloader.ld $(filter %.o,$^) -o $@

run: both
