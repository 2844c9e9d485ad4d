import { countrySelect, dateFields, form, heading, input, sourceField } from "../controls.js";
import { field, h, select } from "../dom.js";
import { itemsPanel } from "../items.js";

export const PARTS = { headline: "Headline", paragraph: "Paragraph", sentence: "Sentence" };

export function search(view) {
  const period = view.period();
  const { collection, q, country, source, unit } = view.parameters;
  const fields = form(
    view,
    { collection },
    field(
      "Text",
      input(view, "q", { type: "search", dir: "auto", placeholder: 'flood* "prime minister" iran|iraq -oil' }),
      "grow",
    ),
    field("Within", select({ name: "unit" }, Object.entries({ "": "Item", ...PARTS }), unit)),
    field("Country", countrySelect(view, { name: "country" }, "Any", country)),
    sourceField(view),
    dateFields(view),
    h("button.primary", { id: "submit" }, "Search"),
  );
  const content = [
    heading("Search", "Items by text, country, source and date"),
    h(
      "div.grid",
      h("div.panel", { role: "search" }, fields),
      itemsPanel(view, "Items", { ...period, q, country, source, unit }),
    ),
  ];
  return { title: q ? `${q} · Search` : "Search", content };
}
