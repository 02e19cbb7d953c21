linker_sources += files('../facts/chains.c', '../facts/definitions.c', '../facts/files.c',
  '../facts/lines.c', '../facts/members.c', '../facts/memory.c', '../facts/nearest.c',
  '../facts/weights.c')
linker_sources += files('explain.c', 'gc_story.c', 'layout_story.c', 'mentions.c', 'printer.c',
  'relocation_story.c', 'resolve_story.c', 'statistics.c', 'summary.c', 'undefined_list.c', 'why.c',
  'why_place.c', 'why_rows.c', 'why_symbol.c', 'wording.c')
