# Which unused functions were meant as handlers, and which only belong to a sibling or a driver?
. "$HERE/mistakes/words.bash"
style_st
WAY='split'
build startup.s
c main <<<'int main(void) { return 0; }'
meant() {
	c extra <<<"void $1(void) {}"
	warns handler-misspelled -T board.ld startup.o main.o extra.o
	says "rename it to $2"
}
meant Systick_Handler SysTick_Handler
meant SysTick_IRQHandler SysTick_Handler
meant SysTick_Handlar SysTick_Handler
meant UART1_IRQHandler USART1_IRQHandler
meant USARTl_IRQHandler USART1_IRQHandler
meant USART1_Handler USART1_IRQHandler
meant USART1_IQRHandler USART1_IRQHandler
meant TIM1_UP_IRQHandler TIM1_UP_TIM10_IRQHandler
meant TIM10_IRQHandler TIM1_UP_TIM10_IRQHandler
meant RTC_Alarm_IRQHandler RTC_IRQHandler
printf 'void %s(void) {}\n' {USART2,USART,USART10,GPIOB,GPIO,RCC,HAL_FLASH,HAL_RCC_NMI,TIM2}_IRQHandler \
	HardFault_Handler_C Error_Handler | c others
repaired -T board.ld startup.o main.o others.o
repaired --gc-sections -T board.ld startup.o main.o others.o
# In use: by its own file, or installed at run time from another.
c main <<<'void SysTickHandler(void) {} void (*volatile hook)(void) = SysTickHandler; int main(void) { return 0; }'
repaired -T board.ld startup.o main.o
# A member function is no handler, and neither is a C++ function that is called.
cxx main -fno-exceptions <<<'struct T { void NMI_Handler(); }; void T::NMI_Handler() {} void RTC_IRQHandler() {} int main() { RTC_IRQHandler(); }'
repaired -T board.ld startup.o main.o
