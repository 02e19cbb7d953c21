/* The way from a root to one function or variable, as --why tells it: see facts/route.c.
 *
 * The record says which section keeps which. Without -ffunction-sections one section holds all of
 * a file's functions, so the calls inside it are filled in from its relocations.
 */

function ancestry(row, key) {
  const rows = new Set();
  for (; row && !rows.has(row); row = row[key]) rows.add(row);
  return [...rows].reverse();
}

const referencesBetween = (from, to) =>
  rowsWith("relocations", "section", from).filter((each) => each.target_section === to);
const hopFrom = (departure) => ({ row: holderOf(departure.section, departure.offset), departure });

/* The record has the first reference to a section. If that is to a neighbour of the goal, one to
 * the goal itself is the better answer. */
function keeperOf(section, goal) {
  const isDirect = (reference) => targetOf(reference).offset === goal.offset;
  const isShared = rowsWith("symbols", "section", section).some((s) => s.offset !== goal.offset);
  if (
    goal === section ||
    !isShared ||
    goal.id === record.link.entry_symbol ||
    referencesBetween(section.kept_by, section).some(isDirect)
  ) {
    return section.kept_by;
  }
  const direct = rowsWith("relocations", "target_section", section).find(
    (each) =>
      (each.section.kept_by || each.section.root) &&
      isDirect(each) &&
      !ancestry(each.section, "kept_by").includes(section),
  );
  return direct?.section ?? section.kept_by;
}

/* Where the way can enter a section: [{row, reference}]. A root is entered by its name. */
function entrancesOf(section, keeper) {
  if (keeper) {
    const references = referencesBetween(keeper, section);
    return references.map((reference) => ({ row: targetOf(reference), reference }));
  }
  return rowsWith("events", "kind", "root")
    .filter((event) => event.symbol.section === section)
    .map((event) => ({ row: event.symbol }));
}

/* Searches backwards from the exits, breadth first, for the nearest entrance. Gives the hops from
 * there to an exit, or nothing if no call leads to one. */
function wayThrough(section, entrances, exits) {
  const inner = referencesBetween(section, section).map((call) => [call, targetOf(call).offset]);
  const ways = new Map(); /* by offset; the loop below also meets what is added to it */
  const add = (hop, rest) => {
    if (hop.row !== section && !ways.has(hop.row.offset)) ways.set(hop.row.offset, [hop, ...rest]);
  };
  for (const exit of exits) add(exit, []);
  for (const [offset, hops] of ways) {
    if (entrances.some(({ row }) => row.offset === offset)) return hops;
    for (const [call, target] of inner) if (target === offset) add(hopFrom(call), hops);
  }
  return null;
}

/* A section stays whole, so one function that is needed keeps all its neighbours. */
function hopWithoutCall(section, entrance, exit) {
  if (!entrance || entrance.row === section) return exit;
  if (exit.row !== section) return { ...exit, row: entrance.row, neighbour: exit.row };
  return exit.departure ? { ...exit, row: entrance.row } : exit;
}

/* Each hop is {row, departure, root, neighbour}. They are found backwards, since each must arrive
 * at a function that takes the next. */
function routeTo(last, goal) {
  const sections = [...ancestry(keeperOf(last, goal), "kept_by"), last];
  const backwards = [];
  let exits = [{ row: goal }];
  for (;;) {
    const [section, keeper] = [sections.pop(), sections.at(-1)];
    const entrances = entrancesOf(section, keeper);
    const hops = wayThrough(section, entrances, exits) ?? [
      hopWithoutCall(section, entrances[0], exits[0]),
    ];
    const first = hops[0].row;
    if (!keeper) hops[0].root = section.root;
    backwards.push(...hops.reverse());
    if (!keeper) return backwards.reverse();
    const used = entrances.filter(({ row }) => first === section || row.offset === first.offset);
    exits = used.length ? used.map((each) => hopFrom(each.reference)) : [{ row: faceOf(keeper) }];
  }
}
