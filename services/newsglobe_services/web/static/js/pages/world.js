import { heading, periodPicker } from "../controls/controls.js";
import { queryTools } from "../controls/query_tools.js";
import { term } from "../controls/terms.js";
import { csv } from "../core/api.js";
import { bar, h, hint, table } from "../core/dom.js";
import { count, days, number, percent } from "../core/format.js";
import { patch } from "../core/patch.js";
import { worldMap } from "../figures/map.js";
import { eventsPanel, hoursPicker, inHours, leadingEvents } from "../lists/events.js";
import { livePanel } from "../lists/stream.js";

export const DEFAULT_DAYS = 7;
const RISING = 8;
const MOST_COVERED = 15;
const EVENTS = 12;
const NOTABLE_RISE = 2;
const FEWEST_ITEMS_TO_RISE = 3;

export function world(view) {
  const period = view.period(DEFAULT_DAYS);
  const { coverage, subtitle } = watchCoverage(view, period);
  let [map, events] = [null, []];
  const onRows = (rows) => {
    events = rows;
    map?.showEvents(events);
  };
  const allEvents = h("a.tool", { href: view.link("/event", { hours: view.parameters.hours }) }, "More");
  const top = { title: "Top events", kind: "leading", tools: [hoursPicker(view), allEvents], limit: EVENTS, onRows };
  const drawMap = async () => {
    const [{ rows }, drawn] = await Promise.all([coverage(), map ?? worldMap(view)]);
    map = drawn;
    map.shade(rows);
    map.showEvents(events);
    const elsewhere = rows.length > 0 && !rows.some(({ country }) => /^[A-Z]{2}$/.test(country));
    return elsewhere
      ? hint("This lexicon's classes are not countries, so there is no map to shade.")
      : map.figure;
  };
  const drawMost = async () => ranking(view, (await coverage()).rows.slice(0, MOST_COVERED));
  const download = csv("coverage", period);
  const all = h("a.tool", { href: view.link("/country") }, "All");
  const content = [
    heading("World", subtitle, queryTools(view, {}), periodPicker(view, DEFAULT_DAYS)),
    h(
      "div.grid.world",
      eventsPanel(view, top, inHours(view, period)),
      view.panel({ title: "Coverage", kind: "wide", download }, drawMap),
      view.panel(
        { title: "Rising", download: csv("coverage", { ...period, order: "rise" }) },
        async () => rising(view, period, await coverage()),
      ),
      view.panel({ title: "Most covered", tools: all, download }, drawMost),
      livePanel(view, period),
    ),
  ];
  return { title: "World", content };
}

/** One request for all of a page's panels, made again when there is news, and a line that sums it up. */
export function watchCoverage(view, period, describe = describeWorld) {
  const subtitle = h("span", "\u00a0");
  let latest;
  view.onRefresh(async () => {
    latest = view.get("coverage", { ...period, limit: 5000 });
    const answer = await latest;
    patch(subtitle, days(answer.period), " · ", describe(answer));
  })();
  return { coverage: () => latest, subtitle };
}

function describeWorld({ items, rows }) {
  const labelled = d3.sum(rows, (row) => row.items);
  return `${count(items, "item")}, ${number(labelled)} of them about ${count(rows.length, "country", "countries")}`;
}

const nameColumn = (view) => [
  "Country",
  (row) => h("a", { href: view.countryLink(row.country) }, row.name),
  "name",
];

export function ranking(view, rows, ...moreColumns) {
  if (!rows.length) return hint("No item in this period is about a country.");
  const columns = [
    nameColumn(view),
    ["", (row) => bar(row.items / rows[0].items), "grow"],
    ["Items", (row) => number(row.items), "number"],
    [term("share", "Share"), (row) => percent(row.share), "number"],
  ];
  return table([...columns, ...moreColumns], rows);
}

export function change({ share, usual_share: usual, rise, items }) {
  if (usual == null) return "–";
  const ratio = share / usual;
  const text = usual ? `${ratio.toFixed(ratio < 10 ? 1 : 0)}×` : "new";
  const notable = rise >= NOTABLE_RISE && items >= FEWEST_ITEMS_TO_RISE;
  return notable ? h("span.up", { title: "More than chance explains" }, `▲ ${text}`) : h("span.slight", text);
}

async function rising(view, period, { rows, usual }) {
  if (!usual)
    return hint(
      "There is no earlier news to compare this period with. Choose a shorter one, or come back tomorrow.",
    );
  const risen = rows.filter(({ rise, items }) => rise > 0 && items >= FEWEST_ITEMS_TO_RISE);
  if (!risen.length) return hint(`No country is above its share of ${days(usual)}.`);
  const shown = d3.sort(risen, ({ rise }) => -rise).slice(0, RISING);
  const behind = await leadingEvents(view, period, shown.map(({ country }) => country));
  const [label, name] = nameColumn(view);
  const columns = [
    [label, (row) => [name(row), behind(row.country)], "explained"],
    ["Items", (row) => number(row.items), "number"],
    [term("share", "Share"), (row) => percent(row.share), "number"],
    [term("usual share", "Usual"), (row) => percent(row.usual_share), "number minor"],
    [term("rise", "Change"), change, "number"],
  ];
  return [table(columns, shown), hint(`Usual means ${days(usual)}.`)];
}
