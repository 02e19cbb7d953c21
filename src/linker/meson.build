embed = generator(find_program('embed.py'), output: '@PLAINNAME@.c', arguments: ['@INPUT@', '@OUTPUT@'])

linker_sources = [files('link.c', 'host/installed.c'), embed.process('resolve/default.ld', 'resolve/relocatable.ld')]
foreach folder : ['options', 'model', 'resolve', 'layout', 'output', 'facts', 'check', 'explain', 'report']
  subdir(folder)
endforeach

linker_dependencies = [support, object, target, script_parser, libelf, libiberty, jansson, xxhash]
linker_library = static_library('linker', linker_sources, dependencies: linker_dependencies)
linker = declare_dependency(link_with: linker_library, dependencies: linker_dependencies)

# host/host.h says why there are two. The sanitizers need a shared C library in both.
glassld_lto = executable('glassld-lto', 'main.c', 'host/loads_plugin.c', dependencies: linker,
  install: true, install_dir: get_option('bindir') / '../libexec/glassld')
glassld = executable('glassld', 'main.c', 'host/hands_over.c', dependencies: linker,
  link_args: static_link, install: true)
