// Building elements. Strings only ever become text nodes, so feed text cannot become markup.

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

/** A thin bar, `fraction` of its cell wide. */
export const bar = (fraction) =>
  h(
    "span.bar",
    { "aria-hidden": "true" },
    h("span", { style: { width: `${Math.min(1, fraction) * 100}%` } }),
  );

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

/** A link to another site. The API gives only http and https addresses. */
export const outside = (url, ...text) =>
  url ? h("a", { href: url, target: "_blank", rel: "noopener noreferrer" }, ...text) : h("span", ...text);
