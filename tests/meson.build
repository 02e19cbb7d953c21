subdir('unit')
subdir('fuzz')

# The black-box tests find elfdump and with-glassld beside the linker, as they are once installed.
linker = meson.project_build_root() / 'glassld'

# Each folder that holds cases is one test. `run` keeps every core busy by itself.
folders = run_command('sh', '-c', 'find conformance -mindepth 2 -name "*.sh" | cut -d / -f 2 | sort -u',
  check: true).stdout().split()
foreach folder : folders
  test(folder, files('conformance/run')[0],
    args: [linker, meson.current_source_dir() / 'conformance' / folder],
    depends: programs, suite: 'conformance', is_parallel: false, timeout: 900)
endforeach

test('differential', files('differential/run')[0], args: linker,
  depends: programs, is_parallel: false, timeout: 900)

test('docs', files('docs/run')[0], args: meson.project_build_root(),
  depends: programs, is_parallel: false, timeout: 900)

subdir('browser')
