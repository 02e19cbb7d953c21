elfdump(1)

# NAME

elfdump - show what is in ELF objects, libraries and programs

# SYNOPSIS

*elfdump* [_option_...] _file_...

*elfdump* *--against*=_program_ _object_...

*elfdump* *--diff* _old_ _new_

# DESCRIPTION

Shows ELF files from GCC, Clang, IAR and Keil, for 32-bit ARM and for ColdFire or 68000. With no
option it prints a summary of one screen. Views combine, and always come in the order of this page.
A library (archive) is shown member by member. If a section or function is asked for by name, only
the members that have it are shown.

For a file of any other processor, 64-bit included, the views that need to know the processor say so,
and the rest work. Of a damaged file it shows all that can be read, and says what cannot.

Numbers are decimal unless they start with 0x. In listings of code, addresses and encodings are
hexadecimal. C++ names are demangled, except by *--nm*.

# TABLES

*-h*, *--file-header*
	The ELF header.

*-l*, *--segments*
	The program headers: what is loaded, where it is kept and where it runs.

*-S*, *--sections*
	The section headers.

*-g*, *--section-groups*
	The groups of sections that a linker keeps or drops together.

*-s*, *--symbols*
	The symbol table. The value of a Thumb function has bit 0 set, as in the file.

*-r*, *--relocs*
	The places that a linker must patch, each with its symbol, addend and purpose.

*-A*, *--arch-specific*
	The build attributes: what the compiler assumed about the processor.

*-n*, *--notes*
	The notes, such as the build ID.

*-x* _section_, *--hex-dump*=_section_
	The bytes of the section with that number, or of each with that name. May be repeated.

*-p* _section_, *--string-dump*=_section_
	The same as strings.

# CODE

*-d*, *--disassemble*[=_symbol_]
	All the code, or with the long form one function, in the columns of *objdump -d*. In an object, *<name?>* stands
	where the linker has yet to put the address of _name_. A C++ function may be named with or
	without its parameters. May be repeated.

*--source*
	The code with its source lines: all of it, or what *--disassemble* names. The file must be compiled
	with *-g*. If a source file is no longer where it was compiled, only its name and line are shown.

*-a*, *--all*
	The same as *-hlSgsrAnd*: the tables and the code.

# NAMES AND SIZES

*--nm*
	Byte for byte what GNU *nm* prints with no options. On a terminal, control bytes are escaped.

*--size*
	The same for GNU *size*.

*--lists*
	The names that each object or member exports and imports.

# A LINKED PROGRAM

*--vectors*
	The vector table of a Cortex-M or ColdFire: each slot's exception, address and handler, and
	whether that is only the default one. A slot that the program's core has no use for is called
	reserved. A handler is left unnamed if all its names are weak ones that may be other slots'.

*--memory*
	Flash and RAM by address, with the gaps and the largest symbols.

*--at*=_address_
	The symbol, section, source line and instruction at a hexadecimal address, and where the first
	value of a variable is kept. A symbol's name will do for an address, in C++ as for
	*--disassemble*. May be repeated.

*--stack*
	Each function's frame, the deepest chain of calls from reset and from each handler, and the room
	that the stack has. The answer says "at most" only if every call could be followed. Otherwise it
	says "at least", and names each function that recurses, calls through a pointer, or has a frame of
	varying size. Without a vector table it starts at the entry point, and counts no interrupt. For ARM
	programs with symbols.

# TWO FILES

*--against*=_program_
	Each object or member beside the program that it was linked into, with a star on each patched instruction
	and word. It says so if a section was removed or cannot be found. No map file is needed.

*--diff*
	Whether two programs flash the same bytes at the same addresses. If not: the first place that
	differs, and the sections and symbols that grew, shrank or moved.

# OTHER OPTIONS

*--json*
	Print all the chosen views as one JSON value. Its keys are listed in docs/elfdump.md.

*-W*, *--wide*
	Does nothing: no line is ever cut short. It is accepted for those used to *readelf*.

*--help*
	Show a summary.

*--version*
	Show the version.

# ENVIRONMENT

*NO_COLOR*
	If set and not empty, a terminal gets no colour.

*LC_ALL*, *LC_COLLATE*, *LANG*
	The order of *--nm*, as for *nm*.

# EXIT STATUS

0 if everything was shown, and 1 if not. With *--diff*: 0 if the programs flash the same bytes, 1 if
they do not, and 2 for trouble.

# EXAMPLES

See what the linker did to main.o:

	elfdump --against=blinky.elf main.o

Show one function of the C library:

	elfdump --disassemble=puts libc.a

Find the line of an address that a fault handler printed:

	elfdump --at=0x080001a6 blinky.elf

# SEE ALSO

*glassld*(1), *readelf*(1), *objdump*(1), *nm*(1), *size*(1)
