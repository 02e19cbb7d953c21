linker_sources += files(
  'bad_references.c',
  'boot.c',
  'cxx_names.c',
  'duplicates.c',
  'failures.c',
  'known_names.c',
  'no_room.c',
  'undefined.c',
  'wording.c',
)
