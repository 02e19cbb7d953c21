# The checksum may go into a word that the script makes, in the target's byte order, but not over code or a neighbour.
. "$HERE/explain/reports.bash"
coldfire
asm a <<'END'
.global _start, small, spare
.type _start, @function; _start: .long small
small: .short 0; .size small, 2; .short 7
.section .rodata.spare, "a"; spare: .long 0
END
echo 'SECTIONS { .text 0x400 : { *(.text .rodata*) rom_crc = .; LONG(0x11223344) past = .; } }' >a.ld
link=(-T a.ld a.o --gc-sections -e _start)
accepted "${link[@]}" --checksum=rom_crc --image=new.bin
python3 -c '
import sys, zlib
image = open("new.bin", "rb").read()
sys.exit(image[-4:] != zlib.crc32(image[:-4] + bytes(4)).to_bytes(4, "big"))' || fail "the CRC is wrong"
for pair in _start:function small:smaller spare:removed past:outside absent:'no global symbol'; do
	refused "${link[@]}" "--checksum=${pair%:*}"
	says "${pair%:*}.*${pair#*:}"
done
