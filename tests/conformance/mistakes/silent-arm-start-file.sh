# The link command lacks -mcpu and gets a crt0.o of ARM code. That is a fault only if the program calls it.
. "$HERE/mistakes/words.bash"
starter
sed 's/PROVIDE(end/__bss_start__ = _sbss; __bss_end__ = _ebss; &/' starter.ld >board.ld
c caller <<<'void _start(void); int main(void) { _start(); return 0; }'
# ARM code that is only data, to be sent to another core.
asm payload -mcpu=arm7tdmi <<<'.arm; .global payload; payload: mov r0, #1'
arm-none-eabi-objcopy -R .ARM.attributes payload.o || exit 3
c sender <<<'extern char payload[]; char *next_byte(void) { return payload; }'
repaired -T board.ld startup.o main.o sender.o payload.o

sed '/constructor/d' startup.c | c plain
CPU=()
repaired gcc --specs=nosys.specs -T board.ld plain.o main.o
prints lm3s6965evb 'main succeeded'
warns arm-state-library gcc --specs=nosys.specs -T board.ld plain.o caller.o
says '_start. in crt0\.o' 'caller\.o'

# This start-up code runs the constructors, and crtbegin.o has one.
warns arm-state-library gcc --specs=nosys.specs -T board.ld startup.o main.o
says 'frame_dummy. in crtbegin\.o'
prints lm3s6965evb 'unexpected interrupt'
