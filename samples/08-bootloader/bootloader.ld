/* The bootloader has the first 16 KiB of flash. */
MEMORY
{
    FLASH (rx) : ORIGIN = 0x00000000, LENGTH = 16K
    RAM (rwx)  : ORIGIN = 0x20000000, LENGTH = 64K
}

application_vectors = ORIGIN(FLASH) + LENGTH(FLASH);

INCLUDE sections.ld
