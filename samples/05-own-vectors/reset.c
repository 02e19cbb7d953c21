/* In libboard.a. The script's ENTRY takes this member, and this member asks for a vector table. */
#include "board.h"
#include "semihost.h"

#define VECTOR_TABLE_OFFSET (*(const handler *volatile *)0xe000ed08)

int main(void);

/* This lesson has no variables, so there is nothing to copy or to clear. */
void Reset_Handler(void)
{
    VECTOR_TABLE_OFFSET = vector_table;
    stop(main());
}

void Default_Handler(void)
{
    print("the library's default handler\n");
    stop(1);
}
