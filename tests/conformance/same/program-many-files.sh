# So many files and sections that threads share them out: for matching, for the search for veneers
# and GOT slots, and for patching, in a full link and in a partial one.
{
	echo '.syntax unified; .thumb'
	seq 100 | sed 's/.*/.section .text.f&, "ax"; .thumb_func; f&: bl in_ram; .word 1f, f&, shared(GOT)\
.section .rodata.str1.1, "aMS", %progbits, 1; 1: .asciz "text &"/'
	echo '.section .table, "a"; .word f1, f50, f100'
	echo '.section .debug_info; .word f1, f2; .fill 4000, 1, 7'
} | asm part
for i in {100..199}; do cp part.o "part$i.o"; done
asm main <<'END'
.syntax unified; .thumb
.global _start, in_ram, shared
.text; .thumb_func; _start: nop
.section .fast, "ax"; .thumb_func; in_ram: bx lr
.data; shared: .word 1
END
cat >t.ld <<'END'
SECTIONS {
  .text 0x08000000 : { *part15?.o(.text.*) *(.text .text.*) }
  .rodata : { KEEP(*(.table)) *(.rodata*) }
  .data 0x20000000 : { *(.fast) *(.data) }
}
END
same -T t.ld main.o part1??.o
same -T t.ld -e _start --gc-sections main.o part1??.o

accepted -r part1??.o
mv new.elf ours.o
"$TOOLS-ld" -r part1??.o -o theirs.o
"$TOOLS-ld" -T t.ld main.o ours.o -o ours.elf
"$TOOLS-ld" -T t.ld main.o theirs.o -o theirs.elf
"$HERE/compare" theirs.elf ours.elf image || exit 1
