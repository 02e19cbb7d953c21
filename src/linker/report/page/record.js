/* Reads the record of a link (docs/json.md), in its full form or in the page's compact one.
 *
 * Each row becomes an object that knows its `table` and `id`, and each number that refers to
 * another row is replaced by that row.
 */

const RECORD_VERSION = 1;

const REFERENCES = {
  messages: { script: "scripts" },
  libraries: {},
  files: { library: "libraries", taken_for: "symbols", taken_by: "files" },
  events: {
    file: "files",
    other_file: "files",
    symbol: "symbols",
    library: "libraries",
    script: "scripts",
  },
  symbols: {
    file: "files",
    section: "sections",
    wanted_by: "files",
    beaten_by: "symbols",
    step: "steps",
    spare_library: "libraries",
  },
  scripts: {},
  steps: { script: "scripts", output: "outputs" },
  outputs: { step: "steps", region: "regions", load_region: "regions" },
  sections: {
    file: "files",
    step: "steps",
    output: "outputs",
    kept_by: "sections",
    owner: "sections",
  },
  fillers: { step: "steps", aligns: "sections" },
  regions: { script: "scripts" },
  tenants: { region: "regions", output: "outputs" },
  relocations: {
    section: "sections",
    type: "relocation_types",
    symbol: "symbols",
    target_section: "sections",
    veneer: "veneers",
  },
  relocation_types: {},
  veneers: {
    section: "sections",
    symbol: "symbols",
    target_section: "sections",
    caller: "sections",
  },
};

/* The link that is shown. */
let record;

function expandRows({ columns, rows }) {
  return rows.map((cells) => {
    const row = {};
    for (let i = 0; i < cells.length; i++) {
      if (cells[i] !== null) row[columns[i].name] = columns[i].words?.[cells[i]] ?? cells[i];
    }
    return row;
  });
}

function readRecord(text) {
  const read = JSON.parse(text);
  if (read?.format !== "glassld-link-record") throw new Error("it is not the record of a link");
  if (read.version > RECORD_VERSION) {
    throw new Error(`it has version ${read.version}, and this page reads up to ${RECORD_VERSION}`);
  }
  for (const table in REFERENCES) {
    read[table] = read[table]?.rows ? expandRows(read[table]) : (read[table] ?? []);
    read[table].forEach((row, id) => {
      row.table = table;
      row.id = id;
    });
  }
  for (const [table, references] of Object.entries(REFERENCES)) {
    for (const [key, target] of Object.entries(references)) {
      for (const row of read[table]) {
        if (row[key] !== undefined) row[key] = read[target][row[key]];
      }
    }
  }
  read.indexes = new Map();
  return read;
}

/* rowsWith("symbols", "section", section): the symbols whose section is that one. */
function rowsWith(table, key, value) {
  let index = record.indexes.get(`${table}.${key}`);
  if (!index) {
    record.indexes.set(`${table}.${key}`, (index = new Map()));
    for (const row of record[table]) {
      if (row[key] === undefined) continue;
      if (index.has(row[key])) index.get(row[key]).push(row);
      else index.set(row[key], [row]);
    }
  }
  return index.get(value) ?? [];
}

const isLaidOut = () => record.link.flash !== undefined;
const isDefined = (state) => ["weak", "common", "strong", "script"].includes(state);
const isUndefined = (state) => state === "undefined" || state === "undefined-weak";
const largestFirst = (items) => [...items].sort((a, b) => b.size - a.size);
const placeOf = (row) => `${baseName(row.script.path)}:${row.line}`;

function nameOf(row) {
  if (row.table === "steps") return row.script ? placeOf(row) : row.output.name;
  if (row.table === "addresses") return hex(row.id);
  return row.demangled ?? row.label ?? row.name;
}

/* Long C++ names would fill the page. The whole name is in the tooltip, and heads the story. */
const briefly = (row) => (row.demangled?.length > 40 ? shortName(row.demangled) : nameOf(row));

/* A section's functions and variables, each once. The best name for a place comes first. */
function symbolsIn(section) {
  let end = 0;
  return rowsWith("symbols", "section", section).filter((symbol) => {
    if (!symbol.size || symbol.offset < end) return false;
    end = symbol.offset + symbol.size;
    return true;
  });
}

/* The function or variable that holds this byte of a section, or else the section. */
function holderOf(section, offset) {
  const symbols = rowsWith("symbols", "section", section);
  return (
    symbols.find((each) => each.offset <= offset && offset < each.offset + each.size) ??
    symbols.find((each) => each.offset === offset) ??
    section
  );
}

/* The one function or variable that a section holds, or else the section. */
function faceOf(section) {
  const symbols = symbolsIn(section);
  return symbols.length === 1 ? symbols[0] : section;
}

/* What a relocation refers to. The assembler names a local place by its section and an addend. */
function targetOf(relocation) {
  const section = relocation.target_section;
  if (relocation.symbol || !section) return relocation.symbol;
  if (relocation.target === undefined || section.original_size) return faceOf(section);
  const isRelative = /- \(?P/.test(relocation.type.formula);
  const addend = isRelative ? 0 : relocation.addend;
  return holderOf(section, relocation.target + addend - section.address);
}

/* The output section, and the input, that have a byte at this address. */
function spotAt(address) {
  const holds = (start, size) => address >= start && address < start + size;
  const tenant = record.tenants.find((each) => holds(each.address, each.output.size));
  if (!tenant) return {};
  const runs = address - tenant.address + tenant.output.address;
  const isHere = (each) => runs >= each.address && runs < each.address + each.size;
  return {
    tenant,
    runs,
    section: rowsWith("sections", "output", tenant.output).find(isHere),
    filler: record.fillers.find((each) => each.step.output === tenant.output && isHere(each)),
  };
}
