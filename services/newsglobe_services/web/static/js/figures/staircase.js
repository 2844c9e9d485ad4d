// The images of periods, sources or countries as one chart: words down the side, groups along the top.
import { h, hint } from "../core/dom.js";
import { count, days } from "../core/format.js";
import { chart, swatch } from "./charts.js";

const FIRST_WORDS = 40;
const DISTINCTIVE_WORDS = 6;

/** A period that the news covers only in part says so. */
export const labelOf = ({ label, partial }) => (partial ? `${label} (part)` : label);

/**
 * `sides` name the two colours. With `constant`, the chart has those words and each group's distinctive ones.
 * Unless `all.isOn`, it has only the heaviest, and links to `all.href` for the rest.
 */
export function staircase(groups, { sides, constant, paper, all }) {
  const firm = ({ weight, stability }) => Math.abs(weight) * (paper ? 1 : stability);
  const cellsOf = (pick, series) =>
    groups.flatMap((group) => {
      const words = pick(group);
      const greatest = d3.max(words, firm) || 1;
      return words.map((word) => ({ ...word, group, series, strength: firm(word) / greatest }));
    });
  const cells = constant
    ? [
        ...cellsOf(({ words }) => words, 0).filter(({ word }) => constant.includes(word)),
        ...cellsOf(({ distinctive }) => distinctive.slice(0, all.isOn ? undefined : DISTINCTIVE_WORDS), 1),
      ]
    : // The published method has the other side's words among its own, with negative weights.
      [...cellsOf(({ words }) => words, 0), ...cellsOf((group) => (paper ? [] : group.against_words), 1)];
  const everyWord = new Set([
    ...cells.map(({ word }) => word),
    ...(constant ? groups.flatMap(({ distinctive }) => distinctive.map(({ word }) => word)) : []),
  ]);
  const heaviest = d3.groupSort(
    cells,
    (own) => -d3.sum(own, ({ strength }) => strength),
    ({ word }) => word,
  );
  const kept = new Set(all.isOn ? heaviest : heaviest.slice(0, FIRST_WORDS));
  const key = (name, series) => h("li", swatch(`var(--series-${series})`), h("bdi", name));
  return [
    h(
      "figure",
      h("ul.legend", sides.map(key)),
      plot(
        groups,
        cells.filter(({ word }) => kept.has(word)),
      ),
    ),
    everyWord.size > kept.size &&
      hint(
        `The chart has the heaviest ${kept.size} of ${count(everyWord.size, "word")}. `,
        h("a", { href: all.href }, "Show all"),
      ),
  ];
}

function plot(groups, cells) {
  const words = [...new Set(cells.map(({ word }) => word))];
  const labels = groups.map(labelOf);
  const marginLeft = Math.min(170, 16 + 7 * d3.max(words, (word) => word.length));
  const marginTop = Math.min(130, 20 + 5 * d3.max(labels, (label) => label.length));
  const describe = ({ word, weight, stability, inside, group }) =>
    [
      word,
      group.since ? days({ start: group.since, end: group.until }) : group.label,
      `Weight ${weight.toPrecision(3)}, stability ${stability.toFixed(2)}, in ${inside}`,
    ].join("\n");
  return chart("The words of each image", words.length * 18 + marginTop + 4, (width) => {
    const every = Math.ceil(labels.length / ((width - marginLeft) / 22));
    return {
      marginLeft,
      marginTop,
      marginRight: marginTop / 2,
      marginBottom: 4,
      padding: 0.1,
      x: {
        type: "band",
        axis: "top",
        domain: labels,
        label: null,
        tickRotate: -45,
        ticks: labels.filter((_, index) => index % every === 0),
      },
      y: { domain: words, label: null, grid: true, tickSize: 0 },
      marks: [
        Plot.cell(cells, {
          x: ({ group }) => labelOf(group),
          y: "word",
          rx: 2,
          fill: ({ weight, series }) => `var(--series-${weight < 0 ? 1 : series})`,
          fillOpacity: ({ strength }) => 0.15 + 0.85 * strength,
          tip: true,
          title: describe,
        }),
      ],
    };
  });
}
