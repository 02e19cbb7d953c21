linker_sources += files(
  'expression.c',
  'got.c',
  'link.c',
  'mapping.c',
  'plan.c',
  'prefetch.c',
  'reach.c',
  'relocation.c',
  'symbol.c',
  'veneer.c',
)
