glassld-checks(7)

# NAME

glassld-checks - the mistakes that glassld explains, by name

# DESCRIPTION

A message of *glassld*(1) ends its first line with a name in brackets. This page has an entry for
each. The message itself gives the place, the cause and the fix:

```
main.c:12: error: undefined reference to `uart_init' [library-order]
   12 |     uart_init(115200);
  cause: libhal.a(uart.o) defines it, but libhal.a was searched before main.o asked for it
  fix:   move -lhal after main.o
```

The line of source is shown if the file was compiled with *-g*. One run reports all independent
errors. The uses of one undefined name make one message, and what only follows from another error
is left out. After 20 errors, or 20 warnings, the rest are counted.

# BOOT CHECKS

A link can succeed and give a program that does not work. These checks look at every finished link,
and warn. They stay quiet when in doubt, so silence does not prove that a board will boot.

*--check*=warn|error|off
	Makes them warnings (the default) or errors, or switches them off. *--fatal-warnings* applies
	only to *entry-misspelled*, since GNU ld warns of that too.

*--no-check*=_name_
	Switches one off. May be repeated.

## The vector table

At reset a Cortex-M or a ColdFire reads two words from the start of its flash: the stack pointer,
and the address of the reset handler. The other handlers' addresses follow. glassld knows the table
by that shape, whatever it is called, and follows it from _.vectors.0_ into _.vectors.1_. For other
cores, or with no table among the inputs, these checks and those of the handlers do nothing.

*vectors-collected*
	Only the hardware reads the table, so *--gc-sections* finds no use for it. Write
	*KEEP(\*(.isr_vector))* in the script. Under *-flto* the compiler drops it even earlier: mark
	it *\_\_attribute\_\_((used))*.

*vectors-not-first*
	Plain code or constants lie before the table, and the core takes instructions for addresses.
	Either the script's lines are in the wrong order, or no pattern matches the name of the table's
	section. A loader or a header with a line of its own in the script may come first. In an IAR
	script, *initialize by copy* stores the table among the variables' first values, behind the code.

*vectors-not-const*
	Without *const* the table is a variable. It goes to RAM, which holds nothing at reset.

*thumb-bit*
	A Cortex-M faults on a vector whose bit 0 is not 1. The linker sets that bit for a Thumb
	function, and a plain label in assembly is none. Put *.thumb_func* or *.type* _name_*,
	%function* before it. Slots that the core does not use, such as MemManage on a Cortex-M0, are
	not checked.

*odd-vector*
	On a ColdFire or a 68000 it is the reverse: an odd program counter is an address error. Put
	*.balign 2* before the handler.

*stack-outside-ram*
	The word below the first stack pointer is in no region of MEMORY, or is in the flash, so the
	first call faults. The number is often left over from a larger chip. Write *ORIGIN(RAM) +
	LENGTH(RAM)*. A plain 0 is taken to mean that the reset code sets the stack itself.

	A script need not declare all of the chip's RAM. If the chip has more, declare it in MEMORY. The
	check is also quiet on any of these signs that it has:

	- The stack is between 0x20000000 and a region that starts less than 64K higher.
	- The region ends a little short of the stack, which starts where a chip's RAM could end: at 1, 3
	  or 5 times a power of two. 28K and 32K are such a pair. "A little" is an eighth of the whole,
	  or a quarter if that is at most 4K. A number left over from a slightly larger chip looks just
	  the same, and is missed.
	- The code or a variable holds a plain number, such as a bootloader's RAM_END, that is a multiple
	  of 1K, above the stack, and within 1M of the region's start.

*stack-misaligned*
	ARM's calling rules want the stack aligned to 8 bytes. Without that the board boots, and a
	double passed to *printf* comes out wrong. The end of RAM needs no "- 1", because a push lowers
	the pointer before it stores. On a ColdFire or a 68000 the value must be even.

## Handlers

The start-up file gives each vector a weak default, and a function of the very same name replaces
it. So no handler is ever undefined, and a mistake shows only as a hang at the first interrupt.

*handler-misspelled*
	A slot keeps its default, and a function that nothing uses differs from it in case, underscores,
	one letter, or whole words. A name that differs only by a number or a port's letter is taken for
	the handler of another peripheral.

*handler-mangled*
	C++ has changed the handler's name. Write *extern "C"* before its definition.

*handler-in-archive*
	The handler is in a library. A member is taken only for an undefined name, and the default has
	defined this one. Link the object directly, or use *--whole-archive*. *-u* helps only if the
	library comes before the start-up file. A member that also has other functions, in a library that
	is otherwise in use, is taken for a driver that the program does not want.

## Variables

RAM holds rubbish at power-on. The start-up code copies the first values of *.data* from flash, and
clears *.bss*. glassld finds those ranges from the script's symbols, or its tables of *LONG*, that
the reset code uses before *main*. A copy that the program makes later is not checked.

*data-without-at*
	The first values are stored in RAM, where only a debugger can put them. The program works until
	the power is cut, and its *.bin* file is huge. Add *AT> FLASH* to the section, or mark a buffer
	*(NOLOAD)*. A section just below 0x20000000, where an STM32 has its option bytes, is left alone
	unless that region holds variables or is named as RAM.

*variables-in-flash*
	The start-up code copies or clears a section that runs in the flash, and a store cannot change
	flash. The region after *>* is where a section runs, and the one after *AT>* is where it is
	stored: write *> RAM AT> FLASH*. Only a region with "flash" or "rom" in its name is judged.

*start-in-flash*
	Between two sections, dot is the end of the one before. So *\_sdata = .;* in front of *.data*
	is an address in flash, and the copy goes there. Set the symbol inside the section's braces.

*copy-source*
	The copy starts at the wrong address, so every variable is wrong. The end of the code is right
	only as long as nothing lies between it and the values. *LOADADDR(.data)* always is.

*copy-misaligned*
	A Cortex-M0 or M23 faults on a word whose address is not a multiple of 4. Use *ALIGN(4)*. A loop
	that moves single bytes is safe, and then the check may be switched off.

*orphan-not-copied*
	No line of the script names the variable's section, and the linker put this "orphan" outside the
	range that is copied or cleared. *\*(.bss)* misses the *.bss.*_name_ of *-fdata-sections*: write
	*\*(.bss\*)*. Sections named like *.noinit* are left alone.

*common-sizes*
	Under *-fcommon*, two variables of one name become one, and these two differ in size. Make them
	*static*, or declare one *extern*.

*constructors-collected*
	*.init_array* lists the functions to run before *main*. Nothing refers to it by name, so it
	needs *KEEP*. Without it, global C++ objects stay zero.

## Code

*entry-misspelled*
	The name in *ENTRY* or *-e* is not defined. A debugger starts in the wrong place.

*empty-image*
	*--gc-sections* keeps what the entry point or a *KEEP* leads to. There was neither, most often
	because the start-up file was left out.

*weak-call-in-archive*
	A function is declared weak and is in a library. A weak reference takes nothing from a library,
	and the call is skipped. Remove *weak* from the declaration. A caller that tests the address
	first draws no warning.

*arm-state-library*
	A Cortex-M runs only Thumb code, and the program calls ARM code. *gcc* picks its libraries by the
	options of the link command, so give *-mcpu* and *-mthumb* there too. ARM code that only other
	ARM code leads to, like an unused _crt0.o_, never runs and draws no warning.

*branch-to-next*
	On a ColdFire or a 68000, a short branch to the very next instruction has displacement 0, which
	means "a 16-bit displacement follows". Use *bra.w*.

# UNDEFINED REFERENCES

A declaration only promises that some file defines the name. If the use is deep in a library, the
message shows the chain that leads there from your own code.

*not-defined*
	Nothing defines it, and glassld found no likelier cause. Write the definition, or add its file.

*typo*
	A name that is one or two letters away is defined. A handler that a table names may differ by
	whole words.

*library-order*
	A library is searched once, where it stands, for the names that are undefined so far. Put it
	after the objects that need it. Put libraries that need each other between *--start-group* and
	*--end-group*. One message covers all the names that your files need from a library, and lists
	the first eight.

*missing-library*
	A library that defines it is not on the command line. *-nostdlib* leaves out the C library, though
	the compiler calls *memcpy* and *memset* unasked. C++ needs *g++* for the link.

*missing-lm*
	The maths functions have a library of their own. Add *-lm* after the objects.

*nostdlib-division*
	The compiler calls a helper for what the core has no instruction for, like 64-bit division. Add
	*-lgcc*.

*missing-helper*
	The helper needs an operating system or a larger core, and no bare-metal library has it. Atomic
	operations on a Cortex-M0 and thread-local variables are the usual cases.

*missing-sbrk*
	The C library leaves its system calls, such as *\_sbrk*, *\_write* and *\_exit*, to the firmware.
	Write them, or link with *--specs=nosys.specs*. One message lists all that are missing. One that
	is defined, but as *static* or under its C++ name, gets a message of its own.

*heap-start*
	*\_sbrk* starts the heap at the symbol *end*. Add *PROVIDE(end = .);* after *.bss*.

*script-symbol*
	The start-up code expects the script to define the name, as with *\_sdata* or *\_estack*. The
	two files come from different vendors, or *-T* is missing.

*start-files*
	*\_init*, *\_fini* and *\_\_dso_handle* are in the files that *-nostartfiles* leaves out. Empty
	definitions will do.

*missing-main*
	The object that has *main* is not on the command line.

*static-function*
	Another file defines the name as *static*. So is a label without *.global*, and in C++ a constant
	without *extern*. An optimiser removes a static function that its own file never calls, and the
	message is then *not-defined*.

*c99-inline*
	In C, plain *inline* makes no copy of the function, so a call that is not inlined has nothing to
	call. Write *static inline*. Only debug information from GCC shows this for certain.

*extern-c*
	C++ writes a function's parameters into its symbol, and C does not. Both sides must see
	*extern "C"*.

*signature*
	A C++ function of that name is defined with other parameters.

*vtable*
	A class's table of virtual functions goes into the file that defines the first of them that is
	not inline. That function has no definition.

*template*
	A template's code is made where its body is seen. Move the body into the header.

*static-member*
	A static member in a class is only declared. Define it in one source file.

*wrap*
	*--wrap=f* needs a function *\_\_wrap_f*, and *\_\_real_f* needs *--wrap=f*.

*lto-removed*
	Under *-flto* the compiler removed a definition whose use it could not see. Mark it *used*.

*not-implemented*
	The name is defined with a symbol version, as in *f@@V1*, or is a *.startof.* or *.sizeof.*
	name. GNU ld has these, and glassld does not.

*stale-index*
	A library's index names a member that does not define the name. Build the library again.

# MULTIPLE DEFINITIONS

*variable-in-header*
	A header defines a variable, so each file that includes it has one. Write *extern* there, and
	define it in one source file. GCC let this pass before version 10.

*function-in-header*
	The same for a function's body. Make it *static inline*.

*defined-twice*
	Two files use one name. If one is a library's member, it was taken for another name, and brought
	all its definitions along.

*file-twice*
	One object is on the command line twice, or is also in an earlier library, or one source file is
	compiled into two.

# MEMORY

*flash-overflow*
	The code and constants, with the first values of the variables, are larger than their region.
	The message lists the largest. The map and the reports are still written.

*ram-overflow*
	The same for variables, and for room that the script sets aside for the stack and the heap.

*outside-region*
	A section has both an address and a region, and they disagree.

*load-overlap*
	Two sections are stored at the same place. *AT(\_etext)* is right only if nothing follows the
	code; *AT> FLASH* lets the linker choose.

*run-overlap*
	Two sections have the same addresses while the program runs. In a script that has overlays this
	is only a warning, and room that is set aside but never used draws none.

# REFERENCES THAT CANNOT BE PATCHED

*short-branch*
	An instruction has only so many bits for a distance, and the target is further away. Use a longer
	form, or load the address into a register.

*narrow-field*
	An address does not fit the byte or halfword that is to hold it.

*not-encodable*
	The number is in reach, but is misaligned, or has no form in that instruction.

*wrong-state*
	The branch would have to change between ARM and Thumb code, and cannot.

*discarded-target*
	The name is defined in a section that is not in the program, most often through */DISCARD/*.

*cross-reference*
	*NOCROSSREFS* in the script forbids the reference.

*unsupported-relocation*
	The object has a type of relocation that glassld does not implement. These serve dynamic linking
	and some forms of position-independent code.

*damaged-relocation*
	The object is corrupt. Compile it again.

# INPUTS AND OUTPUTS

*host-object*
	The object is for another processor, most often the PC's. Use the cross compiler.

*cpu-mismatch*
	No core runs the code of all the inputs. Give every file the same *-mcpu*.

*float-abi*
	Some files pass floats in the FPU's registers and others do not. Give every file, and the link,
	the same *-mfloat-abi*. If one of the two is the toolchain's, look at the link command.

*enum-size*
	The files disagree on the size of an *enum*. Give all of them *-fshort-enums*, or none.

*wchar-size*
	The same for *wchar_t* and *-fshort-wchar*.

*archive-without-index*
	A library is searched through its index, and this one has none. Run *ranlib*.

*script-not-found*
	*INCLUDE* looks in the current folder and those of *-L*, and not beside its own script.

*script-colon*
	One of four slips in a GNU script's syntax. A name may hold a colon, so *.text:* is one name:
	write *.text :*. An assignment ends in a semicolon. *//* starts no comment: write */\* \*/*. A
	size is *64K* or *1M*, with no *B* behind it.

*huge-binary*
	A *.bin* file spans every address from the first stored byte to the last. See *data-without-at*.

# SEE ALSO

*glassld*(1), *elfdump*(1)
