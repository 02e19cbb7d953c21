# Code before a table's first entry cannot unwind, and must not pass for the function before it.
asm a <<<'.text; .fnstart; .save {lr}; nop; .fnend'
asm b <<<'.text; nop; nop; .fnstart; .save {r4, lr}; nop; .fnend'
same a.o b.o --defsym=__aeabi_unwind_cpp_pr0=0
