/* In liblog.a. It needs libdriver.a. */
void uart_send(const char *text);

void log_line(const char *text)
{
    uart_send("log: ");
    uart_send(text);
}
