/* Every option, in the order of --help and of the man page.
 *
 * A row is the option's spellings, what it does, and its line of help. Each macro below fills in
 * the middle part of a struct option_row: ON(summary) sets options->summary, LIST(why) appends the
 * argument to options->why, and CALL(f) leaves the work to a function of actions.c.
 */
#include "linker/options/table.h"

#include <stddef.h>

#define MEMBER(name) offsetof(struct options, name), sizeof(((struct options *)0)->name)

#define SET(name, value) set_value, MEMBER(name), value, NULL
#define ON(name) SET(name, true)
#define OFF(name) SET(name, false)
#define TEXT(name) set_text, MEMBER(name), 0, NULL
#define TEXT_OR(name, otherwise) set_text, MEMBER(name), 0, otherwise
#define LIST(name) add_text, MEMBER(name), 0, NULL
#define NUMBER(name) set_number, MEMBER(name), 0, NULL
#define CHOICE(name, first, words) set_choice, MEMBER(name), first, words
#define INPUT(kind) add_argument, 0, 0, kind, NULL
#define CALL(action) action, 0, 0, 0, NULL
#define CALL_WITH(action, value, text) action, 0, 0, value, text
#define IGNORED CALL(ignore), NULL
#define REFUSED(reason) CALL_WITH(refuse, 0, reason), NULL
#define DYNAMIC REFUSED("it serves dynamic linking, and glassld links only static programs")
#define UNIMPLEMENTED REFUSED("it is not implemented")
#define HEADING(title)                                                                             \
    {                                                                                              \
        NULL, CALL(NULL), title                                                                    \
    }

/* clang-format off */
const struct option_row option_rows[] = {
    HEADING("Seeing through the link"),
    {"--explain[=STEP]", CALL(set_explain), "tell one step (resolve, gc, layout, relocs), or all"},
    {"--explain-libraries", ON(explain_libraries), "unfold the toolchain's own files too"},
    {"--why=WHAT", LIST(why), "the story of a symbol, section, member or address"},
    {"--summary", ON(summary), "flash and RAM by region and by module"},
    {"--html=FILE", TEXT(html), "write a page to step through in a browser"},
    {"--json=FILE", TEXT(json), "write the record of the link"},
    {"--check=MODE", CHOICE(checks, CHECKS_WARN, "warn|error|off"), "boot checks: warn, error or off"},
    {"--no-check=NAME", LIST(disabled_checks), "switch one boot check off"},
    {"--print-script", ON(print_script), "print the script in effect, in GNU syntax"},
    {"--stats", ON(stats), "time and counts for each pass"},

    HEADING("GNU ld's reports"),
    {"-Map=FILE", TEXT(map), "write a map file"},
    {"-M --print-map", TEXT_OR(map, "-"), "print the map"},
    {"--no-print-map-discarded", ON(map_without_discarded), "leave discarded sections out of the map"},
    {"--print-map-discarded", OFF(map_without_discarded), "list them (the default)"},
    {"--cref", ON(cross_reference), "list the files that define and use each symbol"},
    {"--print-memory-usage", ON(print_memory_usage), "how full each region is"},
    {"--print-gc-sections", ON(print_gc_sections), "list the sections removed as unused"},
    {"--no-print-gc-sections", OFF(print_gc_sections), "do not (the default)"},
    {"-t --trace", CALL(count_trace), "list the input files; twice, the members too"},
    {"-y --trace-symbol=SYMBOL", LIST(traced_symbols), "list the files that mention SYMBOL"},
    {"--verbose[=LEVEL]", ON(verbose), "print the version and the script in effect"},
    {"--dependency-file=FILE", TEXT(dependency_file), "write a Make rule that lists the inputs"},

    HEADING("Inputs"),
    {"-T --script=FILE", INPUT(ARGUMENT_SCRIPT), "read a linker script: GNU, *.icf or *.lcf"},
    {"-dT --default-script=FILE", TEXT(default_script), "read this script if there is no -T"},
    {"-l --library=NAME", INPUT(ARGUMENT_LIBRARY), "search libNAME.a, or with :NAME that file"},
    {"-L --library-path=FOLDER", LIST(search_folders), "look for libraries and scripts here"},
    {"-nostdlib", ON(only_given_folders), "ignore SEARCH_DIR"},
    {"--sysroot=FOLDER", TEXT(sysroot), "what a leading = or $SYSROOT in a path stands for"},
    {"-( --start-group", CALL(start_group), "search the following libraries repeatedly"},
    {"-) --end-group", CALL(end_group), "end the group"},
    {"--whole-archive", CALL_WITH(set_whole_archive, true, NULL), "link every member of the following libraries"},
    {"--no-whole-archive", CALL_WITH(set_whole_archive, false, NULL), "search them again as usual"},
    {"-b --format=FORMAT", CALL(set_input_format), "the following inputs are `binary', or ELF"},
    {"--push-state", CALL(push_state), "save the settings of --whole-archive and -b"},
    {"--pop-state", CALL(pop_state), "restore them"},
    {"-R --just-symbols=FILE", CALL(add_just_symbols), "use the addresses of another program"},
    {"-m=EMULATION", TEXT(emulation), "armelf or m68kelf; by default the inputs choose"},
    {"-EB", SET(endian, ENDIAN_BIG), "expect big-endian inputs"},
    {"-EL", SET(endian, ENDIAN_LITTLE), "expect little-endian inputs"},
    {"-plugin=FILE", TEXT(plugin), "the compiler's plugin, for -flto"},
    {"-plugin-opt=TEXT", LIST(plugin_options), "an option for it"},

    HEADING("Symbols"),
    {"-e --entry=SYMBOL", CALL_WITH(set_entry, false, NULL), "where the program starts"},
    {"--thumb-entry=SYMBOL", CALL_WITH(set_entry, true, NULL), "the same, in Thumb state"},
    {"-u --undefined=SYMBOL", LIST(undefined), "want SYMBOL from the start, and keep it"},
    {"--require-defined=SYMBOL", LIST(required), "the same, and fail if nothing defines it"},
    {"--defsym=NAME=EXPRESSION", INPUT(ARGUMENT_DEFINITION), "define a symbol"},
    {"--wrap=SYMBOL", LIST(wrapped), "send its uses to __wrap_SYMBOL"},
    {"--allow-multiple-definition", ON(allow_multiple_definition), "keep the first of two definitions"},
    {"--unresolved-symbols=MODE", CALL(set_unresolved), "ignore-all or report-all"},
    {"--ignore-unresolved-symbol=SYMBOL", LIST(tolerated_undefined), "let SYMBOL stay undefined"},
    {"--warn-unresolved-symbols", ON(warn_unresolved), "an undefined symbol is only a warning"},
    {"--error-unresolved-symbols", OFF(warn_unresolved), "it is an error (the default)"},
    {"--no-undefined", OFF(ignore_unresolved), "report undefined symbols (the default)"},
    {"--sort-common[=ORDER]", CHOICE(sort_common, COMMON_DESCENDING, "descending|ascending"), "sort COMMON symbols by alignment"},
    {"-d -dc -dp", ON(force_common_allocation), "give COMMON symbols room even under -r"},

    HEADING("Layout"),
    {"--gc-sections", ON(gc_sections), "remove the sections that nothing needs"},
    {"--no-gc-sections", OFF(gc_sections), "keep them (the default)"},
    {"--gc-keep-exported", ON(gc_keep_exported), "keep every visible global symbol"},
    {"-init=SYMBOL", TEXT(init_function), "keep this function in place of _init"},
    {"-fini=SYMBOL", TEXT(fini_function), "keep this function in place of _fini"},
    {"--section-start=SECTION=ADDRESS", CALL(set_section_start), "set a section's address, in hexadecimal"},
    {"-Ttext=ADDRESS", CALL_WITH(set_segment_start, true, "text"), "the same for .text"},
    {"-Tdata=ADDRESS", CALL_WITH(set_segment_start, true, "data"), "the same for .data"},
    {"-Tbss=ADDRESS", CALL_WITH(set_segment_start, true, "bss"), "the same for .bss"},
    {"-Ttext-segment=ADDRESS", CALL_WITH(set_segment_start, false, "text-segment"), "where the default script starts"},
    {"-Trodata-segment=ADDRESS", CALL_WITH(set_segment_start, false, "rodata-segment"), "a value for SEGMENT_START"},
    {"-Tldata-segment=ADDRESS", CALL_WITH(set_segment_start, false, "ldata-segment"), "a value for SEGMENT_START"},
    {"--sort-section=KEY", CHOICE(sort_sections, SORT_BY_NAME, "name|alignment"), "sort what patterns match, by name or alignment"},
    {"--orphan-handling=MODE", CHOICE(orphan_handling, ORPHANS_PLACE, "place|warn|error|discard"), "place, warn, error or discard"},
    {"--unique[=PATTERN]", CALL(set_unique), "give each orphan, or each match, its own section"},
    {"--enable-non-contiguous-regions", ON(non_contiguous_regions), "let inputs spill into a later rule's region"},
    {"--no-check-sections", ON(no_check_sections), "allow overlaps and overflows"},
    {"--check-sections", OFF(no_check_sections), "refuse them (the default)"},
    {"-n --nmagic", SET(paging, UNPAGED), "do not align segments to pages"},
    {"-N --omagic", SET(paging, UNPAGED_WRITABLE_TEXT), "the same, and make .text writable"},
    {"--no-omagic", SET(paging, PAGED), "undo -n and -N"},
    {"-z=KEYWORD", CALL(set_keyword), "muldefs, defs, undefs, max-page-size=N and others"},

    HEADING("Output"),
    {"-o --output=FILE", TEXT(output), "the output file (a.out)"},
    {"--image=FILE", CALL(add_image), "also write the flash image: .bin, .hex or .srec"},
    {"--oformat=FORMAT", TEXT(output_format), "write binary, ihex or srec in place of ELF"},
    {"--checksum=SYMBOL", TEXT(checksum), "store the image's CRC-32 in that word"},
    {"--build-id[=STYLE]", TEXT_OR(build_id, "sha1"), "add a note that identifies the build"},
    {"-r -i -Ur --relocatable", ON(relocatable), "join the inputs into one object file"},
    {"--force-group-allocation", ON(force_group_allocation), "dissolve section groups even under -r"},
    {"-q --emit-relocs", ON(emit_relocations), "keep the relocations in the program"},
    {"-s --strip-all", SET(strip, STRIP_ALL), "leave out symbols and debug information"},
    {"-S --strip-debug", SET(strip, STRIP_DEBUG), "leave out debug information"},
    {"-x --discard-all", SET(locals, LOCALS_DROP_ALL), "leave out local symbols"},
    {"-X --discard-locals", SET(locals, LOCALS_DROP_TEMPORARY), "leave out the assembler's .L labels"},
    {"--discard-none", SET(locals, LOCALS_KEEP_ALL), "keep all local symbols"},
    {"--retain-symbols-file=FILE", TEXT(retained_symbols_file), "keep only the symbols that FILE lists"},
    {"--compress-debug-sections=KIND", CHOICE(compress_debug, 0, "none|zlib|zlib-gabi"), "none or zlib"},
    {"--eh-frame-hdr", ON(eh_frame_header), "add a sorted index of .eh_frame"},
    {"--no-eh-frame-hdr", OFF(eh_frame_header), "do not (the default)"},
    {"--noinhibit-exec", ON(write_despite_errors), "write the program despite bad references"},

    HEADING("ARM"),
    {"--be8", ON(target.be8), "big-endian data with little-endian code"},
    {"--target1-rel", ON(target.target1_is_relative), "R_ARM_TARGET1 is relative"},
    {"--target1-abs", OFF(target.target1_is_relative), "it is absolute (the default)"},
    {"--target2=KIND", CHOICE(target.target2, TARGET2_RELATIVE, "rel|abs|got-rel"), "R_ARM_TARGET2 is rel, abs or got-rel"},
    {"--fix-v4bx", SET(target.fix_v4bx, V4BX_TO_MOV), "turn BX into MOV PC, for ARMv4"},
    {"--fix-v4bx-interworking", SET(target.fix_v4bx, V4BX_INTERWORK), "send BX through a veneer that ARMv4 can run"},
    {"--use-blx", ON(target.use_blx), "assume that the core has BLX"},
    {"--no-fix-arm1176", ON(target.no_fix_arm1176), "use BLX on ARMv5 and ARMv6 too"},
    {"--fix-arm1176", OFF(target.no_fix_arm1176), "avoid it there (the default)"},
    {"--fix-cortex-a8", SET(fix_cortex_a8, FIX_ALWAYS), "avoid its branch erratum (the default on ARMv7-A)"},
    {"--no-fix-cortex-a8", SET(fix_cortex_a8, FIX_NEVER), "do not"},
    {"--pic-veneer", ON(target.pic_veneers), "make position-independent veneers"},
    {"--stub-group-size=BYTES", NUMBER(stub_group_size), "how much code shares one block of veneers"},
    {"--no-merge-exidx-entries", ON(no_merge_exidx_entries), "keep repeated unwind entries"},
    {"--cmse-implib", ON(cmse_implib), "--out-implib lists the secure gateways"},
    {"--out-implib=FILE", TEXT(out_implib), "write an object with the program's addresses"},
    {"--in-implib=FILE", TEXT(in_implib), "keep the gateways where this earlier one has them"},

    HEADING("Messages"),
    {"--fatal-warnings", ON(fatal_warnings), "fail on a warning, boot checks aside"},
    {"--no-fatal-warnings", OFF(fatal_warnings), "do not (the default)"},
    {"-w --no-warnings", ON(no_warnings), "print no warnings"},
    {"--no-demangle", ON(no_demangle), "show C++ names as the objects spell them"},
    {"--demangle[=STYLE]", OFF(no_demangle), "show them as the source does (the default)"},
    {"--warn-common", ON(warn_common), "warn when COMMON symbols meet"},
    {"--warn-section-align", ON(warn_section_align), "warn when alignment moves a section"},
    {"--warn-rwx-segments", ON(warn_rwx_segments), "warn of a writable, executable segment"},
    {"--no-warn-rwx-segments", OFF(warn_rwx_segments), "do not (the default)"},
    {"--no-warn-mismatch", ON(target.no_mismatch_errors), "link objects whose attributes clash"},
    {"--no-enum-size-warning", ON(target.no_enum_size_warning), "accept different sizes of enum"},
    {"--no-wchar-size-warning", ON(target.no_wchar_size_warning), "accept different sizes of wchar_t"},

    HEADING("About glassld"),
    {"--help --target-help", SET(query, QUERY_HELP), "print this text"},
    {"--version", SET(query, QUERY_VERSION), "print the version"},
    {"-v", ON(print_version), "print it, and link if there are inputs"},
    {"-V", ON(print_emulations), "the same, with the emulations"},
    {"--print-gcc-dir", SET(query, QUERY_GCC_DIR), "the folder to give arm-none-eabi-gcc -B"},
    {"--print-output-format", SET(query, QUERY_OUTPUT_FORMAT), "the default output format"},
    {"--print-sysroot", SET(query, QUERY_SYSROOT), "the folder given with --sysroot"},

    HEADING("Accepted, since they cannot change a static program"),
    {"-Bstatic -dn -non_shared -static -Bdynamic -dy -call_shared -no-pie --no-dynamic-linker", IGNORED},
    {"--as-needed --no-as-needed --copy-dt-needed-entries --no-copy-dt-needed-entries", IGNORED},
    {"-Bsymbolic -Bno-symbolic -Bsymbolic-functions -Bgroup --enable-new-dtags --disable-new-dtags", IGNORED},
    {"-E --export-dynamic --no-export-dynamic --allow-shlib-undefined --no-allow-shlib-undefined", IGNORED},
    {"--undefined-version --no-undefined-version --default-symver --default-imported-symver", IGNORED},
    {"--dynamic-list-data --dynamic-list-cpp-new --dynamic-list-cpp-typeinfo --long-plt", IGNORED},
    {"--relax --no-relax --no-keep-memory --reduce-memory-overheads --traditional-format", IGNORED},
    {"-g -Qy -qmagic --map-whole-files --no-map-whole-files --embedded-relocs --strip-discarded", IGNORED},
    {"--warn-once --warn-constructors --warn-multiple-gp --warn-textrel --warn-alternate-em", IGNORED},
    {"--warn-execstack --no-warn-execstack --no-warn-search-mismatch --warn-shared-textrel", IGNORED},
    {"--enable-non-contiguous-regions-warnings --no-accept-unknown-input-arch", IGNORED},
    {"--ctf-variables --no-ctf-variables", IGNORED},
    {"-flto[=JOBS]", IGNORED},
    {"-flto-partition -fuse-ld -O -G --gpsize -A --architecture -a -assert -Y=VALUE", IGNORED},
    {"-rpath -rpath-link -h -soname -I --dynamic-linker --exclude-libs=VALUE", IGNORED},
    {"--hash-size --hash-style --max-cache-size --spare-dynamic-tags --ctf-share-types=VALUE", IGNORED},
    {"--dynamic-list --export-dynamic-symbol --export-dynamic-symbol-list --version-script=VALUE", IGNORED},

    HEADING("Refused"),
    {"-shared -Bshareable -pie --pic-executable --no-define-common", DYNAMIC},
    {"-f --auxiliary -F --filter -P --depaudit --audit=LIBRARY", DYNAMIC},
    {"--version-exports-section=SYMBOL", DYNAMIC},
    {"--no-strip-discarded --force-exe-suffix", UNIMPLEMENTED},
    {"--accept-unknown-input-arch --disable-multiple-abs-defs", UNIMPLEMENTED},
    {"-c --mri-script --task-link --error-handling-script=FILE", UNIMPLEMENTED},
    {"--split-by-file --split-by-reloc --package-metadata[=VALUE]", UNIMPLEMENTED},
    {"--vfp11-denorm-fix=MODE", CALL(only_none), NULL},
    {"--fix-stm32l4xx-629360[=MODE]", CALL(only_none), NULL},
};
/* clang-format on */

const size_t option_row_count = COUNT_OF(option_rows);
