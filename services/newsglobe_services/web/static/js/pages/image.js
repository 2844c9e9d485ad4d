import { heading } from "../controls/controls.js";
import { imageForm, isComparison, requestOf, SCHEMES } from "../controls/image_form.js";
import { queryTools } from "../controls/query_tools.js";
import { term } from "../controls/terms.js";
import { csv } from "../core/api.js";
import { fill, h, hint, table } from "../core/dom.js";
import { count, day, days, number } from "../core/format.js";
import { labelOf, staircase } from "../figures/staircase.js";
import { examples, wordTable } from "../lists/words.js";

const REFRESH_SECONDS = 15;
const BREAKDOWN_REFRESH_SECONDS = 60;

export function image(view) {
  const { query, by } = view.parameters;
  const request = requestOf(view);
  const results = () => [by && breakdown(view, { ...request, by }), images(view, request)];
  const content = [
    heading("Word image", "The words that the press attaches to a word, a phrase or a country", query && tools(view)),
    h("div.grid", h("div.panel", imageForm(view)), query ? results() : suggestions(view)),
  ];
  return { title: query ? `${query} · Word image` : "Word image", content };
}

/** Search reads commas and bare words otherwise, so the query is put into its terms first. */
function tools(view) {
  const { query, country, source, unit } = view.parameters;
  const buttons = h("div.controls");
  const offer = async () => {
    const { q } = await view.get("search-query", { query });
    fill(buttons, queryTools(view, { q, country, source, unit }));
  };
  view.onRefresh(offer, "never")();
  return buttons;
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

/** A panel for each side, and one for the items behind the chosen word. */
function images(view, request) {
  const first = { id: "a", side: "query", request, ask: asking(view, request) };
  const sides = isComparison(request) ? [first, { ...first, id: "b", side: "against" }] : [first];
  const scheme = view.parameters.against_scheme;
  const rival = scheme && { ...first, id: "c", request: { ...request, scheme } };
  if (rival) sides.push(Object.assign(rival, { ask: asking(view, rival.request) }));
  const wordsOf = ({ side }, reply) => (side === "query" ? reply.words : reply.against_words);

  const evidence = view.panel({ title: "Items behind the word", refresh: "never" }, async () => {
    const side = sides.find(({ id }) => id === view.parameters.side) ?? first;
    const reply = await side.ask.latest().catch(() => null);
    const words = reply ? wordsOf(side, reply) : [];
    const word = words.find(({ word }) => word === view.parameters.word) ?? words[0];
    evidence.hidden = !word;
    for (const link of document.querySelectorAll("a.word"))
      link.ariaCurrent = link.id === `${side.id}:${word?.word}` ? "true" : null;
    return word && examples(word, reply, searchLink(view, reply, word.search));
  });
  evidence.ariaLive = "polite";

  const drawSide = async (side) => {
    const other = rival && (side === first ? rival : side === rival && first);
    const [reply, otherReply] = await Promise.all([side.ask(), other && other.ask()]);
    setTimeout(evidence.redraw);
    const words = wordsOf(side, reply);
    if (!words.length) return hint(reply.error?.message ?? "No word stands out on this side.");
    const choose = (word) => ({
      id: `${side.id}:${word}`,
      href: view.changed({ word, side: side.id }),
      onclick: async (event) => {
        event.preventDefault();
        view.remember({ word, side: side.id });
        await evidence.redraw();
        evidence.firstChild.scrollIntoView({ block: "nearest", behavior: "smooth" });
      },
    });
    const otherWords = otherReply && new Set(otherReply.words.map(({ word }) => word));
    return [describe(view, reply, side.side), wordTable(words, choose, otherWords)];
  };
  const panels = sides.map((side) => {
    const method = rival ? ` · ${SCHEMES[side.request.scheme ?? "l1lr"]}` : "";
    const title = nameOf(view, request, side.side) + method;
    const download = csv("image", { ...side.request, side: side.side });
    return view.panel({ title, download, seconds: REFRESH_SECONDS }, () => drawSide(side));
  });
  return h(sides.length === 2 ? "div.grid.thirds" : "div.grid.halves", panels, evidence);
}

/** Returns a function that asks for an image. Panels that ask at once share a request; `latest` reuses one. */
function asking(view, request) {
  let [reply, isWaiting] = [null, false];
  const ask = () => {
    if (!isWaiting) reply = view.get("image", request).finally(() => (isWaiting = false));
    isWaiting = true;
    return reply;
  };
  return Object.assign(ask, { latest: () => reply ?? ask() });
}

/** A side's query, with whatever else sets it apart from the other side. */
function nameOf(view, request, side) {
  const own = (name) => request[side === "against" ? `against_${name}` : name];
  const differs = (name) => request[`against_${name}`] && (own(name) ?? `any other ${name}`);
  const [start, end, country] = [own("start"), own("end"), differs("country")];
  const dates = start && end ? days({ start, end }) : start ? `from ${day(start)}` : end && `to ${day(end)}`;
  const parts = [
    (side === "against" && request.against) || request.query,
    [differs("source")].flat().join(", "),
    country && view.nameOf(country),
    differs("lang"),
    (request.against_start || request.against_end) && (dates || "other days"),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** The reply's searches hold its dates, so the link sets none. */
function searchLink(view, { unit }, q) {
  return view.link("/search", { q, unit: unit === "item" ? null : unit, days: "all" });
}

function describe(view, reply, side) {
  const counts = [
    [reply.inside, reply.search],
    [reply.outside, reply.against_search],
  ];
  const [own, other] = side === "query" ? counts : counts.toReversed();
  const link = ([total, q], noun) => h("a", { href: searchLink(view, reply, q) }, count(total, noun));
  const span = reply[`${side}_span`] ?? reply.span;
  return hint(
    [link(own, reply.unit), span && `, ${days({ start: span.since, end: span.until })},`],
    [" against ", link(other, "other"), "."],
    reply.both ? ` Left out: ${count(reply.both, reply.unit)} on both sides.` : null,
  );
}

/** The images of each period, source or country, as a chart and a table. */
function breakdown(view, request) {
  const sides = isComparison(request) ? ["query", "against"] : ["query"];
  const names = sides.map((side) => nameOf(view, request, side));
  const isOverTime = !["source", "country"].includes(request.by);
  const title = `${isOverTime ? "Over time, by" : "By"} ${request.by}: ${names.join(" against ")}`;
  const distinctive = { href: csv("image", { ...request, side: "distinctive" }), download: true };
  const tools = sides.length === 1 && !request.paper && h("a.tool", distinctive, "Distinctive CSV");
  const panel = { title, tools, download: csv("image", request), seconds: BREAKDOWN_REFRESH_SECONDS };
  return view.panel(panel, async () => {
    const reply = await view.get("image", { ...request, examples: 0 });
    if (reply.error) return hint(reply.error.message);
    const labelled = (group) => ({ ...group, label: view.nameOf(group.label) });
    const groups = [...reply.periods, ...reply.groups.map(request.by === "country" ? labelled : Object)];
    const isSplit = groups.some(({ distinctive }) => distinctive.length);
    const thin = groups.filter(({ words }) => !words.length).map(labelOf);
    const all = { isOn: Boolean(view.parameters.all_words), href: view.changed({ all_words: true }) };
    const bothNames = reply.paper ? [...names, "Other news"].slice(0, 2) : names;
    const key = isSplit ? [term("constant", "Constant"), term("distinctive", "Distinctive")] : bothNames;
    const rest = `${count(reply.ungrouped, "matching item")} with no ${request.by}, or in one with few`;
    return [
      hint("Words in order of their first appearance. A stronger colour is a firmer ", term("weight"), "."),
      staircase(groups, { sides: key, constant: isSplit && reply.constant, paper: reply.paper, all }),
      thin.length ? hint(`Too few items for an image: ${thin.join(", ")}.`) : null,
      reply.ungrouped ? hint(`Not shown: ${rest}.`) : null,
      h("details.options", h("summary", "As a table"), groupTable(view, reply, groups, isSplit)),
    ];
  });
}

function groupTable(view, reply, groups, isSplit) {
  const list = (key) => (group) => group[key].map(({ word }, place) => [place ? ", " : "", h("bdi", word)]);
  const items = ({ items, search }) => h("a", { href: searchLink(view, reply, search) }, number(items));
  const columns = [
    ["", (group) => h("bdi", labelOf(group)), "name"],
    ["Items", items, "number"],
    isSplit && [term("distinctive", "Distinctive"), list("distinctive")],
    ["Words", list("words")],
    reply.against_words.length && ["The other side", list("against_words")],
  ];
  return table(columns.filter(Boolean), groups);
}
