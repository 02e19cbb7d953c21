/* The panel at the side: why a symbol, a section, a file or a library is as it is. */

const ROOTS = {
  entry: "the entry point",
  symbol: "asked for by name",
  init: "run before or after main",
  keep: "KEEP in the script",
  retain: "marked retain in the source",
  note: "a note for other tools",
  linker: "made by the linker",
};

const FATES = {
  duplicate: "Not in the program: an earlier file had the same inline function or template.",
  unused: "Not in the program: nothing uses it, so --gc-sections removed it.",
  discarded: "Not in the program: the script sends it to /DISCARD/.",
  stripped: "Not in the program: it is only of use to the linker or a debugger.",
  emptied: "It takes no room: all that it held is shared with another section.",
};

/* [label, answer] pairs; one with no answer is left out. */
function facts(...pairs) {
  return make(
    "dl",
    pairs
      .filter((pair) => pair[1])
      .map(([label, answer]) => [make("dt", label), make("dd", answer)]),
  );
}

function sizedList(title, items, draw = (item) => mention(item)) {
  const line = (item) => make("li", draw(item), make("span.size", shortSize(item.size)));
  if (!items.length) return null;
  return [
    make("h3", title, make("small", grouped(items.length))),
    paged(items, line, 12, "ul.sized"),
  ];
}

const sectionInFile = (section) =>
  make("span", mention(faceOf(section)), " ", mention(section.file, "name.quiet"));
const nameList = (rows) => rows.length > 0 && paged(rows, (row) => mention(row), 8, ".names");
const flashAndRam = (flash, ram) =>
  [flash && `${bytes(flash)} of flash`, ram && `${bytes(ram)} of RAM`]
    .filter(Boolean)
    .join(" and ");

/* A chain may be as long as the program, so only its ends are shown. */
function chain(items, draw) {
  const shown =
    items.length <= 12
      ? items.map(draw)
      : [
          ...items.slice(0, 4).map(draw),
          `${grouped(items.length - 10)} more`,
          ...items.slice(-6).map(draw),
        ];
  return (
    items.length > 0 &&
    make(
      "ol.chain",
      shown.map((item) => make("li", item)),
    )
  );
}

function takenChain(file) {
  if (!file?.library) return null;
  return chain(
    ancestry(file, "taken_by").filter((each) => each.library),
    (member) =>
      !member.taken_for
        ? [mention(member), " is linked by --whole-archive"]
        : [
            member.taken_by ? mention(member.taken_by) : "an option or the script",
            " needs ",
            mention(member.taken_for),
          ],
  );
}

function keptChain(section, last) {
  if (section.fate !== "live" || !section.use) return null;
  if (!section.kept_by && !section.root) {
    return !record.link.gc_sections && "Nothing uses it. With --gc-sections it would be removed.";
  }
  return chain(routeTo(section, last), ({ row, departure, root, neighbour }) => [
    mention(row),
    root && make("span.quiet", ` (${ROOTS[root]})`),
    neighbour && [make("span.quiet", ", in one section with "), mention(neighbour)],
    departure?.source && make("span.quiet", ` ${departure.source}`),
  ]);
}

function lineOf(step) {
  if (!step?.script) return null;
  const onclick = () => go("script", step);
  return [make("button.name", { onclick }, placeOf(step)), " ", make("code", step.text)];
}

function placedBy({ step, output }) {
  const where = output && [
    "in ",
    mention(output),
    output.region && [" in ", mention(output.region)],
  ];
  const rule = lineOf(step) ?? (output && "No line of the script names it: it is an orphan.");
  return rule && [rule, where && make("div", where)];
}

function sectionFacts(section, face) {
  const cost = flashAndRam(section.exclusive_flash, section.exclusive_ram);
  const dependants = rowsWith("sections", "owner", section)
    .map((each) => ({ each, size: Math.max(each.exclusive_flash, each.exclusive_ram) }))
    .filter((item) => item.size);
  const copy = section.output?.load_address - section.output?.address;
  return [
    facts(
      ["Taken from its library", takenChain(section.file)],
      ["Kept by", keptChain(section, face)],
      ["Costs", cost && `${cost}, with all that only its section keeps alive`],
      [section.output ? "Placed by" : "Matched by", placedBy(section)],
      [
        "Stored in flash at",
        copy && face.address !== undefined && make("code", hex(face.address + copy)),
      ],
    ),
    sizedList("Only here for its sake", largestFirst(dependants), ({ each }) =>
      sectionInFile(each),
    ),
  ];
}

function whereItIs(row, kind) {
  const region = (row.section ?? row).output?.region;
  return [
    kind,
    row.size > 0 && `, ${bytes(row.size)}`,
    region && ` of ${region.name}`,
    row.address !== undefined && [" at ", make("code", hex(row.address))],
  ];
}

function verdictOn(symbol) {
  const spare = symbol.spare_library && [mention(symbol.spare_library), `(${symbol.spare_member})`];
  switch (symbol.state) {
    case "unseen":
      return ["Not in the program: nothing needs it", spare && [", so it stayed in ", spare], "."];
    case "undefined-weak":
      return "Never defined. Every use of it is weak, so its address is 0.";
    case "undefined":
      return [
        "Never defined. ",
        spare && [spare, " defines it, but was searched before it was needed."],
      ];
    case "beaten":
      return [
        "This definition lost: the name means ",
        mention(symbol.beaten_by ?? symbol),
        symbol.beaten_by?.file ? [" in ", mention(symbol.beaten_by.file)] : " in the script",
        ".",
      ];
    default:
      if (symbol.section || symbol.offset === undefined) return FATES[symbol.section?.fate];
      return symbol.address === undefined && isLaidOut()
        ? "Not in the program: its section was removed."
        : "This link is large, and the page has no more about it. --why tells all.";
  }
}

function symbolStory(symbol) {
  const events = rowsWith("events", "symbol", symbol).filter((event) => event.file);
  const definers = events.filter((event) => isDefined(event.says));
  const users = [...new Set(events.filter((e) => isUndefined(e.says)).map((e) => e.file))];
  const rival = (event) =>
    make(
      "div",
      mention(event.file),
      ` ${event.says}`,
      event.file === symbol.file && make("b", ": wins"),
    );
  const strength = ["weak", "common", "local"].includes(symbol.state) ? `${symbol.state} ` : "";
  const verdict = verdictOn(symbol);
  return [
    symbol.state === "script"
      ? make(
          "p",
          "set by the script",
          symbol.address !== undefined && [" to ", make("code", hex(symbol.address))],
        )
      : symbol.file && make("p", whereItIs(symbol, strength + (symbol.type ?? "label"))),
    verdict && make("p.verdict", verdict),
    facts(
      ["Mangled", symbol.demangled && make("code.quiet", symbol.name)],
      [
        "Defined in",
        lineOf(symbol.step) ??
          (symbol.file && [
            mention(symbol.file),
            symbol.section && [" ", mention(symbol.section, "name.quiet")],
            symbol.source && make("span.quiet", ` ${symbol.source}`),
          ]),
      ],
      ["Definitions", definers.length > (symbol.file ? 1 : 0) && paged(definers, rival, 6)],
      ["Needed by", nameList(users.length || !symbol.wanted_by ? users : [symbol.wanted_by])],
    ),
    symbol.section && sectionFacts(symbol.section, symbol),
    patchesOf(symbol),
  ];
}

function sectionStory(section) {
  return [
    make("p", whereItIs(section, "input section"), ", from ", mention(section.file)),
    FATES[section.fate] && make("p.verdict", FATES[section.fate]),
    sectionFacts(section, section),
    sizedList("Holds", largestFirst(symbolsIn(section))),
    patchesOf(section),
  ];
}

function fileStory(file) {
  const sections = largestFirst(rowsWith("sections", "file", file).filter((each) => each.size));
  const needs = rowsWith("events", "file", file).filter((event) => isUndefined(event.says));
  const face = (section) => mention(faceOf(section));
  return [
    make("p", file.library ? ["member of ", mention(file.library)] : make("code", file.path)),
    facts(
      ["Takes", isLaidOut() && (flashAndRam(file.flash, file.ram) || "no memory")],
      ["Taken from its library", takenChain(file)],
      ["Needs", nameList(needs.map((event) => event.symbol))],
      ["Brings in", nameList(rowsWith("files", "taken_by", file))],
    ),
    sizedList(
      "In the program",
      sections.filter((each) => each.use),
      face,
    ),
    sizedList(
      "Removed",
      sections.filter((each) => !each.output && each.fate !== "live"),
      face,
    ),
  ];
}

function libraryStory(library) {
  const members = rowsWith("files", "library", library);
  const sized = members.map((file) => ({ file, size: Math.max(file.flash ?? 0, file.ram ?? 0) }));
  return [
    make("p", make("code", library.path)),
    facts(
      ["Gives", `${grouped(members.length)} of its ${counted(library.member_count, "member")}`],
      [
        "Takes",
        flashAndRam(
          sum(members, (each) => each.flash),
          sum(members, (each) => each.ram),
        ),
      ],
      [
        "Left out",
        library.left_out && paged(library.left_out, (name) => make("code", name), 12, ".names"),
      ],
    ),
    sizedList("Taken", largestFirst(sized), ({ file }) => mention(file)),
  ];
}

const STORIES = {
  symbols: symbolStory,
  sections: sectionStory,
  files: fileStory,
  libraries: libraryStory,
  outputs: outputStory,
  regions: regionStory,
  steps: lineStory,
  addresses: addressStory,
};

function drawStory(row) {
  const close = make(
    "button.close",
    { onclick: () => showStory(null), "aria-label": "Close" },
    "×",
  );
  const [title, name] = [briefly(row), nameOf(row)];
  return [
    make("h2", make("span", title), close),
    title !== name && make("p", make("code.quiet", name)),
    STORIES[row.table](row),
  ];
}
