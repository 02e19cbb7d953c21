# The core's vectors and the chip's come from two files, and lie one behind the other.
. "$HERE/mistakes/words.bash"
starter
sed 's/KEEP(\*(\.isr_vector))/KEEP(*(SORT(.isr_vector*)))/' starter.ld >board.ld
c chip <<'END'
void stray(void) {}
void DMA1_Channel1_IRQHandler(void) __attribute__((weak, alias("stray")));
void DMA1_Channel2_IRQHandler(void) __attribute__((weak, alias("stray")));
void RTC_IRQHandler(void);
__attribute__((section(".isr_vector.1")))
void (*const chip_vectors[])(void) = {DMA1_Channel1_IRQHandler, DMA1_Channel2_IRQHandler, RTC_IRQHandler};
END
c rtc <<<'void RTC_IRQHandler(void) {}'
repaired -T board.ld chip.o startup.o main.o rtc.o

c dma <<<'void DMA1_IRQHandler(void) {}'
warns handler-misspelled -T board.ld chip.o startup.o main.o rtc.o dma.o
says 'one of DMA1_Channel1_IRQHandler and DMA1_Channel2_IRQHandler'

asm label <<<'.global RTC_IRQHandler; RTC_IRQHandler: bx lr'
warns thumb-bit -T board.ld chip.o startup.o main.o label.o
says RTC_IRQHandler 'IRQ ?9'

# This slot has no default, so here a wrong name fails the link.
c other <<<'void RTC_Alarm_IRQHandler(void) {}'
fails typo -T board.ld chip.o startup.o main.o other.o
says 'other\.o defines .RTC_Alarm_IRQHandler'
c caller <<<'void RTC_IRQHandler(void); void poll(void) { RTC_IRQHandler(); }'
fails not-defined -T board.ld startup.o main.o caller.o other.o

# A header behind the table is no part of it, and may hold the plain address of some code.
asm header <<<'code: nop; .section .isr_vector_info, "a"; .word code'
repaired -T board.ld startup.o header.o main.o
