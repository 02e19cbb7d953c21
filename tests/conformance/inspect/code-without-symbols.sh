# A stripped program still shows its code, with pools and the vector table as data; big-endian too.
. "$HERE/inspect/words.bash"
for order in little big; do
	CPU=(-mcpu=cortex-m3 -mthumb "-m$order-endian")
	board_startup
	c main -Os <<<'volatile int n = 0x12345678; int main(void) { return n; }'
	arm-none-eabi-gcc "${CPU[@]}" -nostdlib -T "$HERE/board/board.ld" startup.o main.o -o gnu.elf || exit 3
	arm-none-eabi-strip gnu.elf -o stripped.elf
	dump -d stripped.elf
	rows < <(code_rows gnu.elf)
	[[ $order == little ]] || cp gnu.elf stripped.elf # BE8 turns the code round, so only symbols find it.
	dump --against=stripped.elf main.o
	rows <<<"$(instruction gnu.elf main '^.word') R_ARM_ABS32"
	says "\.data .* is at $(at n)"
done
arm-none-eabi-strip stripped.elf
refuses 'stripped' --stack stripped.elf

echo 'SECTIONS { .text 0 : { *(.vectors) *(.text*) } .data 0x20000000 : { *(.data) } }' >one.ld
CPU=(-mcpu=cortex-m3 -mthumb)
asm one <<<'.section .vectors, "a"; .word 0x20001000, _start, _start; .text; .global _start; .thumb_func; _start: b _start'
reference -s -T one.ld one.o
dump -d --vectors gnu.elf
says '3 slots' '^ +0:.*\.word.0x20001000' '^ +c:.*b.c$'
