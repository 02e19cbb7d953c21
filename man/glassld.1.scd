glassld(1)

# NAME

glassld - a linker for bare-metal ARM that shows its work

# SYNOPSIS

*glassld* [_option_...] _file_...

*arm-none-eabi-gcc -B"$(glassld --print-gcc-dir)"* ...

*with-glassld* _command_...

# DESCRIPTION

Links ELF objects and libraries into a static program for 32-bit ARM, or for ColdFire and 68000. It
takes the options and scripts of GNU ld 2.40 and makes the same flash image. The inputs choose the
processor. It is silent when all is well.

A _file_ is an object, a library, or else a script that adds to the one in effect. A long option may
have one dash or two, and may be cut short. *@*_file_ reads further arguments from _file_.

Each explanation and report is also written when the link fails, as far as it got, and none changes
the program. The program and its images appear whole or not at all: after a failure, those of an
earlier link are removed too.

# SEEING THROUGH THE LINK

*--explain*[=_step_]
	Tells one step of the link on standard output, or without _step_ all four. May be repeated.
	*resolve* shows the exported and undefined lists, input by input. *gc* lists the roots and what
	was removed. *layout* walks the script with the location counter. *relocs* shows each patched
	place before and after.

*--explain-libraries*
	Unfolds the toolchain's libraries and start files in the explanations. Your own libraries are
	always told in full.

*--why*=_what_
	Tells the story of a symbol, a section, a library member or an address: what pulled it in, what
	keeps it alive, what it costs, and which script line placed it; or why it is absent. May be
	repeated.

*--summary*
	Prints how full each region is, and the code, constants, data and zeroed data of each object
	and library.

*--html*=_file_
	Writes one self-contained page on which the link can be stepped through in a browser.

*--json*=_file_
	Writes the whole record of the link. docs/json.md describes it.

*--check*=_mode_
	What a failed boot check is: a warning (*warn*, the default), an *error*, or nothing (*off*).
	See *glassld-checks*(7).

*--no-check*=_name_
	Switches off the boot check whose name stands in brackets after its message. May be repeated.

*--print-script*
	Prints the script in effect in GNU syntax, whatever its dialect. The link goes on if there are
	inputs.

*--stats*
	Prints the time of each pass, and counts, on standard error.

# GNU LD'S REPORTS

*-Map*=_file_
	Writes a map in GNU ld's format. With a folder, the map goes there under the output's name; a %
	in _file_ stands for the output.

*-M*, *--print-map*
	Print the map.

*--no-print-map-discarded*
	Leave discarded sections out of the map.

*--print-map-discarded*
	List them (the default).

*--cref*
	List the files that define and use each symbol.

*--print-memory-usage*
	How full each region is.

*--print-gc-sections*
	List the sections removed as unused.

*--no-print-gc-sections*
	Do not (the default).

*-t*, *--trace*
	List the input files; twice, the members too.

*-y*, *--trace-symbol*=_symbol_
	List the files that mention SYMBOL.

*--verbose*[=_level_]
	Print the version and the script in effect.

*--dependency-file*=_file_
	Write a Make rule that lists the inputs.

# INPUTS

*-T*, *--script*=_file_
	Reads a linker script in place of the built-in one. A name that ends in .icf is in IAR's
	dialect, .lcf in CodeWarrior's, and any other in GNU's. Several are joined in order. It is
	looked for in the current folder and then in those of *-L*.

*-dT*, *--default-script*=_file_
	Read this script if there is no -T.

*-l*, *--library*=_name_
	Searches lib_name_.a, from the first *-L* folder that has it; *-l:*_name_ takes the file name
	as it is. A library is searched once, where it stands, so it must follow the objects that need
	it.

*-L*, *--library-path*=_folder_
	Looks for libraries and scripts here. Every *-L* holds for every *-l*, whatever their order.

*-nostdlib*
	Ignore SEARCH\_DIR.

*--sysroot*=_folder_
	What a leading = or $SYSROOT in a path stands for.

*-(*, *--start-group*
	Searches the libraries up to *--end-group* again and again, until none has more to give. For
	libraries that need each other.

*-)*, *--end-group*
	End the group.

*--whole-archive*
	Link every member of the following libraries.

*--no-whole-archive*
	Search them again as usual.

*-b*, *--format*=_format_
	After *-b binary*, each input becomes a .data section with the symbols \_binary\_NAME\_start,
	\_end and \_size. *-b default* or an ELF format ends that.

*--push-state*
	Save the settings of --whole-archive and -b.

*--pop-state*
	Restore them.

*-R*, *--just-symbols*=_file_
	Takes the addresses of another program's global symbols, and none of its bytes.

*-m* _emulation_
	*armelf* or m68kelf; by default the inputs choose.

*-EB*
	Expect big-endian inputs.

*-EL*
	Expect little-endian inputs.

*-plugin*=_file_
	The compiler's plugin, which gcc names on every link. It is loaded only if an input was
	compiled with *-flto*.

*-plugin-opt*=_text_
	An option for it.

# SYMBOLS

*-e*, *--entry*=_symbol_
	Where the program starts: a symbol or a number. It overrides the script's ENTRY.

*--thumb-entry*=_symbol_
	The same, in Thumb state.

*-u*, *--undefined*=_symbol_
	Want SYMBOL from the start, and keep it.

*--require-defined*=_symbol_
	The same, and fail if nothing defines it.

*--defsym*=_name_=_expression_
	Defines a symbol as a script's assignment would, at this place on the command line.

*--wrap*=_symbol_
	Sends each undefined reference to _symbol_ to \_\_wrap\__symbol_, and each to
	\_\_real\__symbol_ to _symbol_.

*--allow-multiple-definition*
	Keep the first of two definitions.

*--unresolved-symbols*=_mode_
	*ignore-all* makes undefined symbols 0; *report-all* is the default.

*--ignore-unresolved-symbol*=_symbol_
	Let SYMBOL stay undefined.

*--warn-unresolved-symbols*
	An undefined symbol is only a warning.

*--error-unresolved-symbols*
	It is an error (the default).

*--no-undefined*
	Report undefined symbols (the default).

*--sort-common*[=_order_]
	Sort COMMON symbols by alignment.

*-d*, *-dc*, *-dp*
	Give COMMON symbols room even under -r.

# LAYOUT

*--gc-sections*
	Removes the sections that the entry point, *-u* symbols and KEEP cannot reach. Compile with
	*-ffunction-sections -fdata-sections* for it to pay off.

*--no-gc-sections*
	Keep them (the default).

*--gc-keep-exported*
	Keep every visible global symbol.

*-init*=_symbol_
	Keep this function in place of \_init.

*-fini*=_symbol_
	Keep this function in place of \_fini.

*--section-start*=_section_=_address_
	Set a section's address, in hexadecimal.

*-Ttext*=_address_
	The same for .text.

*-Tdata*=_address_
	The same for .data.

*-Tbss*=_address_
	The same for .bss.

*-Ttext-segment*=_address_
	Where the default script starts.

*-Trodata-segment*=_address_
	A value for SEGMENT\_START.

*-Tldata-segment*=_address_
	A value for SEGMENT\_START.

*--sort-section*=_key_
	Sort what patterns match, by name or alignment.

*--orphan-handling*=_mode_
	What becomes of a section that no line of the script takes: *place* it (the default), *warn*
	and place it, make it an *error*, or *discard* it.

*--unique*[=_pattern_]
	Give each orphan, or each match, its own section.

*--enable-non-contiguous-regions*
	Let inputs spill into a later rule's region.

*--no-check-sections*
	Allow overlaps and overflows.

*--check-sections*
	Refuse them (the default).

*-n*, *--nmagic*
	Do not align segments to pages.

*-N*, *--omagic*
	The same, and make .text writable.

*--no-omagic*
	Undo -n and -N.

*-z* _keyword_
	*muldefs* is *--allow-multiple-definition*; *defs* and *undefs* report or ignore undefined
	symbols. *max-page-size=*_n_ and *common-page-size=*_n_ set the page sizes. *execstack*,
	*noexecstack* and *stack-size=*_n_ add a PT\_GNU\_STACK segment. *start-stop-gc* and
	*nostart-stop-gc* say whether \_\_start\_ symbols let their sections be collected. Keywords
	that only a dynamic loader would read are accepted, and any other is refused.

# OUTPUT

*-o*, *--output*=_file_
	The output file (a.out).

*--image*=_file_
	Also writes the flash image, as *objcopy* would: raw for .bin, Intel HEX for .hex, S-records
	for .srec. A raw image that would span a huge gap is refused. May be repeated.

*--oformat*=_format_
	Write binary, ihex or srec in place of ELF.

*--checksum*=_symbol_
	Stores in the word at _symbol_, in the target's byte order, zlib's CRC-32 of the loaded bytes
	by rising load address. Gaps are left out, and the word counts as zero.

*--build-id*[=_style_]
	Adds a note that identifies the build: *sha1* (20 bytes, the default), *md5* or *uuid* (16
	bytes), *0x*_hex_, or *none*. The style sets only the length: the bytes are a hash of the
	inputs and the image, and always repeat.

*-r*, *-i*, *-Ur*, *--relocatable*
	Join the inputs into one object file.

*--force-group-allocation*
	Dissolve section groups even under -r.

*-q*, *--emit-relocs*
	Keep the relocations in the program.

*-s*, *--strip-all*
	Leave out symbols and debug information.

*-S*, *--strip-debug*
	Leave out debug information.

*-x*, *--discard-all*
	Leave out local symbols.

*-X*, *--discard-locals*
	Leave out the assembler's .L labels.

*--discard-none*
	Keep all local symbols.

*--retain-symbols-file*=_file_
	Keep only the symbols that FILE lists.

*--compress-debug-sections*=_kind_
	Compresses the debug sections with *zlib*, or with *none* does not.

*--eh-frame-hdr*
	Add a sorted index of .eh\_frame.

*--no-eh-frame-hdr*
	Do not (the default).

*--noinhibit-exec*
	Write the program despite bad references.

# ARM

*--be8*
	Big-endian data with little-endian code.

*--target1-rel*
	R\_ARM\_TARGET1 is relative.

*--target1-abs*
	It is absolute (the default).

*--target2*=_kind_
	R\_ARM\_TARGET2 is rel, abs or got-rel.

*--fix-v4bx*
	Turn BX into MOV PC, for ARMv4.

*--fix-v4bx-interworking*
	Send BX through a veneer that ARMv4 can run.

*--use-blx*
	Assume that the core has BLX.

*--no-fix-arm1176*
	Use BLX on ARMv5 and ARMv6 too.

*--fix-arm1176*
	Avoid it there (the default).

*--fix-cortex-a8*
	Avoid its branch erratum (the default on ARMv7-A).

*--no-fix-cortex-a8*
	Do not.

*--pic-veneer*
	Make position-independent veneers.

*--stub-group-size*=_bytes_
	How many bytes of code share one block of veneers; about 4 MB by default. With a negative size,
	veneers always follow their branches.

*--no-merge-exidx-entries*
	Keep repeated unwind entries.

*--cmse-implib*
	*--out-implib* lists the secure gateways.

*--out-implib*=_file_
	Write an object with the program's addresses.

*--in-implib*=_file_
	With *--cmse-implib*: keeps each secure gateway at the address that this earlier import library
	gives.

# MESSAGES

*--fatal-warnings*
	Makes a warning fail the link. Boot checks are exempt, so that a build that passes with GNU ld
	still passes; *--check=error* is for those.

*--no-fatal-warnings*
	Do not (the default).

*-w*, *--no-warnings*
	Print no warnings.

*--no-demangle*
	Show C++ names as the objects spell them.

*--demangle*[=_style_]
	Show them as the source does (the default).

*--warn-common*
	Warn when COMMON symbols meet.

*--warn-section-align*
	Warn when alignment moves a section.

*--warn-rwx-segments*
	Warn of a writable, executable segment.

*--no-warn-rwx-segments*
	Do not (the default).

*--no-warn-mismatch*
	Link objects whose attributes clash.

*--no-enum-size-warning*
	Accept different sizes of enum.

*--no-wchar-size-warning*
	Accept different sizes of wchar\_t.

# ABOUT GLASSLD

*--help*, *--target-help*
	Print this text.

*--version*
	Print the version.

*-v*
	Print it, and link if there are inputs.

*-V*
	The same, with the emulations.

*--print-gcc-dir*
	The folder to give arm-none-eabi-gcc -B.

*--print-output-format*
	The default output format.

*--print-sysroot*
	The folder given with --sysroot.

# ACCEPTED WITHOUT EFFECT

These cannot change a static program.

*-Bstatic*, *-dn*, *-non\_shared*, *-static*, *-Bdynamic*, *-dy*, *-call\_shared*, *-no-pie*,
*--no-dynamic-linker*, *--as-needed*, *--no-as-needed*, *--copy-dt-needed-entries*,
*--no-copy-dt-needed-entries*, *-Bsymbolic*, *-Bno-symbolic*, *-Bsymbolic-functions*, *-Bgroup*,
*--enable-new-dtags*, *--disable-new-dtags*, *-E*, *--export-dynamic*, *--no-export-dynamic*,
*--allow-shlib-undefined*, *--no-allow-shlib-undefined*, *--undefined-version*,
*--no-undefined-version*, *--default-symver*, *--default-imported-symver*, *--dynamic-list-data*,
*--dynamic-list-cpp-new*, *--dynamic-list-cpp-typeinfo*, *--long-plt*, *--relax*, *--no-relax*,
*--no-keep-memory*, *--reduce-memory-overheads*, *--traditional-format*, *-g*, *-Qy*, *-qmagic*,
*--map-whole-files*, *--no-map-whole-files*, *--embedded-relocs*, *--strip-discarded*,
*--warn-once*, *--warn-constructors*, *--warn-multiple-gp*, *--warn-textrel*, *--warn-alternate-em*,
*--warn-execstack*, *--no-warn-execstack*, *--no-warn-search-mismatch*, *--warn-shared-textrel*,
*--enable-non-contiguous-regions-warnings*, *--no-accept-unknown-input-arch*, *--ctf-variables*,
*--no-ctf-variables*, *-flto*, *-flto-partition*, *-fuse-ld*, *-O*, *-G*, *--gpsize*, *-A*,
*--architecture*, *-a*, *-assert*, *-Y*, *-rpath*, *-rpath-link*, *-h*, *-soname*, *-I*,
*--dynamic-linker*, *--exclude-libs*, *--hash-size*, *--hash-style*, *--max-cache-size*,
*--spare-dynamic-tags*, *--ctf-share-types*, *--dynamic-list*, *--export-dynamic-symbol*,
*--export-dynamic-symbol-list*, *--version-script*.

# REFUSED

These serve dynamic linking or are not implemented, and end the link with a message that names
them. The last two accept the value *none*.

*-shared*, *-Bshareable*, *-pie*, *--pic-executable*, *--no-define-common*, *-f*, *--auxiliary*,
*-F*, *--filter*, *-P*, *--depaudit*, *--audit*, *--version-exports-section*,
*--no-strip-discarded*, *--force-exe-suffix*, *--accept-unknown-input-arch*,
*--disable-multiple-abs-defs*, *-c*, *--mri-script*, *--task-link*, *--error-handling-script*,
*--split-by-file*, *--split-by-reloc*, *--package-metadata*, *--vfp11-denorm-fix*,
*--fix-stm32l4xx-629360*.

# ENVIRONMENT

*GLASSLD\_OPTIONS*
	Further options, split as a shell would and added after the others. It reaches a link that a
	build runs: *GLASSLD\_OPTIONS=--summary with-glassld make*.

*NO\_COLOR*
	If it is not empty, a terminal gets no colour.

# EXIT STATUS

0 if the link succeeded, and 1 if not.

# EXAMPLES

Link through gcc, and see which library members are taken and why:

```
arm-none-eabi-gcc -B"$(glassld --print-gcc-dir)" -mcpu=cortex-m3 -mthumb \\
    -T board.ld main.o -o app.elf -Wl,--explain=resolve
```

Ask why a function is in a project, without editing its Makefile:

```
rm app.elf; GLASSLD_OPTIONS=--why=_dtoa_r with-glassld make
```

Turn an IAR script into a GNU one:

```
glassld -T project.icf *.o --print-script -o /dev/null >project.ld
```

# SEE ALSO

*elfdump*(1), *with-glassld*(1), *glassld-checks*(7). The manual and the lessons are in
share/glassld/; docs/compatibility.md there lists where glassld differs from GNU ld.
