target_library = static_library('target',
  files('relocation.c', 'target.c', 'whole_fields.c',
    'arm/architecture.c', 'arm/arm.c', 'arm/arm_fields.c', 'arm/attribute_names.c',
    'arm/attributes.c', 'arm/branches.c', 'arm/erratum.c', 'arm/glue.c', 'arm/merge.c', 'arm/mismatch.c',
    'arm/relocations.c', 'arm/thumb_fields.c', 'arm/veneers.c',
    'm68k/m68k.c'),
  dependencies: support)
target = declare_dependency(link_with: target_library, dependencies: support)
