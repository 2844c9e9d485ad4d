// Controls that several pages share.
import { address } from "./api.js";
import { field, fill, h, select } from "./dom.js";

const PRESETS = { 1: "1 day", 7: "7 days", 30: "30 days", 90: "90 days", all: "All" };

export const heading = (title, subtitle, ...controls) =>
  h("div.heading", h("div", h("h1", title), h("p.subtitle", subtitle)), h("div.controls", controls));

export function periodPicker(view, defaultDays) {
  const { days = "all", start, end } = view.period(defaultDays);
  const custom = Boolean(start || end);
  const presets = Object.entries(PRESETS).map(([value, label]) => {
    const href = view.changed({ days: value, start: null, end: null });
    return h(
      "a",
      { id: `days-${value}`, href, "aria-current": !custom && String(days) === value && "true" },
      label,
    );
  });
  const dates = form(view, { ...view.parameters, days: null }, dateFields(view), h("button.primary", "Show"));
  const summary = h("summary", { id: "dates", "aria-current": custom && "true" }, "Dates");
  const onkeydown = ({ key }) => {
    if (key !== "Escape") return;
    popup.open = false;
    summary.focus();
  };
  const popup = h("details.popup", { onkeydown }, summary, dates);
  return h("div.segments", { role: "group", "aria-label": "Period" }, presets, popup);
}

/** A form that shows this page for its fields, on top of `kept`. */
export function form(view, kept, ...content) {
  const onsubmit = (event) => {
    event.preventDefault();
    view.navigate(address(location.pathname, { ...kept, ...Object.fromEntries(new FormData(event.target)) }));
  };
  return h("form.fields", { onsubmit }, content);
}

export const input = (view, name, attributes) =>
  h("input", { id: `field-${name}`, name, value: view.parameters[name], ...attributes });

export const dateFields = (view, prefix = "") => [
  field("From", input(view, `${prefix}start`, { type: "date" })),
  field("To", input(view, `${prefix}end`, { type: "date" })),
];

/** Turns "the last N days" from another page into dates that a form can show. */
export function spellOutDays(view) {
  const { days, start, end = view.collection.newest_day } = view.parameters;
  if (!start && end && days > 0) {
    view.remember({ start: d3.utcFormat("%Y-%m-%d")(d3.utcDay.offset(new Date(end), 1 - days)), end });
  }
  view.remember({ days: undefined });
}

export function countrySelect(view, attributes, first, chosen) {
  const options = d3.sort(view.names, ([, a], [, b]) => a.localeCompare(b));
  if (chosen && !view.names.has(chosen)) options.push([chosen, chosen]);
  return select(attributes, [["", first], ...options], chosen);
}

export function sourceField(view) {
  const known = h("datalist", { id: "sources" });
  const offer = ({ rows }) =>
    fill(
      known,
      rows.map(({ source }) => h("option", { value: source })),
    );
  // Suggestions are a convenience; the page's own panels report a server that is away.
  view.get("sources", { limit: 1000 }).then(offer, () => {});
  return [field("Source", input(view, "source", { list: "sources", placeholder: "Any" })), known];
}
