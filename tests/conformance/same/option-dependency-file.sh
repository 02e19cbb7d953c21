# --dependency-file is a Make rule with every input and script, spaces escaped.
asm 'my main' <<<'.global _start; _start: .word more'
asm more <<<'.global more; more: .word 1'
lib libmore.a more.o
echo 'INCLUDE inner.ld' >outer.ld
cp "$HERE/board/tiny.ld" inner.ld
accepted -T outer.ld 'my main.o' -L. -lmore --dependency-file=new.d
printf 'include new.d\nnew.elf:\n\t@echo stale\n' >Makefile
for input in 'my main.o' libmore.a outer.ld inner.ld; do
	touch -d '1 hour ago' ./*
	touch -d '1 minute ago' new.elf
	make -q new.elf || fail "Make finds a fresh program stale"
	touch "$input"
	! make -q new.elf || fail "Make misses a change to $input"
done
