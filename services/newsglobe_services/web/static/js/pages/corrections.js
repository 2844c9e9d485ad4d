import { actionButton } from "../controls/actions.js";
import { heading } from "../controls/controls.js";
import { countryName, teachingForm } from "../controls/corrections.js";
import { csv } from "../core/api.js";
import { card, h, hint, shownOf, table } from "../core/dom.js";
import { moment } from "../core/format.js";

const ROWS_SHOWN = 200;

export function corrections(view) {
  const list = listPanel(view);
  const teaching = card(
    { title: "Teach a name", kind: "correction" },
    hint("A person, club or company, or a word that is mistaken for a place. You see the effect first."),
    teachingForm(view, [], list.redraw),
  );
  return {
    title: "Corrections",
    content: [
      heading("Corrections", "Mend wrong labels. To set one item's country, choose Correct beside it in any list"),
      h("div.grid.halves", teaching, list),
    ],
  };
}

function listPanel(view) {
  const headlines = new Map();
  const idOf = ({ name, collection, id }) => name ?? `${collection}/${id}`;
  // A correction holds no text, so that a deleted item leaves none behind.
  const fetchHeadline = async (row) => {
    const item = await view.getGlobal("item", { collection: row.collection, id: row.id }).catch(() => ({}));
    headlines.set(idOf(row), item.title);
  };
  const subject = (row) => row.name ?? headlines.get(idOf(row)) ?? row.id;
  const undo = async ({ name, collection, id }) => {
    await view.send("DELETE", `corrections/${name ? "names" : "items"}`, { parameters: { name, collection, id } });
    await panel.redraw();
  };
  const columns = [
    ["Kind", (row) => (row.name ? "Name" : "Item")],
    ["Name or headline", (row) => h("bdi", subject(row)), "headline"],
    ["Country", (row) => countryName(view, row.country)],
    ["When", (row) => moment(row.made)],
    ["Undo", (row) => actionButton("Undo", () => undo(row), { "aria-label": `Undo ${subject(row)}` })],
  ];
  const lexicon = h("a.tool", { href: "/api/corrections/lexicon", download: true, hidden: true }, "Lexicon file");
  const options = { title: "In force", kind: "correction", tools: lexicon, download: csv("corrections") };
  const panel = view.panel({ ...options, seconds: 10 }, async () => {
    const { rows, total } = await view.getGlobal("corrections", { limit: ROWS_SHOWN });
    lexicon.hidden = total === rows.length && !rows.some(({ name }) => name);
    if (!total) return hint("No item is corrected, and no name is taught.");
    await Promise.all(rows.filter((row) => row.id && !headlines.has(idOf(row))).map(fetchHeadline));
    return [table(columns, rows, idOf), shownOf({ rows, total }, "newest")];
  });
  return panel;
}
