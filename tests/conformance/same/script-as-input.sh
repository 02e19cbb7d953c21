# A script among the inputs adds its sections after those of the main script, wherever it stands.
specimen
echo 'SECTIONS { .extra : { LONG(1) *(.rodata) } } after = .;' >extra.ld
same extra.ld a.o
same a.o extra.ld -T "$HERE/board/tiny.ld"

echo 'SECTIONS { .again : { LONG(1) } } INPUT(itself.ld)' >itself.ld
refused a.o itself.ld
says 'itself\.ld.*its own input'
