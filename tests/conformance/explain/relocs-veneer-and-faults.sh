# A call through a veneer, a weak call that becomes nothing, and the holes that cannot be filled.
. "$HERE/explain/words.bash"
firmware
asm main <<'EOF'
.syntax unified; .weak hook; .global main; .thumb_func
main: bl in_ram; bl hook; movw r0, #:lower16:in_ram
.ifdef BROKEN; bl missing; .byte main; .endif
.section .ram_code, "ax"; .global in_ram; .thumb_func; in_ram: bx lr
EOF
change starter.ld 's/\*(.data .data.\*)/& *(.ram_code)/'
reference -T starter.ld startup.o main.o
accepted -T starter.ld startup.o main.o --explain=relocs --why=in_ram --why=__in_ram_veneer
rows 8 <<<"R_ARM_THM_CALL veneer $(at in_ram) $(at __in_ram_veneer)
hook weak nothing
R_ARM_THM_MOVW_ABS_NC packed
made main in_ram"
arm-none-eabi-gcc "${CPU[@]}" -Wa,--defsym,BROKEN=1 -c main.s || exit 3
refused -T starter.ld startup.o main.o --explain=relocs
rows <<<$'fails missing undefined\nfails out reach'
arm-none-eabi-gcc "${CPU[@]}" -c main.s || exit 3
accepted -T starter.ld startup.o main.o --why=__in_ram_veneer
lacks named # a veneer is told once, and is no alias of itself
