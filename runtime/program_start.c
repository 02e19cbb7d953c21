/* The entry point. It stands alone, because some start-up files define it and call __cmain. */
#include "runtime.h"

_Noreturn void __iar_program_start(void)
{
    __cmain();
}
