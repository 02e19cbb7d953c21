/* The Sizes view: a treemap of flash or RAM, by library, object and symbol. Area is bytes. */

const sizes = { measure: "flash", path: [] };

/* A node is {name, size, row}, with either a `use` or a function that gives its children. */
function withRest(nodes, size, name, use) {
  const rest = size - sum(nodes, (node) => node.size);
  return rest > 0 ? [...nodes, { name, size: rest, use }] : nodes;
}

function nodesOfSection(section) {
  const size = section[sizes.measure];
  const leaf = (row, bytesOf) => ({ name: nameOf(row), size: bytesOf, row, use: section.use });
  const symbols = section.original_size ? [] : symbolsIn(section);
  if (symbols.length <= 1) return [leaf(symbols[0] ?? section, size)];
  const nodes = symbols.map((symbol) => leaf(symbol, symbol.size));
  const rest = size - sum(nodes, (node) => node.size);
  return rest > 0 ? [...nodes, leaf(section, rest)] : nodes;
}

function nodeOfFile(file) {
  const size = file[sizes.measure];
  const sections = () => rowsWith("sections", "file", file).filter((each) => each[sizes.measure]);
  const uses = sizes.measure === "ram" ? ["data", "zeroed"] : ["code", "constants", "data"];
  const use = largestFirst(uses.map((each) => ({ use: each, size: file[each] ?? 0 })))[0].use;
  return {
    name: file.library ? baseName(file.path) : file.label,
    size,
    row: file,
    children: () => withRest(sections().flatMap(nodesOfSection), size, "not on this page", use),
  };
}

function nodeOfScript(size) {
  const counts = ({ step: { output }, use }) =>
    sizes.measure === "flash"
      ? output.load_address !== undefined
      : output.load_address !== output.address || use === "stack" || use === "heap";
  const leaves = record.fillers
    .filter((filler) => filler.use !== "padding" && counts(filler))
    .map(({ use, step, size: its }) => ({ name: use, size: its, row: step, use }));
  return { name: "the script", size, children: () => withRest(leaves, size, "padding", "padding") };
}

function rootNode() {
  const size = record.link[sizes.measure];
  const libraries = record.libraries.map((library) => {
    const members = rowsWith("files", "library", library).map(nodeOfFile);
    const total = sum(members, (node) => node.size);
    return { name: library.label, size: total, row: library, children: () => members };
  });
  const nodes = [...record.files.filter((file) => !file.library).map(nodeOfFile), ...libraries];
  nodes.push(nodeOfScript(size - sum(nodes, (node) => node.size)));
  return { name: sizes.measure === "ram" ? "All RAM" : "All flash", size, children: () => nodes };
}

/* The squarified layout (Bruls, Huizing and van Wijk): lay a strip along the shorter side, and add
 * to it for as long as that makes its tiles more nearly square. `nodes` has the largest first. */
function squarify(nodes, width, height) {
  const scale = (width * height) / sum(nodes, (node) => node.size);
  const tiles = [];
  let [x, y, first] = [0, 0, 0];
  while (first < nodes.length) {
    const isUpright = width - x >= height - y;
    const side = isUpright ? height - y : width - x;
    const worst = (area, last) => {
      const square = (area / side) ** 2;
      return Math.max((nodes[first].size * scale) / square, square / (nodes[last].size * scale));
    };
    let [area, end] = [nodes[first].size * scale, first + 1];
    while (
      end < nodes.length &&
      worst(area + nodes[end].size * scale, end) <= worst(area, end - 1)
    ) {
      area += nodes[end++].size * scale;
    }
    const depth = area / side;
    let along = isUpright ? y : x;
    for (const node of nodes.slice(first, end)) {
      const length = (node.size * scale) / depth;
      tiles.push([node, ...(isUpright ? [x, along, depth, length] : [along, y, length, depth])]);
      along += length;
    }
    if (isUpright) x += depth;
    else y += depth;
    first = end;
  }
  return tiles;
}

/* Children too small to see are gathered in one tile, which can be opened in turn. */
function visibleChildren(node, area, isWholeMap) {
  const SMALLEST_TILE = 600;
  const all = largestFirst(node.children().filter((child) => child.size > 0));
  const count = Math.max(
    isWholeMap ? 100 : 1,
    all.filter((child) => (child.size / node.size) * area >= SMALLEST_TILE).length,
  );
  const small = all.slice(count);
  if (small.length < 2) return all;
  const size = sum(small, (child) => child.size);
  const name = `${grouped(small.length)} smaller`;
  return largestFirst([
    ...all.slice(0, count),
    { name, size, isCrowd: true, children: () => small },
  ]);
}

function useOfNode(node) {
  return node.use ?? useOfNode(largestFirst(node.children())[0]);
}

function zoomTo(path) {
  sizes.path = path;
  redrawView();
  document.querySelector(".crumbs button:last-of-type").focus();
}

function drawTiles(parent, path, width, height, usesShown) {
  const unit = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const children = visibleChildren(
    parent,
    width * height,
    path.length <= Math.max(1, sizes.path.length),
  );
  return squarify(children, width, height).map(([node, x, y, w, h]) => {
    const style = `left: ${x}px; top: ${y}px; width: ${w}px; height: ${h}px`;
    const title = `${node.name}: ${bytes(node.size)}`;
    const label = (hasRoomForSize) => [
      make("span.what", shortName(node.name)),
      hasRoomForSize && make("span.size", shortSize(node.size)),
    ];
    const onclick = () => {
      if (node.children) zoomTo([...path, node]);
      if (node.row) showStory(node.row, false);
    };
    if (!node.children || node.isCrowd || w < 7 * unit || h < 4.5 * unit) {
      const use = useOfNode(node);
      usesShown.add(use);
      const hasRoom = w > 2.4 * unit && h > 1.2 * unit;
      const options = { style, title, onclick, "aria-label": title };
      const lines = Math.max(1, Math.floor(h / unit - 1.3));
      options.style += `; --lines: ${lines}`;
      const text = hasRoom && label(w > 4 * unit && h > 2.3 * unit);
      return Object.assign(make(`button.tile.use-${use}`, options, text), { row: node.row });
    }
    const head = 1.45 * unit;
    const inner = drawTiles(node, [...path, node], w - 8, h - head - 5, usesShown);
    return make(
      ".branch",
      { style },
      make("button.label", { title, onclick }, label(w > 11 * unit)),
      make(".tiles", { style: `left: 3px; top: ${head}px` }, inner),
    );
  });
}

function markChosenTile(row) {
  for (const tile of document.querySelectorAll(".tile")) {
    tile.classList.toggle("chosen", tile.row === row);
  }
}

function drawSizes() {
  if (!isLaidOut()) return notice("The link stopped before anything had its final size.");
  const path = sizes.path.length ? sizes.path : [rootNode()];
  const whole = path.at(-1);
  const choice = (measure, label) => {
    const onclick = () => {
      sizes.measure = measure;
      zoomTo([]);
    };
    const pressed = String(sizes.measure === measure);
    return make(
      "button",
      { onclick, "aria-pressed": pressed },
      label,
      " ",
      make("span.size", shortSize(record.link[measure])),
    );
  };
  const crumbs = path.map((node, i) =>
    make("button.name", { onclick: () => zoomTo(path.slice(0, i + 1)) }, node.name),
  );
  const key = make(".toolbar");
  const map = make(".treemap");
  new ResizeObserver(() => {
    if (!map.isConnected || !whole.size) return;
    const uses = new Set();
    fill(map, drawTiles(whole, path, map.clientWidth, map.clientHeight, uses));
    markChosenTile(shown.row);
    fill(key, legend(uses), make("span.quiet", "Choose a library or an object to zoom in."));
  }).observe(map);
  return make(
    ".sizes",
    make(
      ".toolbar",
      make(".choices", choice("flash", "Flash"), choice("ram", "RAM")),
      make(".crumbs", joined(crumbs, " › "), make("span.size", bytes(whole.size))),
    ),
    map,
    key,
  );
}
