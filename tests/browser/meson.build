test('browser', files('run')[0], args: linker, depends: programs, is_parallel: false, timeout: 600)
