script_parser_library = static_library('script_parser',
  files(
    'expression.c', 'files.c', 'parse.c', 'parser.c', 'print.c', 'print_line.c', 'tree.c',
    'gnu/commands.c', 'gnu/input_rules.c', 'gnu/memory.c', 'gnu/sections.c', 'gnu/values.c',
    'gnu/vocabulary.c',
  ),
  dependencies: support)
script_parser = declare_dependency(link_with: script_parser_library, dependencies: support)
