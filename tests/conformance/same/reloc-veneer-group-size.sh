# --stub-group-size says how much code shares a block of veneers; a negative size keeps blocks behind their callers.
for name in a b c d e; do
	asm $name <<<".syntax unified; .thumb; .global $name; .type $name, %function; $name: bl far; .space 96"
done
asm far <<<'.syntax unified; .thumb; .data; .global far; .type far, %function; far: bx lr'
for size in 0 1 150 -150 250 -250 0x1000; do
	same -T "$HERE/board/tiny.ld" -e a a.o b.o c.o d.o e.o far.o --stub-group-size=$size
done
