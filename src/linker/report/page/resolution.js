/* The Resolution view: the link replayed one input at a time, with its two lists of names.
 *
 * The record's events are cut into frames. What the lists hold after a frame is found by playing
 * all events up to there, so stepping back needs no code of its own.
 */

const replay = { frames: null, at: 0, unfoldsToolchain: false };

function cutIntoFrames() {
  const frames = [{ kind: "start", events: [] }];
  const begin = (frame) => frames.push({ ...frame, events: [] });
  let [search, pass] = [null, 0];
  for (const event of record.events) {
    const isFolded = search?.library.toolchain && !replay.unfoldsToolchain;
    if (event.kind === "search") {
      search = { kind: "search", library: event.library, whole: event.whole, taken: [] };
      begin(search);
    } else if (event.kind === "pass") {
      pass = event.round;
    } else if (event.kind === "file") {
      search?.taken.push(event.file);
      if (!isFolded) begin({ kind: "file", file: event.file, library: event.file.library, pass });
    } else if (event.kind === "search-end") {
      if (isFolded && !search.taken.length) frames.pop();
      else if (isFolded) frames.at(-1).kind = "folded";
      else if (search.taken.length) begin({ ...search, kind: "search-end" });
      search = null;
    } else if (event.kind === "compiled" || (event.kind === "group" && event.round > 1)) {
      begin({ kind: event.kind, round: event.round });
    } else if (event.kind.startsWith("script") && frames.at(-1).kind !== "script") {
      begin({ kind: "script" });
    }
    frames.at(-1).events.push(event);
  }
  begin({ kind: "end" });
  return frames;
}

function playUpTo(last) {
  const state = { wanted: new Map(), exported: new Map(), files: [], isIncomplete: false };
  for (const frame of replay.frames.slice(0, last + 1)) {
    for (const event of frame.events) {
      state.isIncomplete ||= event.names_omitted;
      if (event.kind === "file") state.files.push(event.file);
      if (!event.symbol || (event.before === event.after && !event.wins)) continue;
      state.wanted.delete(event.symbol);
      state.exported.delete(event.symbol);
      (isUndefined(event.after) ? state.wanted : state.exported).set(event.symbol, event);
    }
  }
  return state;
}

function reasonForMember({ file, pass }) {
  if (!file.taken_for) return "is linked because of --whole-archive.";
  const asker = file.taken_by ? mention(file.taken_by) : "the script or an option";
  return [
    "leaves its library: it defines ",
    mention(file.taken_for),
    ", which ",
    asker,
    " needs",
    pass > 1 ? ` (pass ${pass} over the index).` : ".",
  ];
}

function headline(frame, state) {
  const library = frame.library && mention(frame.library);
  switch (frame.kind) {
    case "start":
      return state.wanted.size
        ? "Before any file is read, the entry point and names asked for are undefined."
        : "The linker starts with two empty lists of names.";
    case "file":
      return [
        mention(frame.file),
        " ",
        library ? reasonForMember(frame) : "is an object file, so it is always linked.",
      ];
    case "search":
      if (frame.whole) return [library, " is linked whole."];
      return [
        library,
        frame.taken.length
          ? " is a library: only members that define an undefined name are taken."
          : " defines none of the undefined names, so nothing is taken from it.",
      ];
    case "folded":
      return ["The toolchain's ", library, ` gives ${counted(frame.taken.length, "member")}.`];
    case "search-end":
      return ["Nothing else in ", library, " is needed now, so the linker moves on."];
    case "group":
      return `These libraries form a group, so they are searched again: round ${frame.round}.`;
    case "compiled":
      return "The compiler's plugin has compiled the LTO inputs. What it made is linked next.";
    case "script":
      return "The script defines and uses names too.";
    default:
      return lastWords(state);
  }
}

function lastWords(state) {
  if (record.link.stage === "started") return "The link stopped here, at an error.";
  if (state.isIncomplete) return "All inputs are read.";
  const left = [...state.wanted.values()].filter((event) => event.after === "undefined").length;
  return left
    ? `All inputs are read, with ${counted(left, "name")} undefined: using one is an error.`
    : "All inputs are read, and every name that must be defined is.";
}

/* What a file's mention of a name did, as a heading for the frame's details. */
function effectOf(event) {
  if (event.kind === "root" || event.kind === "script-need") return "needs";
  if (isUndefined(event.says)) return isDefined(event.after) ? "uses" : "needs";
  if (!event.wins) return "loses";
  return isUndefined(event.before) ? "supplies" : isDefined(event.before) ? "replaces" : "exports";
}

function frameDetails(frame) {
  const EFFECTS = {
    supplies: "was undefined",
    exports: "new",
    replaces: "beats a weaker definition",
    loses: "an earlier definition stays",
    needs: "not defined yet",
    uses: "already defined",
  };
  return Object.entries(EFFECTS).map(([effect, meaning]) => {
    const events = frame.events.filter((event) => event.symbol && effectOf(event) === effect);
    const symbols = [...new Set(events.map((event) => event.symbol))];
    if (!symbols.length) return null;
    const shown = joined(
      symbols.slice(0, 5).map((symbol) => mention(symbol)),
      ", ",
    );
    return make(
      `span.effect.${effect}`,
      make("b", { title: meaning }, effect),
      shown,
      symbols.length > 5 && ` and ${grouped(symbols.length - 5)} more`,
    );
  });
}

/* A chip with a `data-key` glides from its old place to its new one. */
function chip(row, style, remark, label = briefly(row)) {
  const element = mention(row, `chip.${style}`, [
    make("span", label),
    remark && make("small", remark),
  ]);
  element.dataset.key = `${row.table}${row.id}`;
  return element;
}

function drawLibrary(library, linked, frame) {
  const MOST_MEMBERS = 24;
  const members = rowsWith("files", "library", library);
  const waiting = members.filter((member) => !linked.has(member));
  const isOpen = frame.library === library || (!library.toolchain && record.libraries.length < 8);
  const chips = !isOpen
    ? []
    : [
        ...waiting
          .slice(0, MOST_MEMBERS)
          .map((member) => chip(member, "", null, baseName(member.path))),
        ...(library.left_out ?? []).slice(0, MOST_MEMBERS).map((name) => make("span.chip", name)),
      ].slice(0, MOST_MEMBERS);
  const inside = library.member_count - members.length + waiting.length;
  return make(
    `.library.${frame.library === library ? "current" : ""}`,
    make(".label", mention(library), make("span.size", `${grouped(inside)} inside`)),
    chips.length > 0 && make(".chips", chips, chips.length < inside && make("span.quiet", "…")),
  );
}

function drawInputs(state, frame) {
  const linked = new Set(state.files);
  const inputs = record.events.flatMap((event) =>
    event.kind === "search"
      ? [event.library]
      : event.kind === "file" && !event.file.library
        ? [event.file]
        : [],
  );
  const waiting = [...new Set(inputs)].filter((input) => !linked.has(input));
  const start = Math.max(0, waiting.indexOf(frame.library) - 20);
  const draw = (input) =>
    input.table === "files" ? chip(input, "") : drawLibrary(input, linked, frame);
  return paged(waiting.slice(start), draw, 60, ".chips");
}

function drawLists(state, frame) {
  const fresh = new Set(frame.events);
  const freshFiles = new Set(frame.events.map((event) => event.file));
  const source = (event) =>
    event.file ? shortName(baseName(event.file.path)) : (event.text ?? "script");
  const name = (style) => (event) => {
    const strength = { weak: "weak, ", "undefined-weak": "weak, ", common: "common, " };
    const remark = (strength[event.after] ?? "") + source(event);
    return chip(event.symbol, `${style}.${fresh.has(event) ? "fresh" : ""}`, remark);
  };
  const file = (each) =>
    chip(
      each,
      `linked.${freshFiles.has(each) ? "fresh" : ""}`,
      each.library?.label,
      each.library && shortName(baseName(each.path)),
    );
  const newestFirst = (items, draw) => paged([...items].reverse(), draw, 60, ".chips");
  const list = (id, title, count, body) =>
    make(
      "section.list",
      { id },
      make("h2", title, count !== null && make("small", grouped(count))),
      body,
    );
  return [
    list("inputs", "Inputs, in order", null, drawInputs(state, frame)),
    list("linked", "In the link", state.files.length, newestFirst(state.files, file)),
    list(
      "undefined",
      "Undefined",
      state.wanted.size,
      newestFirst(state.wanted.values(), name("wanted")),
    ),
    list(
      "exported",
      "Exported",
      state.exported.size,
      newestFirst(state.exported.values(), name("exported")),
    ),
  ];
}

function withGliding(container, change) {
  const boxes = () =>
    new Map(
      [...container.querySelectorAll("[data-key]")].map((element) => [
        element.dataset.key,
        [element, element.getBoundingClientRect()],
      ]),
    );
  const before = boxes();
  change();
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const [key, [element, to]] of boxes()) {
    const from = before.get(key)?.[1];
    if (!from || (from.x === to.x && from.y === to.y)) continue;
    const transform = [`translate(${from.x - to.x}px, ${from.y - to.y}px)`, "none"];
    element.animate({ transform }, { duration: 450, easing: "ease-in-out" });
  }
}

function stepTo(at) {
  const last = replay.frames.length - 1;
  replay.at = Math.max(0, Math.min(last, at));
  const frame = replay.frames[replay.at];
  const state = playUpTo(replay.at);
  Object.assign(byId("scrubber"), { max: last, value: replay.at });
  fill(byId("position"), `Step ${grouped(replay.at)} of ${grouped(last)}`);
  fill(
    byId("caption"),
    make("p.headline", headline(frame, state)),
    make("p.effects", frameDetails(frame)),
    state.isIncomplete && notice("The lists stop growing here: the rest is only in --json."),
  );
  withGliding(byId("lists"), () => fill(byId("lists"), drawLists(state, frame)));
}

function unfoldToolchain(unfolds) {
  const event = replay.frames[replay.at].events[0];
  replay.unfoldsToolchain = unfolds;
  replay.frames = cutIntoFrames();
  const at = replay.frames.findIndex((frame) => frame.events.includes(event));
  stepTo(at < 0 ? replay.at && Infinity : at);
}

const RESOLUTION_KEYS = {
  Home: () => stepTo(0),
  ArrowLeft: () => stepTo(replay.at - 1),
  ArrowRight: () => stepTo(replay.at + 1),
  End: () => stepTo(Infinity),
  PageUp: () => stepTo(replay.at - 1) /* what a presenter's remote sends */,
  PageDown: () => stepTo(replay.at + 1),
};

function drawResolution() {
  replay.frames ??= cutIntoFrames();
  const button = (id, key, label) =>
    make("button", { id, title: `Key: ${key}`, onclick: RESOLUTION_KEYS[key] }, label);
  const toolbar = make(
    ".toolbar",
    make(
      ".choices",
      button("first", "Home", "First"),
      button("back", "ArrowLeft", "← Back"),
      button("next", "ArrowRight", "Next →"),
      button("last", "End", "Last"),
    ),
    make("input", {
      id: "scrubber",
      type: "range",
      "aria-label": "Step",
      oninput: (event) => stepTo(Number(event.target.value)),
    }),
    make("span", { id: "position" }),
    record.libraries.some((library) => library.toolchain) &&
      make(
        "label.quiet",
        make("input", {
          id: "unfold",
          type: "checkbox",
          checked: replay.unfoldsToolchain,
          onchange: (event) => unfoldToolchain(event.target.checked),
        }),
        " toolchain members too",
      ),
  );
  queueMicrotask(() => byId("lists") && stepTo(replay.at));
  return make(
    ".resolution",
    toolbar,
    make("div", { id: "caption", "aria-live": "polite" }),
    make("div", { id: "lists" }),
  );
}
