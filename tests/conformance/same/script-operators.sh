# Operators have C's precedence and work on 64-bit values; division is signed, comparison and right shift are not.
specimen
cat >t.ld <<'E'
ENTRY(_start)
p1 = 2 + 3 * 4 - 10 / 3 % 2; p2 = 1 << 2 + 1; p3 = 6 & 3 | 8; p4 = 1 | 2 == 2; p5 = 1 < 2 == 1;
p6 = 0 || 7 && 3; p7 = 0 ? 1 : 0 ? 2 : 3; p8 = !5 + !0 + ~0 + -(-4) + +1; p9 = 100 - 10 - 1;
c1 = (3 >= 3) + (3 <= 2) * 2 + (3 != 2) * 4 + (3 > 2) * 8;
s1 = -7 / 2; s2 = -7 % 4; s3 = -1 < 0; s4 = -16 >> 60; s5 = (0xffffffff + 1) >> 4; s6 = 0xffffffff == -1;
s7 = 0x80000000 / 2; s8 = 0x123456789;
v = 5; v += 3; v *= 6; v -= 8; v /= 4; v <<= 4; v >>= 1; v |= 3; v &= 0x7e;
SECTIONS { .text 0x100 : { *(.text .rodata .data) } .bss : { *(.bss) } }
E
same -T t.ld a.o
