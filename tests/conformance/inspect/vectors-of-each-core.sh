# A slot is named only if the program's own core has that exception; a reserved one may hold anything.
. "$HERE/inspect/words.bash"
# slots CPU NAMES: what slots 4, 7 and 12 are called there.
slots() {
	CPU=("-mcpu=$1" -mthumb)
	asm start <<'END'
	.section .vectors, "a"
	.word 0x20001000, reset, 0, 0, 0, 0, 0, 0xdfffef01, 0x12345678, 0, 0, 0, 0, 0, 0, 0
	.text
	.global reset
	.thumb_func
reset:	b reset
END
	reference -T "$HERE/board/board.ld" start.o
	dump --json --vectors --stack gnu.elf
	holds "[it['vectors']['slots'][i]['exception'] for i in (4, 7, 12)] == '$2'.split()"
	holds 'not any(slot["problem"] for slot in it["vectors"]["slots"] if slot["exception"] == "reserved")'
	holds 'it["stack"]["is_bound"]'
}
slots cortex-m0 'reserved reserved reserved'
slots cortex-m23 'reserved reserved reserved'
slots cortex-m3 'MemManage reserved DebugMonitor'
slots cortex-m7 'MemManage reserved DebugMonitor'
slots cortex-m33 'MemManage SecureFault DebugMonitor'
slots cortex-m55 'MemManage SecureFault DebugMonitor'
slots cortex-m0 'reserved reserved reserved'
arm-none-eabi-objcopy -R .ARM.attributes gnu.elf
dump --vectors gnu.elf
says '4 +MemManage' '7 +SecureFault'
