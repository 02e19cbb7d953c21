# MEMORY takes ORIGIN/org/o and LENGTH/len/l, K and M suffixes, and expressions over symbols and earlier regions.
specimen
cat >t.ld <<'E'
ENTRY(_start)
boot_size = DEFINED(no_boot) ? 0 : 16K;
MEMORY {
  BOOT (rx) : org = 0x08000000, len = boot_size
  APP (RX) : o = ORIGIN(BOOT) + LENGTH(BOOT), l = 1M - LENGTH(BOOT)
  RAM (xrw) : ORIGIN = 512M LENGTH = 0x10k
}
MEMORY { BACKUP : ORIGIN = 0x40024000, LENGTH = (4 * 1024) }
REGION_ALIAS("CODE", APP);
REGION_ALIAS("VARS", RAM)
top = ORIGIN(VARS) + LENGTH(VARS);
SECTIONS {
  .text : { *(.text) *(.rodata) } >CODE
  .data : { *(.data) } >VARS AT>CODE
  .bss : { *(.bss) } >RAM
  app_size = LENGTH(CODE); backup_end = ORIGIN(BACKUP) + LENGTH(BACKUP);
}
E
same -T t.ld a.o
same --defsym no_boot=1 -T t.ld a.o
