# A block or an AFTER segment that is too small says by how many bytes, as any failed ASSERT does.
asm main <<<'.global start; start: .word 0; .section .table, "a"; .space 300'
cat >small.icf <<'EOF'
define memory mem with size = 4G;
define region ROM = mem:[from 0x1000 size 4K];
define block TABLE with size = 256 { section .table };
place in ROM { readonly, block TABLE };
EOF
refused -T small.icf main.o -e start
says 'small.icf:3.*TABLE' ' 44 bytes over'
cat >small.lcf <<'EOF'
MEMORY {
	code (RX) : ORIGIN = 0x1000, LENGTH = 0x100
	rest (RX) : ORIGIN = AFTER(code), LENGTH = 0x100
}
SECTIONS { .text : { * (.text) } > code  .table : { * (.table) } > rest }
EOF
refused -T small.lcf main.o -e start
says 'rest overflowed' ' 44 bytes over'
echo 'SECTIONS { .text 0x1000 : { *(.text .table) ASSERT(. >= 320, "small"); } ASSERT(. == 8, "odd") }' >a.ld
refused -T a.ld main.o -e start
says ' 16 bytes short' '0x1130 against 0x8$'
