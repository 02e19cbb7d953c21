project('glassld', 'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 1.0',
  default_options: [
    'c_std=c11', 'warning_level=2', 'werror=true', 'optimization=2', 'debug=false',
    # A small link takes a millisecond, so what the dynamic loader does counts: take libraries
    # from their static archives, and spare it the relocations of position-independent code.
    'prefer_static=true', 'b_staticpic=false',
  ])

compiler = meson.get_compiler('c')
add_project_arguments(
  '-D_GNU_SOURCE', '-DGLASSLD_VERSION="@0@"'.format(meson.project_version()),
  '-Wshadow', '-Wstrict-prototypes', '-Wmissing-prototypes', '-Wvla', '-Wundef', '-Wformat=2',
  '-Wwrite-strings', '-Wimplicit-fallthrough', '-Wno-missing-field-initializers',
  '-fno-pie', '-ffunction-sections', '-fdata-sections',
  language: 'c')
add_project_link_arguments('-no-pie', '-Wl,--gc-sections', language: 'c')
sanitized = get_option('b_sanitize') != 'none'
# src/object/libdw_extras.c explains --wrap.
static_link = sanitized ? [] : ['-static', '-Wl,--wrap=dlopen,--wrap=lzma_auto_decoder,-z,norelro,-z,noseparate-code']
if sanitized
  # UBSan adds a path on which a pointer is null, and GCC then warns of printf's arguments on it.
  add_project_arguments(
    compiler.get_supported_arguments('-Wno-format-truncation', '-Wno-format-overflow'), language: 'c')
endif

zlib = dependency('zlib')
libelf = [compiler.find_library('elf'), zlib]
libdw = [compiler.find_library('dw'), libelf, dependency('liblzma'), compiler.find_library('bz2')]
libiberty = compiler.find_library('iberty')
compiler.has_header('plugin-api.h', required: true) # for GCC's LTO plugin; in binutils-dev
jansson = dependency('jansson')
xxhash = dependency('libxxhash')

# Includes point one way: support <- object <- target <- {linker, elfdump},
# and support <- script_parser <- linker.
source_root = include_directories('src')
subdir('src/support')
subdir('src/object')
subdir('src/target')
subdir('src/script_parser')
subdir('src/linker')
subdir('src/elfdump')
subdir('runtime')

# The top of the build folder looks like an installed bin/, so that it can go on the PATH.
programs = [glassld_lto]
foreach name, program : {'glassld': glassld, 'elfdump': elfdump}
  programs += custom_target(name + '-link', input: program, output: name,
    command: ['ln', '-sf', '@INPUT@', '@OUTPUT@'], build_by_default: true)
endforeach
fs = import('fs')
programs += fs.copyfile('src/wrapper/with-glassld', install: true, install_dir: get_option('bindir'))

# The folder that `glassld --print-gcc-dir` names: beside the program here, in libexec/ once installed.
make_gcc_dir = files('src/wrapper/make-gcc-dir')
programs += custom_target('gcc-dir', output: 'gcc-dir.log', capture: true, build_by_default: true,
  command: [make_gcc_dir, 'src/linker/gcc', '../glassld'])
meson.add_install_script(make_gcc_dir, get_option('bindir') / '../libexec/glassld',
  '../..' / fs.name(get_option('bindir')) / 'glassld')

foreach name : ['glassld', 'elfdump', 'with-glassld']
  install_data('completions/glassld.bash', rename: name,
    install_dir: get_option('datadir') / 'bash-completion/completions')
endforeach
# Side by side with runtime/, as in the source, since they refer to each other.
foreach folder : ['docs', 'samples']
  install_subdir(folder, install_dir: get_option('datadir') / 'glassld')
endforeach

subdir('man')
subdir('tests')
