# A section's own address lies below its region. The section that follows it there is no overflow.
specimen
cat >t.ld <<'END'
MEMORY { FLASH : ORIGIN = 0x08000000, LENGTH = 64K }
SECTIONS { .text 0x800 : { *(.text) } > FLASH  .rest : { *(.rodata .data .bss) } > FLASH }
END
for kind in -static -r; do
	refused "$kind" -T t.ld a.o
	says '\.text.* is not within region .FLASH'
	[[ $(grep -c error: new.log) == 1 ]] || fail "one cause gave several errors" "$(cat new.log)"
done
