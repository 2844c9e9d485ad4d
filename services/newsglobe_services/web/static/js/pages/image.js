import { address, csv } from "../api.js";
import { staircase } from "../charts.js";
import { countrySelect, dateFields, form, heading, input, sourceField, spellOutDays } from "../controls.js";
import { field, fill, h, hint, select } from "../dom.js";
import { count, days } from "../format.js";
import { PARTS } from "./search.js";
import { examples, wordTable } from "../words.js";

const SCHEMES = {
  l1lr: "Sparse regression",
  cooc: "Co-occurrence",
  dtfidf: "Delta TF-IDF",
  bns: "Bi-normal separation",
  chi: "Chi-squared",
};
const UNITS = { "": "Usual", item: "Item", ...PARTS };
const INTERVALS = { "": "No", week: "By week", month: "By month", year: "By year" };
const EXAMPLES = 10;

export function image(view) {
  spellOutDays(view);
  const { query } = view.parameters;
  const content = [
    heading("Word image", "The words that the press attaches to a word, a phrase or a country"),
    h("div.grid", h("div.panel", queryForm(view)), query ? results(view) : suggestions(view)),
  ];
  return { title: query ? `${query} · Image` : "Image", content };
}

function queryForm(view) {
  const given = view.parameters;
  const choice = (name, options) => select({ name }, Object.entries(options), given[name]);
  const section = (title, names, ...fields) =>
    h(
      "details.options",
      { open: names.some((name) => given[name]) },
      h("summary", title),
      h("div.fields", fields),
    );
  return form(
    view,
    { collection: given.collection },
    field(
      "Query",
      input(view, "query", {
        type: "search",
        dir: "auto",
        required: true,
        placeholder: "ukraine, prime minister, iran | iraq, country:IQ",
      }),
      "grow",
    ),
    dateFields(view),
    field("Over time", choice("by", INTERVALS)),
    h("button.primary", { id: "submit" }, "Show"),
    h("div.break"),
    section(
      "Compare",
      ["against", "against_start", "against_end", "against_scheme"],
      field("With the query", input(view, "against", { type: "search", dir: "auto" }), "grow"),
      dateFields(view, "against_"),
      field("With the scheme", choice("against_scheme", { "": "None", ...SCHEMES })),
    ),
    section(
      "Options",
      ["country", "source", "scheme", "unit", "k", "stop", "paper"],
      field("Country", countrySelect(view, { name: "country" }, "Any", given.country)),
      sourceField(view),
      field(
        "Scheme",
        choice("scheme", { "": SCHEMES.l1lr, ...Object.fromEntries(Object.entries(SCHEMES).slice(1)) }),
      ),
      field("Unit", choice("unit", UNITS)),
      field("Words", input(view, "k", { type: "number", min: 1, max: 100, placeholder: 15 })),
      field("Leave out", input(view, "stop", { placeholder: "said, live" }), "grow"),
      field("Method", choice("paper", { "": "Default", true: "As published" })),
    ),
  );
}

function suggestions(view) {
  return view.panel({ title: "Try one" }, async () => {
    const { rows } = await view.get("coverage", { limit: 8 });
    const link = ({ country, name }) =>
      h("a.chip", { href: view.changed({ query: `country:${country}` }) }, name);
    return [
      hint("Type a query above, or start from a country that is often in this collection."),
      h("p.chips", rows.map(link)),
    ];
  });
}

function results(view) {
  const { collection, query, start, end, country, source, scheme, unit, k, stop, paper, by } =
    view.parameters;
  const { against, against_start, against_end, against_scheme } = view.parameters;
  const stop_word = stop?.split(",").map((word) => word.trim());
  const asked = {
    collection,
    query,
    start,
    end,
    country,
    source,
    scheme,
    unit,
    k,
    paper,
    stop_word,
    against,
    against_start,
    against_end,
  };
  const ask = (parameters) => view.get("image", { ...parameters, examples: EXAMPLES });
  const first = { id: "a", asked, sought: { query, start, end }, reply: ask(asked), key: "words" };
  const sides = [first];
  const otherDates = against_start || against_end;
  if (against || otherDates) {
    const sought = {
      query: against ?? query,
      ...(otherDates ? { start: against_start, end: against_end } : { start, end }),
    };
    sides.push({ ...first, id: "b", sought, key: "against_words" });
  }
  if (against_scheme) {
    const other = { ...asked, scheme: against_scheme };
    sides.push({ ...first, id: "c", asked: other, reply: ask(other) });
  }

  const behind = h("div.body");
  const evidence = h(
    "section.panel",
    { "aria-label": "Items behind the word", "aria-live": "polite" },
    h("header", h("h2", "Items behind the word")),
    behind,
  );
  function showWord(side, word, reply) {
    for (const link of document.querySelectorAll("a.word"))
      link.ariaCurrent = link.id === `${side.id}:${word.word}` ? "true" : null;
    fill(behind, examples(word, reply, searchLink(reply, word)));
  }

  const drawSide = async (side) => {
    const reply = await side.reply;
    const words = reply[side.key];
    if (!words.length) return hint(reply.error?.message ?? "No word stands out on this side.");
    const rival = side.id === "c" ? first : side === first && sides.find(({ id }) => id === "c");
    const rivalWords = rival && new Set((await rival.reply).words.map(({ word }) => word));
    const choose = (text) => ({
      id: `${side.id}:${text}`,
      href: view.changed({ word: text, side: side.id }),
      onclick: (event) => {
        event.preventDefault();
        view.remember({ word: text, side: side.id });
        showWord(
          side,
          words.find(({ word }) => word === text),
          reply,
        );
        behind.firstChild.scrollIntoView({ block: "nearest", behavior: "smooth" });
      },
    });
    if (side.id === (view.parameters.side ?? "a")) {
      setTimeout(
        showWord,
        0,
        side,
        words.find(({ word }) => word === view.parameters.word) ?? words[0],
        reply,
      );
    }
    return [hint(describe(reply, side)), wordTable(words, choose, rivalWords)];
  };
  const panels = sides.map((side) =>
    view.panel({ title: titleOf(side, sides), download: csv("image", side.asked) }, () => drawSide(side)),
  );
  first.reply.then(
    (reply) => (evidence.hidden = !reply.words.length),
    () => (evidence.hidden = true),
  );
  const alone = { ...asked, against: null, against_start: null, against_end: null };
  return [
    by && overTime(view, { ...alone, by }),
    h(sides.length === 2 ? "div.grid.thirds" : "div.grid.halves", panels, evidence),
  ];
}

function titleOf({ sought, asked }, sides) {
  const dates =
    (asked.against_start || asked.against_end) &&
    `${sought.start ?? "the start"} to ${sought.end ?? "the end"}`;
  const scheme = sides.some(({ id }) => id === "c") && SCHEMES[asked.scheme ?? "l1lr"];
  return [sought.query, dates, scheme].filter(Boolean).join(" · ");
}

function describe({ inside, outside, unit, span }, { key }) {
  const [own, other] = key === "words" ? [inside, outside] : [outside, inside];
  return `${count(own, unit)} against ${count(other, "other")}${span ? `, ${days({ start: span.since, end: span.until })}` : ""}.`;
}

function searchLink({ collection, unit }, word) {
  return address("/search", { collection, q: word.search, unit: unit === "item" ? null : unit });
}

function overTime(view, asked) {
  return view.panel({ title: `Over time, by ${asked.by}`, download: csv("image", asked) }, async () => {
    const { periods, error } = await view.get("image", { ...asked, examples: 0 });
    if (!periods.some(({ words }) => words.length))
      return hint(error?.message ?? "No period has enough matching items.");
    return [
      hint("Words in order of their first appearance. A stronger colour is a heavier weight."),
      staircase(periods),
    ];
  });
}
