linker_sources += files(
  'actions.c',
  'help.c',
  'parse.c',
  'table.c',
)
