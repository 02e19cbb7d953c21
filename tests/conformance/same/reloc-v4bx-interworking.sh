# --fix-v4bx-interworking sends each BX through three instructions that an ARMv4 core can run.
CPU=(-march=armv4t -marm)
asm a <<<'.global _start; _start: bx lr; bxne r3; bx lr; .reloc ., R_ARM_V4BX; .inst 0xe12fff1f'
same a.o --fix-v4bx-interworking
same -T "$HERE/board/tiny.ld" a.o --fix-v4bx-interworking
