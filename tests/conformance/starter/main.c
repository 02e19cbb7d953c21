/* Succeeds only if the start-up code has copied .data and cleared .bss. */
volatile int copied = 1234;
volatile int cleared;

int main(void)
{
    return !(copied == 1234 && cleared == 0);
}
