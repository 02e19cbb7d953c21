embed = generator(find_program('embed.py'), output: '@PLAINNAME@.c', arguments: ['@INPUT@', '@OUTPUT@'])

linker_sources = [files('link.c'), embed.process('resolve/default.ld', 'resolve/relocatable.ld')]
foreach folder : ['options', 'model', 'resolve', 'layout', 'output', 'check', 'explain', 'report']
  subdir(folder)
endforeach

linker_dependencies = [support, object, target, script_parser, libelf, libiberty, jansson, xxhash]
linker_library = static_library('linker', linker_sources, dependencies: linker_dependencies)
linker = declare_dependency(link_with: linker_library, dependencies: linker_dependencies)
glassld = executable('glassld', 'main.c', dependencies: linker, install: true)
