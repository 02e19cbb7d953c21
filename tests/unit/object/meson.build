unit_tests += [['archive', files('archive.c'), object]]
