# shellcheck shell=bash
# The same small firmware in the three usual styles of start-up code, built in several ways.
. "$HERE/starter/words.bash"

# warns NAME ARGS: the candidate links, and has exactly one message, which has that name.
warns() { accepted "${@:2}"; only "$1"; }

# fails NAME ARGS: the same for a link that is refused.
fails() { refused "${@:2}"; only "$1"; }

only() {
	[[ $(grep -cE '(warning|error): ' new.log) == 1 ]] || fail "wanted just [$1] at line ${BASH_LINENO[-3]} ${WAY-}" "$(head -n 12 new.log)"
	grep -Fq "[$1]" new.log || fail "wanted [$1] ${WAY-}" "$(head -n 12 new.log)"
}

# variant SED_ARGS: broken.ld, which is board.ld with an edit.
variant() { cp board.ld broken.ld && change broken.ld "$@"; }

# build FILES: compiles them in the way that $WAY names, and sets LINK to the start of the link command.
build() {
	local file flags compiler=arm-none-eabi-gcc split=(-ffunction-sections -fdata-sections)
	LINK=(gcc -nostartfiles '-Wl,--gc-sections')
	case $WAY in
	plain) flags=(-O0 -g) LINK=(gcc -nostartfiles) ;;
	split) flags=(-Os "${split[@]}") ;;
	lto) flags=(-O2 -g -flto) LINK+=(-flto) ;;
	clang) flags=(--target=arm-none-eabi -O2 -g -fshort-enums -fno-unwind-tables -fno-builtin "${split[@]}") compiler=clang ;;
	esac
	for file; do "$compiler" "${CPU[@]}" "${flags[@]}" -w -c "$file" || exit 3; done
}

# Each style writes board.ld and a start-up file, and sets START to that file and TICK to its name for SysTick.
# shellcheck disable=SC2034
style_st() {
	START=startup.s TICK=SysTick_Handler
	cat >startup.s <<'END'
	.syntax unified
	.thumb
	.section .text.Reset_Handler, "ax", %progbits
	.weak Reset_Handler
	.type Reset_Handler, %function
Reset_Handler:
	ldr r0, =_estack
	mov sp, r0
	ldr r0, =_sdata
	ldr r1, =_edata
	ldr r2, =_sidata
	b 2f
1:	ldm r2!, {r3}
	stm r0!, {r3}
2:	cmp r0, r1
	bcc 1b
	ldr r0, =_sbss
	ldr r1, =_ebss
	movs r3, #0
	b 4f
3:	stm r0!, {r3}
4:	cmp r0, r1
	bcc 3b
	bl main
	b .

	.section .text.Default_Handler, "ax", %progbits
	.thumb_func
Default_Handler:
	b .

	.section .isr_vector, "a", %progbits
	.global g_pfnVectors
	.type g_pfnVectors, %object
	.size g_pfnVectors, . - g_pfnVectors
g_pfnVectors:
	.word _estack, Reset_Handler, NMI_Handler, HardFault_Handler, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0
	.word SysTick_Handler, FLASH_IRQHandler, RTC_IRQHandler, TIM1_UP_TIM10_IRQHandler, USART1_IRQHandler
	.word GPIOA_IRQHandler, 0xf108f85f
	.irp name, NMI_Handler, HardFault_Handler, SysTick_Handler, FLASH_IRQHandler, RTC_IRQHandler, TIM1_UP_TIM10_IRQHandler, USART1_IRQHandler, GPIOA_IRQHandler
	.weak \name
	.thumb_set \name, Default_Handler
	.endr
END
	cat >board.ld <<'END'
ENTRY(Reset_Handler)
_estack = ORIGIN(RAM) + LENGTH(RAM);
MEMORY {
  CCMRAM (xrw) : ORIGIN = 0x10000000, LENGTH = 16K
  RAM (xrw) : ORIGIN = 0x20000000, LENGTH = 16K
  FLASH (xrw) : ORIGIN = 0, LENGTH = 64K
}
SECTIONS {
  .isr_vector : { . = ALIGN(4); KEEP(*(.isr_vector)) . = ALIGN(4); } >FLASH
  .text : { *(.text) *(.text*) . = ALIGN(4); _etext = .; } >FLASH
  .rodata : { *(.rodata) *(.rodata*) . = ALIGN(4); } >FLASH
  .ARM : { *(.ARM.exidx*) } >FLASH
  _sidata = LOADADDR(.data);
  .data : { . = ALIGN(4); _sdata = .; *(.data) *(.data*) . = ALIGN(4); _edata = .; } >RAM AT> FLASH
  _siccmram = LOADADDR(.ccmram);
  .ccmram : { _sccmram = .; *(.ccmram) _eccmram = .; } >CCMRAM AT> FLASH
  .bss : { _sbss = .; *(.bss) *(.bss*) *(COMMON) . = ALIGN(4); _ebss = .; } >RAM
  ._user_heap_stack : { . = ALIGN(8); . = . + 0x600; } >RAM
}
END
}

# shellcheck disable=SC2034
style_cmsis() {
	START=startup.c TICK=SysTick_Handler
	cat >startup.c <<'END'
typedef struct { const unsigned *from; unsigned *to; unsigned words; } copy_row;
typedef struct { unsigned *to; unsigned words; } zero_row;
extern const copy_row __copy_table_start__[], __copy_table_end__[];
extern const zero_row __zero_table_start__[], __zero_table_end__[];
extern unsigned __StackTop;
int main(void);
__attribute__((noinline)) static void start(void) {
	for (const copy_row *row = __copy_table_start__; row < __copy_table_end__; row++)
		for (unsigned i = 0; i < row->words; i++) ((volatile unsigned *)row->to)[i] = row->from[i];
	for (const zero_row *row = __zero_table_start__; row < __zero_table_end__; row++)
		for (unsigned i = 0; i < row->words; i++) ((volatile unsigned *)row->to)[i] = 0;
	main();
}
void Reset_Handler(void) { start(); for (;;); }
void Default_Handler(void) { for (;;); }
void NMI_Handler(void) __attribute__((weak, alias("Default_Handler")));
void SysTick_Handler(void) __attribute__((weak, alias("Default_Handler")));
void (*const __Vectors[48])(void) __attribute__((used, section(".vectors"))) = {
	(void (*)(void))&__StackTop, Reset_Handler, NMI_Handler, [15] = SysTick_Handler};
END
	cat >board.ld <<'END'
MEMORY {
  FLASH (rx) : ORIGIN = 0, LENGTH = 64K
  RAM (rwx) : ORIGIN = 0x20000000, LENGTH = 16K
}
ENTRY(Reset_Handler)
SECTIONS {
  .text : {
    KEEP(*(.vectors))
    *(.text*) . = ALIGN(4); _etext = .;
    *(.rodata*)
  } > FLASH
  .ARM.exidx : { *(.ARM.exidx*) } > FLASH
  .copy.table : ALIGN(4) {
    __copy_table_start__ = .;
    LONG(__etext) LONG(__data_start__) LONG((__data_end__ - __data_start__) / 4)
    __copy_table_end__ = .;
    __zero_table_start__ = .;
    LONG(__bss_start__) LONG((__bss_end__ - __bss_start__) / 4)
    __zero_table_end__ = .;
  } > FLASH
  __etext = LOADADDR(.data);
  .data : { __data_start__ = .; *(.data) *(.data*) . = ALIGN(4); __data_end__ = .; } >RAM AT> FLASH
  .bss : { . = ALIGN(4); __bss_start__ = .; *(.bss) *(.bss*) *(COMMON) . = ALIGN(4); __bss_end__ = .; } > RAM
  __StackTop = ORIGIN(RAM) + LENGTH(RAM);
}
END
}

# Its names are not libopencm3's, so that only the structure can give them away.
# shellcheck disable=SC2034
style_opencm3() {
	START=startup.c TICK=sys_tick_handler
	cat >startup.c <<'END'
typedef void (*entry)(void);
extern unsigned image, first, middle, last, top;
extern entry __init_array_start, __init_array_end;
int main(void);
void blocking_handler(void) { for (;;); }
void __attribute__((weak)) boot(void) {
	volatile unsigned *from = &image, *to = &first;
	while (to < &middle) *to++ = *from++;
	while (to < &last) *to++ = 0;
	for (entry *call = &__init_array_start; call < &__init_array_end; call++) (*call)();
	main();
}
#pragma weak nmi_handler = blocking_handler
#pragma weak sys_tick_handler = blocking_handler
void nmi_handler(void), sys_tick_handler(void);
struct { unsigned *stack; entry reset, nmi, others[12], systick; } table __attribute__((used, section(".head"))) = {
	&top, boot, nmi_handler, .systick = sys_tick_handler};
END
	cat >board.ld <<'END'
MEMORY {
  rom (rx) : ORIGIN = 0, LENGTH = 64K
  ram (rwx) : ORIGIN = 0x20000000, LENGTH = 16K
}
ENTRY(boot)
SECTIONS {
  .text : {
    KEEP(*(.head))
    *(.text*) . = ALIGN(4); _etext = .;
    *(.rodata*) . = ALIGN(4);
  } >rom
  .ARM.exidx : { *(.ARM.exidx*) } >rom
  .init_array : { __init_array_start = .; KEEP(*(.init_array*)) __init_array_end = .; } >rom
  .data : { first = .; *(.data) *(.data*) . = ALIGN(4); middle = .; } >ram AT> rom
  image = LOADADDR(.data);
  .bss : { *(.bss) *(.bss*) *(COMMON) . = ALIGN(4); last = .; } >ram
}
PROVIDE(top = ORIGIN(ram) + LENGTH(ram));
END
}

# application: main.c, which says through semihosting whether its variables were set up.
application() {
	cat >main.c <<END
volatile int copied = 1234, cleared, ticks;
static const char *const volatile verdicts[] = {"variables are wrong\n", "variables are right\n"};
static void semihost(int request, const void *argument) {
	register int r0 __asm__("r0") = request;
	register const void *r1 __asm__("r1") = argument;
	__asm__ volatile("bkpt 0xab" : "+r"(r0) : "r"(r1) : "memory");
}
void $TICK(void) { ticks++; }
int main(void) { semihost(4, verdicts[copied == 1234 && !cleared]); semihost(0x18, (void *)0x20026); }
END
}

# try_style STYLE: it boots and draws no warning, and each mistake that is planted in it draws one.
try_style() {
	"style_$1"
	application
	sed "s/$TICK/${TICK/ick/ik}/" main.c >misspelled.c
	sed 's/^volatile int copied/__attribute__((section(".settings"))) volatile int setting = 1; &/; s/!cleared/& \&\& setting/' main.c >orphan.c
	for WAY in plain split clang lto; do
		build "$START" main.c misspelled.c orphan.c
		repaired "${LINK[@]}" -T board.ld startup.o main.o
		prints lm3s6965evb 'variables are right'
		warns handler-misspelled "${LINK[@]}" -T board.ld startup.o misspelled.o
		says "${TICK/ick/ik}" "$TICK" 'misspelled\.[oc]'
		warns orphan-not-copied "${LINK[@]}" -T board.ld startup.o orphan.o
		planted copy-source 's/LOADADDR(\.data)/_etext/'
		planted data-without-at -E '/\.data :/s/ AT> *\w+//'
		planted stack-outside-ram -E 's/\+ LENGTH\(\w+\)/& + 16K/'
		planted stack-misaligned -E 's/\+ LENGTH\(\w+\)/& - 4/'
		planted vectors-not-first -E 's/KEEP\(\*\(\.(isr_vector|vectors|head)\)\)/*(.text*) &/'
		# Clang marks what is `used` as retained, and then no KEEP is needed.
		[[ $WAY == plain || $WAY == clang ]] || planted vectors-collected -E 's/KEEP\((\*\(\.(isr_vector|vectors|head)\))\)/\1/'
	done
}

planted() { variant "${@:2}"; warns "$1" "${LINK[@]}" -T broken.ld startup.o main.o; }
