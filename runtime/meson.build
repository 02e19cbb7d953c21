# This code runs on the board, so it is installed as source, to be compiled for the user's own core.
install_data('Makefile', 'cmain.c', 'program_start.c', 'runtime.h', 'vector_table.c',
  install_dir: get_option('datadir') / 'glassld' / 'runtime')
