# A library's bare name takes none of its members: that needs the colon.
asm main <<<'.global _start; _start: .word item'
asm item <<<'.section .table, "a"; .global item; item: .word 7'
lib libx.a item.o
for files in libx.a libx.a:; do
	echo "ENTRY(_start) SECTIONS { .text 0x100 : { *(.text) } .first 0x200 : { $files(.table) } .rest 0x300 : { *(.table) } }" >t.ld
	same main.o libx.a -T t.ld
done
