import { DEFAULT_DAYS, heading, periodPicker } from "../controls/controls.js";
import { queryTools } from "../controls/query_tools.js";
import { term } from "../controls/terms.js";
import { csv } from "../core/api.js";
import { h, hint, table } from "../core/dom.js";
import { days, number, percent } from "../core/format.js";
import { worldMap } from "../figures/map.js";
import { FEWEST_ITEMS_TO_RISE, change, nameColumn, ranking, watchCoverage } from "../lists/coverage.js";
import { eventsPanel, hoursPicker, inHours, leadingEvents } from "../lists/events.js";
import { livePanel } from "../lists/stream.js";

const RISING = 8;
const MOST_COVERED = 15;
const EVENTS = 12;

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
    heading("World", subtitle, queryTools(view, {}), periodPicker(view)),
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
