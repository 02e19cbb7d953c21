"""Makes the inputs that fuzzing starts from, out of the lessons and the other tests.

sandbox.c describes an input's form. seeds/fixed/ gets the files that every harness can use.
"""
import re
import shutil
import subprocess
import zlib
from pathlib import Path

HERE = Path(__file__).resolve().parent
TOP = HERE.parent.parent
ARM = "arm-none-eabi-gcc -mcpu=cortex-m3 -mthumb"
BUILD_FILES = f"""
{ARM} -c "$TOP/tests/fuzz/specimen.s" -o arm.o
arm-none-eabi-as "$TOP/tests/fuzz/special.s" -o special.o
echo 'int other(void); int helper(void) {{ return other(); }}' >helper.c
echo 'int count; int other(void) {{ return count++; }}' >a-member-with-a-long-name.c
echo 'struct A {{ virtual int f() {{ throw 1; }} }}; int main() {{ return A().f(); }}' >class.cc
{ARM} -Os -c helper.c a-member-with-a-long-name.c class.cc
{ARM} -Os -g -ffunction-sections -I "$TOP/samples/common" -c "$TOP"/samples/01-first-link/*.c
{ARM} -Os -mbig-endian -fpic -g -gz -c a-member-with-a-long-name.c -o big.o
m68k-linux-gnu-gcc -mcpu=52233 -Os -fcommon -fasynchronous-unwind-tables -e main -nostdlib -r \
    -Dother=main a-member-with-a-long-name.c -o m68k.o
arm-none-eabi-ar rcs libarm.a a-member-with-a-long-name.o helper.o
arm-none-eabi-ar rcsT thin.a a-member-with-a-long-name.o helper.o
arm-none-eabi-ar rcS unindexed.a helper.o led.o
arm-none-eabi-ld -n -T "$TOP/samples/common/board.ld" -e _start arm.o libarm.a -o arm.elf
arm-none-eabi-ld -n -T "$TOP/samples/01-first-link/blinky.ld" --unresolved-symbols=ignore-all \
    startup.o main.o led.o -o blinky.elf
m68k-linux-gnu-ld -n --no-warn-rwx-segments -e main m68k.o -o m68k.elf
"""


def add(folder, harness, contents, choices=None):
    """With no choice of options given, the contents pick one, so that the seeds cover them all."""
    number = zlib.crc32(contents)
    (folder / harness).mkdir(exist_ok=True)
    for choice in choices or [number & 255]:
        (folder / harness / f"{number:08x}-{choice}").write_bytes(contents + bytes([choice]))


def here_documents(command):
    for case in sorted((TOP / "tests/conformance").rglob("*.sh")):
        pattern = rf"^\s*{command} <<'?END'?\n(.*?)^END$"
        yield from re.findall(pattern.encode(), case.read_bytes(), re.S | re.M)


def c_strings(path):
    for run in re.findall(rb'(?:"(?:[^"\\\n]|\\.)*"\s*)+', path.read_bytes()):
        text = b"".join(re.findall(rb'"((?:[^"\\\n]|\\.)*)"', run))
        if re.search(rb"[;{(]", text):
            yield text.replace(rb"\n", b"\n").replace(rb"\"", b'"')


def add_scripts(folder):
    for harness, suffix, include in [("gnu", "ld", b"INCLUDE more"), ("lcf", "lcf", b""),
                                     ("icf", "icf", b'include "more";')]:
        for path in TOP.glob(f"samples/*/*.{suffix}"):
            add(folder, harness, path.read_bytes(), range(0, 64, 9))
            add(folder, harness, include + b"\n==== more\n" + path.read_bytes())
        for text in [*here_documents(rf"cat >\w+\.{suffix}"),
                     *c_strings(TOP / f"tests/unit/script_parser/{harness}.c")]:
            add(folder, harness, text)


def add_options(folder):
    for case in sorted((TOP / "tests/conformance/same").glob("option-*.sh")):
        for line in re.findall(rb"^(?:same|accepted|refused) (.*)", case.read_bytes(), re.M):
            add(folder, "options", line)
    add(folder, "options", b"@more 'a b.o'\n==== more\n" + '-L "x y"\r\n-lc'.encode("utf-16"))


def add_binaries(folder, work):
    for index, text in enumerate(here_documents(r"asm \w+")):
        subprocess.run(["arm-none-eabi-as", "-o", work / f"case{index}.out"], input=text,
                       stderr=subprocess.DEVNULL)  # some are for ColdFire, or need the shell
    for path in sorted(work.glob("*.out")):
        if path.stat().st_size < 8192:
            add(folder, "object", path.read_bytes())
    for path in work.glob("*.o"):
        add(folder, "object", path.read_bytes(), range(0, 256, 11))
    members = b"".join(b"\n==== %s\n%s" % (name.encode(), (work / name).read_bytes())
                       for name in ["a-member-with-a-long-name.o", "helper.o"])
    for path in work.glob("*.a"):
        contents = path.read_bytes() + (members if path.name == "thin.a" else b"")
        add(folder, "archive", contents, range(0, 128, 9))
        add(folder, "elfdump", contents, [0, 4, 128])
    for path in [*work.glob("*.o"), *work.glob("*.elf")]:
        add(folder, "elfdump", path.read_bytes(), [*range(10), *range(128, 138)])


def make(folder):
    work, fixed = folder / "work", folder / "fixed"
    work.mkdir(parents=True)
    fixed.mkdir()
    subprocess.check_call(["sh", "-ec", "TOP=$1\n" + BUILD_FILES, "sh", TOP], cwd=work)
    for name in ["arm.o", "m68k.o", "libarm.a", "arm.elf", "helper.c"]:
        shutil.copy(work / name, fixed)
    shutil.copy(TOP / "samples/common/board.ld", fixed)
    shutil.copy(TOP / "samples/12-iar-script/project.icf", fixed / "board.icf")
    shutil.copy(TOP / "samples/13-coldfire/board.lcf", fixed)
    add_scripts(folder)
    add_options(folder)
    add_binaries(folder, work)
    for path in (HERE / "found").iterdir():
        shutil.copy(path, folder / path.name.split("-")[0])
