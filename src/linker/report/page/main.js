/* Puts the page together: the views and their tabs, the messages, the search and the keys.
 *
 * What is shown is kept in the address, as #view/table/row, so the browser's Back button works.
 */

const VIEWS = {
  memory: { label: "Memory", draw: drawMemory },
  sizes: { label: "Sizes", draw: drawSizes },
  resolution: { label: "Resolution", draw: drawResolution, keys: RESOLUTION_KEYS },
  script: { label: "Script", draw: drawScript, keys: SCRIPT_KEYS },
};

const shown = { view: null, row: null };

function redrawView() {
  fill(byId("view"), VIEWS[shown.view].draw());
}

function show(view, row) {
  if (row !== shown.row) {
    byId("story").hidden = !row;
    fill(byId("story"), row && drawStory(row)).scrollTop = 0;
  }
  shown.row = row;
  if (view !== shown.view) {
    shown.view = view;
    redrawView();
    byId("view").scrollTo(0, 0);
    for (const tab of byId("tabs").children) tab.ariaPressed = tab.id === `tab-${view}`;
  }
  markChosenLine(row);
  markChosenTile(row);
}

function go(view, row) {
  const place = row ? `#${view}/${row.table}/${row.id}` : `#${view}`;
  if (place !== location.hash) history.pushState(null, "", place);
  show(view, row);
}

let focusBeforeStory = null;

/* Null closes the panel. The keyboard follows into it, and comes back when it closes. */
function showStory(row, takesFocus = true) {
  if (!byId("story").contains(document.activeElement)) focusBeforeStory = document.activeElement;
  go(shown.view, row);
  if (!row) focusBeforeStory?.focus();
  else if (takesFocus) byId("story").focus();
}

function followAddress() {
  const [view, table, id] = location.hash.slice(1).split("/");
  const row = table === "addresses" ? { table, id: Number(id) } : record[table]?.[id];
  const first = isLaidOut() ? "memory" : "resolution";
  show(Object.hasOwn(VIEWS, view) ? view : first, row?.table in STORIES ? row : null);
}

/* A message quotes names as GNU ld does: `main'. Those that the record knows become buttons. */
function withMentions(text) {
  return text.split(/(`[^`']+')/).map((piece) => {
    const name = piece.startsWith("`") && piece.slice(1, -1);
    const row =
      name &&
      (rowsWith("symbols", "name", name)[0] ??
        rowsWith("symbols", "demangled", name)[0] ??
        rowsWith("regions", "name", name)[0] ??
        rowsWith("outputs", "name", name)[0]);
    return row ? mention(row) : piece;
  });
}

function drawMessage(message) {
  const note = (text) => {
    const [, label, rest] = text.match(/^([^:]*): ?(.*)/s);
    return make("p.note", make("b", label), make("span", withMentions(rest)));
  };
  return make(
    `details.message.${message.severity === "error" ? "error" : "warning"}`,
    { open: record.messages.length === 1 },
    make(
      "summary",
      make("strong", message.severity),
      " ",
      message.place && make("code", baseName(message.place), ": "),
      withMentions(message.text),
      message.name && make("span.quiet", ` [${message.name}]`),
    ),
    message.excerpt && make("pre", message.excerpt.trim()),
    message.notes?.map(note),
  );
}

/* Whole names first, then beginnings, then any part; and what is in the program before the rest. */
function findMatches(query) {
  const wanted = query.trim().toLowerCase();
  if (!wanted) return [];
  const ranks = [[], [], [], [], [], []];
  for (const table of ["symbols", "files", "libraries", "outputs", "regions", "sections"]) {
    for (const row of record[table]) {
      const name = nameOf(row).toLowerCase();
      const isWhole = name === wanted || name.startsWith(`${wanted}(`) || row.name === query;
      const at = isWhole ? 0 : name.indexOf(wanted);
      const isMinor =
        table === "sections" ||
        (table === "symbols" && (row.address === undefined || row.state === "beaten"));
      if (at >= 0) ranks[(isWhole ? 0 : at ? 4 : 2) + isMinor].push(row);
    }
  }
  if (/^0x[0-9a-f]{1,8}$/.test(wanted)) ranks[0].push({ table: "addresses", id: Number(wanted) });
  return ranks.flat().slice(0, 12);
}

function showMatches(rows, chosen = 0) {
  const KINDS = {
    files: "file",
    libraries: "library",
    outputs: "output section",
    regions: "region",
    addresses: "address",
  };
  const search = byId("search");
  const choose = (row) => {
    search.blur();
    showStory(row);
  };
  const option = (row, i) =>
    make(
      "div",
      {
        id: `match-${i}`,
        role: "option",
        "aria-selected": String(i === chosen),
        onmousedown: (event) =>
          event.preventDefault() /* or the list would close under the mouse */,
        onclick: () => choose(row),
      },
      make("code", briefly(row)),
      make(
        "small",
        KINDS[row.table] ?? row.file?.label ?? { unseen: "not linked" }[row.state] ?? row.state,
      ),
    );
  fill(byId("matches"), rows.map(option)).hidden = !rows.length;
  search.ariaExpanded = rows.length > 0;
  search.setAttribute("aria-activedescendant", rows.length ? `match-${chosen}` : "");
  search.onkeydown = (event) => {
    const move = { ArrowDown: 1, ArrowUp: rows.length - 1 }[event.key];
    if (event.key === "Escape") search.blur();
    else if (event.key === "Enter" && rows.length) choose(rows[chosen]);
    else if (move !== undefined && rows.length) showMatches(rows, (chosen + move) % rows.length);
    else return;
    event.preventDefault();
  };
}

function onSearch() {
  const query = byId("search").value;
  const rows = findMatches(query);
  showMatches(rows);
  if (rows.length || !query.trim()) return;
  const hint = record.omitted.symbols ? " on this page; try --why" : "";
  fill(byId("matches"), make("p.quiet", `No such name${hint}.`)).hidden = false;
}

function switchTheme() {
  const root = document.documentElement;
  root.dataset.theme = root.dataset.theme === "dark" ? "light" : "dark";
}

function onKey(event) {
  const isTyping = event.target === byId("search");
  if (isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
  const view = Object.keys(VIEWS)[event.key - 1];
  const keys = {
    "/": () => byId("search").select(),
    t: switchTheme,
    Escape: () => showStory(null),
    ...(!byId("story").contains(event.target) && VIEWS[shown.view].keys),
  };
  const action = view ? () => go(view, shown.row) : keys[event.key];
  if (!action) return;
  event.preventDefault();
  action();
}

function load(text) {
  record = readRecord(text);
  Object.assign(shown, { view: null, row: undefined });
  Object.assign(replay, { frames: null, at: 0 });
  sizes.path = [];
  const { output, failed } = record.link;
  document.title = `${baseName(output)} · glassld`;
  fill(byId("title"), baseName(output));
  fill(byId("verdict"), failed ? "link failed" : "linked").className = failed ? "failed" : "";
  const errorsFirst = ["error", "warning"].flatMap((each) =>
    rowsWith("messages", "severity", each),
  );
  fill(byId("messages"), errorsFirst.length > 0 && paged(errorsFirst, drawMessage, 5));
  followAddress();
}

async function openRecord(file) {
  try {
    const text = await file.text();
    history.replaceState(null, "", "#");
    load(text);
  } catch (error) {
    const text = `cannot open ${file.name}: ${error.message}`;
    byId("messages").prepend(drawMessage({ severity: "error", text }));
  }
}

function start() {
  const prefersDark = matchMedia("(prefers-color-scheme: dark)").matches;
  document.documentElement.dataset.theme = prefersDark ? "dark" : "light";
  fill(
    byId("tabs"),
    Object.entries(VIEWS).map(([view, { label }], i) =>
      make(
        "button",
        { id: `tab-${view}`, title: `Key: ${i + 1}`, onclick: () => go(view, shown.row) },
        label,
      ),
    ),
  );
  byId("search").oninput = byId("search").onfocus = onSearch;
  byId("search").onblur = () => showMatches([]);
  byId("theme").onclick = switchTheme;
  byId("open").onclick = () => byId("record-file").click();
  byId("record-file").onchange = ({ target }) => target.files[0] && openRecord(target.files[0]);
  addEventListener("keydown", onKey);
  addEventListener("popstate", followAddress);
  load(byId("record").textContent);
}

start();
