# `run` makes a build folder in which these are libFuzzer programs. In any other they only replay.
fuzzes = '-fsanitize=fuzzer-no-link' in get_option('c_args')
harness_sources = ['sandbox.c'] + [fuzzes ? 'mutate.c' : 'replay.c']
harness_link = fuzzes ? ['-fsanitize=fuzzer'] : []
foreach function : ['file_read', 'file_exists', 'stat', 'isatty',
                    'output_file_open', 'output_file_remove']
  harness_link += '-Wl,--wrap=' + function
endforeach

harnesses = [
  executable('fuzz-glassld', 'linker.c', harness_sources, link_with: linker_library,
    dependencies: linker_dependencies, link_args: harness_link, build_by_default: false),
  executable('fuzz-elfdump', 'elfdump.c', harness_sources,
    objects: elfdump.extract_objects(elfdump_sources), dependencies: elfdump_dependencies,
    link_args: harness_link, build_by_default: false),
]
test('fuzz', files('run')[0], args: ['--replay', meson.project_build_root()],
  depends: [harnesses, programs], timeout: 300)
