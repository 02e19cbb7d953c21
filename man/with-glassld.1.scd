with-glassld(1)

# NAME

with-glassld - run an unedited firmware build with glassld as its linker

# SYNOPSIS

*with-glassld* _command_ [_argument_...]

# DESCRIPTION

Runs _command_, such as *make* or *cmake --build build*, so that *glassld*(1) does each link that
*arm-none-eabi-ld* or *m68k-linux-gnu-ld* would have done. The build may call *gcc* or *g++*, by
name or by full path, or the linker by name. The host's own compiler and linker are left alone, so a
build that makes a tool and then runs it still works.

It creates no files. A CMake or meson build folder may be configured under one run and built under
another.

A build tool links only what is out of date. To see glassld at work on a finished build, delete the
program first.

# OPTIONS

*--help*
	Show a summary.

*--version*
	Show glassld's version.

# ENVIRONMENT

*GLASSLD_OPTIONS*
	More options for each link.

*PATH*, *COMPILER_PATH*
	Each gets one more folder at its front, from inside the one that *glassld --print-gcc-dir* prints.

# EXIT STATUS

That of _command_; 127 if it is not found; 1 for a mistake in with-glassld's own arguments.

# EXAMPLES

Show how each symbol of a project is resolved:

```
GLASSLD_OPTIONS=--explain=resolve with-glassld make
```

# LIMITS

A build that names the linker itself by its full path, such as _/usr/bin/arm-none-eabi-ld_, still
runs that file: set its variable, as in *make LD=glassld*. Clang chooses its own linker: give it
*--ld-path=glassld*. GCC 4.7 to 22 is recognised; give another version
*-B$(glassld --print-gcc-dir)*.

# SEE ALSO

*glassld*(1), *elfdump*(1)
