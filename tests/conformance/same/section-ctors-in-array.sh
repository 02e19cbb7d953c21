# .ctors runs backwards, so its words are reversed when it joins .init_array.
asm a <<<'.text; one: .word 0; two: .word 0; .section .ctors, "aw"; .word one, two'
same a.o
