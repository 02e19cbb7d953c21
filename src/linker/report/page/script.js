/* The Script view: the text as it was written, with the location counter beside each line. */

const stepsOnLine = (script, line) =>
  rowsWith("steps", "line", line).filter((step) => step.script === script);

const isInMemory = (step) =>
  step.dot_before !== undefined && (!step.output || step.output.allocated);

const KEYWORDS = new RegExp(
  "^(ENTRY|MEMORY|SECTIONS|INCLUDE|GROUP|ORIGIN|LENGTH|KEEP|SORT.*|EXCLUDE_FILE|PROVIDE.*|" +
    "ALIGN|AT|ADDR|LOADADDR|SIZEOF|DEFINED|ASSERT|NOLOAD|OVERLAY|FILL|BYTE|SHORT|LONG)$",
);

/* Comments and the language's own words are told apart. `state` carries an open comment on. */
function highlighted(text, state) {
  const pieces = [];
  for (const token of text.split(/(\/\*|\*\/|\b[A-Z][A-Z_0-9]+\b)/)) {
    if (token === "/*" && !/\S$/.test(pieces.at(-1) ?? "")) state.isInComment = true;
    const isWord = KEYWORDS.test(token);
    pieces.push(state.isInComment ? make("i", token) : isWord ? make("b", token) : token);
    if (token === "*/") state.isInComment = false;
  }
  return pieces;
}

function remarkOnStep(step) {
  const { output } = step;
  if (step.unwanted) return "nothing needs it";
  if (step.kind === "assignment" && step.value !== undefined && !step.text.startsWith(". ")) {
    return `= ${hex(step.value)}`;
  }
  if (step.kind !== "output") return null;
  if (output.fate === "empty") return "empty, so left out";
  if (output.fate === "ruled-out") return "its condition does not hold";
  const isCopied = output.allocated && (output.load_address ?? output.address) !== output.address;
  return isCopied ? `stored at ${hex(output.load_address)}` : null;
}

function drawLine(script, text, line, state) {
  const steps = stepsOnLine(script, line);
  const region = record.regions.find((each) => each.script === script && each.line === line);
  const placing = steps
    .filter(isInMemory)
    .filter((step) => step.output || step.text.startsWith(". "));
  const heading = placing.find((step) => step.kind === "output");
  const size = heading?.output.size ?? sum(placing, (s) => s.output && s.dot_after - s.dot_before);
  const dot =
    placing.length > 0 && (placing[0].output ? placing[0].dot_before : placing[0].dot_after);
  const message = record.messages.find((each) => each.script === script && each.line === line);
  const remark = region && isLaidOut() ? usageText(region) : steps[0] && remarkOnStep(steps[0]);
  const row = region ?? steps[0];
  return make(
    `${row ? "button" : "div"}.line.${heading ? "heading" : ""}.${message ? "faulty" : ""}`,
    { id: `line-${script.id}-${line}`, onclick: () => row && showStory(row, false) },
    make("span.dot", dot !== false && hex(dot)),
    make("span.added", size > 0 && (heading ? "" : "+") + shortSize(size)),
    make("span.number", line),
    make("code", highlighted(text, state), remark && make("span.remark", remark)),
  );
}

function drawOneScript(script) {
  const state = {};
  const lines = (script.lines ?? []).map((text, i) => [text, i + 1]);
  return make(
    "section.listing",
    make(
      ".line.titles",
      make("span.dot", "counter ( . )"),
      make("span.added", "bytes"),
      make("span.number"),
      make("h2", { title: script.path }, baseName(script.path)),
    ),
    paged(lines, ([text, line]) => drawLine(script, text, line, state), 2000),
  );
}

function drawOrphans() {
  const orphans = record.outputs.filter(
    (output) => output.orphan && output.allocated && output.size,
  );
  if (!orphans.length) return null;
  const draw = (output) =>
    make("li", mention(output), ` ${bytes(output.size)} at ${hex(output.address)}`);
  return make(
    "section.orphans",
    make("h2", "Orphans", make("small", "no line names these, so the linker chose their place")),
    paged(orphans, draw, 20, "ul"),
  );
}

function markChosenLine(row) {
  document.querySelector(".line.chosen")?.classList.remove("chosen");
  const step = row?.script ? row : (row?.step ?? row?.section?.step);
  const line = step?.script && byId(`line-${step.script.id}-${step.line}`);
  line?.classList.add("chosen");
  line?.scrollIntoView({ block: "nearest" });
}

/* Up and down go from one line that does something to the next. */
function moveAlongScript(distance) {
  const lines = [...document.querySelectorAll("button.line")];
  const line = lines[lines.findIndex((each) => each.matches(".chosen")) + distance];
  line?.click();
  line?.focus();
}

const SCRIPT_KEYS = { ArrowUp: () => moveAlongScript(-1), ArrowDown: () => moveAlongScript(1) };

function drawScript() {
  if (!record.scripts.length) return notice("The link stopped before a script was read.");
  return make(".script", record.scripts.map(drawOneScript), drawOrphans());
}
