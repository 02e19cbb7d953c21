object_library = static_library('object',
  files('archive.c', 'elf_object.c', 'libdw_extras.c', 'flash_image.c', 'source_lines.c'),
  dependencies: [support, libelf, libdw])
object = declare_dependency(link_with: object_library, dependencies: [support, libelf])
