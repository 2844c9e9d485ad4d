import { countrySelect, dateFields, form, heading, input, sourceField, spellOutDays } from "../controls.js";
import { field, h } from "../dom.js";
import { itemsPanel } from "../items.js";

export function search(view) {
  spellOutDays(view);
  const { collection, q, country, source } = view.parameters;
  const fields = form(
    view,
    { collection },
    field(
      "Text",
      input(view, "q", { type: "search", placeholder: 'flood*, "prime minister", iran | iraq' }),
      "grow",
    ),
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
      itemsPanel(view, "Items", { ...view.period(), q, country, source }),
    ),
  ];
  return { title: q ? `${q} · Search` : "Search", content };
}
