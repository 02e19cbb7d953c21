# An image that would be huge, ambiguous or of no known format is refused, and no other file is harmed.
. "$HERE/explain/reports.bash"
specimen
tiny=(-T "$HERE/board/tiny.ld" a.o)
sed 's/ AT > FLASH//' "$HERE/board/tiny.ld" >no-copy.ld
refused -T no-copy.ld a.o --image=new.hex --image=new.bin
says "no-copy.ld:$(line_of no-copy.ld .data):.*because of section \.data" 'fix:.*AT>'
[[ ! -e new.bin && ! -e new.hex ]] || fail "a failed link left an image"
accepted -T no-copy.ld a.o --image=new.hex

echo 'SECTIONS { .data 0 : { *(.data) } .text 0x8000000 : { *(.text .rodata) } }' >low.ld
refused -T low.ld a.o --oformat=binary -e _start
says 'because of section \.data'
echo 'SECTIONS { .text 0 : { *(.text .rodata) } .data 4 : { *(.data) } }' >overlap.ld
refused -T overlap.ld a.o --no-check-sections --image=new.bin
says '\.text and \.data are both loaded'

echo precious >notes.txt
refused "${tiny[@]}" --image=notes.txt
says 'notes\.txt' '\.bin, \.hex or \.srec'
[[ $(<notes.txt) == precious ]] || fail "a file that is no image was harmed"
refused "${tiny[@]}" --oformat=tekhex
says 'tekhex'
refused -r a.o --image=new.bin
says 'partial link'
