# This lesson has another processor, so it has rules of its own. `make`, `make run` and `make clean`
# work as in the others.
CC = m68k-linux-gnu-gcc
CFLAGS += -mcpu=52233 -ffreestanding -Og -g -Wall -Wextra
OBJECTS = vectors.o startup.o main.o host.o

coldfire.elf: $(OBJECTS) board.lcf
	glassld -T board.lcf -e reset $(OBJECTS) -o $@

%.o: %.c host.h
	@$(CC) $(CFLAGS) -c $< -o $@

%.o: %.s
	@$(CC) $(CFLAGS) -c $< -o $@

.PHONY: run clean
run: coldfire.elf
	@timeout 10 qemu-system-m68k -M mcf5208evb -nographic -semihosting -kernel $< </dev/null

clean:
	@rm -f *.o *.elf
