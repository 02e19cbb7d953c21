linker_sources += files(
  'cross_reference.c',
  'map.c',
  'map_layout.c',
  'map_script.c',
  'report.c',
  'traces.c',
)
