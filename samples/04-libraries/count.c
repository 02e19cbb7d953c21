/* In liblog.a. Only libdriver.a needs it. */
unsigned messages_sent;

void count_message(void)
{
    messages_sent++;
}
