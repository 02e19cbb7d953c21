# A COMMON symbol takes the member that gives it a first value, also when that member is LTO code.
source='int speed; volatile int sink; void _start(void) { sink = speed++; }'
c plain -O2 -fcommon <<<"$source"
c main -O2 -fcommon -flto <<<"$source"
c settings -O2 -flto <<<'int speed = 9600;'
arm-none-eabi-gcc-ar rcs libsettings.a settings.o || exit 3
same gcc -O2 -flto -nostdlib plain.o libsettings.a
same gcc -O2 -flto -nostdlib main.o libsettings.a

# A COMMON in LTO code that loses is a use of the winner.
c fixed -O2 <<<'int speed = 300;'
same gcc -O2 -flto -nostdlib main.o fixed.o
same gcc -O2 -flto -nostdlib main.o settings.o
