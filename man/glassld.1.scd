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
	told in full, except that *relocs* stops early in those with over 20,000 relocations in all.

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
	Prints the map on standard output.

*--no-print-map-discarded*
	Leaves the discarded sections out of the map.

*--print-map-discarded*
	Lists the discarded sections in the map. This is the default.

*--cref*
	Lists each global symbol with the file that defines it and those that use it: in the map, or
	else on standard output.

*--print-memory-usage*
	Prints how full each region is, in the table that build tools parse.

*--print-gc-sections*
	Lists the sections removed as unused.

*--no-print-gc-sections*
	Undoes *--print-gc-sections*.

*-t*, *--trace*
	Lists the input files; twice, the members too.

*-y*, *--trace-symbol*=_symbol_
	Lists the files that mention _symbol_.

*--verbose*[=_level_]
	Prints the version and the script in effect.

*--dependency-file*=_file_
	Writes a Make rule that lists the inputs.

# INPUTS

*-T*, *--script*=_file_
	Reads a linker script in place of the built-in one. A name that ends in .icf is in IAR's
	dialect, .lcf in CodeWarrior's, and any other in GNU's. Several are joined in order. It is
	looked for in the current folder and then in those of *-L*.

*-dT*, *--default-script*=_file_
	Reads this script if there is no -T.

*-l*, *--library*=_name_
	Searches a library, from the first *-L* folder that has it: *-lm* means libm.a, and *-l:m.a*
	means m.a. A library is searched once, where it stands, so it must follow the objects that need
	it.

*-L*, *--library-path*=_folder_
	Looks for libraries and scripts here. Every *-L* holds for every *-l*, whatever their order.

*-nostdlib*
	Looks for libraries only in the folders of *-L*, and not in those of SEARCH\_DIR.

*--sysroot*=_folder_
	What a leading = or $SYSROOT in a path stands for.

*-(*, *--start-group*
	Searches the libraries up to *--end-group* again and again, until none has more to give. For
	libraries that need each other.

*-)*, *--end-group*
	Ends the group.

*--whole-archive*
	Links every member of the following libraries.

*--no-whole-archive*
	Ends *--whole-archive*: the following libraries are searched as usual.

*-b*, *--format*=_format_
	After *-b binary*, each input becomes a .data section with the symbols \_binary\_NAME\_start,
	\_end and \_size. *-b default* or an ELF format ends that.

*--push-state*
	Saves the settings of --whole-archive and -b.

*--pop-state*
	Restores what *--push-state* saved.

*-R*, *--just-symbols*=_file_
	Takes the addresses of another program's global symbols, and none of its bytes. _file_ may also
	be a script of assignments.

*-m* _emulation_
	*armelf* or *m68kelf*. The inputs choose the processor, and must agree with this.

*-EB*
	Expects big-endian inputs.

*-EL*
	Expects little-endian inputs.

*-plugin*=_file_
	The compiler's plugin, which gcc names on every link. It is loaded only if an input was
	compiled with *-flto*.

*-plugin-opt*=_text_
	An option for the compiler's plugin.

# SYMBOLS

*-e*, *--entry*=_symbol_
	Where the program starts: a symbol or a number. It overrides the script's ENTRY.

*--thumb-entry*=_symbol_
	As *--entry*, and marks the address as Thumb code.

*-u*, *--undefined*=_symbol_
	Puts _symbol_ on the undefined list from the start, so that a library's member is taken for it,
	and keeps it from *--gc-sections*.

*--require-defined*=_symbol_
	As *--undefined*, and fails if nothing defines _symbol_.

*--defsym*=_name_=_expression_
	Defines a symbol as a script's assignment would, at this place on the command line.

*--wrap*=_symbol_
	Puts a function of yours in the way of _symbol_. With *--wrap=malloc*, each undefined reference
	to malloc goes to \_\_wrap\_malloc, and each to \_\_real\_malloc goes to malloc.

*--allow-multiple-definition*
	Keeps the first of two definitions.

*--unresolved-symbols*=_mode_
	*ignore-all* makes undefined symbols 0; *report-all* is the default.

*--ignore-unresolved-symbol*=_symbol_
	Lets _symbol_ stay undefined.

*--warn-unresolved-symbols*
	Makes an undefined reference a warning. The symbol is 0.

*--error-unresolved-symbols*
	Makes an undefined reference an error. This is the default.

*--no-undefined*
	Reports undefined symbols (the default).

*--sort-common*[=_order_]
	Places each file's COMMON symbols by *descending* (the default) or *ascending* alignment.

*-d*, *-dc*, *-dp*
	Gives COMMON symbols room even under -r.

# LAYOUT

*--gc-sections*
	Removes the sections that the entry point, *-u* symbols and KEEP cannot reach. Compile with
	*-ffunction-sections -fdata-sections* for it to pay off.

*--no-gc-sections*
	Undoes *--gc-sections*.

*--gc-keep-exported*
	With *--gc-sections*, keeps every global symbol that is not hidden.

*-init*=_symbol_
	The function that *--gc-sections* keeps in place of \_init.

*-fini*=_symbol_
	The function that *--gc-sections* keeps in place of \_fini.

*--section-start*=_section_=_address_
	Sets the address of an output section, whatever the script says. Addresses in options are
	hexadecimal, with or without 0x.

*-Ttext*=_address_
	Sets the address of .text, or the value of SEGMENT\_START("text") if the script uses that.

*-Tdata*=_address_
	As *-Ttext*, for .data.

*-Tbss*=_address_
	As *-Ttext*, for .bss.

*-Ttext-segment*=_address_
	The value of SEGMENT\_START("text-segment"), which is where the built-in script starts.

*-Trodata-segment*=_address_
	The value of SEGMENT\_START("rodata-segment").

*-Tldata-segment*=_address_
	The value of SEGMENT\_START("ldata-segment").

*--sort-section*=_key_
	Sorts what each pattern of the script matches, by *name* or by *alignment*.

*--orphan-handling*=_mode_
	What becomes of a section that no line of the script takes: *place* it (the default), *warn*
	and place it, make it an *error*, or *discard* it.

*--unique*[=_pattern_]
	Gives each input section that matches _pattern_, or without it each orphan, an output section
	of its own.

*--enable-non-contiguous-regions*
	Lets an input section that does not fit its region go to the next rule that matches it.

*--no-check-sections*
	Allows overlaps and overflows.

*--check-sections*
	Refuses overlapping sections and full regions. This is the default.

*-n*, *--nmagic*
	Does not align segments to pages.

*-N*, *--omagic*
	As *-n*, and makes .text writable. The built-in script then puts data right behind the code.

*--no-omagic*
	Undoes -n and -N.

*-z* _keyword_
	*muldefs* is *--allow-multiple-definition*; *defs* and *undefs* report or ignore undefined
	symbols. *max-page-size=*_n_ and *common-page-size=*_n_ set the page sizes. *execstack*,
	*noexecstack* and *stack-size=*_n_ add a PT\_GNU\_STACK segment. *start-stop-gc* and
	*nostart-stop-gc* say whether \_\_start\_ symbols let their sections be collected.
	*start-stop-visibility=*_kind_ sets their visibility.
	*separate-code* starts a segment where code starts or ends on a new page, and needs a script of
	your own. *unique-symbol* is refused. Keywords that only a dynamic loader would read are
	accepted, and an unknown one gets a warning.

# OUTPUT

*-o*, *--output*=_file_
	The output file; a.out by default.

*--image*=_file_
	Also writes the flash image, as *objcopy* would: raw for .bin, Intel HEX for .hex, S-records
	for .srec. A raw image that would span a huge gap is refused. May be repeated.

*--oformat*=_format_
	Writes *binary*, *ihex* or *srec* in place of ELF.

*--checksum*=_symbol_
	Stores in the word at _symbol_, in the target's byte order, zlib's CRC-32 of the loaded bytes
	by rising load address. Gaps are left out, and the word counts as zero.

*--build-id*[=_style_]
	Adds a note that identifies the build: *sha1* (20 bytes, the default), *md5* or *uuid* (16
	bytes), bytes of your own such as *0x1234abcd*, or *none*. The three named styles set only the
	length: the bytes are a hash of the inputs and the image, and always repeat. If the script does
	not place *.note.gnu.build-id*, it goes first, even before a vector table.

*-r*, *-i*, *-Ur*, *--relocatable*
	Joins the inputs into one object file.

*--force-group-allocation*
	Dissolves section groups even under -r.

*-q*, *--emit-relocs*
	Keeps the relocations in the program.

*-s*, *--strip-all*
	Leaves out symbols and debug information.

*-S*, *--strip-debug*
	Leaves out debug information.

*-x*, *--discard-all*
	Leaves out local symbols.

*-X*, *--discard-locals*
	Leaves out the assembler's .L labels.

*--discard-none*
	Keeps all local symbols.

*--retain-symbols-file*=_file_
	Keeps only the symbols that _file_ lists.

*--compress-debug-sections*=_kind_
	Compresses the debug sections with *zlib*, or with *none* does not.

*--eh-frame-hdr*
	Adds a sorted index of .eh\_frame.

*--no-eh-frame-hdr*
	Undoes *--eh-frame-hdr*.

*--noinhibit-exec*
	Writes the program despite undefined references and relocations that do not fit, which become
	warnings.

# ARM

*--be8*
	Big-endian data with little-endian code.

*--target1-rel*
	R\_ARM\_TARGET1 is relative.

*--target1-abs*
	R\_ARM\_TARGET1 is absolute. This is the default.

*--target2*=_kind_
	R\_ARM\_TARGET2 is rel, abs or got-rel.

*--fix-v4bx*
	Turns BX into MOV PC, for ARMv4.

*--fix-v4bx-interworking*
	Sends BX through a veneer that ARMv4 can run.

*--use-blx*
	Assumes that the core has BLX.

*--no-fix-arm1176*
	Lets the linker use BLX on ARMv5 and ARMv6 too.

*--fix-arm1176*
	Avoids BLX on ARMv5 and ARMv6, since the ARM1176 has a fault in it. This is the default.

*--fix-cortex-a8*
	Sends the Thumb branches that the Cortex-A8's erratum could hit through a detour. This is the
	default for ARMv7-A.

*--no-fix-cortex-a8*
	Makes no such detours.

*--pic-veneer*
	Makes position-independent veneers.

*--stub-group-size*=_bytes_
	How many bytes of code share one block of veneers; about 4 MB by default. With a negative size,
	veneers always follow their branches.

*--no-merge-exidx-entries*
	Keeps repeated unwind entries.

*--cmse-implib*
	TrustZone: makes *--out-implib* list only the secure gateways.

*--out-implib*=_file_
	Also writes an object that holds only the addresses of the program's global symbols.

*--in-implib*=_file_
	With *--cmse-implib*: keeps each secure gateway at the address that this earlier import library
	gives.

# MESSAGES

*--fatal-warnings*
	Makes a warning fail the link. Boot checks are exempt, so that a build that passes with GNU ld
	still passes; *--check=error* is for those.

*--no-fatal-warnings*
	Undoes *--fatal-warnings*.

*-w*, *--no-warnings*
	Prints no warnings.

*--no-demangle*
	Shows C++ names as the objects spell them.

*--demangle*[=_style_]
	Shows C++ names as the source spells them. This is the default, and _style_ has no effect.

*--warn-common*
	Warns when COMMON symbols meet.

*--warn-section-align*
	Warns when alignment moves a section.

*--warn-rwx-segments*
	Warns of a writable, executable segment.

*--no-warn-rwx-segments*
	Undoes *--warn-rwx-segments*.

*--no-warn-mismatch*
	Links objects whose attributes clash.

*--no-enum-size-warning*
	Accepts different sizes of enum.

*--no-wchar-size-warning*
	Accepts different sizes of wchar\_t.

# ABOUT GLASSLD

*--help*, *--target-help*
	Lists the options.

*--version*
	Prints the version.

*-v*
	Prints the version, and links if there are inputs.

*-V*
	As *-v*, with the emulations.

*--print-gcc-dir*
	Prints the folder to give *arm-none-eabi-gcc -B*.

*--print-output-format*
	Prints the default output format.

*--print-sysroot*
	Prints the folder given with *--sysroot*.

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
