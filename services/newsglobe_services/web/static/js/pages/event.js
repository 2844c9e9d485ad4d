import { DEFAULT_DAYS, countrySelect, form, heading, periodPicker, queryField } from "../controls/controls.js";
import { queryTools } from "../controls/query_tools.js";
import { term } from "../controls/terms.js";
import { address } from "../core/api.js";
import { field, h, hint, outside, table } from "../core/dom.js";
import { count, duration, isoDay, moment } from "../core/format.js";
import { patch } from "../core/patch.js";
import { chart, timeTick } from "../figures/charts.js";
import { eventsPanel, hoursPicker, inHours, whereOf } from "../lists/events.js";
import { headlineRow } from "../lists/headlines.js";
import { wordTable } from "../lists/words.js";

const LISTED_EVENTS = 100;
const FIRST_SOURCES = 10;
const IMAGE_SECONDS = 15;
const FEWEST_ITEMS = 3;
// The event's words are set against the other news of its days and of this many before.
const DAYS_COMPARED = 7;

function events(view) {
  const { q, country } = view.parameters;
  const query = { ...inHours(view, view.period(DEFAULT_DAYS)), q, country };
  const filters = form(
    view,
    view.parameters,
    queryField(view, "Only events with an item that matches"),
    field("Country", countrySelect(view, { name: "country" }, "Any", country)),
    h("button.primary", "Show"),
  );
  const list = eventsPanel(view, { title: "Top events", tools: hoursPicker(view), limit: LISTED_EVENTS }, query);
  const controls = [queryTools(view, { q, country, trigger: "event" }), periodPicker(view)];
  const content = [
    heading("Events", ["Those with most ", term("independent source", "independent sources"), " first"], controls),
    h("div.grid", h("div.panel", filters), list),
  ];
  return { title: "Events", content: h("div.narrow", content) };
}

export function event(view, id) {
  if (!id) return events(view);
  const [title, subtitle] = [h("span", { dir: "auto" }, "Event"), h("span", "\u00a0")];
  let latest;
  view.onRefresh(async () => {
    latest = view.get("event", { id });
    // The headline of an event that is gone must not stay on the page.
    const found = await latest.catch((error) => {
      if (error.badRequest) [title, subtitle].forEach((part) => patch(part, part === title ? "Event" : ""));
      throw error;
    });
    document.title = `${found.headline} · Newsglobe`;
    patch(title, found.headline);
    patch(subtitle, describe(view, found));
  })();
  const everything = { q: `event:${id}`, days: "all" };
  const search = h("a.button", { href: view.link("/search", everything) }, "Search its items");
  const panel = (options, draw) => view.panel(options, async () => draw(await latest));
  const content = [
    heading(title, subtitle, search),
    h(
      "div.columns",
      h("div.grid", panel({ title: "Timeline" }, timeline), panel({ title: "Headlines", kind: "last" }, headlines)),
      h(
        "div.grid",
        panel({ title: "Who reported first" }, firstReports),
        panel({ title: "Key names" }, (found) => keyNames(view, found)),
        panel({ title: "Word image", seconds: IMAGE_SECONDS }, (found) => wordImage(view, found)),
      ),
    ),
  ];
  return { title: "Event", content };
}

function describe(view, event) {
  const { country, first, last } = event;
  return [
    country && [h("a", { href: view.countryLink(country) }, whereOf(view, event)), " · "],
    term("independent source", count(event.source_count, "independent source")),
    `, ${count(event.item_count, "item")}`,
    first && ` · ${moment(first)}${last === first ? "" : ` to ${moment(last)}`}`,
  ];
}

const sourceOf = (item) => item.source ?? "No source";

function timeline({ items }) {
  const dated = items.filter(({ time }) => time).map((item) => ({ ...item, at: new Date(item.time) }));
  if (!dated.length) return hint("Its items have no dates.");
  const sources = [...new Set(dated.map(sourceOf))];
  const shown = new Set(sources.slice(0, 2 * FIRST_SOURCES));
  const row = (item) => (shown.has(sourceOf(item)) ? sourceOf(item) : "Others");
  const rows = [...new Set(dated.map(row))];
  const [start, end] = d3.extent(dated, ({ at }) => at);
  const mark = { x: "at", y: row };
  const plot = chart("Each source's items over time", rows.length * 22 + 50, (width) => ({
    marginLeft: Math.min(170, width / 3),
    marginBottom: 36,
    x: { type: "utc", label: null, domain: [d3.utcHour.offset(start, -1), d3.utcHour.offset(end)], ticks: width / 110, tickFormat: timeTick },
    y: { domain: rows, label: null, grid: true, tickSize: 0 },
    marks: [
      Plot.axisY({ label: null, tickSize: 0, textOverflow: "ellipsis", lineWidth: Math.min(13, width / 40) }),
      Plot.dot(dated, {
        ...mark,
        r: 4,
        stroke: "var(--series-0)",
        fill: (item) => (item.is_copy ? "var(--card)" : "var(--series-0)"),
      }),
      Plot.tip(dated, Plot.pointer({ ...mark, title: (item) => `${moment(item.time)}\n${item.title}` })),
    ],
  }));
  return [hint("A dot is an item, and a ring a wire copy."), plot];
}

function firstReports({ reports, first }) {
  const later = ({ time }) => time && time !== first && duration((new Date(time) - new Date(first)) / 1000);
  const columns = [
    ["Source", (report) => outside(report.url, h("bdi", sourceOf(report))), "name"],
    ["Published", ({ time }) => (time ? moment(time) : "Undated"), "number"],
    ["Later by", later, "number minor"],
  ];
  return table(columns, reports);
}

function headlines({ items }) {
  const line = (item) => headlineRow(item, item.time && moment(item.time), item.is_copy && "wire copy");
  const outlet = ([source, own]) =>
    h("li.item", { "data-id": source }, h("h3", h("bdi", source)), h("ol.headlines", own.map(line)));
  return h("ol.items", d3.groups(items, sourceOf).map(outlet));
}

async function wordImage(view, { id, collection, first, last }) {
  const start = first && isoDay(d3.utcDay.offset(new Date(first), -DAYS_COMPARED));
  const query = { collection, query: `event:${id}`, start, end: last?.slice(0, 10), min_items: FEWEST_ITEMS };
  const { words, error } = await view.get("image", { ...query, examples: 0 });
  if (error) return hint(error.message);
  return wordTable(words, (word) => ({ href: address("/image", { ...query, word }) }));
}

function keyNames(view, { names, first, last }) {
  const dates = { start: first?.slice(0, 10), end: last?.slice(0, 10) };
  const chip = (name) => h("a.chip", { href: view.link("/search", { q: `"${name}"`, ...dates }) }, name);
  return names.length ? h("p.chips", names.map(chip)) : hint("Its items share no name.");
}
