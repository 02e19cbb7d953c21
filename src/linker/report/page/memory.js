/* The Memory view: each region as a column, with addresses rising upwards as in a data sheet.
 *
 * A column drawn to scale would be nearly all free space, so a block's height only grows with its
 * size. The bar above the column is to scale.
 */

const isSetAside = (part) => ["stack", "heap", "reserved"].includes(part.use);
const fillersIn = (output) => record.fillers.filter((filler) => filler.step.output === output);

/* What most of the bytes are for. */
function mainUse(parts) {
  const totals = Object.keys(USES).map((use) => ({
    use,
    size: sum(parts, (part) => (part.use === use ? part.size : 0)),
  }));
  return largestFirst(totals)[0].use;
}

/* One block for an output section, and one more for each stack or heap inside it. */
function blocksOfTenant(tenant) {
  const { output } = tenant;
  const parts = [...rowsWith("sections", "output", output), ...fillersIn(output)]
    .filter((part) => part.size)
    .sort((a, b) => a.address - b.address);
  const runs = [];
  for (const part of parts) {
    const kind = isSetAside(part) ? part.use : "contents";
    const last = runs.at(-1);
    if (last && (last.kind === kind || part.use === "padding" || last.isOnlyPadding)) {
      if (last.isOnlyPadding) last.kind = kind;
      last.isOnlyPadding &&= part.use === "padding";
      last.parts.push(part);
    } else {
      const start = last ? part.address : output.address;
      runs.push({ kind, start, parts: [part], isOnlyPadding: part.use === "padding" });
    }
  }
  if (!runs.length) runs.push({ start: output.address, parts });
  return runs.map((run, i) => ({
    tenant,
    parts: run.parts,
    use: run.kind in USES ? run.kind : mainUse(run.parts),
    address: run.start - output.address + tenant.address,
    size: (runs[i + 1]?.start ?? output.address + output.size) - run.start,
  }));
}

/* From the lowest address up, with no holes. What lies past the region's end is marked. */
function blocksOfRegion(region) {
  const blocks = [];
  const tenants = rowsWith("tenants", "region", region);
  const limit = region.origin + region.length;
  let end = region.origin ?? tenants[0].address;
  for (const tenant of tenants) {
    const size = tenant.address - end;
    const use = size < tenant.output.alignment ? "padding" : "gaps";
    if (size > 0) blocks.push({ use, address: end, size });
    blocks.push(...blocksOfTenant(tenant).map((block) => ({ ...block, overlaps: size < 0 })));
    end = Math.max(end, tenant.address + tenant.output.size);
  }
  if (end < limit) blocks.push({ use: "free", address: end, size: limit - end });
  return blocks.flatMap((block) => {
    const inside = limit - block.address;
    if (!(block.size > inside)) return [block];
    const beyond = { ...block, isBeyond: true };
    if (inside <= 0) return [beyond];
    return [
      { ...block, size: inside, isCut: true },
      { ...beyond, address: limit, size: block.size - inside, parts: [] },
    ];
  });
}

/* A script often reserves no stack or heap, and only gives names to the ends of the free RAM. */
function freeSpaceNotes(block) {
  const end = block.address + block.size;
  const marks = rowsWith("symbols", "state", "script").filter(
    (symbol) => symbol.address >= block.address && symbol.address <= end,
  );
  const isTop = (name) => /stack|_sp$/i.test(name) && !/limit|bottom/i.test(name);
  const stack = marks.find((mark) => isTop(mark.name) && mark.address === end);
  const hasHeap = rowsWith("symbols", "name", "_sbrk").some((symbol) => symbol.address);
  const heap = hasHeap && marks.find((mark) => /^_*(end|heap_?start)_*$/i.test(mark.name));
  return [
    stack && make(".grows.down", "↓ the stack grows down from ", mention(stack)),
    heap && make(".grows.up", "↑ the heap grows up from ", mention(heap)),
  ];
}

function blockLabel(block) {
  if (!block.tenant) return make("span.what", { gaps: "unused" }[block.use] ?? block.use);
  const remark =
    (block.isBeyond && "does not fit") ||
    (block.isCut && "the part that fits") ||
    (block.tenant.load_copy && (block.use === "code" ? "stored copy" : "first values")) ||
    (block.overlaps && "shares addresses") ||
    (isSetAside(block) && !block.tenant.output.name.endsWith(`.${block.use}`) && block.use);
  return make("span.what", mention(block.tenant.output), remark && make("em", remark));
}

function blockContents(block) {
  if (block.use === "free") return freeSpaceNotes(block);
  if (!block.tenant || block.tenant.load_copy || isSetAside(block)) return null;
  const sections = block.parts.filter((part) => part.table === "sections");
  const symbols = largestFirst(largestFirst(sections).slice(0, 40).flatMap(symbolsIn)).slice(0, 12);
  const padding = sum(block.parts, (part) => (part.use === "padding" ? part.size : 0));
  const line = (what, size) => make(".resident", what, make("span.size", shortSize(size)));
  return make(
    ".residents",
    symbols.map((symbol) => line(mention(symbol), symbol.size)),
    padding > 0 && line(make("span", "padding"), padding),
  );
}

/* Shares of the height. Free space gives way, so a section and its copy get about the same. */
function weighBlocks(columns) {
  const largest = columns.flat().reduce((most, b) => Math.max(most, b.tenant ? b.size : 0), 1);
  for (const block of columns.flat()) {
    block.weight = block.tenant ? 0.15 + Math.sqrt(block.size / largest) : 0;
  }
  const totals = columns.map((blocks) => sum(blocks, (block) => block.weight));
  columns.forEach((blocks, i) => {
    if (blocks.at(-1).use === "free") blocks.at(-1).weight = 1.25 * Math.max(...totals) - totals[i];
  });
}

function drawBlock(block) {
  const isThin = block.use === "padding" && !block.tenant;
  block.element = make(
    `.block.use-${block.use}.${block.isBeyond ? "beyond" : ""}.${isThin ? "thin" : ""}`,
    {
      style: `flex-grow: ${100 * block.weight}`,
      title: `${bytes(block.size)} at ${hex(block.address)}`,
      onclick: () => block.tenant && showStory(block.tenant.output),
    },
    make(".label", blockLabel(block), make("span.size", shortSize(block.size))),
    blockContents(block),
    make("span.address", hex(block.address)),
  );
  return block.element;
}

function usageBar(region) {
  const whole = Math.max(region.length ?? 0, region.used);
  const share = (size) => `${(100 * size) / whole}%`;
  const parts = [...Object.keys(USES), "gaps"].filter((use) => region[use]);
  return make(
    ".bar",
    parts.map((use) => make(`i.use-${use}`, { style: `width: ${share(region[use])}` })),
    region.used > region.length && make("b", { style: `left: ${share(region.length)}` }),
  );
}

function usageText(region) {
  if (region.length === undefined) return `${bytes(region.used)} used`;
  const over = region.used - region.length;
  const percent = region.length ? `${((100 * region.used) / region.length).toFixed(1)}%` : "";
  return over > 0
    ? make("strong.bad", `${bytes(over)} too many for ${shortSize(region.length)}`)
    : `${shortSize(region.used)} of ${shortSize(region.length)} · ${percent}`;
}

function drawRegion(region, blocks) {
  const top = Math.max(...blocks.map((block) => block.address + block.size));
  const drawn = blocks.map(drawBlock);
  const firstBeyond = blocks.findIndex((block) => block.isBeyond);
  if (firstBeyond >= 0) drawn.splice(firstBeyond, 0, make(".limit", `end of ${region.name}`));
  return make(
    "section.region",
    make("h2", mention(region), make("small", usageText(region))),
    usageBar(region),
    make(".column", make("span.address.top", hex(top)), drawn.reverse()),
  );
}

function svg(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const key in attributes) element.setAttribute(key, attributes[key]);
  return element;
}

/* From where a section's bytes are stored to where they are used. */
function drawArrow(board, source, target) {
  const origin = board.getBoundingClientRect();
  const [from, to] = [source, target].map((block) => block.element.getBoundingClientRect());
  const leaves = to.left >= from.left ? 1 : -1;
  const arrives = to.left > from.left ? 1 : -1;
  const x1 = (leaves > 0 ? from.right : from.left) - origin.left;
  const x2 = (arrives > 0 ? to.left : to.right) - origin.left;
  const [y1, y2] = [from, to].map((box) => box.top + box.height / 2 - origin.top);
  const bend = Math.max(50, Math.min(110, Math.abs(x2 - x1) * 0.4));
  const tail = x2 - 12 * arrives;
  const turn = x1 + bend * leaves;
  const swing = x1 + 0.2 * bend * leaves;
  const curve = `M${x1} ${y1} C${turn} ${y1} ${swing} ${y2} ${turn} ${y2} H${tail}`;
  return [
    svg("path", { class: "arrow", d: curve }),
    svg("path", { class: "head", d: `M${x2} ${y2} L${tail} ${y2 - 7} V${y2 + 7} Z` }),
  ];
}

/* Regions that store copies stand just left of those that get them, so that the arrows point to
 * the right and cross no other column. */
function orderColumns(regions) {
  const tenantsOf = (region) => rowsWith("tenants", "region", region);
  const copies = record.tenants.filter((each) => each.load_copy);
  const copied = new Set(copies.map((each) => each.output));
  const isStore = (region) => tenantsOf(region).some((each) => each.load_copy);
  const isFilled = (region) => tenantsOf(region).some((each) => copied.has(each.output));
  const first = regions.find(isStore);
  const rank = (region) =>
    isStore(region) ? 1 : isFilled(region) ? 2 : region.id < first.id ? 0 : 3;
  if (first) regions.sort((a, b) => rank(a) - rank(b));
}

function drawMemory() {
  if (!isLaidOut()) return notice("The link stopped before anything had an address.");
  const inUse = record.regions.filter((region) => rowsWith("tenants", "region", region).length);
  const idle = record.regions.filter((region) => !inUse.includes(region));
  if (!inUse.length) return notice("Nothing in this link takes memory.");
  orderColumns(inUse);
  const columns = inUse.map(blocksOfRegion);
  const blocks = columns.flat();
  weighBlocks(columns);
  const arrows = svg("svg", { class: "arrows", "aria-hidden": true });
  const board = make(
    ".board",
    inUse.map((region, i) => drawRegion(region, columns[i])),
    arrows,
  );

  const firstBlock = (tenant) => blocks.find((block) => block.tenant === tenant);
  const copies = record.tenants
    .filter(({ load_copy, output }) => load_copy && output.load_address !== output.address)
    .map((copy) => [copy, rowsWith("tenants", "output", copy.output).find((t) => !t.load_copy)]);
  new ResizeObserver(() => {
    fill(
      arrows,
      copies.map((pair) => drawArrow(board, ...pair.map(firstBlock))),
    );
    for (const line of board.querySelectorAll(".resident")) {
      line.inert = line.offsetLeft > line.parentNode.clientWidth / 2; /* it found no room */
    }
  }).observe(board);

  return make(
    ".memory",
    record.link.relocatable && notice("This is a partial link: no address is final."),
    board,
    make(
      ".toolbar",
      legend(new Set(blocks.map((block) => block.use))),
      copies.length > 0 && make("span.copied", "⟶ copied at start-up"),
      idle.length > 0 &&
        make(
          "span.quiet",
          "Empty: ",
          joined(
            idle.map((r) => mention(r)),
            ", ",
          ),
        ),
      make("span.quiet", "Only the bars are to scale."),
    ),
  );
}
