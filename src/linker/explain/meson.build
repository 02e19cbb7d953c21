linker_sources += files('explain.c', 'statistics.c')
