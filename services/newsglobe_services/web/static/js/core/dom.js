// Building elements. Strings only ever become text nodes, so feed text cannot become markup.
import { number } from "./format.js";

/** h("a.one.two", {href, onclick}, ...children); null and false are skipped. */
export function h(selector, ...content) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.classList.add(...classes);
  const attributes = content[0]?.constructor === Object ? content.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "style") Object.assign(element.style, value);
    else if (present(value)) element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, content);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(present));
  return element;
}

const present = (value) => value != null && value !== false;

export const hint = (...text) => h("p.hint", ...text);

/** The text with its `commands` set as code. */
export const withCode = (text) => text.split("`").map((part, index) => (index % 2 ? h("code", part) : part));

/** Says that a list is cut short, if it is. `which` rows are shown: "newest", say. */
export const shownOf = ({ rows, total }, which) =>
  total > rows.length && hint(`The ${which} ${number(rows.length)} of ${number(total)}. The CSV has all.`);

/** A card with a heading. `view.panel` makes one that keeps itself current. */
export const card = ({ title, kind, tools }, ...content) =>
  h("section", { class: `panel ${kind ?? ""}`, "aria-label": title }, h("header", h("h2", title), tools), content);

/** A word after a dot, both in the colour of `mood`: "good", "warn", "bad" or "slight". */
export const state = (text, mood, title) => h(`span.state.${mood}`, { title }, text);

/** A thin bar, `fraction` of its cell wide. Past the share `solid` of its length, it is pale. */
export function bar(fraction, solid = 1) {
  const width = (share) => ({ style: { width: `${Math.min(1, share) * 100}%` } });
  return h("span.bar", { "aria-hidden": "true", ...width(fraction) }, h("span", width(solid)));
}

/** Columns are [heading, row => content, class]. Rows with controls need `idOf`, so that each keeps its own. */
export function table(columns, rows, idOf) {
  const head = columns.map(([heading, , kind]) => h("th", { scope: "col", class: kind }, heading));
  const cells = (row) => columns.map(([, cell, kind]) => h("td", { class: kind }, [cell(row)]));
  return h(
    "div.table",
    h(
      "table",
      h("thead", h("tr", head)),
      h(
        "tbody",
        rows.map((row) => h("tr", { "data-id": idOf?.(row) }, cells(row))),
      ),
    ),
  );
}

export const field = (label, control, kind) => h("label", { class: kind }, h("span", label), control);

/** Options are [value, label]. */
export const select = (attributes, options, chosen) =>
  h(
    "select",
    attributes,
    options.map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
  );

/** A link to another site. An alert has addresses as feeds gave them, so any but http and https stays text. */
export const outside = (url, ...text) =>
  /^https?:\/\//i.test(url ?? "") ? h("a", { href: url, target: "_blank", rel: "noopener noreferrer" }, ...text) : h("span", ...text);
