# What an empty section does to dot and to the next section depends on whether it defines a symbol, assigns dot or keeps an input.
specimen
asm b <<<'.section .hollow,"a"; .balign 64'
for middle in '.e 0x2000 : { *(.none) }' '.e : ALIGN(256) { *(.none) }' '.e : { *(.hollow) }' \
	'.e : { KEEP(*(.hollow)) }' '.e 0x2000 : { inside = .; }' '.e : ALIGN(256) { inside = .; }' '.e : { inside = .; *(.hollow) }' \
	'.e 0x2000 : { PROVIDE(unused = .); }' '.e 0x2000 : { . = ALIGN(4); }' '.e 0x2000 : { . = .; }' '.e : { . = ALIGN(32); }'; do
	cat >t.ld <<E
ENTRY(_start)
SECTIONS {
  .text 0x1000 : { *(.text) }
  $middle
  after = .; e_address = ADDR(.e); e_size = SIZEOF(.e);
  .rest : { *(.rodata .data .bss) }
  /DISCARD/ : { *(.hollow) }
}
E
	same -T t.ld a.o b.o
done
