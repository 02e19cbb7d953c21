linker_sources += files(
  'chains.c',
  'definitions.c',
  'files.c',
  'lines.c',
  'members.c',
  'memory.c',
  'nearest.c',
  'route.c',
  'search_path.c',
  'weights.c',
)
