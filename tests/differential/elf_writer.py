"""ARM objects and archives as plain data, and their bytes. This is far quicker than `as`."""
import struct
from dataclasses import dataclass, field

PROGBITS, SYMTAB, STRTAB, NOTE, NOBITS, REL, INIT_ARRAY, GROUP = 1, 2, 3, 7, 8, 9, 14, 17
EXIDX, ATTRIBUTES = 0x70000001, 0x70000003
FLAGS = dict(w=1, a=2, x=4, M=0x10, S=0x20, o=0x80, G=0x200, T=0x400, R=0x200000, e=0x80000000)
LOCAL, GLOBAL, WEAK = 0, 1, 2
NOTYPE, OBJECT, FUNC, SECTION, TLS = 0, 1, 2, 3, 6
UNDEFINED, ABSOLUTE, COMMON = 0, 0xFFF1, 0xFFF2
ABS32, GOT_BREL, PREL31, GOT_PREL, TLS_LE32 = 2, 26, 42, 96, 108


@dataclass
class Symbol:
    name: str
    value: int = 0
    size: int = 0
    binding: int = GLOBAL
    type: int = NOTYPE
    visibility: int = 0
    index: int = UNDEFINED  # of a symbol that is in no section


@dataclass
class Relocation:
    offset: int
    type: int
    target: str  # a symbol, or a section of this file; any other name is left undefined


@dataclass
class Section:
    name: str
    flags: str  # as the assembler spells them
    type: int = PROGBITS
    alignment: int = 1
    data: bytes = b""  # of NOBITS, only the length counts
    entry_size: int = 0
    group: str = ""
    describes: str = ""
    symbols: list[Symbol] = field(default_factory=list)
    relocations: list[Relocation] = field(default_factory=list)


@dataclass
class Object:
    name: str
    attributes: bytes
    sections: list[Section] = field(default_factory=list)
    symbols: list[Symbol] = field(default_factory=list)  # absolute, COMMON and weakly undefined

    def exports(self) -> list[str]:
        placed = [symbol for section in self.sections for symbol in section.symbols]
        others = [symbol for symbol in self.symbols if symbol.index != UNDEFINED]
        return [symbol.name for symbol in placed + others if symbol.binding != LOCAL]


@dataclass
class Archive:
    name: str
    members: list[Object]


def add_string(table: bytearray, text: str) -> int:
    table += text.encode() + b"\0"
    return len(table) - len(text) - 1


def symbol_table(file: Object, indexes: dict[str, int]) -> tuple[list[Symbol], list[int]]:
    """The symbols, locals first, and the section index of each."""
    rows = [(Symbol("", binding=LOCAL), 0)]
    for section in file.sections:
        rows.append((Symbol(section.name, binding=LOCAL, type=SECTION), indexes[section.name]))
        rows += [(symbol, indexes[section.name]) for symbol in section.symbols]
    rows += [(symbol, symbol.index) for symbol in file.symbols]
    known = {symbol.name for symbol, _ in rows}
    for section in file.sections:
        wanted = [(relocation.target, GLOBAL) for relocation in section.relocations]
        threads = [entry.target for entry in section.relocations if entry.type == TLS_LE32]
        for name, binding in wanted + [(section.group, LOCAL)]:
            if name not in known:
                known.add(name)
                index = indexes[section.name] if binding == LOCAL else UNDEFINED
                kind = TLS if name in threads else NOTYPE
                rows.append((Symbol(name, binding=binding, type=kind), index))
    rows.sort(key=lambda row: row[0].binding != LOCAL)
    return [symbol for symbol, _ in rows], [index for _, index in rows]


def object_bytes(file: Object) -> bytes:
    groups: dict[str, list[int]] = {section.group: [] for section in file.sections if section.group}
    indexes, count = {}, 3 + len(groups)  # after the null section and the two tables
    for section in file.sections:
        indexes[section.name] = count
        members = range(count, count + (2 if section.relocations else 1))
        groups.get(section.group, []).extend(members)
        count = members.stop
    symbols, homes = symbol_table(file, indexes)
    numbers = {symbol.name: number for number, symbol in enumerate(symbols)}
    strings, table = bytearray(1), b""
    for symbol, home in zip(symbols, homes):
        name = add_string(strings, symbol.name) if symbol.name and symbol.type != SECTION else 0
        info = symbol.binding << 4 | symbol.type
        table += struct.pack(
            "<3I2BH", name, symbol.value, symbol.size, info, symbol.visibility, home
        )

    # Name, type, flags, contents, link, info, alignment, entry size.
    first_global = sum(symbol.binding == LOCAL for symbol in symbols)
    parts = [(".symtab", SYMTAB, 0, table, 2, first_global, 4, 16)]
    parts.append((".strtab", STRTAB, 0, strings, 0, 0, 1, 0))
    for signature, members in groups.items():
        words = struct.pack(f"<{len(members) + 1}I", 1, *members)
        parts.append((".group", GROUP, 0, words, 1, numbers[signature], 4, 4))
    for section in file.sections:
        grouped = FLAGS["G"] if section.group else 0
        flags = sum(FLAGS[letter] for letter in section.flags) | grouped
        link = indexes[section.describes] if section.describes else 0
        shape = section.alignment, section.entry_size
        parts.append((section.name, section.type, flags, section.data, link, 0, *shape))
        if section.relocations:
            entries = b"".join(
                struct.pack("<2I", entry.offset, numbers[entry.target] << 8 | entry.type)
                for entry in section.relocations
            )
            index = indexes[section.name]
            parts.append((".rel" + section.name, REL, 0x40 | grouped, entries, 1, index, 4, 8))
    parts.append((".ARM.attributes", ATTRIBUTES, 0, file.attributes, 0, 0, 1, 0))

    names = [add_string(strings, part[0]) for part in parts]
    body, headers = bytearray(), bytes(40)
    for name, (_, kind, flags, data, *rest) in zip(names, parts):
        headers += struct.pack("<10I", name, kind, flags, 0, 52 + len(body), len(data), *rest)
        body += data + bytes(-len(data) % 4)
    fields = 1, 40, 1, 0, 0, 52 + len(body), 0x05000000, 52, 0, 0, 40, len(parts) + 1, 2
    header = b"\x7fELF\1\1\1".ljust(16, b"\0") + struct.pack("<2H5I6H", *fields)
    if any("R" in section.flags for section in file.sections):
        header = header[:7] + b"\3" + header[8:]  # SHF_GNU_RETAIN needs the GNU OS ABI
    return header + body + headers


def member_bytes(name: str, data: bytes) -> bytes:
    header = f"{name + '/':<16}{0:<12}{0:<6}{0:<6}{644:<8}{len(data):<10}`\n"
    return header.encode() + data + b"\n" * (len(data) % 2)


def archive_bytes(archive: Archive) -> bytes:
    members = [member_bytes(member.name, object_bytes(member)) for member in archive.members]
    offers = [(name, at) for at, member in enumerate(archive.members) for name in member.exports()]
    names = b"".join(name.encode() + b"\0" for name, _ in offers)
    names += bytes(len(names) % 2)
    start = 8 + 60 + 4 + 4 * len(offers) + len(names)
    offsets = [start + sum(map(len, members[:at])) for _, at in offers]
    index = struct.pack(f">{len(offers) + 1}I", len(offers), *offsets) + names
    return b"!<arch>\n" + member_bytes("", index) + b"".join(members)
