// Ranked lists of events.
import { csv } from "../core/api.js";
import { h, hint } from "../core/dom.js";
import { count, moment, number } from "../core/format.js";

const HOURS = { 3: "3 h", 12: "12 h", 24: "24 h" };

export const eventLink = (view, { id }) => view.link(`/event/${id}`);

/** The event's town or region, and its country. */
export const whereOf = (view, { place, country }) =>
  [place?.name, country && view.nameOf(country)].filter(Boolean).join(", ");

/** The period, narrowed to the last hours if the reader chose so. */
export const inHours = (view, period) =>
  view.parameters.hours ? { collection: period.collection, end: period.end, hours: view.parameters.hours } : period;

export function hoursPicker(view) {
  const chosen = view.parameters.hours ?? "";
  const choice = ([hours, label]) =>
    h(
      "a.tool",
      {
        id: `hours-${hours}`,
        href: view.changed({ hours }),
        title: hours && `The last ${hours} hours`,
        "aria-current": hours === chosen && "true",
      },
      label,
    );
  const choices = [...Object.entries(HOURS), ["", "Period"]];
  return h("span.hours", { role: "group", "aria-label": "Last hours" }, choices.map(choice));
}

/** An event can reach past the period, and its own page counts all of it. */
const partOf = (part, whole, noun) => `${part < whole ? `${number(part)} of ` : ""}${count(whole, noun)}`;

function eventRow(view, event, { hours }) {
  const where = whereOf(view, event);
  const items = partOf(event.period_items, event.item_count, "item");
  // Search knows whole days only.
  const search = !hours && view.link("/search", { q: `event:${event.id}` });
  return h(
    "li.item",
    { "data-id": event.id },
    h("h3", { dir: "auto" }, h("a", { href: eventLink(view, event) }, event.headline)),
    h(
      "div.meta",
      h("strong", partOf(event.period_sources, event.source_count, "source")),
      search ? h("a", { href: search }, items) : h("span", items),
      where && h("span", where),
      event.first && h("time", { datetime: event.first, title: "First reported" }, moment(event.first)),
    ),
  );
}

/** A panel of the biggest events. `onRows` is given them at each drawing. */
export function eventsPanel(view, { title, kind = "", tools, limit, onRows }, query) {
  const options = { title, kind: `events ${kind}`, tools, download: csv("events", query) };
  return view.panel(options, async () => {
    const { rows, until } = await view.get("events", { ...query, limit });
    onRows?.(rows);
    const when = query.hours && until ? `the ${query.hours} hours to ${moment(until)} UTC` : "this period";
    if (!rows.length) return hint(`No event in ${when}. An event needs two items about one happening.`);
    return [
      query.hours && hint(`In ${when}.`),
      h(
        "ol.items.ranked",
        rows.map((event) => eventRow(view, event, query)),
      ),
    ];
  });
}

/** Returns the function that gives, for each of these countries, a link to its biggest event. */
export async function leadingEvents(view, period, countries) {
  const { rows } = await view.get("leading-events", { ...period, country: countries });
  const events = d3.index(rows, ({ country }) => country);
  return (country) => {
    const event = events.get(country);
    const attributes = event && { href: eventLink(view, event), title: event.headline, dir: "auto" };
    return event && h("a.behind", attributes, event.headline);
  };
}
