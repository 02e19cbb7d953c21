#!/usr/bin/env python3
"""embed.py INPUT OUTPUT.c: makes a text file a C string, named as the file is: default_ld."""
import re
import sys
from pathlib import Path


def main(source: Path, target: Path) -> None:
    name = re.sub(r"\W", "_", source.name)
    numbers = ",".join(f"'\\x{byte:02x}'" for byte in source.read_bytes() + b"\0")
    target.write_text(f"extern const char {name}[];\nconst char {name}[] = {{{numbers}}};\n")


main(Path(sys.argv[1]), Path(sys.argv[2]))
