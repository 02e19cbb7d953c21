linker_sources += files('report.c')
