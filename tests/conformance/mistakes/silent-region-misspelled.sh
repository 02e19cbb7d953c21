# A section names a region that MEMORY does not have. The warning offers the one that it has.
specimen
sed 's/} > RAM$/} > SRAM/' "$HERE/board/tiny.ld" >slip.ld
accepted -T slip.ld a.o
says 'slip\.ld:[0-9]+: warning: .*SRAM' 'address 0' 'did you mean RAM'
