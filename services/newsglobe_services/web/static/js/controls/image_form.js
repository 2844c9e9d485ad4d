// The Image page's form, and the request that its fields stand for.
import { field, h, select } from "../core/dom.js";
import { countrySelect, dateFields, form, input, PARTS, sourceField } from "./controls.js";
import { term } from "./terms.js";

export const SCHEMES = {
  l1lr: "Sparse regression",
  cooc: "Co-occurrence",
  dtfidf: "Delta TF-IDF",
  bns: "Bi-normal separation",
  chi: "Chi-squared",
};
const UNITS = { "": "Usual", item: "Item", ...PARTS };
const BREAKDOWNS = ["day", "week", "month", "year", "source", "country"];
const AGAINST = ["", "_start", "_end", "_source", "_country", "_lang"].map((name) => `against${name}`);
const OPTIONS = ["country", "source", "lang", "scheme", "unit", "k", "min_items", "examples", "paper"];
const EXAMPLES = 10;

/** The parameters of /api/image that the page's address stands for, without `by`. */
export function requestOf(view) {
  const given = view.parameters;
  const listed = (name, separator) => given[name]?.split(separator).map((part) => part.trim());
  return {
    ...Object.fromEntries(["collection", "query", ...AGAINST, ...OPTIONS].map((name) => [name, given[name]])),
    ...view.dates(),
    source: listed("source", " OR "),
    against_source: listed("against_source", " OR "),
    stop_word: listed("stop", ","),
    examples: given.examples ?? EXAMPLES,
  };
}

export const isComparison = (request) => AGAINST.some((name) => request[name]);

export function imageForm(view) {
  const given = view.parameters;
  const choice = (name, options) => select({ name }, Object.entries(options), given[name]);
  const whole = (name, min, max, placeholder) => input(view, name, { type: "number", min, max, placeholder });
  const text = (name, attributes) => input(view, name, { dir: "auto", ...attributes });
  const country = (name, first) => countrySelect(view, { name }, first, given[name]);
  const section = (title, names, ...fields) =>
    h(
      "details.options",
      { open: names.some((name) => given[name]) },
      h("summary", title),
      h("div.fields", fields),
    );
  const { l1lr, ...otherSchemes } = SCHEMES;
  const placeholder = "ukraine, prime minister, iran | iraq, country:IQ";
  const breakdowns = Object.fromEntries(BREAKDOWNS.map((by) => [by, `By ${by}`]));
  return form(
    view,
    { collection: given.collection },
    field("Query", text("query", { type: "search", required: true, placeholder }), "grow"),
    dateFields(view),
    field("Split", choice("by", { "": "No", ...breakdowns })),
    h("button.primary", { id: "submit" }, "Show"),
    h("div.break"),
    section(
      "Compare",
      [...AGAINST, "against_scheme"],
      field("With the query", text("against", { type: "search" }), "grow"),
      dateFields(view, "against_"),
      field("With the source", text("against_source", { list: "sources", placeholder: "One OR another" })),
      field("With the country", country("against_country", "None")),
      field("With the language", text("against_lang", { size: 8, placeholder: "None" })),
      field(["With the ", term("scheme")], choice("against_scheme", { "": "None", ...SCHEMES })),
    ),
    section(
      "Options",
      [...OPTIONS, "stop"],
      field("Country", country("country", "Any")),
      sourceField(view),
      field("Language", text("lang", { size: 8, placeholder: "Any" })),
      field(term("scheme", "Scheme"), choice("scheme", { "": l1lr, ...otherSchemes })),
      field(term("unit", "Within"), choice("unit", UNITS)),
      field("Words", whole("k", 1, 100, 15)),
      field("Fewest items", whole("min_items", 1, null, 10)),
      field("Examples", whole("examples", 0, 20, EXAMPLES)),
      field("Leave out", text("stop", { placeholder: "said, live" }), "grow"),
      field("Method", choice("paper", { "": "Default", true: "As published" })),
    ),
  );
}
