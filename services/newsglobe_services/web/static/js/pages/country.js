import { DEFAULT_DAYS, countrySelect, heading, measureSwitch, onChoice, periodPicker } from "../controls/controls.js";
import { queryTools } from "../controls/query_tools.js";
import { term } from "../controls/terms.js";
import { address, csv } from "../core/api.js";
import { bar, h, hint, shownOf, table } from "../core/dom.js";
import { count, day, number, percent } from "../core/format.js";
import { timelineChart } from "../figures/charts.js";
import { placesPanel } from "../figures/places.js";
import { change, ranking, watchCoverage } from "../lists/coverage.js";
import { eventsPanel } from "../lists/events.js";
import { itemsPanel } from "../lists/items.js";
import { wordTable } from "../lists/words.js";

const IMAGE_SECONDS = 15;
const NAMES = 24;
const SOURCES = 8;
const EVENTS = 5;

function switcher(view, chosen) {
  const menu = countrySelect(view, { id: "country", "aria-label": "Country" }, "All countries", chosen);
  return onChoice(menu, (code) => view.navigate(code ? view.countryLink(code) : view.link("/country")));
}

function countries(view) {
  const period = view.period(DEFAULT_DAYS);
  const { coverage, subtitle } = watchCoverage(view, period);
  const draw = async () => ranking(view, (await coverage()).rows, [term("rise", "Change"), change, "number"]);
  const content = [
    heading("Countries", subtitle, switcher(view), periodPicker(view)),
    h(
      "div.grid",
      view.panel({ title: "Coverage", download: csv("coverage", period) }, draw),
    ),
  ];
  return { title: "Countries", content: h("div.narrow", content) };
}

/** Leads from a name such as "Ukraine" or "UK" to its code's page, or says that there is none. */
function lookUp(view, given) {
  const find = async () => {
    const { country: code, name } = await view.getGlobal("country", { country: given });
    view.names.set(code, name);
    view.navigate(address(`/country/${encodeURIComponent(code)}`, view.parameters), { replace: true });
  };
  const content = [heading(given, null, switcher(view)), view.panel({ title: "Country", refresh: "never" }, find)];
  return { title: given, content };
}

export function country(view, code) {
  if (!code) return countries(view);
  if (!view.names.has(code)) return lookUp(view, code);
  const period = view.period(DEFAULT_DAYS);
  const query = { ...period, country: code };
  const { subtitle } = watchCoverage(view, period, ({ rows }) => {
    const rank = rows.findIndex((row) => row.country === code);
    if (rank < 0) return "no items";
    const { items, share, usual_share: usual } = rows[rank];
    return `${count(items, "item")}, ${percent(share)} of all${usual == null ? "" : ` (usually ${percent(usual)})`} · rank ${rank + 1}`;
  });
  const tools = queryTools(view, { country: code });
  const allEvents = h("a.tool", { href: view.link("/event", { country: code }) }, "All");
  const events = eventsPanel(view, { title: "Top events", tools: allEvents, limit: EVENTS }, query);
  const content = [
    heading(view.nameOf(code), subtitle, switcher(view, code), tools, periodPicker(view)),
    h(
      "div.columns",
      h("div.grid", timelinePanel(view, query), placesPanel(view, query), itemsPanel(view, "Items", query, "last")),
      h("div.grid", events, namesPanel(view, query), imagePanel(view, period, code), sourcesPanel(view, query)),
    ),
  ];
  return { title: view.nameOf(code), content };
}

function timelinePanel(view, query) {
  const asShare = view.parameters.measure === "share";
  const download = csv("timeline", { ...query, sources: 100 });
  return view.panel({ title: "Coverage over time", tools: measureSwitch(view), download }, async () => {
    const timeline = await view.get("timeline", { ...query, limit: 5000 });
    if (!timeline.rows.length) return hint("No items in this period.");
    return [
      hint(`${asShare ? "Share of all items" : "Items"} per ${timeline.step}, by source.`),
      timelineChart(timeline, asShare),
    ];
  });
}

function namesPanel(view, { collection, country, end }) {
  const query = { collection, country, day: end };
  return view.panel(
    { title: "Learned names", kind: "names", download: csv("names", query) },
    async () => {
      const { rows, day: asOf, compared_with: before } = await view.get("names", { ...query, limit: NAMES });
      if (!asOf) return hint("There is no dictionary yet, so labels come from the seed words alone.");
      if (!rows.length) return hint(`The dictionary of ${day(asOf)} has no names for this country.`);
      const chip = ({ name, score, is_new }) => {
        const href = view.link("/search", { q: `"${name}"` });
        return h(
          is_new ? "a.chip.new" : "a.chip",
          { href, title: `Score ${score.toFixed(2)}` },
          name,
          is_new && h("span.tag", "new"),
        );
      };
      return [
        hint(term("learned name", "Names"), `, strongest first, as of ${day(asOf)}.`, before && ` New means since ${day(before)}.`),
        h("p.chips", rows.map(chip)),
      ];
    },
  );
}

function imagePanel(view, period, code) {
  const query = { ...period, query: `country:${code}` };
  const explore = h("a.tool", { href: view.link("/image", query) }, "Explore");
  const options = { title: "Word image", tools: explore, download: csv("image", query), seconds: IMAGE_SECONDS };
  return view.panel(options, async () => {
    const { words, error } = await view.get("image", { ...query, examples: 0 });
    if (error) return hint(error.code === "no_match" ? "No items in this period." : error.message);
    return wordTable(words, (word) => ({ href: view.link("/image", { ...query, word }) }));
  });
}

function sourcesPanel(view, query) {
  return view.panel({ title: "Sources", download: csv("sources", query) }, async () => {
    const { rows, total } = await view.get("sources", { ...query, limit: SOURCES });
    if (!rows.length) return hint("No item in this period names its source.");
    const columns = [
      ["Source", ({ source }) => h("a", { href: view.link("/search", { ...query, source }) }, source), "name"],
      ["", ({ items }) => bar(items / rows[0].items), "grow"],
      ["Items", ({ items }) => number(items), "number"],
    ];
    return [table(columns, rows), shownOf({ rows, total }, "largest")];
  });
}
