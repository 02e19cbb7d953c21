/* One relocation as a card: its formula with the real numbers, and the bits before and after. */

const OUTCOMES = {
  "call-skipped": "The weak symbol is not defined, so the call became a no-op.",
  "state-switched": "The target is in the other instruction set, so BL and BLX were swapped.",
  "out-of-reach": "The result does not fit in these bits.",
  "not-encodable": "The instruction has no form for this result.",
  "wrong-state": "This branch cannot change between ARM and Thumb.",
  unsupported: "This kind of relocation is not supported.",
  undefined: "The symbol is undefined, so there is no address to store.",
  "target-removed": "The section that it refers to is not in the program.",
};

/* Bytes in memory order, as the processor reads them: "fff7feff" is ["f7ff", "fffe"] in Thumb. */
function unitsOf(digits, unit) {
  const units = digits.match(new RegExp(`.{${2 * unit}}`, "g"));
  return record.link.big_endian ? units : units.map((each) => each.match(/../g).reverse().join(""));
}

function bitsOf(digits, type) {
  const bits = (unit) =>
    parseInt(unit, 16)
      .toString(2)
      .padStart(8 * type.unit, "0");
  return unitsOf(digits, type.unit).map(bits).join("");
}

function drawBits(label, digits, type, earlier) {
  const bits = bitsOf(digits, type);
  const old = earlier ? bitsOf(earlier, type) : bits;
  const cells = [...bits].map((bit, i) => {
    const isField = (type.mask >>> (bits.length - 1 - i)) & 1;
    return make(`i.${isField ? "field" : ""}.${bit === old[i] ? "" : "changed"}`, bit);
  });
  return make(
    ".bits",
    make("span.quiet", label),
    make("code", unitsOf(digits, type.unit).join(" ")),
    make("span.cells", cells),
  );
}

function drawFormula({ type, target, addend, address, thumb, value }) {
  const terms = { S: hex(target), A: addend, P: hex(address), T: thumb ? 1 : 0 };
  const meanings = {
    S: "the symbol's address",
    A: "the addend",
    P: "the place to patch",
    T: "1 for a Thumb function",
  };
  const used = Object.keys(terms).filter((term) => new RegExp(`\\b${term}\\b`).test(type.formula));
  const isDistance = type.formula.includes("-");
  const result = isDistance
    ? `${value < 0 ? "-" : ""}0x${Math.abs(value).toString(16)}`
    : hex(value >>> 0);
  return make(
    ".formula",
    used.map((term) => make("code", { title: meanings[term] }, `${term} = ${terms[term]}`)),
    make("code.result", `${type.formula} = ${result}`),
  );
}

function drawPatch(relocation) {
  const { type, section, offset, before, after, veneer } = relocation;
  const holder = holderOf(section, offset);
  const within = offset - (holder === section ? 0 : holder.offset);
  const target = targetOf(relocation);
  return make(
    ".patch",
    make(
      "p",
      mention(holder),
      make("code", `+0x${within.toString(16)}`),
      target && [" → ", mention(target)],
    ),
    make("p.quiet", [type.purpose, type.name, relocation.source].filter(Boolean).join(" · ")),
    relocation.target !== undefined && type.formula && drawFormula(relocation),
    before && drawBits("before", before, type),
    after && drawBits("after", after, type, before),
    veneer && make("p", `It goes through the veneer ${veneer.name}, which ${veneer.purpose}.`),
    OUTCOMES[relocation.outcome] && make("p.bad", OUTCOMES[relocation.outcome]),
  );
}

function drawPatches(title, relocations) {
  if (!relocations.length) return null;
  return [
    make("h3", title, make("small", grouped(relocations.length))),
    paged(relocations, drawPatch, 5),
  ];
}

/* The patches inside a symbol or a section, and those that store its address. */
function patchesOf(row) {
  const section = row.table === "sections" ? row : row.section;
  const all = rowsWith("relocations", "section", section);
  const inside =
    row === section || !row.size
      ? all
      : all.filter(({ offset }) => offset >= row.offset && offset < row.offset + row.size);
  const towards =
    row === section
      ? rowsWith("relocations", "target_section", section)
      : [
          ...rowsWith("relocations", "symbol", row),
          ...rowsWith("relocations", "target_section", section).filter(
            (each) => !each.symbol && targetOf(each) === row,
          ),
        ];
  const patching = (relocations) =>
    relocations.filter((each) => each.before || each.outcome !== "done");
  const cards = [
    drawPatches("Patched inside it", patching(inside)),
    drawPatches("Patched to point at it", patching(towards)),
  ];
  return [
    cards,
    cards.some(Boolean) &&
      make(
        "p.quiet.bits-key",
        make("i.field", "0"),
        " holds the number, ",
        make("i.field.changed", "1"),
        " was changed by the linker",
      ),
    record.omitted.relocations > 0 &&
      section?.fate === "live" &&
      notice("This link is large, so the page has only some of its relocations. --json has all."),
  ];
}
