# The GOT relocations and the dynamic TLS models, with addends, for local and global symbols.
asm a <<'END'
.syntax unified; .thumb; .global _start; .type _start, %function; _start: bx lr
.type helper, %function; helper: bx lr
.word item(GOT), item(GOT_PREL) + 4, helper(GOT), helper(GOTOFF), item(GOTOFF) + 8, _GLOBAL_OFFSET_TABLE_ - . - 4
.data; .word 0; item: .word 1
END
asm b <<'END'
.global _start; _start: .word mine(tlsgd), mine(tlsldm), mine(tlsldo) + 4, theirs(tlsgd) + 8, theirs(gottpoff), theirs(tpoff)
.section .tdata, "awT"; .balign 4; .word 5; mine: .word 6; .global theirs; theirs: .word 7
END
asm c <<<'.global _start; _start: .word item(target2), item(target1); .data; .global item; item: .word 1'
cat >got.ld <<'END'
SECTIONS {
  .text 0x1000 : { *(.text) }
  .got : { *(.got.plt) *(.got) }
  .tdata 0x20000000 : { *(.tdata) }
  .data : { *(.data) }
}
END
same -T got.ld a.o
same -T got.ld b.o
same -T got.ld c.o --target2=got-rel --target1-rel
same -T got.ld c.o --target2=abs
