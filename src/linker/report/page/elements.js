/* Small parts that every view is built from.
 *
 * Names come from the user's files, so they reach the page only as text nodes, through `make`.
 * Nothing here or in the views assigns markup.
 */

/* make("button.chip", {onclick}, "main"). Children may be lists; null and false are skipped. */
function make(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag || "div");
  element.classList.add(...classes.filter(Boolean));
  if (children[0]?.constructor === Object) {
    for (const [key, value] of Object.entries(children.shift())) {
      if (key.startsWith("on")) element[key] = value;
      else if (value !== undefined && value !== false) element.setAttribute(key, value);
    }
  }
  return fill(element, children);
}

function fill(element, ...children) {
  element.replaceChildren();
  for (const child of children.flat(Infinity)) {
    if (child || child === 0) element.append(child);
  }
  return element;
}

const byId = (id) => document.getElementById(id);
const sum = (items, measure) => items.reduce((total, item) => total + (measure(item) ?? 0), 0);
const joined = (items, between) => items.map((item, i) => (i ? [between, item] : item));

const hex = (number) => "0x" + number.toString(16).padStart(8, "0");
const numberFormat = new Intl.NumberFormat("en-US");
const grouped = (number) => numberFormat.format(number);
const counted = (count, noun) => `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
const bytes = (count) => counted(count, "byte");
const baseName = (path) => path.slice(path.lastIndexOf("/") + 1);

/* For labels, where room is short. */
function shortSize(size) {
  if (size < 10240 && (size % 1024 || !size)) return `${grouped(size)} B`;
  const [unit, name] = size < 2 ** 20 ? [1024, "KiB"] : [2 ** 20, "MiB"];
  return `${grouped(Math.floor((size / unit) * 10) / 10)} ${name}`;
}

/* Without a C++ name's templates, parameters and std::, or the prefix of newlib's members. */
function shortName(name) {
  let short = name.replace(/^lib[a-z]*_a-/, "");
  if (!/::|\)( const)?$/.test(short) || /\.o(bj)?\)$/.test(short)) return short;
  for (let last; last !== short;) {
    last = short;
    short = short.replace(/<[^<>]*>|\([^()]*\)( const)?/g, "");
  }
  return short.replace(/^.* (?=\S*::)(?<! for )|std::|__cxx11::/g, "") || name;
}

/* A button that opens the story of any row of the record. */
function mention(row, style = "name", label = briefly(row)) {
  const onclick = (event) => {
    event.stopPropagation();
    showStory(row);
  };
  return make(`button.${style}`, { onclick, title: nameOf(row) }, label);
}

/* The first few items, and a button for more. */
function paged(items, draw, pageSize, selector = "div") {
  const list = make(selector);
  let shown = 0;
  const more = make("button.more", {
    onclick() {
      const first = shown;
      showPage();
      const added = list.children[first];
      (added.querySelector("button") ?? added).focus();
    },
  });
  function showPage() {
    const page = items.slice(shown, shown + (shown ? 4 * pageSize : pageSize));
    shown += page.length;
    more.remove();
    list.append(...page.map((item) => draw(item)));
    if (shown < items.length) list.append(fill(more, `${grouped(items.length - shown)} more…`));
  }
  showPage();
  return list;
}

const USES = {
  code: "code",
  constants: "constants",
  data: "variables with a first value",
  zeroed: "variables that start as zero",
  stack: "stack",
  heap: "heap",
  reserved: "reserved",
  padding: "padding",
};

function legend(shown) {
  const keys = Object.keys(USES).filter((use) => shown.has(use));
  return make(
    ".legend",
    keys.map((use) => make("span", make(`i.use-${use}`), USES[use])),
  );
}

function notice(...children) {
  return make("p.notice", ...children);
}
