# Meson identifies the linker by --version, passes flags of its own, and makes thin archives.
. "$HERE/tools/words.bash"
project
cat >arm.ini <<'END'
[binaries]
c = ['arm-none-eabi-gcc', '-mcpu=cortex-m3', '-mthumb']
ar = 'arm-none-eabi-ar'
strip = 'arm-none-eabi-strip'
[host_machine]
system = 'none'
cpu_family = 'arm'
cpu = 'cortex-m3'
endian = 'little'
END
cat >meson.build <<'END'
project('firmware', 'c', default_options: ['buildtype=release', 'b_staticpic=false'])
compiler = meson.get_compiler('c')
assert(compiler.get_linker_id() == 'ld.bfd')
assert(compiler.has_multi_link_arguments('--specs=nosys.specs', '-Wl,--gc-sections'))
assert(not compiler.has_multi_link_arguments('--specs=nosys.specs', '-Wl,--no-such-option'))
executable('firmware', 'startup.c', link_with: static_library('application', 'main.c'),
  link_args: ['-nostartfiles', '-T' + meson.current_source_dir() / 'starter.ld', '-Wl,--gc-sections'])
END
with_glassld meson setup out --cross-file arm.ini
relinks out/firmware ninja -C out
