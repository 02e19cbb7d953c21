linker_sources += files('../facts/chains.c', '../facts/definitions.c', '../facts/files.c',
  '../facts/lines.c', '../facts/memory.c', '../facts/nearest.c', '../facts/weights.c')
linker_sources += files('explain.c', 'statistics.c')
