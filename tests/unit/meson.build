# Each folder adds rows to `unit_tests`: a name, its sources, and what it tests.
check = dependency('check', static: false, required: get_option('tests'), disabler: true)
unit_tests = []
subdir('support')
subdir('object')
subdir('target')
subdir('script_parser')

foreach row : unit_tests
  program = executable('test-' + row[0], row[1], 'main.c',
    dependencies: [row[2], check], build_by_default: false)
  test(row[0], program, suite: 'unit', timeout: 120)
endforeach
