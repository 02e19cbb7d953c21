/* newlib knows no board. It does its work down to these few functions, and leaves them to us. */
#include <errno.h>
#include <stddef.h>
#include <sys/stat.h>

#include "semihost.h"

#define UNUSED __attribute__((unused))

extern char _sheap[], _eheap[]; /* from board.ld */

/* malloc asks for more memory. */
void *_sbrk(ptrdiff_t more)
{
    static char *top = _sheap;
    if (more > _eheap - top) {
        errno = ENOMEM;
        return (void *)-1;
    }
    top += more;
    return top - more;
}

_Noreturn void _exit(int status)
{
    stop(status);
}

/* Every file is the same terminal, on which nobody types. */
int _write(UNUSED int file, const char *bytes, int count)
{
    for (int i = 0; i < count; i++)
        print_char(bytes[i]);
    return count;
}

int _read(UNUSED int file, UNUSED char *bytes, UNUSED int count)
{
    return 0;
}

int _fstat(UNUSED int file, struct stat *status)
{
    *status = (struct stat){.st_mode = S_IFCHR};
    return 0;
}

int _isatty(UNUSED int file)
{
    return 1;
}

int _lseek(UNUSED int file, UNUSED int offset, UNUSED int from)
{
    errno = ESPIPE;
    return -1;
}

int _close(UNUSED int file)
{
    return 0;
}

/* abort() sends a signal to its own process. */
int _getpid(void)
{
    return 1;
}

int _kill(UNUSED int process, int signal)
{
    stop(signal);
}
