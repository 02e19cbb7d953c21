# A variable is still one when .data holds code too, and an object for -flto says why it is empty.
. "$HERE/inspect/words.bash"
firmware
change starter.ld 's/\*(.data .data.\*)/& *(.RamFunc)/'
c main <<<'int speed = 9600; __attribute__((section(".RamFunc"))) int main(void) { return speed; }'
reference -T starter.ld startup.o main.o
dump --at=speed --memory gnu.elf
says 'first value .*9600' '\.data .*variables and code'
c main -flto <<<'int main(void) { return 0; }'
dump --lists main.o
grep -q -- -ffat-lto-objects errors.log || fail "no word of -flto"
dump --nm main.o
grep -q -- -ffat-lto-objects errors.log || fail "--nm has no word of -flto"
