// What all charts share, and the chart of a country's coverage.
import { fill, h } from "../core/dom.js";
import { clock, count, days, percent } from "../core/format.js";

const OTHER = "Other sources";
const INTERVALS = { day: d3.utcDay, week: d3.utcMonday, month: d3.utcMonth, year: d3.utcYear };

/** A chart that is drawn again for each width that it gets. `options(width)` gives Plot's options. */
export function chart(label, height, options) {
  const holder = h("div.chart", { style: { height: `${height}px` } });
  new ResizeObserver(
    ([
      {
        contentRect: { width },
      },
    ]) => {
      if (width)
        fill(holder, Plot.plot({ className: "plot", ariaLabel: label, width, height, ...options(width) }));
    },
  ).observe(holder);
  return holder;
}

export const swatch = (background) => h("span.swatch", { style: { background } });

/** Labels a time axis as the pages write times. The day or year goes underneath, where it changes. */
export function timeTick(time, index, ticks) {
  const isHourly = ticks.some((tick) => tick > d3.utcDay.floor(tick));
  const [date, year] = ["%-d %b", "%Y"].map(d3.utcFormat);
  const [own, larger] = isHourly ? [clock, date] : [date, year];
  return index && larger(time) === larger(ticks[index - 1]) ? own(time) : `${own(time)}\n${larger(time)}`;
}

export function timelineChart({ rows, period, step, sources }, asShare) {
  const interval = INTERVALS[step];
  const series = [...sources, null].filter((source) => rows.some((row) => row.source === source));
  const colour = (source) => `var(--series-${source === null ? "other" : sources.indexOf(source)})`;
  const name = (source) => source ?? (sources.length ? OTHER : "No source");
  const value = (row) => (asShare ? row.items / row.all_items : row.items);
  const steps = d3
    .groups(rows, ({ start }) => start)
    .map(([start, parts]) => ({ start: new Date(start), parts }));
  const describe = ({ start, parts }) => {
    const items = d3.sum(parts, (part) => part.items);
    const lines = parts.length > 1 ? parts.map((part) => `${name(part.source)}: ${part.items}`) : [];
    // The first and the last step may lie partly outside the period.
    const last = d3.utcDay.offset(interval.offset(start), -1);
    const when = days({ start: d3.max([start, new Date(period.start)]), end: d3.min([last, new Date(period.end)]) });
    return [when, `${count(items, "item")} · ${percent(items / parts[0].all_items)} of all`, ...lines].join(
      "\n",
    );
  };
  const domain = [
    interval.floor(new Date(period.start)),
    interval.offset(interval.floor(new Date(period.end))),
  ];
  const bars = interval.count(...domain);
  // A day's bar stands on its tick. A longer one starts at its tick.
  const placed = (time) => d3.utcHour.offset(time, step === "day" ? -12 : 0);
  const tallest = d3.max(steps, ({ parts }) => d3.sum(parts, value));
  const plot = chart(`Items per ${step}`, 250, (width) => ({
    marginLeft: 42,
    marginRight: 16,
    marginBottom: 36,
    x: { type: "utc", domain: domain.map(placed), label: null, ticks: Math.min(bars, width / 80), tickFormat: timeTick },
    y: {
      grid: true,
      label: null,
      ticks: asShare ? 5 : Math.min(5, tallest),
      tickFormat: asShare ? "%" : ",d",
    },
    marks: [
      Plot.rectY(
        d3.sort(rows, ({ source }) => series.indexOf(source)),
        {
          x1: ({ start }) => placed(new Date(start)),
          x2: ({ start }) => placed(interval.offset(new Date(start))),
          y: value,
          fill: ({ source }) => colour(source),
          insetLeft: Math.min(12, width / bars / 10),
          insetRight: Math.min(12, width / bars / 10),
        },
      ),
      Plot.ruleY([0], { strokeOpacity: 0.4 }),
      Plot.tip(
        steps,
        Plot.pointerX({
          x: ({ start }) => placed(d3.mean([start, interval.offset(start)])),
          y: ({ parts }) => d3.sum(parts, value),
          title: describe,
        }),
      ),
    ],
  }));
  const key = (source) => h("li", swatch(colour(source)), name(source));
  return h("figure", plot, h("ul.legend", series.map(key)));
}
