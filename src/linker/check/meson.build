linker_sources += files('failures.c')
