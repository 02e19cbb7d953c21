# --nm and --size equal GNU's on the installed C and C++ libraries.
. "$HERE/inspect/words.bash"
for library in libc_nano.a libstdc++.a libgcc.a; do
	for tool in nm size; do as_gnu $tool "$(arm-none-eabi-gcc "${CPU[@]}" -print-file-name=$library)"; done
done
