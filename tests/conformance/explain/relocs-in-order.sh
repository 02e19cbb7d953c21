# Relocations are told by rising address, whatever their order in the object's table.
. "$HERE/explain/words.bash"
coldfire
asm a <<<'.global _start, early, late; _start: .long 0, 0
.reloc 4, R_68K_32, late; .reloc 0, R_68K_32, early
.data; early: .long 0; late: .long 0'
accepted -T "$HERE/board/tiny.ld" a.o --explain=relocs
in_order early late
