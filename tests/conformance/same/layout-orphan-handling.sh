# --orphan-handling: place and warn link alike, error refuses, and discard drops unwind tables too.
asm a <<'END'
.text; .global _start; .thumb_func; _start: .fnstart; nop; .fnend
.section .stray, "ax"; .thumb_func; stray: .fnstart; nop; .cantunwind; .fnend
END
cat >link.ld <<'END'
SECTIONS {
	.text 0x100 : { *(.text .data .bss .glue_7* .vfp11_veneer .v4_bx .iplt .rel.iplt .igot.plt) }
	.ARM.exidx : { *(.ARM.exidx*) }
	.ARM.attributes 0 : { *(.ARM.attributes) }
}
END
set -- -T link.ld a.o --defsym=__aeabi_unwind_cpp_pr0=0
same "$@" --orphan-handling=place
same "$@" --orphan-handling=warn
says 'orphan section .*\.stray'
refused "$@" --orphan-handling=error
says 'unplaced orphan section .*\.stray'
accepted "$@" --orphan-handling=discard # GNU ld stumbles over the table
specimen
same "$@" --orphan-handling=discard
