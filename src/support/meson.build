support_library = static_library('support',
  files('arena.c', 'diagnostics.c', 'file.c', 'name_table.c', 'output_file.c', 'pages.c', 'parallel.c', 'source.c', 'text.c'),
  include_directories: source_root,
  dependencies: [libiberty, xxhash, dependency('threads')])
support = declare_dependency(link_with: support_library, include_directories: source_root)
