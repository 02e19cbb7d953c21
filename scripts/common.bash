# shellcheck shell=bash
# What the scripts share. Sourcing it moves to the top of the project.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# Debian 12 packages, by what they are needed for.
# shellcheck disable=SC2034
{
	TO_BUILD=(gcc libc6-dev meson ninja-build pkgconf scdoc libelf-dev libdw-dev zlib1g-dev liblzma-dev
		libbz2-dev libiberty-dev libjansson-dev libxxhash-dev libcapstone-dev binutils-dev)
	TO_RUN_SAMPLES=(make gcc-arm-none-eabi libnewlib-arm-none-eabi qemu-system-arm)
	TO_TEST=("${TO_BUILD[@]}" "${TO_RUN_SAMPLES[@]}" check python3 libstdc++-arm-none-eabi-newlib
		libstdc++-arm-none-eabi-dev picolibc-arm-none-eabi gcc-m68k-linux-gnu qemu-system-misc
		gdb-multiarch cmake clang chromium chromium-sandbox bash-completion)
}

heading() { printf '\n== %s\n' "$*"; }

# need PACKAGE...: installs those that are missing.
need() {
	local package missing=() as_root=()
	for package; do
		[[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
	done
	((${#missing[@]})) || return 0
	if ! command -v apt-get >/dev/null; then
		echo "This is not Debian, so make sure yourself that you have: ${missing[*]}" >&2
		return 0
	fi
	heading "Installing ${missing[*]}"
	((EUID == 0)) || as_root=(sudo)
	# One unreachable source should not stop the rest: the install says so if it matters.
	"${as_root[@]}" apt-get -q update || true
	"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -q -y --no-install-recommends install "${missing[@]}"
}

# build FOLDER [MESON_OPTION...]: configures and builds, whether or not the folder exists already.
build() {
	local again=()
	[[ ! -e $1/build.ninja ]] || again=(--reconfigure)
	meson setup "${again[@]}" "$@"
	ninja -C "$1"
}

# run_tests FOLDER [MESON_TEST_OPTION...]: ends with a line that counts every single test.
run_tests() {
	local status=0
	rm -f "$1/meson-logs/testlog.json"
	meson test -C "$@" --print-errorlogs || status=$?
	scripts/tally "$1" && return $status
}
