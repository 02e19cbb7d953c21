int main(void)
{
    __asm__ volatile("svc 0"); /* the core runs the handler in slot 11 of the vector table */
    return 0;
}
