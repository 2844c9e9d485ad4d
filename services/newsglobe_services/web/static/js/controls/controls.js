// Controls that several pages share.
import { address } from "../core/api.js";
import { field, fill, h, select } from "../core/dom.js";
import { term } from "./terms.js";

export const DEFAULT_DAYS = 7;
const PRESETS = { 1: "1 day", 7: "7 days", 30: "30 days", 90: "90 days", all: "All" };
export const PARTS = { headline: "Headline", paragraph: "Paragraph", sentence: "Sentence" };
const TYPING_PAUSE_MS = 1000;

export const heading = (title, subtitle, ...controls) =>
  h("div.heading", h("div", h("h1", title), h("p.subtitle", subtitle)), h("div.controls", controls));

export function periodPicker(view) {
  const { days = "all", start, end } = view.period(DEFAULT_DAYS);
  const custom = Boolean(start || end);
  const presets = Object.entries(PRESETS).map(([value, label]) => {
    const href = view.changed({ days: value, start: null, end: null });
    return h(
      "a",
      { id: `days-${value}`, href, "aria-current": !custom && String(days) === value && "true" },
      label,
    );
  });
  const dates = form(view, view.parameters, dateFields(view), h("button.primary", "Show"));
  const popup = popupOf(h("summary", { id: "dates", "aria-current": custom && "true" }, "Dates"), dates);
  // An open period starts from the days that the collection has.
  popup.addEventListener("toggle", () => {
    dates.elements.start.value ||= view.collection.first_day ?? "";
    dates.elements.end.value ||= view.collection.last_day ?? "";
  });
  dates.addEventListener("submit", popup.close, { capture: true });
  return h("div.segments", { role: "group", "aria-label": "Period" }, presets, popup);
}

/** A form that opens under its summary. The focus moves into it, and back on Escape or `close()`. */
export function popupOf(summary, content) {
  const close = () => {
    popup.open = false;
    summary.focus();
  };
  const onkeydown = ({ key }) => key === "Escape" && close();
  const ontoggle = () => popup.open && content.querySelector("input").focus();
  const popup = h("details.popup", { onkeydown, ontoggle }, summary, content);
  return Object.assign(popup, { close });
}

/** Opens a card in front of the page, until it is closed or the reader leaves the page. Returns the dialog. */
export function openDialog(view, { title, kind }, ...content) {
  const close = () => dialog.close();
  const header = h("header", h("h2", title), h("button.tool", { type: "button", onclick: close }, "Close"));
  const dialog = h(`dialog.panel.${kind}`, { "aria-label": title, onclose: () => dialog.remove() }, header, content);
  view.signal.addEventListener("abort", close);
  document.body.appendChild(dialog).showModal();
  dialog.querySelector("input, select").focus();
  return dialog;
}

/** A form that shows this page for its fields, on top of `kept`. */
export function form(view, kept, ...content) {
  const onsubmit = (event) => {
    event.preventDefault();
    const given = Object.fromEntries(new FormData(event.target));
    view.navigate(address(location.pathname, { ...kept, ...given, ...periodOf(view, given) }));
  };
  return h("form.fields", { onsubmit }, content);
}

/** "The last 7 days" stays so, and keeps moving with the news, unless the form's dates were changed. */
function periodOf(view, given) {
  const shown = view.dates();
  const isChanged = ["start", "end"].some((name) => name in given && given[name] !== (shown[name] ?? ""));
  const { days, start, end } = isChanged ? given : view.parameters;
  return { days, start, end };
}

export const input = (view, name, attributes) =>
  h("input", { id: `field-${name}`, name, value: view.parameters[name], ...attributes });

export function dateFields(view, prefix = "") {
  const shown = { ...view.parameters, ...view.dates() };
  const date = (name) => input(view, name, { type: "date", value: shown[name] });
  return [field("From", date(`${prefix}start`)), field("To", date(`${prefix}end`))];
}

/** Calls `choose(value)` for a menu's choice. Each key changes a closed menu, so keys wait for Enter or a pause. */
export function onChoice(menu, choose) {
  let [isKey, pending] = [false, null];
  const commit = () => {
    clearTimeout(pending);
    pending = null;
    if (menu.isConnected) choose(menu.value);
  };
  const wait = () => {
    clearTimeout(pending);
    pending = setTimeout(commit, TYPING_PAUSE_MS);
  };
  const onKey = (event) => {
    if (pending && event.key === "Enter") {
      event.preventDefault();
      return commit();
    }
    if (pending) wait();
    isKey = true;
    setTimeout(() => (isKey = false));
  };
  for (const type of ["keydown", "keypress"]) menu.addEventListener(type, onKey);
  menu.addEventListener("change", () => (isKey ? wait() : commit()));
  return menu;
}

/** Each country as [code, name], by name. */
export const countryOptions = (view) => d3.sort(view.names, ([, a], [, b]) => a.localeCompare(b));

export function countrySelect(view, attributes, first, chosen) {
  const options = countryOptions(view);
  if (chosen && !view.names.has(chosen)) options.push([chosen, chosen]);
  return select(attributes, [["", first], ...options], chosen);
}

export const queryField = (view, placeholder) =>
  field(term("query", "Query"), input(view, "q", { type: "search", dir: "auto", placeholder }), "grow");

export const unitField = (chosen) =>
  field(term("unit", "Within"), select({ name: "unit" }, Object.entries({ "": "Item", ...PARTS }), chosen));

/** A list of suggestions for a field. They are a convenience, so a failure is left to the page's panels. */
export function suggestions(id, promisedValues) {
  const list = h("datalist", { id });
  const offer = (values) => fill(list, values.map((value) => h("option", { value })));
  promisedValues.then(offer, () => {});
  return list;
}

export function sourceField(view) {
  const known = view.get("sources", { limit: 1000 }).then(({ rows }) => rows.map(({ source }) => source));
  return [field("Source", input(view, "source", { list: "sources", placeholder: "Any" })), suggestions("sources", known)];
}

/** The link that switches a chart between counts and shares. */
export function measureSwitch(view) {
  const asShare = view.parameters.measure === "share";
  const href = view.changed({ measure: asShare ? null : "share" });
  return h("a.tool", { id: "measure", href }, asShare ? "Show items" : "Show share");
}
