"""A linked program as tests/conformance/compare sees it, read without starting binutils."""
import struct
from pathlib import Path
from typing import NamedTuple

from elf_writer import ABSOLUTE, FLAGS, LOCAL, NOBITS, SECTION, SYMTAB, UNDEFINED

PT_LOAD, STT_FILE = 1, 4


class Header(NamedTuple):
    name: int
    type: int
    flags: int
    address: int
    offset: int
    size: int
    link: int
    info: int
    alignment: int
    entry_size: int


class Segment(NamedTuple):
    type: int
    offset: int
    address: int
    load_address: int
    file_size: int
    size: int
    flags: int
    alignment: int


class Linked:
    def __init__(self, path: Path):
        self.data = data = path.read_bytes()
        self.entry, at, headers_at, *_, count, _, header_count, self.names = struct.unpack_from(
            "<4I6H", data, 24
        )
        self.segments = [
            Segment(*struct.unpack_from("<8I", data, at + 32 * n)) for n in range(count)
        ]
        self.loads = [segment for segment in self.segments if segment.type == PT_LOAD]
        self.headers = [
            Header(*struct.unpack_from("<10I", data, headers_at + 40 * n))
            for n in range(header_count)
        ]
        self.allocated = [row for row in self.headers if row.flags & FLAGS["a"] and row.size]

    def string(self, table: int, offset: int) -> str:
        start = self.headers[table].offset + offset
        return self.data[start : self.data.index(0, start)].decode()

    def name(self, header: Header) -> str:
        return self.string(self.names, header.name)

    def contents(self, header: Header) -> bytes:
        return self.data[header.offset : header.offset + header.size]

    def load_address(self, header: Header) -> int:
        """ELF keeps it only in the segment that holds the section."""
        if len(self.loads) > 1 and not any(segment.load_address for segment in self.segments):
            return header.address
        for segment in self.loads:
            offset, distance = header.offset - segment.offset, header.address - segment.address
            in_file = 0 <= offset <= segment.file_size - header.size
            if in_file and 0 <= distance <= segment.size - header.size:
                return segment.load_address + offset
        return header.address

    def sections(self) -> list[str]:
        rows = []
        for row in self.allocated:
            load = "-" if row.type == NOBITS else hex(self.load_address(row))
            flags = "".join(letter for letter in "awxT" if row.flags & FLAGS[letter])
            place = f"{row.address:#x} load {load} size {row.size:#x} align {max(row.alignment, 1)}"
            rows.append(f"{self.name(row)} {place} {flags}")
        return sorted(rows)

    def image(self) -> list[str]:
        return sorted(
            f"{self.name(row)} {row.address + at:#x} "
            + self.contents(row)[at : at + 32].hex(" ", -4)
            for row in self.allocated
            if row.type != NOBITS
            for at in range(0, row.size, 32)
        )

    def symbols(self) -> list[tuple[str, int, int, int, str]]:
        """Name, value, size, st_info and section of each defined symbol."""
        rows = []
        for table in (header for header in self.headers if header.type == SYMTAB):
            for name, value, size, info, _, index in struct.iter_unpack(
                "<3I2BH", self.contents(table)
            ):
                if index != UNDEFINED and info & 15 not in (SECTION, STT_FILE):
                    home = "*ABS*" if index >= ABSOLUTE else self.name(self.headers[index])
                    rows.append((self.string(table.link, name), value, size, info, home))
        return sorted(rows)

    def globals(self) -> list[str]:
        return [
            f"{row[0]} {row[1]:#x} size {row[2]}" for row in self.symbols() if row[3] >> 4 != LOCAL
        ]

    def code_order(self) -> list[str]:
        return [self.name(row) for row in self.allocated if row.flags & FLAGS["x"]]

    def loads_twice(self) -> bool:
        """Whether two segments bring bytes for the same place."""
        spans = sorted((row.load_address, row.file_size) for row in self.loads if row.offset)
        spans = [span for span in spans if span[1]]
        return any(start + size > after for (start, size), (after, _) in zip(spans, spans[1:]))

    def missed_sections(self) -> int:
        """How many sections take memory that no segment covers."""
        return sum(
            not any(0 <= row.address - load.address < load.size for load in self.loads)
            for row in self.allocated
            if not row.flags & FLAGS["T"]
        )

    def unload_header(self, model: "Linked") -> None:
        """GNU ld stretches a segment down to the ELF header: start it where the model's starts."""
        for at, row in enumerate(self.loads):
            ends = [
                (other.address + other.size, other.load_address + other.size)
                for other in model.loads
            ]
            end = row.address + row.size, row.load_address + row.size
            if row.offset == 0 and row.file_size and end in ends:
                cut = max(row.size - model.loads[ends.index(end)].size, 0)
                starts = row.address + cut, row.load_address + cut
                sizes = max(row.file_size - cut, 0), row.size - cut
                self.loads[at] = Segment(row.type, cut, *starts, *sizes, row.flags, row.alignment)

    def load_segments(self) -> list[str]:
        return [
            f"{row.address:#x} load {row.load_address:#x} file {row.file_size:#x} "
            f"size {row.size:#x} flags {row.flags}"
            for row in self.loads
            if row.size
        ]
