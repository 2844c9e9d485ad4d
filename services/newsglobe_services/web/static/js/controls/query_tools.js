// What a reader can make of any view's query: save it, follow it as a feed, or be alerted.
import { address } from "../core/api.js";
import { field, h, hint, table } from "../core/dom.js";
import { actionButton, actionForm } from "./actions.js";
import { popupOf } from "./controls.js";

/** A name as a field's value. */
export const quoted = (value) => (/^[\p{L}\p{N}]+$/u.test(value) ? value : `"${value.replace(/["“”„«»]/g, " ")}"`);

/** The text and its filters as one query. */
function wholeQuery({ q = "", ...filters }) {
  const fields = Object.entries(filters).flatMap(([name, value]) => (value ? `${name}:${quoted(value)}` : []));
  const text = q.trim();
  return [fields.length && /[\s|,]/.test(text) ? `(${text})` : text, ...fields].filter(Boolean).join(" ");
}

/** The buttons for a page's heading. `trigger` is the kind of alert to offer; `onSaved` follows a save. */
export function queryTools(view, { q, country, source, unit, trigger }, onSaved) {
  const { collection } = view.parameters;
  const query = wholeQuery({ q, country, source });
  const atom = address("/api/atom", { collection, q, country, source, unit });
  return [
    query && savePopup(view, { query, unit: unit || "item" }, q || view.nameOf(country) || source, onSaved),
    h("a.button", { href: atom, rel: "external" }, "Atom feed"),
    h("a.button", { href: view.link("/alerts", { q: query, unit, trigger }) }, "Alert me"),
  ].filter(Boolean);
}

function savePopup(view, saved, suggestedName, onSaved) {
  const summary = h("summary.button", "Save");
  const save = async ({ name }) => {
    await view.send("POST", "saved-queries", { body: { ...saved, name } });
    Object.assign(summary, { textContent: "Saved", title: "The Search page lists saved queries" });
    popup.close();
    onSaved?.();
  };
  const name = h("input", { name: "name", value: suggestedName.slice(0, 200), required: true, dir: "auto" });
  const popup = popupOf(summary, actionForm(save, field("Name", name), h("button.primary", "Save query")));
  return popup;
}

export function savedQueriesPanel(view) {
  const remove = async (name) => {
    await view.send("DELETE", "saved-queries", { parameters: { name } });
    await panel.redraw();
  };
  const link = ({ name, query, unit }) => [
    h("a", { href: view.link("/search", { q: query, unit: unit === "item" ? null : unit }) }, h("bdi", name)),
    query !== name && h("small", h("bdi", query)),
  ];
  const removeButton = ({ name }) =>
    actionButton("Remove", () => remove(name), { class: "tool", "aria-label": `Remove ${name}` });
  const panel = view.panel({ title: "Saved queries", kind: "saved", refresh: "never" }, async () => {
    const { rows } = await view.getGlobal("saved-queries", { limit: 5000 });
    if (!rows.length) return hint("None yet. Search for something, then choose Save.");
    const columns = [
      ["Query", link, "grow"],
      ["", removeButton, "number"],
    ];
    return table(columns, rows, ({ name }) => name);
  });
  return panel;
}
