// Attention over time for up to five queries, with the event behind each peak.
import { form, measureSwitch, onChoice } from "../controls/controls.js";
import { csv } from "../core/api.js";
import { h, hint, select } from "../core/dom.js";
import { clock, count, day, days, number, percent } from "../core/format.js";
import { eventLink } from "../lists/events.js";
import { chart, swatch, timeTick } from "./charts.js";

const COMPARED = ["vs1", "vs2", "vs3", "vs4"];
const STEPS = { hour: "By hour", day: "By day", week: "By week", month: "By month", year: "By year" };
const MOST_DAYS = { hour: 2, day: 125, week: 800, month: 7500, year: Infinity };
// Numbers would be read as counts.
const PEAK_MARKS = "ABCDEFGHIJKLMNO";
const MOST_DOTS = 60;
const REFRESH_SECONDS = 30;

/** The page's parameters that are the panel's own, for a form to keep. */
export const attentionChoices = ({ parameters }) =>
  Object.fromEntries([...COMPARED, "by", "measure"].map((name) => [name, parameters[name]]));

export function attentionPanel(view, query) {
  const asShare = view.parameters.measure === "share";
  const by = view.parameters.by || suitedStep(view);
  const compare = COMPARED.map((name) => view.parameters[name]).filter(Boolean);
  const asked = { ...query, compare, by };
  const steps = select({ id: "by", class: "tool", "aria-label": "Period of each point" }, Object.entries(STEPS), by);
  const tools = [onChoice(steps, (step) => view.navigate(view.changed({ by: step }))), measureSwitch(view)];
  const download = csv("attention", asked);
  const options = { title: "Attention", kind: "attention", tools, download, seconds: REFRESH_SECONDS };
  const panel = view.panel(options, async () => {
    // The list of items has the same dates and filters, and says what is wrong with them.
    const answer = await view.get("attention", { ...asked, peaks: asShare ? "share" : "count" }).catch((error) => {
      if (!error.badRequest) throw error;
      return { fault: error.message };
    });
    if (answer.fault) return hint(`No chart: ${answer.fault}`);
    if (!answer.rows.some(({ items }) => items)) return hint("No dated item matches in this period.");
    const colour = (text) => `var(--series-${answer.queries.findIndex(({ query }) => query === text)})`;
    const peaks = answer.peaks.map((peak, index) => ({
      ...answer.rows.find(({ query, period }) => query === peak.query && period === peak.period),
      ...peak,
      mark: PEAK_MARKS[index],
    }));
    return [
      hint(caption(answer, asShare)),
      h("figure", lineChart(answer, peaks, colour, asShare), legend(answer, colour)),
      peaks.length > 0 && peakList(view, { ...query, by }, peaks, colour),
    ];
  });
  panel.append(comparisons(view));
  return panel;
}

function suitedStep(view) {
  const { start = view.collection?.first_day, end = view.collection?.last_day } = view.dates();
  const length = d3.utcDay.count(new Date(start), new Date(end)) + 1;
  return Object.keys(MOST_DAYS).find((step) => length <= MOST_DAYS[step]) ?? "day";
}

function caption({ by, queries, rows }, asShare) {
  const whole = queries.some(({ among }) => among) ? "the chosen outlets’ items" : "all items";
  const parts = rows.some(({ partial }) => partial) ? ` A hollow point is part of its ${by}.` : "";
  return `${asShare ? `Share of ${whole}` : "Items"} per ${by}, in UTC.${parts}`;
}

function lineChart({ rows, by }, peaks, colour, asShare) {
  const x = ({ start }) => new Date(start);
  const y = (row) => (asShare ? row.share : row.items);
  const stroke = ({ query }) => colour(query);
  const periods = d3.groups(rows, ({ period }) => period).map(([, series]) => series);
  const line = ({ query, items, total, share }) =>
    `${query || "All"}: ${number(items)} of ${number(total)}${share === null ? "" : ` · ${percent(share)}`}`;
  const describe = (series) => [series[0].period + (series[0].partial ? " (part)" : ""), ...series.map(line)].join("\n");
  const tallest = d3.max(rows, y) || (asShare ? 0.01 : 1);
  return chart(`Attention per ${by}`, 260, (width) => ({
    marginTop: 28,
    marginLeft: 46,
    marginRight: 16,
    marginBottom: 36,
    x: { type: "utc", label: null, inset: 8, ticks: Math.min(periods.length, width / 80), tickFormat: timeTick },
    y: {
      grid: true,
      label: null,
      domain: [0, tallest],
      ticks: asShare ? 5 : Math.min(5, tallest),
      tickFormat: asShare ? "%" : ",d",
    },
    marks: [
      Plot.ruleY([0], { strokeOpacity: 0.4 }),
      Plot.lineY(rows, { x, y, z: "query", stroke, strokeWidth: 1, strokeDasharray: "2 3" }),
      Plot.lineY(rows, { x, y: (row) => (row.partial ? null : y(row)), z: "query", stroke, strokeWidth: 2 }),
      Plot.dot(
        rows.filter(({ partial }) => partial || periods.length <= MOST_DOTS),
        { x, y, r: 2.5, stroke, fill: (row) => (row.partial ? "var(--card)" : stroke(row)) },
      ),
      Plot.text(peaks, { x, y, text: "mark", dy: -12, fill: "var(--text)", stroke: "var(--card)", fontWeight: 650 }),
      Plot.tip(periods, Plot.pointerX({ x: ([row]) => x(row), y: (series) => d3.max(series, y) ?? 0, title: describe })),
    ],
  }));
}

function legend({ queries }, colour) {
  const key = ({ query, items, undated }) =>
    h(
      "li",
      swatch(colour(query)),
      h("bdi", query || "All"),
      `: ${count(items, "item")}`,
      undated > 0 && `, and ${number(undated)} undated`,
    );
  return h("ul.legend", queries.map(key));
}

function peakList(view, { country, source, unit, by }, peaks, colour) {
  const entry = ({ mark, query, start, first_day, last_day, items, event, headline }) => {
    const dates = { start: first_day, end: last_day };
    const href = view.link("/search", { q: query, country, source, unit, ...dates });
    const size = ` · ${count(items, "item")}`;
    // Search knows whole days only, so an hour's count is no link.
    const when = by === "hour" ? [h("a", { href }, day(start)), `, ${clock(start)}${size}`] : h("a", { href }, days(dates), size);
    return h(
      "li",
      h("b", swatch(colour(query)), mark),
      h("span", when),
      event ? h("a.event", { href: eventLink(view, event), dir: "auto" }, event.headline) : h("span", { dir: "auto" }, headline),
    );
  };
  return h("ol.peaks", { "aria-label": "Peaks" }, peaks.map(entry));
}

/** The compared queries, each with a way to remove it, and a field for one more. */
function comparisons(view) {
  const free = COMPARED.find((name) => !view.parameters[name]);
  const remover = (name) =>
    h(
      "a.chip",
      { href: view.changed({ [name]: null }), "aria-label": `Stop comparing ${view.parameters[name]}` },
      h("bdi", view.parameters[name]),
      " ×",
    );
  const label = "Compare with";
  const field = { id: "compare", name: free, type: "search", dir: "auto", required: true };
  return form(
    view,
    view.parameters,
    free && [h("input", { ...field, placeholder: `${label}…`, "aria-label": label }), h("button", "Add")],
    COMPARED.filter((name) => view.parameters[name]).map(remover),
  );
}
