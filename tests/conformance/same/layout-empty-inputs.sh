# An empty input section still aligns dot; the linker's own empty glue sections raise the output alignment but add no padding.
specimen
asm b <<<'.section .hollow,"a"; .balign 16'
for body in '*(.rodata) *(.text)' '*(.rodata) *(.hollow)' '*(.rodata) *(.glue_7) *(.glue_7t)' '*(.rodata) *(.vfp11_veneer) *(.v4_bx)'; do
	cat >t.ld <<E
ENTRY(_start)
MEMORY { FLASH (rx) : ORIGIN = 0x08000000, LENGTH = 64K  RAM (rwx) : ORIGIN = 0x20000000, LENGTH = 8K }
SECTIONS {
  .head : { BYTE(1) } >FLASH
  .body : { $body body_end = .; } >FLASH
  .text : { *(.text) *(.data) } >FLASH
  .bss : { *(.bss) } >RAM
}
E
	same -T t.ld a.o b.o
done
