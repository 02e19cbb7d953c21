/* In libdriver.a. It needs liblog.a, which closes the circle. */
#include "semihost.h"

void count_message(void);

void uart_send(const char *text)
{
    print(text);
    count_message();
}
