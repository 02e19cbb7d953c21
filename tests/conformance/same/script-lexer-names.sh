# Names may hold dots, dashes and dollars or be quoted, numbers have several spellings, and many spaces are optional.
specimen
asm b <<<'.section "odd name","a"; .ascii "odd"; .section .a-b$c,"a"; .ascii "dash"'
cat >t.ld <<'E'
ENTRY("_start");
MEMORY{ROM-1(rx):ORIGIN =0x1000,LENGTH =4k
ram.2(rw):ORIGIN =0x8000,LENGTH =4K}
a = 9; b = 4; a-b = 100; minus = a - b; dashed = a-b; "with space" = 3; "ORIGIN" = "with space"*2; dotted.name$ = 1;
n1 = 010; n2 = 0X1f; n3 = 1Fh; n4 = 101b; n5 = 17o; n6 = 19d; n7 = 2M; n8 = 0x2K; n9 = $ff;
SECTIONS{.text :{*(.text)*(.rodata);;end_1 = .;}>ROM-1
"quoted+out" :{*("odd name")KEEP(*(.a-b$c))}>ROM-1 ,
.data :{*(.data , .none)}>ram.2 AT >ROM-1
.bss(NOLOAD):{*(.bss)}>ram.2};
E
same -T t.ld a.o b.o
