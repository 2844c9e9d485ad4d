// Setting an item's country, and teaching a name.
import { send } from "../core/api.js";
import { field, fill, h, hint, select, table } from "../core/dom.js";
import { count, number } from "../core/format.js";
import { actionButton, actionForm } from "./actions.js";
import { countryOptions, openDialog } from "./controls.js";

const CHANGES_SHOWN = 50;
const NO_COUNTRY = "none";

export const countryName = (view, country) => (country ? view.nameOf(country) : "No country");

/** Opens the forms for an item. They stand outside its list, which goes on changing behind them. */
export function openCorrection(view, item) {
  const { collection, id } = item;
  const correct = async ({ country }) => {
    await view.send("POST", "corrections/items", { body: { collection, id, country } });
    dialog.close();
  };
  const undo = async () => {
    await view.send("DELETE", "corrections/items", { parameters: { collection, id } });
    dialog.close();
  };
  const dialog = openDialog(
    view,
    { title: "Correct the label", kind: "correction" },
    h("p.headline", { dir: "auto", lang: item.lang }, item.title ?? item.excerpt),
    h("h3", "This item alone"),
    actionForm(correct, field("Country", countryMenu(view, item.country), "grow"), h("button.primary", "Correct")),
    item.corrected && actionButton("Undo the correction", undo),
    h("h3", "Every item with a name"),
    teachingForm(view, item.evidence),
  );
}

function countryMenu(view, chosen) {
  return select({ name: "country" }, [[NO_COUNTRY, "No country"], ...countryOptions(view)], chosen ?? NO_COUNTRY);
}

/** A name is taught only from its preview, which goes when either field changes. */
export function teachingForm(view, suggestions = [], onTaught = () => {}) {
  const result = h("div.effect", { role: "status" });
  const preview = async (body) => {
    fill(result, hint("Reading the stored items…"));
    const effect = await send("POST", "corrections/preview", { body }).finally(() => fill(result));
    const teach = async () => {
      const done = await view.send("POST", "corrections/names", { body });
      fill(result, h("p.good", "Taught. ", summary(view, done, "changed")));
      onTaught();
    };
    const confirm = actionButton("Teach it", teach, { class: "primary" });
    fill(result, h("div.outcome", h("p", summary(view, effect, "would change")), confirm), changes(view, effect));
  };
  const name = h("input", { name: "name", required: true, maxlength: 200, list: "names", dir: "auto" });
  const form = actionForm(
    preview,
    field("Name", name, "grow"),
    h("datalist", { id: "names" }, suggestions.map((value) => h("option", { value }))),
    field("Belongs to", countryMenu(view), "grow"),
    h("button", "Preview"),
  );
  form.addEventListener("input", () => fill(result));
  return [form, result];
}

const summary = (view, { correction, items, changed }, verb) => [
  h("bdi", correction.name),
  `: ${countryName(view, correction.country)}. `,
  `It is in ${count(items, "stored item")}, and ${count(changed.length, "label")} ${verb}.`,
];

function changes(view, { changed }) {
  const columns = [
    ["Headline", (row) => h("bdi", row.title), "headline"],
    ["From", (row) => countryName(view, row.before)],
    ["To", (row) => countryName(view, row.after)],
  ];
  return [
    changed.length > 0 && table(columns, changed.slice(0, CHANGES_SHOWN)),
    changed.length > CHANGES_SHOWN && hint(`The newest ${CHANGES_SHOWN} of ${number(changed.length)}.`),
  ];
}
