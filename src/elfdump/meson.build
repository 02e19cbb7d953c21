# A small file is shown in half a millisecond, most of it spent on starting. So elfdump is fully
# static, and names of Capstone's other processors are set to 0, which leaves their megabytes of
# tables in the library.
capstone_link = []
foreach other : ['AArch64', 'EVM', 'M680X', 'Mips', 'PPC', 'Sparc', 'SystemZ', 'TMS320C64x', 'X86',
                 'XCore']
  capstone_link += '-Wl,--defsym=@0@_global_init=0,--defsym=@0@_option=0'.format(other)
endforeach

elfdump_sources = files('options.c',
  'page/cell.c', 'page/json.c', 'page/table.c', 'page/text.c',
  'file/byte_index.c', 'file/core.c', 'file/describe.c', 'file/elf_file.c', 'file/memory.c',
  'file/placement.c', 'file/segments.c', 'file/source_text.c', 'file/symbol_map.c',
  'file/tables.c', 'file/vector_table.c',
  'code/annotate.c', 'code/arm.c', 'code/armv8m.c', 'code/call_graph.c', 'code/decoder.c',
  'code/effects.c', 'code/frame_information.c', 'code/frames.c', 'code/listing.c', 'code/m68k.c',
  'views/against.c', 'views/at.c', 'views/attributes.c', 'views/binutils.c', 'views/code.c',
  'views/contents.c', 'views/diff.c', 'views/headers.c', 'views/memory.c', 'views/stack.c',
  'views/summary.c', 'views/symbols.c', 'views/vectors.c')
elfdump_dependencies = [object, target, libdw, jansson, dependency('capstone')]

elfdump = executable('elfdump', 'main.c', elfdump_sources,
  dependencies: elfdump_dependencies,
  # Merged with the libraries' strings, ours would be strewn over many pages, each a fault to touch.
  # The second flag is for clang and clang-tidy, which ignore the first.
  c_args: ['-fno-merge-constants', '-Wno-ignored-optimization-argument'],
  link_args: sanitized ? [] : static_link + capstone_link,
  install: true)
