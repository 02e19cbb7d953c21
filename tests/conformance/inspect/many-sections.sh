# Thousands of sections without symbols, of statics with one name, and of functions within each other.
. "$HERE/inspect/words.bash"
asm many < <(
	echo '.thumb; .text; .global _start; .thumb_func; _start: b _start'
	for ((i = 0; i < 3000; i++)); do echo ".section .rodata.$i, \"a\"; .word 7, 8, $((0x1234000 + i))"; done
	echo '.section .rodata.twice, "a"; .word 7, 8'
)
reference -Ttext=0x1000 --section-start=.rodata=0x100000 many.o
dump --json --against=gnu.elf many.o
holds '[(part["found_by"], part["address"]) for part in it["against"][1:-1]] == [("bytes", 0x100000 + 12 * i) for i in range(3000)]'
holds 'it["against"][-1]["fate"] == "not found"'

# Only the name of its source file tells these statics apart.
for name in a b c; do asm $name <<<".file \"$name.c\"; .data; count: .word 5; .size count, 4"; done
reference -Tdata=0x2000 a.o b.o c.o
dump --against=gnu.elf a.o b.o c.o
says '^a\.o .* is at 0x00002000' '^b\.o .* is at 0x00002004' '^c\.o .* is at 0x00002008'

# Each entry point pushes 4 bytes and runs on through all that follow.
asm nested < <(
	echo '.thumb; .global _start; _start = entry0'
	for ((i = 0; i < 100; i++)); do echo ".thumb_func; entry$i: push {r0}"; done
	echo 'b .'
	for ((i = 0; i < 100; i++)); do echo ".size entry$i, . - entry$i"; done
)
reference nested.o
dump --stack gnu.elf
says 'at most 400 bytes'

# A damaged file in which each of 300 segments holds each of 300 sections.
python3 - <<'END'
import struct
count, table = 300, 52 + 32 * 300
header = struct.pack("<4s3B9xHHIIIIIHHHHHH", b"\x7fELF", 1, 1, 1, 2, 40, 1, 0, 52, table, 0, 52, 32, count, 40, count, 0)
segment = struct.pack("<8I", 1, 0, 0, 0, 52, 52, 4, 1)
section = struct.pack("<10I", 0, 1, 2, 0, 0, 4, 0, 0, 1, 0)
open("overlapping.elf", "wb").write(header + segment * count + bytes(40) + section * (count - 1))
END
refuses 'segments lie over each other' -l overlapping.elf
