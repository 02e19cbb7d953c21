# Fully static: as a shared library, Capstone's tables alone take a millisecond at each start.
elfdump = executable('elfdump',
  files('main.c', 'no_dlopen.c', 'options.c', 'page.c', 'page_json.c',
    'file/core.c', 'file/describe.c', 'file/elf_file.c', 'file/memory.c', 'file/placement.c',
    'file/source_text.c', 'file/symbol_map.c', 'file/tables.c', 'file/vector_table.c',
    'code/annotate.c', 'code/arm.c', 'code/armv8m.c', 'code/call_graph.c', 'code/decoder.c',
    'code/effects.c', 'code/frame_information.c', 'code/frames.c', 'code/listing.c', 'code/m68k.c',
    'views/against.c', 'views/at.c', 'views/attributes.c', 'views/binutils.c', 'views/code.c',
    'views/contents.c', 'views/diff.c', 'views/headers.c', 'views/memory.c', 'views/stack.c',
    'views/summary.c', 'views/symbols.c', 'views/vectors.c'),
  dependencies: [object, target, libdw, jansson, dependency('capstone')],
  link_args: sanitized ? [] : ['-static', '-Wl,--wrap=dlopen'],
  install: true)
