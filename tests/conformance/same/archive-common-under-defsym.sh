# A COMMON that follows a --defsym of its name still takes the member that has it as data.
asm main <<<'.global _start; _start: .word table; .comm table, 4, 4'
asm data <<<'.data; .type table, %object; .global table; table: .word 0x77'
lib libx.a data.o
same -T "$HERE/board/tiny.ld" --defsym table=0x40 main.o libx.a
same -T "$HERE/board/tiny.ld" main.o --defsym table=0x40 libx.a
