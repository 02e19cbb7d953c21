/* The application has the rest. The two never run at once, so each may use all of the RAM. */
MEMORY
{
    FLASH (rx) : ORIGIN = 0x00004000, LENGTH = 240K
    RAM (rwx)  : ORIGIN = 0x20000000, LENGTH = 64K
}

INCLUDE sections.ld
