volatile int ticks;

/* Nothing calls this. Its address is in the vector table, and the timer does the rest. */
void SysTick_Handler(void)
{
    ticks++;
}
