import { countrySelect, dateFields, form, heading, queryField, sourceField, unitField } from "../controls/controls.js";
import { queryTools, savedQueriesPanel } from "../controls/query_tools.js";
import { field, h } from "../core/dom.js";
import { attentionChoices, attentionPanel } from "../figures/attention.js";
import { itemsPanel } from "../lists/items.js";

export function search(view) {
  const period = view.period();
  const { collection, q, country, source, unit, fold } = view.parameters;
  const fields = form(
    view,
    { collection, fold, ...attentionChoices(view) },
    queryField(view, 'flood* "prime minister" iran|iraq -oil'),
    unitField(unit),
    field("Country", countrySelect(view, { name: "country" }, "Any", country)),
    sourceField(view),
    dateFields(view),
    h("button.primary", { id: "submit" }, "Search"),
  );
  const query = { q, country, source, unit };
  const saved = savedQueriesPanel(view);
  const content = [
    heading("Search", "Items by text, country, source and date", queryTools(view, query, saved.redraw)),
    h(
      "div.grid",
      h("div.panel", { role: "search" }, fields),
      attentionPanel(view, { ...period, ...query }),
      h("div.columns", itemsPanel(view, "Items", { ...period, ...query }), h("div.grid", saved)),
    ),
  ];
  return { title: q ? `${q} · Search` : "Search", content };
}
