script_parser_library = static_library('script_parser',
  files(
    'expression.c', 'files.c', 'inventory.c', 'keywords.c', 'parse.c', 'parser.c', 'print.c',
    'print_line.c', 'tree.c',
    'gnu/commands.c', 'gnu/input_rules.c', 'gnu/memory.c', 'gnu/sections.c', 'gnu/values.c',
    'gnu/vocabulary.c',
    'icf/addresses.c', 'icf/classify.c', 'icf/directives.c', 'icf/lower.c', 'icf/outputs.c',
    'icf/selectors.c', 'icf/values.c',
    'lcf/classify.c', 'lcf/commands.c', 'lcf/lower.c',
  ),
  dependencies: support)
script_parser = declare_dependency(link_with: script_parser_library, dependencies: support)
