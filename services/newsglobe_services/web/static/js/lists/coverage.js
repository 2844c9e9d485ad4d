// The countries of a period, as the World and Countries pages rank them.
import { term } from "../controls/terms.js";
import { bar, h, hint, table } from "../core/dom.js";
import { count, days, number, percent } from "../core/format.js";
import { patch } from "../core/patch.js";

export const FEWEST_ITEMS_TO_RISE = 3;
const NOTABLE_RISE = 2;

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

export const nameColumn = (view) => [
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
